//! Replay files: a finished game's recording with what it claims, and a way to step through one.

use llk_text::{Phrase, Source, decode, say};
use serde::{Deserialize, Serialize};

use crate::event::Event;
use crate::game::Game;
use crate::recording::{Action, Recording, RecordingError};
use crate::records::GameResult;
use crate::start::Start;
use crate::stored;

const FORMAT: &str = "lianliankan-replay";
const VERSION: u32 = 2;

/// Above what any game can record.
const MAX_ACTIONS: usize = 200_000;
const MAX_NAME_BYTES: usize = 1024;

/// Format 1 repeats the search of each reshuffle.
const MAX_SEARCHES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    version: u32,
    result: GameResult,
    recording: Recording,
}

/// What every format has.
#[derive(Deserialize)]
struct Head {
    version: u64,
    #[serde(default)]
    result: serde_json::Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("the replay is too long")]
    TooLong,
    #[error("the replay is damaged at line {0}")]
    Damaged(usize),
    #[error("the replay comes from a newer version")]
    Newer,
    #[error(transparent)]
    Recording(#[from] RecordingError),
    #[error("the replay's result is not what its moves give")]
    Result,
}

impl ReplayError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong => say!("replay-too-long"),
            Self::Damaged(line) => say!("replay-damaged", line = *line),
            Self::Newer => say!("replay-newer"),
            Self::Recording(RecordingError::Refused(number, _)) => {
                say!("replay-illegal", number = *number)
            }
            Self::Recording(RecordingError::WrongBoard) => say!("replay-wrong-board"),
            Self::Recording(RecordingError::Times | RecordingError::Tariff) | Self::Result => {
                say!("replay-wrong-result")
            }
        }
    }
}

impl Replay {
    pub const MAX_BYTES: usize = 32 << 20;

    /// The replay of `game`, which ended with `result`.
    pub fn new(game: &Game, result: GameResult) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, result, recording: game.recording() }
    }

    /// Whether `bytes` mean to be a replay, rather than a board.
    pub fn is_meant(bytes: &[u8]) -> bool {
        decode(bytes, Source::Json).0.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads a replay file, and plays it through to see that all it claims is true.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLong);
        }
        let (text, _) = decode(bytes, Source::Json);
        let damaged = |error: serde_json::Error| ReplayError::Damaged(error.line());
        let head: Head = serde_json::from_str(&text).map_err(damaged)?;
        if head.version > VERSION.into() || stored::is_newer_setup(&head.result["setup"]) {
            return Err(ReplayError::Newer);
        }
        serde_json::from_str::<Self>(&text).map_err(damaged)?.verified()
    }

    /// This replay in today's format, if playing it through gives its result.
    pub fn verified(self) -> Result<Self, ReplayError> {
        let (recording, claim) = (&self.recording, &self.result);
        let is_format_1 = recording.outcomes.is_none();
        if self.format != FORMAT || self.version != if is_format_1 { 1 } else { VERSION } {
            return Err(ReplayError::Damaged(1));
        }
        if recording.actions.len() > MAX_ACTIONS || claim.player.len() > MAX_NAME_BYTES {
            return Err(ReplayError::TooLong);
        }
        recording.checked_start()?;
        let mut game = self.blank_game();
        for &step in &recording.actions {
            if is_format_1 && game.shuffles > MAX_SEARCHES {
                return Err(ReplayError::TooLong);
            }
            game.follow(step)?;
        }
        game.tick(recording.played_ms.into());
        let result = game.result(claim.id.clone(), claim.player.clone(), claim.finished);
        let played = Self::new(&game, claim.clone());
        let is_true = game.is_over()
            && result.as_ref() == Some(claim)
            && played.recording.played_ms == recording.played_ms
            && (is_format_1 || played == self);
        is_true.then_some(played).ok_or(ReplayError::Result)
    }

    pub fn result(&self) -> &GameResult {
        &self.result
    }

    /// As [`Start::board_name`].
    pub fn board_name(&self) -> String {
        self.recording.start.board_name()
    }

    /// The same game under the name that its player has now.
    pub fn named(mut self, player: &str) -> Self {
        player.clone_into(&mut self.result.player);
        self
    }

    pub fn with_id(mut self, id: String) -> Self {
        self.result.id = id;
        self
    }

    /// What a race against this game starts with.
    pub fn start(&self) -> Start {
        let start = &self.recording.start;
        Start { began: None, practised: false, ..start.verified().unwrap_or_else(|| start.clone()) }
    }

    /// For each pair, the time on the clock when this game had cleared that many for good.
    pub fn splits(&self) -> Vec<u32> {
        self.at_each_pair(Game::elapsed_ms)
    }

    /// For each pair, the score when this game had cleared that many for good.
    pub fn scores(&self) -> Vec<u32> {
        self.at_each_pair(Game::score)
    }

    fn at_each_pair(&self, read: fn(&Game) -> u32) -> Vec<u32> {
        let mut game = self.blank_game();
        let mut splits = Vec::new();
        for &step in &self.recording.actions {
            if game.follow(step).is_ok() {
                splits.resize(game.pairs_cleared(), read(&game));
            }
        }
        splits
    }

    /// Each with the time played until then.
    pub fn actions(&self) -> &[(u32, Action)] {
        &self.recording.actions
    }

    /// The game before its first action, ready to [follow](Game::follow) them.
    pub fn blank_game(&self) -> Game {
        Game::at_start_of(&self.recording)
    }
}

/// A place in a replay. Its times are time played, without penalties.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    game: Game,
    next_action: usize,
    at_ms: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { game: replay.blank_game(), replay, next_action: 0, at_ms: 0 }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn at_ms(&self) -> u32 {
        self.at_ms
    }

    pub fn length_ms(&self) -> u32 {
        self.replay.recording.played_ms
    }

    /// Goes to a time, and returns what happened since the last one, or since the start if that was later.
    pub fn seek(&mut self, to_ms: u32) -> Vec<Event> {
        if to_ms < self.at_ms {
            (self.game, self.next_action) = (self.replay.blank_game(), 0);
        }
        self.at_ms = to_ms.min(self.length_ms());
        let (recording, mut events) = (&self.replay.recording, Vec::new());
        while let Some(&step) =
            recording.actions.get(self.next_action).filter(|(ms, _)| *ms <= self.at_ms)
        {
            events.extend(self.game.follow(step).unwrap_or_default());
            self.next_action += 1;
        }
        events.extend(self.game.tick(self.at_ms.into()));
        events
    }
}
