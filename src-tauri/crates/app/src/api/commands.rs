//! The commands: calls that change play. Each has a number, since calls can arrive out of order or
//! twice, and each is answered with an update.

use llk_engine::{Cell, Outline};
use llk_game::{Attack, DuoChoice, Gift, Input, Item, Settings, Setup, Start, Terms, VersusChoice};
use llk_race::{Order, Seat};
use llk_workshop::{Drill, Sketch, WordList};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::App;
use crate::duo::Side;
use crate::lesson::Lesson;
use crate::messages::Problem;
use crate::session::{Action, NewGame};
use crate::update::{Failure, Update};
use crate::workshop::{self, Change};

/// A game that would replace an unfinished one with any progress waits for `decide_replacing`.
#[derive(Clone, Debug, Deserialize, specta::Type)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Command {
    NewGame {
        setup: Setup,
    },
    /// As `new_game`, with `changes` to the settings that are made only if the game does start. Where
    /// the settings ask for a surprise, a shape stands for any other.
    ChooseGame {
        setup: Setup,
        #[specta(type = Settings)]
        changes: Map<String, Value>,
    },
    /// Deals a game whose first three moves are guided.
    StartLesson,
    /// Opens pasted text: a code, a challenge, or what a file may hold.
    OpenText {
        text: String,
    },
    /// Starts the same board again, during a game or after it.
    Restart,
    /// Deals another board like the one on screen, and asks nothing. Until the first match on it,
    /// `continue_game` takes back the game that was left.
    DealAnother,
    /// Says that the faces of game `id` are on screen. The time since the deal then does not count.
    StartClock {
        id: String,
    },
    /// Starts the game of the challenge that is on show.
    AcceptChallenge,
    CloseChallenge,
    /// Starts the game that waits, or else goes on with the unfinished one.
    DecideReplacing {
        replace: bool,
    },
    /// Forgets the game that waits, and leaves the screen as it was.
    CancelReplacing,
    ContinueGame {
        id: String,
    },
    SelectTile {
        cell: Cell,
    },
    Hint,
    Reshuffle,
    Undo,
    Redo,
    /// Goes back to the last position that is known to be winnable.
    Rewind,
    /// In a puzzle, plays the next move of the solution.
    Reveal,
    Pause,
    /// Between the boards of a Run without gifts, deals the next.
    Resume,
    /// Between the boards of a Run, takes one of the gifts on offer and deals the next.
    TakeGift {
        gift: Gift,
    },
    Firecracker,
    /// Any of the settings. To switch to another player, change `player`.
    ChangeSettings {
        #[specta(type = Settings)]
        changes: Map<String, Value>,
    },
    AddPlayer {
        name: String,
    },
    RenamePlayer {
        name: String,
    },
    /// Gives the current player one of the animal faces, from 1 to 42.
    SetPicture {
        picture: u8,
    },
    MergePlayer {
        name: String,
        into: String,
    },
    DeletePlayer {
        name: String,
    },
    /// Undoes a deletion or a merge.
    RestorePlayer {
        name: String,
    },
    /// Takes the current player's games so far out of the tables.
    StartRecordsAfresh,
    /// Undoes that.
    RestoreRecords,
    WatchReplay {
        id: String,
    },
    /// A short step forward brings the events that it passes.
    SeekReplay {
        ms: u32,
    },
    CloseReplay,
    RaceGhost {
        id: String,
    },
    /// Opens no socket. With an `outline`, the terms must have its size.
    RaceComputers {
        choice: VersusChoice,
        outline: Option<Outline>,
    },
    HostRoom {
        terms: Terms,
        outline: Option<Outline>,
        surprise: Option<bool>,
    },
    /// Starts or stops asking the network for rooms. Those that answer arrive in updates.
    SeekRooms {
        seeking: bool,
    },
    JoinRoom {
        address: String,
        code: String,
    },
    OrderRoom {
        order: Order,
    },
    LeaveRoom,
    /// Chooses whom attacks go to. With nobody chosen, they go to the leading rival.
    Aim {
        target: Option<Seat>,
    },
    Attack {
        attack: Attack,
    },
    /// Starts a Classic game on a board from the editor.
    PlaySketch {
        sketch: Sketch,
    },
    /// Starts a trial, which replaces no game and is not recorded.
    TrySketch {
        sketch: Sketch,
    },
    PlayList {
        list: WordList,
    },
    ChangeWorkshop {
        change: Change,
    },
    /// Its verdicts arrive in a later update.
    ReviewGame {
        id: String,
    },
    ShowMove {
        index: u32,
    },
    /// Plays on from the position before a move, as practice.
    TryFromMove {
        index: u32,
    },
    /// Leaves the verdicts that are still missing unknown.
    StopAnalysis,
    CloseReview,
    /// Deals for two at one screen. `pause` and `resume` then act on both.
    StartDuo {
        choice: DuoChoice,
    },
    /// Without a side, the tile goes to the selection that it suits.
    PickInDuo {
        side: Option<Side>,
        cell: Cell,
    },
    /// Without an item, the one that the side has had longest.
    UseInDuo {
        side: Side,
        item: Option<Item>,
    },
    EndDuo,
}

