//! A family does things at random, on a computer that is killed, loses its date and fails to write,
//! and whose data folder other programs write into. After each step, no game, result or thing in the
//! workshop that the game has acknowledged may be gone or another's. Progress goes only after a
//! question has been answered.
//!
//! `MODEL_STEPS=1000000 cargo test --release -p llk-app model` is the long run, and `MODEL_SEED`
//! names the family to begin with.

mod disk;
mod games;
mod outside;
mod players;
mod things;

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;

use llk_app::{Command, Update};
use llk_game::{GameResult, Outcome, Profile};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::computer::*;
use crate::memory::Op;

const STEPS_PER_FAMILY: u64 = 250;

/// A name, and the person who has that person's games; `None` while they are deleted.
type Identity = (String, Option<usize>);

struct Person {
    /// From the last one that was acknowledged to the present one. A kill may leave any.
    identities: Vec<Identity>,
    is_acknowledged: bool,
}

#[derive(Default)]
struct Known {
    began_by: usize,
    /// As acknowledged.
    pairs_left: Option<u32>,
    has_result: bool,
    /// Whether it may be gone: it had no progress when another began, or its player gave it up.
    was_replaced: bool,
    /// For a board of words, the one whose win has dealt it.
    follows: Option<String>,
    /// The game that was left for it.
    left: Option<String>,
    /// The keys of its own pictures, as acknowledged.
    faces: Option<Vec<Option<u32>>>,
    is_moving: bool,
}

struct Model {
    pc: Computer,
    rng: Random,
    /// The first has no name, and is who plays while the settings cannot be read.
    people: Vec<Person>,
    games: BTreeMap<String, Known>,
    names_given: u32,
    /// While files cannot be read, nothing can be expected to show.
    is_blind: bool,
    /// The name of each board, list and picture that the workshop has said it keeps.
    things: BTreeSet<String>,
    /// One that was made since the players last changed.
    old_export: Option<Vec<u8>>,
    delivery: Option<outside::Delivery>,
}

impl Model {
    fn identity(&self, person: usize) -> &Identity {
        self.people[person].identities.last().unwrap()
    }

    fn owner(&self, game: &Known) -> Option<&str> {
        self.identity(game.began_by).1.map(|owner| &*self.identity(owner).0)
    }

    fn step(&mut self) {
        let before = self.pc.look();
        match self.rng.random_range(0..116) {
            0..40 => self.play(&before),
            40..56 => self.start(&before),
            56..60 => {
                if let Some(game) = before.unfinished.choose(&mut self.rng) {
                    self.pc.run(Command::ContinueGame { id: game.id.clone() }).unwrap();
                    let successors =
                        self.games.values_mut().filter(|it| it.left.as_ref() == Some(&game.id));
                    successors.for_each(|it| it.was_replaced = true);
                }
            }
            60..76 => self.change_players(&before),
            76..79 => {
                *self.pc.clock.unix.lock() =
                    MONDAY + self.rng.random_range(0..2000 * DAY) - 1000 * DAY;
            }
            79..82 => self.pc.wait(self.rng.random_range(0..5000)),
            82..85 => self.break_disk(),
            85..94 => self.mend(),
            94..100 => self.restart(&before),
            100..109 => self.change_workshop(),
            109..112 => self.transfer(&before),
            _ => self.sync(&before),
        }
        self.check();
    }

    fn current(&self, update: &Update) -> usize {
        (0..self.people.len()).find(|&at| self.identity(at).0 == update.settings.player).unwrap()
    }

    /// By id, as an export has them.
    fn results(&self) -> BTreeMap<String, GameResult> {
        // Only this write works, and no replay is read: checking each would take most of the time.
        let fault = self.pc.disk.fault.lock().take();
        self.pc.disk.fail(|op, _| (op == Op::Read).then_some(ErrorKind::Other));
        self.pc.picking("out").export_profile();
        *self.pc.disk.fault.lock() = fault;
        let (profile, _) = Profile::read(&self.pc.disk.get("out").unwrap());
        profile.records.results().iter().map(|it| (it.id.clone(), it.clone())).collect()
    }

    fn check(&mut self) {
        if self.is_blind {
            return;
        }
        let (update, results) = (self.pc.look(), self.results());
        self.pc.told();
        let unfinished: BTreeMap<_, _> =
            update.unfinished.iter().map(|it| (&it.id, it.pairs_left)).collect();
        for (id, game) in &self.games {
            let (owner, result, left) =
                (self.owner(game), results.get(id), unfinished.get(id).copied());
            let is_mine = owner == Some(&update.settings.player);
            assert!(
                result.is_none_or(|result| Some(&*result.player) == owner),
                "{id} has changed its owner"
            );
            assert!(left.is_none() || is_mine && result.is_none(), "{id} is offered wrongly");
            assert!(
                result.is_some() || !game.has_result || owner.is_none(),
                "{id} has lost its result"
            );
            assert!(
                result.is_none_or(|it| it.outcome != Outcome::Abandoned) || game.was_replaced,
                "{id} was given up without a question"
            );
            let is_due = game
                .follows
                .as_ref()
                // A list that was begun while nothing could be saved has never been acknowledged.
                .filter(|id| self.games[*id].pairs_left.is_some())
                .and_then(|id| results.get(id))
                .is_some_and(|it| it.outcome == Outcome::Won);
            assert!(
                !is_due || !is_mine || game.was_replaced || left.is_some() || result.is_some(),
                "the word list at {id} is gone"
            );
            if is_mine && result.is_none() && !game.was_replaced && game.pairs_left.is_some() {
                assert!(
                    left == game.pairs_left || left.is_some() && game.is_moving,
                    "{id} is gone or behind"
                );
            }
        }
        self.check_workshop(&update);
        if update.unsaved.is_none() {
            for (id, game) in &mut self.games {
                game.has_result |= results.contains_key(id);
                if let Some(&left) = unfinished.get(id) {
                    (game.pairs_left, game.was_replaced, game.is_moving) =
                        (Some(left), false, false);
                }
            }
            for person in self.people.iter_mut().filter(|it| it.identities[0].0 != "nobody") {
                person.identities.drain(..person.identities.len() - 1);
                person.is_acknowledged = true;
            }
        }
    }
}

#[test]
fn no_acknowledged_game_or_result_vanishes_or_changes_its_owner() {
    let number = |name, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (steps, first) = (number("MODEL_STEPS", 3000), number("MODEL_SEED", 0));
    let mut results = 0;
    for seed in first..first + steps / STEPS_PER_FAMILY {
        let nameless =
            Person { identities: vec![(String::new(), Some(0))], is_acknowledged: false };
        let mut model = Model {
            pc: Computer::new(),
            rng: Random::seed_from_u64(seed),
            people: vec![nameless],
            games: BTreeMap::new(),
            names_given: 0,
            is_blind: false,
            things: BTreeSet::new(),
            old_export: None,
            delivery: None,
        };
        let run = std::panic::AssertUnwindSafe(|| (0..STEPS_PER_FAMILY).for_each(|_| model.step()));
        assert!(std::panic::catch_unwind(run).is_ok(), "with seed {seed}");
        results += model.games.values().filter(|game| game.has_result).count() as u64;
    }
    println!("{steps} steps, {results} results acknowledged");
    assert!(results > steps / 80);
}
