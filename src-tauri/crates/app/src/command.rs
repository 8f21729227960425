//! The commands that change play, and what each does.

use llk_engine::{Cell, Code};
use llk_game::{Attack, Input, Setup, Start, Terms, VersusChoice};
use llk_race::{Order, Seat};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::App;
use crate::lesson::Lesson;
use crate::messages::Problem;
use crate::opening;
use crate::update::{Failure, Update};

/// Names and fields are those of the Tauri commands.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Command {
    NewGame { setup: Setup },
    StartLesson,
    OpenText { text: String },
    Restart,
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
    WatchReplay { id: String },
    SeekReplay { ms: u32 },
    CloseReplay,
    RaceGhost { id: String },
    RaceComputers { choice: VersusChoice },
    HostRoom { terms: Terms },
    SeekRooms { seeking: bool },
    JoinRoom { address: String, code: String },
    OrderRoom { order: Order },
    LeaveRoom,
    Aim { target: Option<Seat> },
    Attack { attack: Attack },
}

impl App {
    /// Runs the UI's command number `seq`. Dealing and reading are done before the lock is taken.
    pub fn run(&self, seq: u32, command: Command) -> Result<Update, Failure> {
        let act = |input| self.apply(seq, |session| session.act(input));
        let seed = || self.session().random() % Code::SHORT_SEEDS;
        match command {
            Command::NewGame { setup } => {
                let start = Start::deal(setup, seed()).map_err(Problem::Setup);
                self.apply(seq, |session| Ok(session.begin(start?)?))
            }
            Command::StartLesson => {
                let (start, lesson) = Lesson::deal(seed());
                self.apply(seq, |session| Ok(session.begin_lesson(start, lesson)?))
            }
            Command::OpenText { text } => {
                let opened = opening::text(&text);
                self.apply(seq, |session| Ok(session.open(opened?)?))
            }
            Command::Restart => self.apply(seq, |session| session.restart()),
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
                let replay = self.replay(&id);
                self.apply(seq, |session| Ok(session.race(&replay?)?))
            }
            Command::RaceComputers { choice } => {
                self.apply(seq, |session| Ok(session.race_computers(choice)?))
            }
            Command::HostRoom { terms } => self.apply(seq, |session| Ok(session.host_room(terms)?)),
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
