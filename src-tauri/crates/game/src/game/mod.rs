//! The state of one play-through.

mod actions;
mod firecracker;
mod hints;
mod inputs;
mod items;
mod offers;
mod restoring;
mod stages;
mod view;

use llk_engine::{Board, Cell};

use crate::clock::Clock;
use crate::event::Event;
use crate::modes::Mode;
use crate::recording::{Action, Arrangement};
use crate::records::Outcome;
use crate::scoring::{Combo, Help, Tariff};
use crate::start::Start;
use crate::timeline::{Position, Timeline};
pub use firecracker::FirecrackerView;
use firecracker::Firecrackers;
use items::Items;
pub use offers::{Offer, Price, Tool};
use restoring::Reshuffler;
use stages::StageProgress;
pub use stages::StageView;
pub use view::{GameView, Status};

/// What undo refunds lives in the history; what it must not (time, help used) lives here.
#[derive(Clone, Debug)]
pub struct Game {
    start: Start,
    mode: Mode,
    timeline: Timeline,
    actions: Vec<(u32, Action)>,
    clock: Clock,
    help: Help,
    combo: Combo,
    items: Items,
    firecrackers: Firecrackers,
    stages: Option<StageProgress>,
    /// The points for the time left, once a board is cleared.
    bonus: u32,
    reshuffler: Reshuffler,
    reshuffles: Vec<Option<Arrangement>>,
    /// Counts automatic reshuffles too, so that no two draw the same numbers; and added pairs, so
    /// that a replay's limit on reshuffles bounds their cost as well.
    pub(crate) shuffles: u32,
    revealed: bool,
    outcome: Option<Outcome>,
    selected: Option<Cell>,
    misses: u32,
    hint_pending: bool,
    /// While a board is being dealt, the time that had been played before it.
    dealt_at_ms: Option<u32>,
    /// The time on the clock at the last match.
    split_ms: u32,
    longest_combo: u32,
}

impl Game {
    /// Starts a game, with its clock running from `now`.
    pub fn new(start: Start, now: u64) -> Self {
        let mode = start.setup.mode();
        let mut game = Self {
            timeline: Timeline::new(Position::new(start.board.clone(), 0, start.solution.clone())),
            stages: mode
                .course
                .clone()
                .map(|course| StageProgress::new(course, start.code.map_or(0, |it| it.seed()))),
            mode,
            bonus: 0,
            start,
            actions: Vec::new(),
            clock: Clock::stopped_at(0),
            help: Help::default(),
            combo: Combo::default(),
            items: Items::default(),
            firecrackers: Firecrackers::default(),
            reshuffler: Reshuffler::Search,
            reshuffles: Vec::new(),
            shuffles: 0,
            revealed: false,
            outcome: None,
            selected: None,
            misses: 0,
            hint_pending: false,
            dealt_at_ms: None,
            split_ms: 0,
            longest_combo: 0,
        };
        game.clock.start(now);
        game
    }

    /// Notes that the board has just been dealt, and that its faces are yet to be shown.
    pub fn begin_dealing(&mut self) {
        self.dealt_at_ms = Some(self.clock.played_ms());
    }

    /// The faces can be seen now, so the time since the deal does not count. This works once for each
    /// board, and only while nothing has been done on it.
    pub fn start_clock(&mut self, now: u64) {
        if self.clock.is_running()
            && let Some(played_ms) = self.dealt_at_ms.take()
        {
            self.clock = Clock::stopped_at(played_ms);
            self.clock.start(now);
        }
    }

    pub(crate) fn score(&self) -> u32 {
        self.timeline.now().score
    }

    /// What it began with, as its gifts have changed that.
    fn tariff(&self) -> Tariff {
        let gifts = self.stages.as_ref().and_then(|stages| stages.gifts.as_ref());
        gifts.map_or(self.mode.tariff, |gifts| gifts.tariff(self.mode.tariff))
    }

    pub fn longest_combo(&self) -> u32 {
        self.longest_combo
    }

    /// What this game began with: pass it to [`Game::new`] to play the same board again.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Notes that its player has met the board elsewhere since this game began.
    pub fn mark_practised(&mut self) {
        self.start.practised = self.mode.first_sight;
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn board(&self) -> &Board {
        &self.timeline.now().board
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// Less any that rivals have added.
    pub fn pairs_cleared(&self) -> usize {
        let dealt = self.stages.as_ref().map(|stages| stages.pairs(stages.index + 1));
        dealt.unwrap_or(self.start.board.pairs_left()).saturating_sub(self.board().pairs_left())
    }

    /// Ends a race that a rival has won, even if this board was cleared a moment later.
    pub fn concede(&mut self, now: u64) -> Event {
        self.clock.advance(now);
        self.end(Outcome::Lost);
        Event::Beaten
    }

    /// Lets time pass, which may cost a life or end the game.
    pub fn tick(&mut self, now: u64) -> Option<Event> {
        self.clock.advance(now);
        if self.stages.is_some() {
            return self.drain();
        }
        if self.outcome.is_some() || self.left_ms()? > 0 {
            return None;
        }
        self.clock = Clock::stopped_at(self.mode.limit_ms? - self.penalty_ms());
        self.end(Outcome::TimeUp);
        Some(Event::TimeUp)
    }

    fn penalty_ms(&self) -> u32 {
        self.mode.tariff.penalty_ms(self.help)
    }

    /// The time that counts, as of the last tick or input: played, and charged for help.
    pub fn elapsed_ms(&self) -> u32 {
        self.clock.played_ms().saturating_add(self.penalty_ms())
    }

    /// The time left as of the last tick or input, in a game with a limit or a bar.
    pub fn left_ms(&self) -> Option<u32> {
        let end_ms =
            self.stages.as_ref().map(|stages| stages.empty_at_ms).or(self.mode.limit_ms)?;
        Some(end_ms.saturating_sub(self.elapsed_ms()))
    }

    fn end(&mut self, outcome: Outcome) {
        (self.outcome, self.dealt_at_ms) = (Some(outcome), None);
        self.halt();
    }

    fn halt(&mut self) {
        self.clock.stop();
        self.selected = None;
        self.hint_pending = false;
    }
}
