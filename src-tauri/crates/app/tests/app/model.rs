//! A family does things at random, on a computer that is killed, loses its date and fails to write.
//! After each step, no game or result that the game has acknowledged may be gone or another's.
//!
//! `MODEL_STEPS=1000000 cargo test --release -p llk-app model` is the long run.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::mem::discriminant;

use llk_app::{Command, Unfinished, Update};
use llk_engine::{Board, Difficulty, Recipe, Rules};
use llk_game::{Profile, Setup, Status};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::computer::*;
use crate::memory::Op;

const STEPS_PER_FAMILY: u64 = 250;

/// Rare courses of events, which the short run takes too: a merged player's game that is won while
/// the profile cannot be read, and a failed write that leaves the backup ahead of the history.
const RARE_SEEDS: [u64; 4] = [421, 538, 427, 850];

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
    was_replaced: bool,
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
}

impl Model {
    fn identity(&self, person: usize) -> &Identity {
        self.people[person].identities.last().unwrap()
    }

    fn owner(&self, game: &Known) -> Option<&str> {
        self.identity(game.began_by).1.map(|owner| &*self.identity(owner).0)
    }

    fn fresh_name(&mut self) -> String {
        self.names_given += 1;
        format!("玩家{}", self.names_given)
    }

    /// Someone for whom `wanted` holds, given their number and who has their games.
    fn someone(&mut self, wanted: fn(usize, Option<usize>) -> bool) -> Option<usize> {
        let exists = |at: usize| self.identity(at).0 != "nobody";
        let fit: Vec<_> = (1..self.people.len())
            .filter(|&at| exists(at) && wanted(at, self.identity(at).1))
            .collect();
        fit.choose(&mut self.rng).copied()
    }

