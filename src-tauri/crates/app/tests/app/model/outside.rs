//! Exports, imports, and a sync tool that brings the files of another computer.

use std::collections::BTreeSet;

use llk_app::Update;
use llk_engine::Recipe;
use llk_game::Setup;
use rand::RngExt;

use super::{Known, Model};
use crate::computer::*;

/// The files of a computer that has won one game more, on their way here.
pub(super) struct Delivery {
    history: Vec<u8>,
    games: Vec<(String, Vec<u8>)>,
    won: String,
    by: usize,
}

impl Model {
    fn is_healthy(&self, before: &Update) -> bool {
        !self.is_blind && before.unsaved.is_none() && self.pc.disk.fault.lock().is_none()
    }

    /// Imports an earlier export here, or else a fresh one on a new computer.
    pub(super) fn transfer(&mut self, before: &Update) {
        if !self.is_healthy(before) {
            return;
        }
        if let Some(export) = self.old_export.take() {
            let names = self.pc.names();
            self.pc.import(export);
            // An untouched game that was dropped comes back as the export has it: after any merge.
            let owners: Vec<_> = (0..self.people.len()).map(|at| self.identity(at).1).collect();
            for game in self.games.values_mut().filter(|it| it.was_replaced && !it.has_result) {
                game.began_by = owners[game.began_by].unwrap_or(game.began_by);
            }
            return assert_eq!(self.pc.names(), names);
        }
        let (export, mut there) = (self.pc.export(), Computer::another());
        there.import(&export);
        let ids = |update: &Update| {
            update
                .unfinished
                .iter()
                .map(|it| (it.id.clone(), it.pairs_left))
                .collect::<BTreeSet<_>>()
        };
        assert_eq!(ids(&there.become_player(&before.settings.player)), ids(before));
        let tallies = [&there, &self.pc].map(|pc| pc.app.records().tally);
        assert_eq!((tallies[0].played, tallies[0].won), (tallies[1].played, tallies[1].won));
        self.old_export = Some(export.into());
    }

    pub(super) fn sync(&mut self, before: &Update) {
        let by = self.current(before);
        if !self.is_healthy(before) || by == 0 {
            return;
        }
        let Some(Delivery { history, games, won, by }) = self.delivery.take() else {
            let mut there = self.pc.twin(self.rng.random());
            there.deal(Setup::Relaxed { recipe: Recipe { rows: 2, cols: 2, kinds: 1, ..small() } });
            let won = there.win(0).result.id;
            let copy = |name: String| {
                (name.replace(".json", " (conflicted copy).json"), there.disk.get(&name).unwrap())
            };
            let games = there
                .disk
                .names("games/")
                .into_iter()
                .filter(|it| it.ends_with(".json"))
                .map(copy)
                .collect();
            let history = there.disk.get("history.jsonl").unwrap();
            return self.delivery = Some(Delivery { history, games, won, by });
        };
        let name =
            ["history.jsonl", "history (conflicted copy).jsonl"][self.rng.random_range(0..2)];
        self.pc.disk.put(name, history);
        if self.rng.random() {
            games.iter().for_each(|(name, bytes)| self.pc.disk.put(name, bytes));
            self.pc.quit();
        } else {
            self.pc.app.set_focused(true);
            self.pc.settle();
        }
        self.games.insert(won, Known { began_by: by, has_result: true, ..Known::default() });
    }
}
