//! Every finished game, whose it is, and which boards each player has seen.
//!
//! On disk a game stands under its player's key, and here under the name of whoever owns it now.

mod endings;
mod roster;

use std::collections::{BTreeSet, HashMap, VecDeque};

use llk_game::{Collector, GameResult, Moment, Records, Shelf};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub(crate) use roster::{PICTURES, Player, Roster};

/// A board that a player has watched, or looked at and left.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seen {
    #[serde(rename = "seen")]
    pub(crate) board: String,
    #[serde(rename = "player")]
    pub(crate) key: String,
}

/// A line that the history's file still lacks. A migration has very many, so each is made only when
/// it is written.
enum Unwritten {
    Result(String),
    Seen(Box<Seen>),
    Roster,
}

#[derive(Default)]
pub(crate) struct History {
    records: Records,
    /// The games of deleted players.
    hidden: Records,
    /// By id, the key of each game that is stored under a merged or deleted player.
    origins: HashMap<String, String>,
    roster: Roster,
    seen: BTreeSet<Seen>,
    unwritten: VecDeque<Unwritten>,
    collector: Collector,
}

impl History {
    /// From what is stored: `results` have keys for names.
    pub(crate) fn new(roster: Roster, mut results: Vec<GameResult>, seen: BTreeSet<Seen>) -> Self {
        let mut history = Self { roster, seen, ..Self::default() };
        history.tell_all_apart(&mut results);
        history.place(results);
        history
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) fn shelf(&mut self, player: &str, now: Moment) -> Shelf {
        self.collector.shelf(&self.records, player, now)
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    /// The name on the games under `key`, unless their player is deleted.
    pub(crate) fn owner(&self, key: &str) -> Option<&str> {
        self.roster.owner(key).map(|player| player.name.as_str())
    }

    /// The key of the player with exactly this name, who is added if there is none.
    pub(crate) fn enrol(&mut self, name: &str) -> String {
        if let Some(player) = self.roster.named(name) {
            return player.key.clone();
        }
        self.note_roster();
        self.roster.add(name).key.clone()
    }

    /// Makes sure that a stored key has a player, even if the roster that named them is lost.
    pub(crate) fn recognise(&mut self, key: &str) {
        if self.roster.keyed(key).is_none() {
            self.roster.add(key);
        }
    }

    /// Changes the roster, and hands each game to whoever owns it then.
    pub(crate) fn edit_roster(&mut self, edit: impl FnOnce(&mut Roster)) {
        let results = self.take_results();
        edit(&mut self.roster);
        self.note_roster();
        self.place(results);
    }

    pub(crate) fn set_likes(&mut self, name: &str, likes: Map<String, Value>) {
        if let Some(player) = self.roster.named_mut(name).filter(|player| player.likes != likes) {
            player.likes = likes;
            self.note_roster();
        }
    }

    /// Adds a game that has its player's key for a name, unless it is here already.
    pub(crate) fn add(&mut self, result: GameResult) {
        if !self.has(&result.id) {
            self.keep_in_the_tables(&result);
            self.unwritten.push_back(Unwritten::Result(result.id.clone()));
            self.place(vec![result]);
        }
    }

    /// A new game counts even if the clock says that it came before its player's fresh start.
    fn keep_in_the_tables(&mut self, result: &GameResult) {
        let Some(owner) = self.roster.owner(&result.player) else { return };
        if owner.fresh_starts.iter().any(|start| start.sets_aside(result)) {
            let name = owner.name.clone();
            self.edit_roster(|roster| {
                let starts =
                    roster.named_mut(&name).into_iter().flat_map(|it| &mut it.fresh_starts);
                for start in starts.filter(|start| start.sets_aside(result)) {
                    start.exceptions.insert(result.id.clone());
                }
            });
        }
    }

    /// Adds the games that are new, to the players that they name.
    pub(crate) fn absorb(&mut self, mut results: Vec<GameResult>) {
        self.tell_all_apart(&mut results);
        results.retain(|result| !self.has(&result.id));
        for result in &mut results {
            result.player = self.enrol(&result.player);
            self.unwritten.push_back(Unwritten::Result(result.id.clone()));
        }
        self.place(results);
    }

    /// Joins `stored`, which is this history's file as another program has left it. Whatever the
    /// file has lost is written again.
    pub(crate) fn merge(&mut self, mut stored: Self) {
        let mut own = self.take_results();
        stored.tell_all_apart(&mut own);
        let lost = own.iter().filter(|result| !stored.has(&result.id));
        self.unwritten = lost.map(|result| Unwritten::Result(result.id.clone())).collect();
        let unseen = self.seen.difference(&stored.seen);
        self.unwritten.extend(unseen.map(|seen| Unwritten::Seen(seen.clone().into())));
        let results = [own, stored.take_results()].concat();
        self.seen.append(&mut stored.seen);
        let own_roster = std::mem::replace(&mut self.roster, stored.roster.clone());
        self.roster.merge(own_roster);
        if self.roster != stored.roster {
            self.roster.revision += 1;
            self.unwritten.push_front(Unwritten::Roster);
        }
        self.place(results);
    }

    /// Makes `stored`, which could not be had earlier, the history, and adds this one to it.
    pub(crate) fn rebase(&mut self, stored: Self) {
        let Self { records, origins, roster, seen, .. } = std::mem::replace(self, stored);
        for player in roster.active() {
            if self.roster.named(&player.name).is_none() {
                self.enrol(&player.name);
                self.set_likes(&player.name, player.likes.clone());
            }
        }
        let mut results = Vec::from(records);
        for result in &mut results {
            if let Some(merged) = origins.get(&result.id).and_then(|key| roster.keyed(key)) {
                result.player.clone_from(&merged.name);
            }
        }
        self.absorb(results);
        for Seen { key, board } in seen {
            roster.owner(&key).into_iter().for_each(|player| self.see(&player.name, &board));
        }
    }

    pub(crate) fn see(&mut self, name: &str, board: &str) {
        if !self.has_met(name, board) {
            let seen = Seen { key: self.enrol(name), board: board.to_owned() };
            self.seen.insert(seen.clone());
            self.unwritten.push_back(Unwritten::Seen(seen.into()));
        }
    }

    pub(crate) fn seen(&self) -> impl Iterator<Item = &Seen> {
        self.seen.iter()
    }

    /// Whether a player has played or seen a board.
    pub(crate) fn has_met(&self, name: &str, board: &str) -> bool {
        let sightings = self.seen.range(Seen { board: board.to_owned(), key: String::new() }..);
        let mut viewers = sightings.take_while(|seen| seen.board == board);
        self.records.has_played(name, board) || viewers.any(|it| self.owner(&it.key) == Some(name))
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// The oldest lines that the file lacks, at most `count` of them.
    pub(crate) fn unwritten(&self, count: usize) -> Vec<String> {
        let line = |unwritten: &Unwritten| match unwritten {
            Unwritten::Result(id) => self.find(id).map_or_else(String::new, |result| {
                let mut stored = result.clone();
                self.key_of(result).clone_into(&mut stored.player);
                serde_json::to_string(&stored).unwrap_or_default()
            }),
            Unwritten::Seen(seen) => json!(seen).to_string(),
            Unwritten::Roster => json!(self.roster).to_string(),
        };
        self.unwritten.iter().take(count).map(line).collect()
    }

    pub(crate) fn unwritten_results(&self) -> impl Iterator<Item = &GameResult> {
        self.unwritten.iter().filter_map(|unwritten| match unwritten {
            Unwritten::Result(id) => self.find(id),
            _ => None,
        })
    }

    pub(crate) fn note_written(&mut self, count: usize) {
        self.unwritten.drain(..count);
        if self.unwritten.is_empty() {
            self.unwritten.shrink_to_fit();
        }
    }

    fn note_roster(&mut self) {
        self.roster.revision += 1;
        self.unwritten.push_back(Unwritten::Roster);
    }

    pub(crate) fn find(&self, id: &str) -> Option<&GameResult> {
        self.records.find(id).or_else(|| self.hidden.find(id))
    }

    /// Takes every game out, each with its player's key for a name.
    fn take_results(&mut self) -> Vec<GameResult> {
        let mut results = Vec::from(std::mem::take(&mut self.records));
        results.append(&mut std::mem::take(&mut self.hidden).into());
        results.iter_mut().for_each(|result| result.player = self.key_of(result).to_owned());
        self.origins.clear();
        self.collector = Collector::default();
        results
    }

    /// The key that one of this history's games is stored under.
    pub(crate) fn key_of<'a>(&'a self, result: &'a GameResult) -> &'a str {
        let owner = || self.roster.named(&result.player).map(|player| &player.key);
        self.origins.get(&result.id).or_else(owner).unwrap_or(&result.player)
    }

    /// Files games that have keys for names.
    fn place(&mut self, mut results: Vec<GameResult>) {
        let hidden = results.extract_if(.., |result| {
            self.recognise(&result.player);
            let owner = self.roster.owner(&result.player);
            if owner.is_none_or(|owner| owner.key != result.player) {
                self.origins.insert(result.id.clone(), result.player.clone());
            }
            owner.map(|owner| owner.name.clone_into(&mut result.player)).is_none()
        });
        let hidden: Vec<_> = hidden.collect();
        self.hidden.merge(hidden);
        if self.records.results().is_empty() {
            let players = self.roster.active();
            let starts =
                players.filter_map(|it| Some((it.name.clone(), it.fresh_starts.last()?.clone())));
            self.records = Records::new(results, starts.collect());
        } else {
            self.records.merge(results);
        }
    }
}
