//! The whole family on its way to another computer, or from one.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use llk_game::{FreshStart, GameResult, Profile, Replay, Settings};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Session;
use super::players::personal;
use crate::history::{PICTURES, Player, Seen};
use crate::storage::{Fetched, FoundGame, GameInfo, SavedGame};

/// A player as an export has them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) name: String,
    picture: u8,
    #[serde(default)]
    likes: Map<String, Value>,
    /// The boards that they have watched, or looked at and left.
    #[serde(default)]
    seen: Vec<String>,
    #[serde(default, rename = "freshStarts", skip_serializing_if = "Vec::is_empty")]
    fresh_starts: Vec<FreshStart>,
}

/// What an export holds beside the workshop. Each game has its player's name.
pub(crate) struct Family {
    pub(crate) profile: Profile,
    pub(crate) members: Vec<Member>,
    pub(crate) games: Vec<FoundGame>,
    pub(crate) replays: Vec<Replay>,
}

impl Session {
    pub(crate) fn members(&self) -> Vec<Member> {
        let member = |name: String, picture| {
            let is_theirs = |seen: &&Seen| self.history.owner(&seen.key) == Some(&name);
            let seen = self.history.seen().filter(is_theirs).map(|it| it.board.clone()).collect();
            let likes = if name == self.player() {
                personal(self.profile.settings.fields())
            } else {
                self.likes_of(&name)
            };
            let player = self.history.roster().named(&name);
            let fresh_starts = player.map(|it| it.fresh_starts.clone()).unwrap_or_default();
            Member { name, picture, likes, seen, fresh_starts }
        };
        self.players().into_iter().map(|it| member(it.name, it.picture)).collect()
    }

    /// Everyone's, each under its player's name.
    pub(crate) fn unfinished_games(&self) -> Vec<SavedGame> {
        let games = self.solo.iter().chain(&self.kept).filter(|solo| solo.is_unfinished());
        let named = games.filter_map(|solo| {
            let player = self.history.owner(&solo.about.player)?.to_owned();
            Some(SavedGame::new(GameInfo { player, ..solo.about.clone() }, &solo.game))
        });
        named.collect()
    }

    /// Adds whatever is new. Tells how many finished games each player has gained, and how many
    /// unfinished games have come.
    pub(crate) fn import(&mut self, family: Family) -> (BTreeMap<String, usize>, usize) {
        let Family { mut profile, members, mut games, replays } = family;
        let mut results = Vec::from(std::mem::take(&mut profile.records));
        let is_new_here = self.history.roster().named(self.player()).is_none();
        let mut keys = HashMap::new();
        let mut members = with_everyone_named(members, &profile.settings, &results, &games);
        // Whoever has never played here becomes the player who made the export.
        let heir = is_new_here.then(|| profile.settings.player.clone());
        for member in &mut members {
            let is_heir = heir.as_ref() == Some(&member.name);
            let has_games = results.iter().any(|it| it.player == member.name)
                || games.iter().any(|it| it.about.player == member.name);
            if member.name.is_empty() && !has_games && !is_heir {
                continue;
            }
            let key = self.recognise_member(&member.name, &results, &games);
            self.welcome(&key, member, is_heir);
            keys.insert(member.name.clone(), key);
        }

        let mut gained = BTreeMap::<String, usize>::new();
        self.history.tell_all_apart(&mut results);
        results.retain(|result| !self.history.has(&result.id));
        for result in &mut results {
            let key = &keys[&result.player];
            *gained.entry(self.history.owner(key).unwrap_or_default().to_owned()).or_default() += 1;
            result.player = self.name_of(key);
        }
        self.history.absorb(results);
        for replay in replays {
            let mut result = replay.result().clone();
            self.history.tell_apart(&mut result);
            self.unwritten.extend(self.history.has(&result.id).then(|| replay.with_id(result.id)));
        }
        self.drop_games_ended_elsewhere();

        // Of the rest of the settings, only the computer's are left to take.
        let own = self.profile.settings.clone();
        profile.settings.change(&personal(own.fields()));
        (profile.settings.player, profile.settings.players) = (own.player, own.players);
        self.profile.merge(&profile);
        self.edit_settings();
        games.iter_mut().for_each(|game| game.about.player = keys[&game.about.player].clone());
        (gained, self.adopt(Fetched { games, problems: Vec::new() }))
    }

