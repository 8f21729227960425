//! The earlier game that a game is raced against, and who has won.

use llk_coach::Challenge;
use llk_game::{GameResult, Help, Measure, Outcome, Replay};
use serde::{Deserialize, Serialize};
use specta::Type;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Ghost {
    pub player: String,
    /// For each pair, the time on the clock when the ghost had cleared that many.
    pub splits: Vec<u32>,

    /// Whether it came as a challenge, which a win can answer.
    #[serde(default)]
    pub challenger: bool,
    /// A game that was saved by version 0.2 has none.
    #[serde(default)]
    pub finish: Option<Finish>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    pub won: bool,
    pub time_ms: u32,
    /// A challenge tells neither of these.
    pub score: Option<u32>,
    pub help: Option<Help>,
}

/// What decided a race against a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
pub struct Margin {
    pub unit: Unit,
    /// Above zero if the player won, and zero for a dead heat.
    pub lead: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// Only one of the two cleared the board.
    Finish,
    Ms,
    Points,
    Hints,
    Undos,
}

impl Finish {
    fn in_time(time_ms: u32) -> Self {
        Self { won: true, time_ms, score: None, help: None }
    }
}

impl From<&GameResult> for Finish {
    fn from(result: &GameResult) -> Self {
        let GameResult { outcome, time_ms, score, help, .. } = *result;
        Self { won: outcome == Outcome::Won, time_ms, score: Some(score), help: Some(help) }
    }
}

impl From<Challenge> for Ghost {
    fn from(Challenge { name, splits, time_ms, .. }: Challenge) -> Self {
        let finish = Some(Finish::in_time(time_ms));
        Self { player: name, splits, challenger: true, finish }
    }
}

impl Ghost {
    pub(crate) fn of(replay: &Replay) -> Self {
        let (player, finish) = (replay.result().player.clone(), Some(replay.result().into()));
        Self { player, splits: replay.splits(), finish, ..Self::default() }
    }

    /// Compares the two finishes as the table of `result`'s mode would. `None` if neither game
    /// would take a place there, or too little is known of the ghost's.
    pub(crate) fn margin(&self, result: &GameResult) -> Option<Margin> {
        let mode = result.setup.mode();
        // Without a limit, only a win leaves a replay, and its last split is its time.
        let by_splits = || self.splits.last().filter(|_| mode.limit_ms.is_none()).copied();
        let (own, ghost) =
            (Finish::from(result), self.finish.or_else(|| by_splits().map(Finish::in_time))?);
        let fewer = |unit, own: u32, ghosts: u32| Margin {
            unit,
            lead: ghosts.checked_signed_diff(own).unwrap_or_default(),
        };
        let time = fewer(Unit::Ms, own.time_ms, ghost.time_ms);
        let margins = match mode.ranks_by {
            Measure::Score => vec![fewer(Unit::Points, ghost.score?, result.score), time],
            _ if !own.won && !ghost.won => return None,
            _ if own.won != ghost.won => {
                vec![fewer(Unit::Finish, ghost.won.into(), own.won.into())]
            }
            Measure::Help => {
                let (own, ghosts) = (result.help, ghost.help?);
                let hints = fewer(Unit::Hints, own.hints, ghosts.hints);
                vec![hints, fewer(Unit::Undos, own.undos, ghosts.undos), time]
            }
            _ => vec![time],
        };
        Some(margins.into_iter().find(|margin| margin.lead != 0).unwrap_or(time))
    }
}
