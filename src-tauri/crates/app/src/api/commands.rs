//! The commands that change play, and what each does.

use llk_engine::{Cell, Outline};
use llk_game::{Attack, Input, Item, Setup, Start, Terms, VersusChoice};
use llk_race::{Order, Seat};
use llk_workshop::{Drill, Sketch, WordList};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::App;
use crate::duo::{DuoChoice, Side};
use crate::lesson::Lesson;
use crate::messages::Problem;
use crate::opening;
use crate::session::{NewGame, Session};
use crate::update::{Failure, Update};
use crate::workshop::{self, Change};

/// Names and fields are those of the Tauri commands. A game that would replace an unfinished one
/// with any progress waits for `DecideReplacing`.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Command {
    NewGame { setup: Setup },
    ChooseGame { setup: Setup, changes: Map<String, Value> },
    StartLesson,
    OpenText { text: String },
    Restart,
    DecideReplacing { replace: bool },
    ContinueGame { id: String },
    SelectTile { cell: Cell },
    Hint,
    Reshuffle,
    Undo,
    Redo,
    Rewind,
    Reveal,
    Pause,
    Resume,
    ChangeSettings { changes: Map<String, Value> },
    RenamePlayer { name: String },
    SetPicture { picture: u8 },
    MergePlayer { name: String, into: String },
    DeletePlayer { name: String },
    RestorePlayer { name: String },
    WatchReplay { id: String },
    SeekReplay { ms: u32 },
    CloseReplay,
    RaceGhost { id: String },
    RaceComputers { choice: VersusChoice, outline: Option<Outline> },
    HostRoom { terms: Terms, outline: Option<Outline>, surprise: Option<bool> },
    SeekRooms { seeking: bool },
    JoinRoom { address: String, code: String },
    OrderRoom { order: Order },
    LeaveRoom,
    Aim { target: Option<Seat> },
    Attack { attack: Attack },
    PlaySketch { sketch: Sketch },
    TrySketch { sketch: Sketch },
    PlayList { list: WordList },
    ChangeWorkshop { change: Change },
    ReviewGame { id: String },
    ShowMove { index: u32 },
    TryFromMove { index: u32 },
    StopAnalysis,
    CloseReview,
    StartDuo { choice: DuoChoice },
    PickInDuo { side: Option<Side>, cell: Cell },
    UseInDuo { side: Side, item: Option<Item> },
    EndDuo,
}