    fn step(&mut self) {
        let before = self.pc.look();
        match self.rng.random_range(0..100) {
            0..40 => self.play(&before),
            40..56 => self.start(&before),
            56..60 => {
                if let Some(game) = before.unfinished.choose(&mut self.rng) {
                    self.pc.run(Command::ContinueGame { id: game.id.clone() }).unwrap();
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
            _ => self.restart(&before),
        }
        self.check();
    }

    fn play(&mut self, before: &Update) {
        let Some(shown) = &before.sitting else { return };
        if shown.game.status == Status::Paused {
            self.pc.run(Command::Resume).unwrap();
        }
        self.games.get_mut(&shown.id).unwrap().is_moving = true;
        let help =
            [Command::Hint, Command::Reshuffle, Command::Undo, Command::Redo, Command::Pause];
        let moves = Board::new(&shown.game.grid, Rules::default()).unwrap().moves();
        match moves.choose(&mut self.rng).filter(|_| self.rng.random_bool(0.8)) {
            Some(&pair) => drop(self.pc.play(pair)),
            None => drop(self.pc.run(help.choose(&mut self.rng).unwrap().clone())),
        }
    }

    fn start(&mut self, before: &Update) {
        let recipe = Recipe { rows: 2, cols: 3, kinds: 2, ..small() };
        let ask = Some(self.rng.random());
        let command = match self.rng.random_range(0..5) {
            0 => Command::NewGame { setup: Setup::Classic { recipe, limit: None }, ask },
            1 => Command::NewGame { setup: Setup::Puzzle { recipe }, ask },
            2 => Command::OpenText { text: TINY.into(), ask },
            3 => Command::NewGame { setup: Setup::Run { pace: Difficulty::Hard }, ask },
            _ => Command::Restart { ask },
        };
        let Ok(mut after) = self.pc.run(command) else { return };
        if after.replacing.is_some() {
            after = self.pc.run(Command::DecideReplacing { replace: self.rng.random() }).unwrap();
        }
        let shown = after.sitting.unwrap();
        if !self.games.contains_key(&shown.id) {
            let is_same_mode =
                |it: &&Unfinished| discriminant(&it.setup) == discriminant(&shown.game.setup);
            if let Some(old) = before.unfinished.iter().find(is_same_mode) {
                self.games.get_mut(&old.id).unwrap().was_replaced = true;
            }
            let began_by = self.current(before);
            self.games.insert(shown.id, Known { began_by, ..Known::default() });
        }
    }

    fn current(&self, update: &Update) -> usize {
        (0..self.people.len()).find(|&at| self.identity(at).0 == update.settings.player).unwrap()
    }

    fn change_players(&mut self, before: &Update) {
        let (me, fresh) = (self.current(before), self.fresh_name());
        let (active, former) = (
            self.someone(|at, owner| owner == Some(at)),
            self.someone(|at, owner| owner != Some(at)),
        );
        let kind = self.rng.random_range(0..9);
        let name = |person: usize| self.identity(person).0.clone();
        // Chains of merges have a test of their own.
        let is_free =
            me > 0 && (0..self.people.len()).all(|at| at == me || self.identity(at).1 != Some(me));
        let (command, person, identity) = match (kind, active, former) {
            (0, ..) if me > 0 => {
                (Command::RenamePlayer { name: fresh.clone() }, me, (fresh, Some(me)))
            }
            (1, Some(into), _) if is_free => (
                Command::MergePlayer { name: name(me), into: name(into) },
                me,
                (name(me), Some(into)),
            ),
            (2, ..) if is_free => (Command::DeletePlayer { name: name(me) }, me, (name(me), None)),
            (3 | 4, _, Some(back)) => {
                (Command::RestorePlayer { name: name(back) }, back, (name(back), Some(back)))
            }
            (5.., Some(other), _) if self.people.len() > 3 => {
                return drop(self.pc.become_player(&name(other)));
            }
            _ => {
                self.pc.become_player(&fresh);
                let identities = vec![(fresh, Some(self.people.len()))];
                return self.people.push(Person { identities, is_acknowledged: false });
            }
        };
        if self.pc.run(command).is_ok() {
            self.people[person].identities.push(identity);
        }
    }

    fn break_disk(&mut self) {
        let mut rng = Random::seed_from_u64(self.rng.random());
        match self.rng.random_range(0..3) {
            _ if self.is_blind => {}
            0 => self.pc.disk.fill_up(),
            1 => self.pc.disk.die_after(rng.random_range(1..12)),
            _ => self.pc.disk.fail(move |op, _| {
                (op != Op::Read && rng.random_bool(0.2)).then_some(ErrorKind::Other)
            }),
        }
    }

    fn mend(&mut self) {
        self.pc.disk.mend();
        self.pc.settle();
        self.is_blind = false;
        assert_eq!(self.pc.look().unsaved, None);
    }

    fn restart(&mut self, before: &Update) {
        if self.is_blind {
            return self.mend();
        }
        if self.rng.random() {
            self.pc.app.close();
        }
        if before.unsaved.is_none() && self.rng.random_bool(0.3) {
            let part = *["game", "history", "profile"].choose(&mut self.rng).unwrap();
            self.pc.disk.fail(move |op, name| {
                (op == Op::Read && name.contains(part)).then_some(ErrorKind::PermissionDenied)
            });
            self.is_blind = true;
            return self.pc.kill();
        }
        self.pc.disk.mend();
        self.pc.kill();
        assert_eq!(self.pc.told(), "");
        self.learn_what_was_written();
        let current = self.pc.look().settings.player;
        for name in self.pc.names().into_iter().chain([current]) {
            self.pc.become_player(&name);
            self.check();
        }
    }

    /// What had not been acknowledged may have reached the disk, or not.
    fn learn_what_was_written(&mut self) {
        let update = self.pc.look();
        let active = update.players.iter().map(|it| (&it.name, Some(&it.name)));
        let former = update.former_players.iter().map(|it| (&it.name, it.merged_into.as_ref()));
        let mut found: BTreeMap<_, _> =
            active.chain(former).filter(|(name, _)| !name.is_empty()).collect();
        let number = |people: &[Person], name: &String| {
            people.iter().position(|it| it.identities.iter().any(|it| it.0 == *name))
        };
        let mut settled = vec![None; self.people.len()];
        while let Some((name, owner)) = found.pop_first() {
            let person = number(&self.people, name).expect("a player that nobody added");
            let identity = (name.clone(), owner.and_then(|owner| number(&self.people, owner)));
            assert!(self.people[person].identities.contains(&identity), "{identity:?}");
            assert!(settled[person].replace(identity).is_none(), "{name} is there twice");
        }
        for (person, identity) in self.people.iter_mut().zip(settled).skip(1) {
            assert!(
                identity.is_some() || !person.is_acknowledged,
                "{:?} is gone",
                person.identities
            );
            person.identities = vec![identity.unwrap_or_else(|| ("nobody".into(), None))];
            person.is_acknowledged = person.identities[0].0 != "nobody";
        }
    }

    /// Whose each result is, as an export has them.
    fn results(&self) -> BTreeMap<String, String> {
        // Only this write works, and no replay is read: checking each would take most of the time.
        let fault = self.pc.disk.fault.lock().take();
        self.pc.disk.fail(|op, _| (op == Op::Read).then_some(ErrorKind::Other));
        self.pc.app.export_profile("out".as_ref());
        *self.pc.disk.fault.lock() = fault;
        let (profile, _) = Profile::read(&self.pc.disk.get("out").unwrap());
        profile.records.results().iter().map(|it| (it.id.clone(), it.player.clone())).collect()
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
                result.is_none_or(|player| Some(&**player) == owner),
                "{id} has changed its owner"
            );
            assert!(left.is_none() || is_mine && result.is_none(), "{id} is offered wrongly");
            assert!(
                result.is_some() || !game.has_result || owner.is_none(),
                "{id} has lost its result"
            );
            if is_mine && result.is_none() && !game.was_replaced && game.pairs_left.is_some() {
                assert!(
                    left == game.pairs_left || left.is_some() && game.is_moving,
                    "{id} is gone or behind"
                );
            }
        }
        if update.unsaved.is_none() {
            for (id, game) in &mut self.games {
                game.has_result |= results.contains_key(id);
                if let Some(&left) = unfinished.get(id) {
                    *game = Known {
                        began_by: game.began_by,
                        pairs_left: Some(left),
                        ..Known::default()
                    };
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
    let steps = std::env::var("MODEL_STEPS").map_or(3000, |text| text.parse().unwrap());
    let mut results = 0;
    for seed in RARE_SEEDS.into_iter().chain(0..steps / STEPS_PER_FAMILY) {
        let nameless =
            Person { identities: vec![(String::new(), Some(0))], is_acknowledged: false };
        let mut model = Model {
            pc: Computer::new(),
            rng: Random::seed_from_u64(seed),
            people: vec![nameless],
            games: BTreeMap::new(),
            names_given: 0,
            is_blind: false,
        };
        let run = std::panic::AssertUnwindSafe(|| (0..STEPS_PER_FAMILY).for_each(|_| model.step()));
        assert!(std::panic::catch_unwind(run).is_ok(), "with seed {seed}");
        results += model.games.values().filter(|game| game.has_result).count() as u64;
    }
    println!("{steps} steps, {results} results acknowledged");
    assert!(results > steps / 50);
}
