//! Reviews, and the habits that show across a player's games.

use std::sync::atomic::Ordering;

use llk_coach::{Card, Habits, Review, Searcher, Sort};
use llk_engine::{Board, Verdict};
use llk_game::{Measure, Outcome, Replay};

use crate::app::App;
use crate::messages::Problem;
use crate::search::Search;
use crate::session::Session;
use crate::update::Rival;

/// Habits change, so older games are not looked at.
const RECENT_GAMES: usize = 30;

const PROGRESS_EVERY_MS: u64 = 100;

/// Searches for one review, until that is stopped, closed or replaced.
struct Worker<'a> {
    app: &'a App,
    number: u32,
    told_at_ms: u64,
    /// How far it had come, if it waits for the host's helper.
    waits_at: Option<u32>,
}

impl Worker<'_> {
    fn show(&self, percent: u32) {
        let mut session = self.app.session();
        let open = session.review.as_mut().filter(|it| it.number == self.number);
        if open.is_some_and(|open| open.percent.replace(percent) != Some(percent)) {
            self.app.send(&mut session);
        }
    }

    fn is_wanted(&self) -> bool {
        self.app
            .session()
            .review
            .as_ref()
            .is_some_and(|it| it.number == self.number && !it.is_stopped)
    }
}

impl Searcher for Worker<'_> {
    fn search(&mut self, board: &Board, budget_ms: u64, percent: u32) -> Option<Verdict> {
        let (app, now) = (self.app, self.app.clock.steady_ms());
        let mut seen = app.changes.load(Ordering::Relaxed);
        self.is_wanted().then_some(())?;
        if now >= self.told_at_ms + PROGRESS_EVERY_MS {
            self.told_at_ms = now;
            self.show(percent);
        }
        let finding = app.find(&Search { board: board.clone(), seed: 0, budget_ms }, || {
            let changes = app.changes.load(Ordering::Relaxed);
            std::mem::replace(&mut seen, changes) != changes && !self.is_wanted()
        });
        self.waits_at = finding.is_none().then_some(percent);
        Some(finding?.verdict)
    }
}

impl Session {
    pub(crate) fn needs_analysis(&self) -> bool {
        self.review.as_ref().is_some_and(|open| open.percent.is_some())
    }
}

impl App {
    /// Game `id` with no verdicts yet, and the best other game on its board.
    pub(crate) fn prepare_review(
        &self,
        id: &str,
    ) -> Result<(Replay, Review, Option<Rival>), Problem> {
        let on_screen =
            self.session().ended_game(id).map(|(game, it)| Replay::new(game, it.clone()));
        let replay = on_screen.map_or_else(|| self.replay(id), Ok)?;
        let review = Review::of(&replay).map_err(Problem::Coach)?;
        let best = self
            .session()
            .records()
            .board_best_beside(id, &replay.result().setup, &replay.board_name())
            .cloned();
        let best = best.and_then(|best| {
            let moves = Review::of(&self.replay(&best.id).ok()?).ok()?.moves;
            Some(Rival { ms: moves.iter().map(|it| it.ms).collect(), result: best })
        });
        Ok((replay, review, best))
    }

    /// Analyses the open review on a copy, if it waits for that.
    pub fn analyse(&self) {
        let session = self.session();
        let open = session.review.as_ref().filter(|_| session.needs_analysis());
        let Some((number, mut review)) = open.map(|it| (it.number, it.review.clone())) else {
            return;
        };
        drop(session);
        let mut worker =
            Worker { app: self, number, told_at_ms: self.clock.steady_ms(), waits_at: None };
        review.analyse(&mut worker);
        if let Some(percent) = worker.waits_at {
            return worker.show(percent);
        }
        let mut session = self.session();
        if let Some(open) = session.review.as_mut().filter(|it| it.number == number) {
            (open.review, open.percent) = (review, None);
            self.send(&mut session);
        }
    }

    /// Of the current player, in games against the clock.
    pub fn habits(&self) -> Habits {
        let session = self.session();
        let own =
            session.records().results().iter().rev().filter(|it| it.player == session.player());
        let timed = own.filter(|it| {
            let (mode, is_played_out) = (
                it.setup.mode(),
                matches!(it.outcome, Outcome::Won | Outcome::TimeUp | Outcome::OutOfLives),
            );
            is_played_out && mode.shows.clock && mode.first_sight && !it.practised
        });
        let ids: Vec<_> = timed.take(RECENT_GAMES).map(|it| it.id.clone()).collect();
        drop(session);
        let review = |id: &String| Review::of(&self.replay(id).ok()?).ok();
        Habits::of(&ids.iter().filter_map(review).collect::<Vec<_>>())
    }

    /// For each pair, the time that game `id` had taken by then, or its score where scores rank. A
    /// game with no replay is taken to have cleared its `pairs` at an even pace.
    pub fn pace(&self, id: &str, pairs: u32) -> Vec<u32> {
        let Some(result) = self.session().records().find(id).cloned() else { return Vec::new() };
        let by_score = result.setup.mode().ranks_by == Measure::Score;
        let whole = u64::from(if by_score { result.score } else { result.time_ms });
        let pairs = u64::from(pairs.min(u16::MAX.into()));
        match self.replay(id) {
            Ok(replay) if by_score => replay.scores(),
            Ok(replay) => replay.splits(),
            Err(_) => (1..=pairs).map(|pair| (whole * pair / pairs) as u32).collect(),
        }
    }

    pub fn cards(&self, sort: Sort) -> Vec<Card> {
        let seed = self.session().seed();
        sort.cards(seed)
    }
}