impl App {
    /// Runs the page's command number `seq`. Dealing and reading are done with the session unlocked.
    pub fn run(&self, seq: u32, command: Command) -> Result<Update, Failure> {
        let _turn = self.turn.lock();
        let is_a_click = matches!(command, Command::SelectTile { .. } | Command::SeekReplay { .. });
        if !is_a_click {
            self.settle_albums();
        }
        // Closing a room waits for its guests, so it is dropped after the lock.
        let _left;
        let session = &mut self.session();
        session.admit(seq)?;
        let now = session.now.ms;
        let seed = || self.session().seed();
        let deal = |setup| Start::deal(setup, seed()).map_err(Problem::Setup);
        match command {
            Command::NewGame { setup } => {
                let start = self.unlocked(session, || deal(setup))?;
                session.begin(start.into())?;
            }
            Command::ChooseGame { setup, changes } => {
                let asked = changes.get("surprise").and_then(Value::as_bool);
                let is_surprise = asked.unwrap_or(session.profile.settings.surprise);
                let setup = session.varied(setup, is_surprise);
                let start = self.unlocked(session, || deal(setup))?;
                session.begin(NewGame::with_settings(start, changes))?;
            }
            Command::StartLesson => {
                let usual = session.profile.settings.setup.clone();
                let start = self.unlocked(session, || Lesson::deal(&usual, seed()));
                session.begin(NewGame::guided(start))?;
            }
            Command::OpenText { text } => self.unlocked(session, || self.paste(&text))?,
            Command::Restart => session.restart()?,
            Command::DealAnother => {
                let setup = session.next_setup()?;
                let start = self.unlocked(session, || setup.map(deal).transpose())?;
                session.deal_another(start.map(NewGame::from))?;
            }
            Command::StartClock { id } => session.start_clock(&id),
            Command::AcceptChallenge => session.accept_challenge()?,
            Command::CloseChallenge => session.challenge = None,
            Command::DecideReplacing { replace } => session.decide(replace)?,
            Command::CancelReplacing => session.waiting = None,
            Command::ContinueGame { id } => session.continue_game(&id)?,
            Command::SelectTile { cell } => session.act(Input::Select(cell))?,
            Command::Hint => session.act(Input::Hint)?,
            Command::Reshuffle => session.act(Input::Reshuffle)?,
            Command::Undo => session.act(Input::Undo)?,
            Command::Redo => session.act(Input::Redo)?,
            Command::Rewind => session.act(Input::Rewind)?,
            Command::Reveal => session.act(Input::Reveal)?,
            Command::Pause => session.act(Input::Pause)?,
            Command::Resume => session.act(Input::Resume)?,
            Command::TakeGift { gift } => session.act(Input::Take(gift))?,
            Command::Firecracker => session.act(Input::Firecracker)?,
            Command::Attack { attack } => session.act(Input::Throw(attack))?,
            Command::ChangeSettings { changes } => session.change_settings(&changes)?,
            Command::AddPlayer { name } => session.add_player(&name)?,
            Command::StartRecordsAfresh => session.start_records_afresh()?,
            Command::RestoreRecords => session.restore_records()?,
            Command::RenamePlayer { name } => session.rename_player(&name)?,
            Command::SetPicture { picture } => session.set_picture(picture)?,
            Command::MergePlayer { name, into } => session.merge_player(&name, &into)?,
            Command::DeletePlayer { name } => session.delete_player(&name)?,
            Command::RestorePlayer { name } => session.restore_player(&name)?,
            Command::WatchReplay { id } => {
                let replay = self.unlocked(session, || self.replay(&id))?;
                session.permit(&Action::Watch { id })?;
                session.watch(replay)?;
            }
            Command::SeekReplay { ms } => session.seek(ms)?,
            Command::CloseReplay => session.stop_watching(),
            Command::RaceGhost { id } => {
                let new =
                    self.unlocked(session, || self.replay(&id).map(|it| NewGame::against(&it)))?;
                session.permit(&Action::Race { id })?;
                session.begin_anyway(new)?;
            }
            Command::RaceComputers { choice, outline } => {
                session.race_computers(choice, outline)?;
            }
            #[cfg(feature = "network")]
            Command::HostRoom { terms, outline, surprise } => {
                session.host_room(terms, outline, surprise == Some(true))?;
            }
            #[cfg(feature = "network")]
            Command::SeekRooms { seeking } => session.seek_rooms(seeking)?,
            #[cfg(feature = "network")]
            Command::JoinRoom { address, code } => session.join_room(&address, &code)?,
            #[cfg(not(feature = "network"))]
            Command::HostRoom { .. } | Command::SeekRooms { .. } | Command::JoinRoom { .. } => {
                return Err(llk_game::Refusal::NotInThisMode.into());
            }
            Command::OrderRoom { order } => session.racer()?.order(order),
            Command::Aim { target } => session.racer()?.aim(target),
            Command::LeaveRoom => _left = session.leave_room(),
            Command::PlaySketch { sketch } => {
                let start = self.unlocked(session, || workshop::start_on(&sketch, seed()))?;
                session.begin(start.into())?;
            }
            Command::TrySketch { sketch } => {
                let start = self.unlocked(session, || workshop::start_on(&sketch, seed()))?;
                session.begin(NewGame::trial(start))?;
            }
            Command::PlayList { list } => {
                let drill = Drill::new(list.checked().map_err(Problem::from)?, session.seed());
                let new = NewGame::drilling(drill, session.seed())?;
                session.begin(new)?;
            }
            Command::ChangeWorkshop { change } => {
                self.unlocked(session, || self.change_workshop(change))?;
            }
            Command::ReviewGame { id } => {
                let (replay, review, best) = self.unlocked(session, || self.prepare_review(&id))?;
                session.permit(&Action::Review { id })?;
                session.open_review(&replay, review, best);
            }
            Command::ShowMove { index } => session.show_move(index)?,
            Command::TryFromMove { index } => session.try_from_move(index)?,
            Command::StopAnalysis => session.review.iter_mut().for_each(|it| it.is_stopped = true),
            Command::CloseReview => session.review = None,
            Command::StartDuo { choice } => session.start_duo(choice)?,
            Command::PickInDuo { side, cell } => session.duo()?.pick(side, cell, now)?,
            Command::UseInDuo { side, item } => session.duo()?.use_item(side, item, now)?,
            Command::EndDuo => session.end_duo()?,
        }
        // A new game's pictures go into its first save.
        if !is_a_click && !session.games_without_faces().is_empty() {
            self.unlocked(session, || self.settle_albums());
        }
        Ok(self.publish(session))
    }
}
