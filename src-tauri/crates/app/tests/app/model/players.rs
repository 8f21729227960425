//! Adding, renaming, merging, deleting and restoring players.

use llk_app::{Command, Update};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Model, Person};

impl Model {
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

    pub(super) fn change_players(&mut self, before: &Update) {
        self.old_export = None;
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
}
