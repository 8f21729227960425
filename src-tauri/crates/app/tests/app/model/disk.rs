//! Faults of the disk, and kills.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use llk_app::Update;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Model, Person, Random};
use crate::memory::Op;

impl Model {
    pub(super) fn break_disk(&mut self) {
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

    pub(super) fn mend(&mut self) {
        self.pc.disk.mend();
        self.pc.settle();
        self.is_blind = false;
        assert_eq!(self.pc.look().unsaved, None);
    }

    pub(super) fn restart(&mut self, before: &Update) {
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
}
