//! Taking in another computer's records.

use std::collections::BTreeMap;

use llk_game::{Profile, Replay};

use super::Session;

impl Session {
    /// Adds the games that are new, and the settings that are still at their defaults here. Tells
    /// how many games each player has gained.
    pub(crate) fn import(
        &mut self,
        mut other: Profile,
        replays: Vec<Replay>,
    ) -> BTreeMap<String, usize> {
        let mut results = Vec::from(std::mem::take(&mut other.records));
        let mut gained = BTreeMap::<String, usize>::new();
        for result in &mut results {
            result.player = self.history.roster().meant(&result.player).to_owned();
            *gained.entry(result.player.clone()).or_default() +=
                usize::from(!self.history.has(&result.id));
        }
        // Games that came in for someone who is deleted would seem not to have come.
        for name in gained.keys() {
            if self
                .history
                .roster()
                .named(name)
                .is_some_and(|it| self.history.owner(&it.key).is_none())
            {
                self.restore_player(name).unwrap_or_else(|problem| self.tell(problem));
            }
        }
        // Someone who has played here stays who they are, even with no name.
        let (player, is_known) =
            (self.player().to_owned(), self.history.roster().named(self.player()).is_some());
        for name in &other.settings.players {
            let name = self.history.roster().meant(name).to_owned();
            self.history.enrol(&name);
        }
        self.history.absorb(results);
        self.profile.merge(&other);
        let newcomer = self.history.roster().meant(self.player()).to_owned();
        self.edit_settings().player = if is_known { player } else { newcomer };
        self.unwritten.extend(replays.into_iter().filter(|it| self.history.has(&it.result().id)));
        self.settle_players();
        gained.retain(|_, games| *games > 0);
        gained
    }
}
