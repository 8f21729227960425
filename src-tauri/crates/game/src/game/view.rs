//! Everything that a screen needs to draw a game.

use llk_engine::{Cell, Marked, Path, Paths, Shift, State};
use serde::Serialize;

use super::{Game, Offer, StageView, Tool};
use crate::journey::Level;
use crate::modes::Mode;
use crate::records::{GameResult, Outcome};
use crate::scoring::{Allowance, Help};
use crate::setup::Setup;
use crate::timeline::Outlook;
use crate::versus::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    Paused,
    Won,
    TimeUp,
    /// The board was cleared by showing the solution.
    Revealed,
    /// A rival has won the race.
    Lost,
    OutOfLives,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub status: Status,
    pub setup: Setup,
    pub mode: Mode,
    pub code: Option<String>,
    pub shift: Shift,
    pub paths: Paths,
    pub grid: Vec<Vec<i8>>,
    pub marks: Vec<Marked>,
    pub selected: Option<Cell>,
    /// The hint that was given for this position.
    pub hint: Option<Path>,
    /// Whether that is only the best that an unfinished search has found.
    pub hint_unproved: bool,
    /// Whether a reshuffle of this position costs nothing, since it got an unproved hint.
    pub free_reshuffle: bool,
    /// Why no move can be made, in a game that is not over: a fuse has burnt out, or no pair is left open.
    pub burnt_out: bool,
    pub stuck: bool,
    pub pairs_left: u32,
    /// In a Run, these two count all of its boards.
    pub pairs_total: u32,
    pub pairs_cleared: u32,
    pub score: u32,
    /// The part of the score that the board just cleared earned for the time left.
    pub bonus: u32,
    pub stage: Option<StageView>,
    /// The chapter whose scenery and faces it has: a level's own, and another for each stage of a Run.
    pub chapter: Option<String>,
    /// The length of the current run of quick matches, and how long it still lasts.
    pub combo: u32,
    pub combo_left_ms: u32,
    /// Penalties included.
    pub elapsed_ms: u32,
    /// What the clock showed when the number of pairs last changed.
    pub split_ms: u32,
    /// Whether the faces are yet to be shown. The command `start_clock` says that they are.
    pub dealing: bool,
    pub help: Help,
    pub allowance: Option<Allowance>,
    /// In a race, the items in hand, and how much longer fog hides the faces.
    pub items: Vec<Item>,
    pub fog_left_ms: u32,
    pub outlook: Outlook,
    /// Whether the solution has been shown, so that the game can no longer be won.
    pub forfeited: bool,
    /// Whether its player had met this board before.
    pub practised: bool,
    /// Whether it was begun with own pictures.
    pub pictured: bool,
    /// One for each tool of this mode.
    pub offers: Vec<Offer>,
}

impl GameView {
    pub fn can(&self, tool: Tool) -> bool {
        self.offers.iter().any(|offer| offer.tool == tool && offer.refusal.is_none())
    }
}

impl Game {
    pub fn status(&self) -> Status {
        match self.outcome {
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::TimeUp) => Status::TimeUp,
            Some(Outcome::Revealed) => Status::Revealed,
            Some(Outcome::Lost) => Status::Lost,
            Some(Outcome::OutOfLives) => Status::OutOfLives,
            _ if self.clock.is_running() => Status::Playing,
            _ => Status::Paused,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn view(&self, now: u64) -> GameView {
        let (position, setup) = (self.timeline.now(), &self.start.setup);
        let played_ms = self.clock.read(now);
        let (combo, combo_left_ms) = self.combo.at(played_ms);
        let pairs_total = match &self.stages {
            Some(stages) => stages.pairs(usize::MAX),
            None => self.start.board.pairs_left() + self.items.pairs_added,
        };
        let burnt_out = position.board.state() == State::Lost;
        GameView {
            status: self.status(),
            setup: setup.clone(),
            mode: self.mode.clone(),
            code: self.start.code.map(String::from),
            shift: position.board.rules().shift,
            paths: position.board.rules().paths,
            grid: position.board.grid(),
            marks: position.board.marks(),
            selected: self.selected,
            hint: position.hint.and_then(|hint| position.board.path(hint.pair).ok()),
            hint_unproved: self.shows_a_guess(),
            free_reshuffle: position.has_free_reshuffle,
            burnt_out,
            stuck: !burnt_out
                && position.outlook() == Outlook::Lost
                && position.board.moves().is_empty(),
            pairs_left: position.board.pairs_left() as u32,
            pairs_total: pairs_total as u32,
            pairs_cleared: self.pairs_cleared() as u32,
            bonus: self.bonus,
            stage: self.stage_view(played_ms),
            chapter: self
                .stages
                .as_ref()
                .map(|it| Level::chapter_for_stage(it.index))
                .or_else(|| self.mode.chapter.clone()),
            score: position.score,
            combo,
            combo_left_ms,
            elapsed_ms: played_ms
                .saturating_add(self.penalty_ms())
                .min(self.mode.limit_ms.unwrap_or(u32::MAX)),
            split_ms: self.split_ms,
            dealing: self.dealt_at_ms.is_some(),
            help: self.help,
            allowance: self.allowance(),
            items: self.items.held.clone(),
            fog_left_ms: if self.is_over() {
                0
            } else {
                self.items.fog_ends_ms.saturating_sub(played_ms)
            },
            outlook: position.outlook(),
            forfeited: self.revealed,
            practised: self.start.practised,
            pictured: self.start.pictured,
            offers: self.offers(),
        }
    }

    /// This game as a record, if it ended at the Unix time `finished`. An unfinished game counts as
    /// abandoned, and one that was never touched does not count at all, unless it was a race.
    /// In a gentle mode only a win counts.
    pub fn result(&self, id: String, player: String, finished: u32) -> Option<GameResult> {
        let is_touched = !self.actions.is_empty() || self.mode.raced;
        (self.is_over() || is_touched && !self.mode.gentle).then(|| GameResult {
            id,
            finished,
            began: self.start.began,
            player,
            setup: self.start.setup.clone(),
            code: self.start.code.map(String::from),
            outcome: self.outcome.unwrap_or(Outcome::Abandoned),
            time_ms: self.elapsed_ms(),
            score: self.timeline.now().score,
            help: self.help,
            practised: self.start.practised,
            pictured: self.start.pictured,
            stage: self.stages.as_ref().map(|stages| stages.index as u8 + 1),
        })
    }
}
