//! Every way of starting a game, and playing on.

use std::mem::discriminant;

use llk_app::{Command, Update};
use llk_engine::{Difficulty, Mark, Recipe};
use llk_game::{Setup, Status};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Known, Model};
use crate::computer::*;
use crate::drills::list_of;
use crate::workshop::sketch;

impl Model {
    pub(super) fn play(&mut self, before: &Update) {
        let Some(shown) = &before.sitting else { return };
        if shown.game.status == Status::Paused {
            let gift = self.pc.game().stage.and_then(|stage| stage.offers.first().copied());
            self.pc.run(gift.map_or(Command::Resume, |gift| Command::TakeGift { gift })).unwrap();
        }
        if let Some(left) = &shown.left {
            self.games.get_mut(&left.id).unwrap().was_replaced = true;
        }
        let help =
            [Command::Hint, Command::Reshuffle, Command::Undo, Command::Redo, Command::Pause];
        let moves = board_of(&shown.game).moves();
        let pair = moves.choose(&mut self.rng).filter(|_| self.rng.random_bool(0.8));
        let pair = pair.filter(|_| shown.summary.is_none());
        match pair {
            Some(&pair) => drop(self.pc.play(pair)),
            None => drop(self.pc.run(help.choose(&mut self.rng).unwrap().clone())),
        }
        // A trial is not among the games.
        let Some(game) = self.games.get_mut(&shown.id) else { return };
        game.is_moving = true;
        let began_by = game.began_by;
        let is_new = |id: &String| before.unfinished.iter().all(|old| old.id != *id);
        let after = self.pc.look();
        let ended = after.sitting.filter(|it| it.id == shown.id && it.game.pairs_left == 0);
        if ended.and_then(|it| it.drill).is_some_and(|drill| drill.known < drill.total) {
            let goes_on = after.unfinished.iter().any(|it| it.words_known.is_some());
            assert!(goes_on, "the word list ended at {}", shown.id);
        }
        for next in after.unfinished {
            if shown.drill.is_some() && next.words_known.is_some() && is_new(&next.id) {
                let follows = Some(shown.id.clone());
                let known = Known { began_by, follows, ..Known::default() };
                self.games.insert(next.id, known);
            }
        }
    }

    fn way_to_start(&mut self) -> Option<Command> {
        let recipe = Recipe { rows: 2, cols: 3, kinds: 2, ..small() };
        let classic = Setup::Classic { recipe, limit: None };
        let finished = self.games.iter().filter(|it| it.1.has_result).map(|it| it.0.clone());
        let finished = finished.choose(&mut self.rng);
        Some(match self.rng.random_range(0..15) {
            0 => Command::NewGame { setup: classic },
            1 => Command::ChooseGame { setup: Setup::Puzzle { recipe }, changes: <_>::default() },
            2 => Command::OpenText { text: TINY.into() },
            3 => Command::NewGame { setup: Setup::Run { pace: Difficulty::Hard, gifts: true } },
            4 => {
                let marks = vec![*Mark::DEALT.choose(&mut self.rng)?].into();
                Command::NewGame { setup: Setup::Marked { marks, setup: classic.into() } }
            }
            5 | 6 => Command::PlayList { list: list_of(7) },
            7 => Command::PlaySketch { sketch: sketch("ooo\nooo") },
            8 => Command::TrySketch { sketch: sketch("ooo\nooo") },
            9 => Command::RaceGhost { id: finished? },
            10 | 11 => {
                self.pc.run(Command::ReviewGame { id: finished? }).ok()?;
                Command::TryFromMove { index: 0 }
            }
            12 => Command::Restart,
            _ => Command::DealAnother,
        })
    }

    pub(super) fn start(&mut self, before: &Update) {
        let Some(command) = self.way_to_start() else { return };
        let Ok(mut after) = self.pc.run(command) else { return };
        let mut given_up = None;
        if let Some(asked) = after.replacing {
            let replace = self.rng.random();
            given_up = Some(asked.id).filter(|_| replace);
            after = self.pc.run(Command::DecideReplacing { replace }).unwrap();
        }
        let shown = after.sitting.unwrap();
        if let Some(left) = &shown.left {
            assert!(after.unfinished.iter().any(|it| it.id == left.id));
        }
        for old in &before.unfinished {
            if after.unfinished.iter().all(|it| it.id != old.id) {
                let game = self.games.get_mut(&old.id).unwrap();
                // A kill may have taken back moves that were never acknowledged.
                let has_progress = old.pairs_left < old.pairs_total || game.follows.is_some();
                assert!(
                    given_up.as_ref() == Some(&old.id) || !has_progress,
                    "{} was replaced without a question",
                    old.id
                );
                let modes = [&old.setup, &shown.game.setup].map(|it| discriminant(it.base()));
                assert!(modes[0] == modes[1] && !shown.trial, "{} was not in the way", old.id);
                game.was_replaced = true;
            }
        }
        if !shown.trial && !self.games.contains_key(&shown.id) {
            let began_by = self.current(before);
            let left = shown.left.map(|it| it.id);
            self.games.insert(shown.id, Known { began_by, left, ..Known::default() });
        }
    }
}