impl App {
    /// Runs the UI's command number `seq`. Dealing and reading are done before the lock is taken.
    pub fn run(&self, seq: u32, command: Command) -> Result<Update, Failure> {
        if !matches!(command, Command::SelectTile { .. } | Command::SeekReplay { .. }) {
            self.settle_albums();
        }
        let act = |input| self.apply(seq, |session| session.act(input));
        let seed = || self.session().seed();
        match command {
            Command::NewGame { setup } => {
                let start = Start::deal(setup, seed()).map_err(Problem::Setup);
                self.apply(seq, |session| Ok(session.begin(start?.into())?))
            }
            Command::ChooseGame { setup, changes } => {
                let start = Start::deal(setup, seed()).map_err(Problem::Setup);
                self.apply(seq, |session| {
                    Ok(session.begin(NewGame::with_settings(start?, changes))?)
                })
            }
            Command::StartLesson => {
                let usual = self.session().profile.settings.setup.clone();
                let new = NewGame::guided(Lesson::deal(&usual, seed()));
                self.apply(seq, |session| Ok(session.begin(new)?))
            }
            Command::OpenText { text } => {
                let opened = self.sort(opening::text(&text));
                self.apply(seq, |session| Ok(opened?.map_or(Ok(()), |it| session.open(it))?))
            }
            Command::PlaySketch { sketch } => {
                let start = workshop::start_on(&sketch, seed());
                self.apply(seq, |session| Ok(session.begin(start?.into())?))
            }
            Command::TrySketch { sketch } => {
                let start = workshop::start_on(&sketch, seed());
                self.apply(seq, |session| Ok(session.begin(NewGame::trial(start?))?))
            }
            Command::PlayList { list } => {
                let drill = list.checked().map(|list| Drill::new(list, seed()));
                let new = drill.map_err(Problem::from).and_then(|it| NewGame::drilling(it, seed()));
                self.apply(seq, |session| Ok(session.begin(new?)?))
            }
            Command::ChangeWorkshop { change } => {
                // One that is out of turn must not reach the disk.
                let is_due = self.session().next_command() == seq;
                let changed = if is_due { self.change_workshop(change) } else { Ok(()) };
                self.apply(seq, |_| Ok(changed?))
            }
            Command::ReviewGame { id } => {
                let prepared = self.prepare_review(&id);
                self.apply(seq, |session| {
                    let (replay, review, best) = prepared?;
                    session.open_review(&replay, review, best);
                    Ok(())
                })
            }
            Command::ShowMove { index } => self.apply(seq, |session| session.show_move(index)),
            Command::TryFromMove { index } => {
                self.apply(seq, |session| session.try_from_move(index))
            }
            Command::StopAnalysis => self.apply(seq, |session| {
                session.review.as_mut().ok_or(Failure::NoGame)?.is_stopped = true;
                Ok(())
            }),
            Command::CloseReview => {
                self.apply(seq, |session| session.review.take().map(drop).ok_or(Failure::NoGame))
            }
            Command::StartDuo { choice } => {
                self.apply(seq, |session| Ok(session.start_duo(choice)?))
            }
            Command::PickInDuo { side, cell } => self.apply(seq, |session| {
                let now = session.now.ms;
                Ok(session.duo()?.pick(side, cell, now)?)
            }),
            Command::UseInDuo { side, item } => self.apply(seq, |session| {
                let now = session.now.ms;
                Ok(session.duo()?.use_item(side, item, now)?)
            }),
            Command::EndDuo => self.apply(seq, Session::end_duo),
            Command::Restart => self.apply(seq, |session| session.restart()),
            Command::DecideReplacing { replace } => {
                self.apply(seq, |session| session.decide(replace))
            }
            Command::ContinueGame { id } => self.apply(seq, |session| session.continue_game(&id)),
            Command::SelectTile { cell } => act(Input::Select(cell)),
            Command::Hint => act(Input::Hint),
            Command::Reshuffle => act(Input::Reshuffle),
            Command::Undo => act(Input::Undo),
            Command::Redo => act(Input::Redo),
            Command::Rewind => act(Input::Rewind),
            Command::Reveal => act(Input::Reveal),
            Command::Pause => act(Input::Pause),
            Command::Resume => act(Input::Resume),
            Command::Attack { attack } => act(Input::Throw(attack)),
            Command::ChangeSettings { changes } => {
                self.apply(seq, |session| Ok(session.change_settings(&changes)?))
            }
            Command::RenamePlayer { name } => {
                self.apply(seq, |session| Ok(session.rename_player(&name)?))
            }
            Command::SetPicture { picture } => {
                self.apply(seq, |session| Ok(session.set_picture(picture)?))
            }
            Command::MergePlayer { name, into } => {
                self.apply(seq, |session| Ok(session.merge_player(&name, &into)?))
            }
            Command::DeletePlayer { name } => {
                self.apply(seq, |session| Ok(session.delete_player(&name)?))
            }
            Command::RestorePlayer { name } => {
                self.apply(seq, |session| Ok(session.restore_player(&name)?))
            }
            Command::WatchReplay { id } => {
                let replay = self.replay(&id);
                self.apply(seq, |session| Ok(session.watch(replay?)?))
            }
            Command::SeekReplay { ms } => self.apply(seq, |session| session.seek(ms)),
            Command::CloseReplay => self.apply(seq, |session| {
                session.stop_watching();
                Ok(())
            }),
            Command::RaceGhost { id } => {
                let new = self.replay(&id).map(|replay| NewGame::against(&replay));
                self.apply(seq, |session| Ok(session.begin_anyway(new?)?))
            }
            Command::RaceComputers { choice, outline } => {
                self.apply(seq, |session| Ok(session.race_computers(choice, outline)?))
            }
            Command::HostRoom { terms, outline, surprise } => {
                let surprise = surprise == Some(true);
                self.apply(seq, |session| Ok(session.host_room(terms, outline, surprise)?))
            }
            Command::SeekRooms { seeking } => {
                self.apply(seq, |session| Ok(session.seek_rooms(seeking)?))
            }
            Command::JoinRoom { address, code } => {
                self.apply(seq, |session| Ok(session.join_room(&address, &code)?))
            }
            Command::OrderRoom { order } => {
                self.apply(seq, |session| session.racer().map(|racer| racer.order(order)))
            }
            Command::Aim { target } => {
                self.apply(seq, |session| session.racer().map(|racer| racer.aim(target)))
            }
            Command::LeaveRoom => {
                // Closing a room waits for its thread, so it is dropped here, after the lock.
                let mut left = None;
                self.apply(seq, |session| {
                    left = session.leave_room();
                    Ok(())
                })
            }
        }
    }
}
