//! Everyone who plays here, or has played.

use llk_game::FreshStart;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A picture is one of the animal faces.
pub(crate) const PICTURES: u8 = 42;
/// A family's first pictures, which differ most in colour.
const UNLIKE: [u8; 6] = [1, 2, 3, 6, 13, 4];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// Where two rosters in the history disagree, the higher counts.
    pub(crate) revision: u64,
    pub(crate) players: Vec<Player>,
}

/// No two have the same key, or the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Player {
    /// What their games are stored under, so that a new name rewrites none. It is their first name,
    /// which serves again should every roster be lost.
    pub(crate) key: String,
    pub(crate) name: String,
    pub(crate) picture: u8,
    #[serde(default)]
    pub(crate) deleted: bool,
    /// The key of whoever has their games now.
    pub(crate) merged_into: Option<String>,
    /// Their personal settings, as they stood when someone else took over.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub(crate) likes: Map<String, Value>,
    /// Each time that they have started their records afresh. The last one holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fresh_starts: Vec<FreshStart>,
    /// What a later release has added.
    #[serde(flatten)]
    other: Map<String, Value>,
}

impl Player {
    pub(crate) fn is_active(&self) -> bool {
        !self.deleted && self.merged_into.is_none()
    }
}

impl Roster {
    pub(crate) fn active(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_active())
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name == name)
    }

    pub(crate) fn named_mut(&mut self, name: &str) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.name == name)
    }

    /// The name that `typed` means. Spaces around a name make no new one.
    pub(crate) fn meant<'a>(&'a self, typed: &'a str) -> &'a str {
        let alike = || self.players.iter().find(|player| player.name.trim() == typed.trim());
        self.named(typed).or_else(alike).map_or(typed.trim(), |player| &player.name)
    }

    /// Whose the games under `key` are now. `None` while that player is deleted.
    pub(crate) fn owner(&self, key: &str) -> Option<&Player> {
        let merged =
            std::iter::successors(self.keyed(key), |it| self.keyed(it.merged_into.as_ref()?));
        // A damaged roster may go round in a circle.
        merged.take(self.players.len()).last().filter(|player| !player.deleted)
    }

    pub(crate) fn keyed(&self, key: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.key == key)
    }

    /// Takes whichever has the higher revision, `other` if they are level, and keeps the players that
    /// it lacks. Two computers that share a folder may each have added someone.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if other.revision >= self.revision {
            std::mem::swap(self, &mut other);
        }
        for player in other.players {
            if self.keyed(&player.key).is_none() {
                let name = numbered(&player.name, |name| self.named(name).is_some());
                self.players.push(Player { name, ..player });
            }
        }
    }

    /// Adds a player, with `wanted` for their key and name where those are free.
    pub(super) fn add(&mut self, wanted: &str) -> &Player {
        let key = numbered(wanted, |key| self.keyed(key).is_some());
        let name = numbered(wanted, |name| self.named(name).is_some());
        let picture = self.free_picture();
        self.players.push_mut(Player { key, name, picture, ..Player::default() })
    }

    pub(crate) fn free_picture(&self) -> u8 {
        let is_free = |&picture: &u8| self.players.iter().all(|player| player.picture != picture);
        UNLIKE.into_iter().chain(1..=PICTURES).find(is_free).unwrap_or(1)
    }
}

/// `wanted`, or if that is taken, `wanted` with the first free number after it.
fn numbered(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let others = (2..).map(|number| format!("{wanted} {number}"));
    [wanted.to_owned()].into_iter().chain(others).find(|it| !is_taken(it)).unwrap_or_default()
}