    /// The key of the player here who is `name` in the export. A game that both computers have tells
    /// that best, since either may have renamed them.
    fn recognise_member(
        &mut self,
        name: &str,
        results: &[GameResult],
        games: &[FoundGame],
    ) -> String {
        let (roster, theirs) =
            (self.history.roster(), results.iter().filter(|it| it.player == name));
        let finished = theirs.clone().filter_map(|it| self.history.find(&it.id));
        let unfinished = games.iter().filter(|it| it.about.player == name).filter_map(|it| {
            let recorded = || self.history.find(&it.about.id).map(|it| self.history.key_of(it));
            self.find_game(&it.about.id).map(|solo| &*solo.about.player).or_else(recorded)
        });
        let shared: Vec<&str> =
            finished.map(|it| self.history.key_of(it)).chain(unfinished).collect();
        let namesake = roster.named(roster.meant(name)).map(|player| &*player.key);
        // A key is a player's first name here. It is too weak a clue to hand games over by.
        let renamed = roster.keyed(name).filter(|_| !name.is_empty() && theirs.count() == 0);
        let known = (namesake.filter(|key| shared.contains(key)))
            .or(shared.last().copied())
            .or(namesake)
            .or(renamed.map(|player| &*player.key));
        known.map(str::to_owned).unwrap_or_else(|| self.history.enrol(name.trim()))
    }

    /// Gives a player here what the export has of them, wherever they have chosen nothing here.
    fn welcome(&mut self, key: &str, member: &mut Member, is_heir: bool) {
        let name = self.name_of(key);
        // Games that came in for someone who is deleted would seem not to have come.
        if self.history.owner(key).is_none() {
            self.restore_player(&name).unwrap_or_else(|problem| self.tell(problem));
        }
        let is_new = self.records().results().iter().all(|result| result.player != name);
        let has_picture = |it: &Player| it.picture == member.picture;
        if is_new
            && (1..=PICTURES).contains(&member.picture)
            && !self.history.roster().keyed(key).is_some_and(has_picture)
        {
            // While the records cannot be read, they keep the picture that they were given.
            let _ = self.edit_player(&name, |player| player.picture = member.picture);
        }
        // It would take games that were played here out of the tables, so only a newcomer gets it.
        if is_new && !member.fresh_starts.is_empty() {
            let starts = std::mem::take(&mut member.fresh_starts);
            let _ = self.edit_player(&name, |player| player.fresh_starts = starts);
        }
        member.seen.iter().for_each(|board| self.history.see(&name, board));

        let is_playing = is_heir || name == self.player();
        let mut settings =
            if is_playing { self.profile.settings.clone() } else { Settings::default() };
        if !is_playing {
            settings.change(&self.likes_of(&name));
        }
        let (own, defaults) = (settings.fields(), Settings::default().fields());
        let mut likes = personal(std::mem::take(&mut member.likes));
        // An album keeps games out of the tables, so nobody gets one without asking for it.
        likes.retain(|key, _| key != "album" && own.get(key) == defaults.get(key));
        settings.change(&likes);
        if is_playing {
            settings.player = name;
            *self.edit_settings() = settings;
        } else if !likes.is_empty() {
            self.history.set_likes(&name, personal(settings.fields()));
        }
    }

    fn name_of(&self, key: &str) -> String {
        self.history.roster().keyed(key).map_or(key, |player| &player.name).to_owned()
    }
}

/// An export of version 0.2 or earlier lists no members, and a damaged one may have lost some.
fn with_everyone_named(
    mut members: Vec<Member>,
    settings: &Settings,
    results: &[GameResult],
    games: &[FoundGame],
) -> Vec<Member> {
    let players =
        results.iter().map(|it| &it.player).chain(games.iter().map(|it| &it.about.player));
    let mut known: BTreeSet<String> = members.iter().map(|it| it.name.clone()).collect();
    for name in settings.players.iter().chain([&settings.player]).chain(players) {
        if !known.contains(name) {
            known.insert(name.clone());
            let likes = if *name == settings.player { settings.fields() } else { Map::new() };
            members.push(Member { name: name.clone(), likes, ..Member::default() });
        }
    }
    members
}
