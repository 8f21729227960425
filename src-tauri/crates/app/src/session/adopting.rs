//! Taking in saved games: those found at launch, copies that a sync tool has made, and imports.

use llk_game::{GameResult, Outcome, Status};

use super::Session;
use super::solo::SoloGame;
use crate::messages::News;
use crate::storage::{Fetched, FoundGame, derived_id, game_file};

impl Session {
    /// Tells how many of the games were new here, or further on.
    pub(crate) fn adopt(&mut self, Fetched { mut games, problems }: Fetched) -> usize {
        problems.into_iter().for_each(|problem| self.tell(problem));
        // Of two copies that have gone separate ways, the one in the proper file keeps its id.
        games.sort_by_key(|found| found.file != Some(game_file(&found.about.id)));
        let (mut cleared, mut taken, mut copies) = (Vec::new(), 0, 0);
        for FoundGame { about, game, file } in games {
            self.history.recognise(&about.player);
            let (id, is_in_place) = (about.id.clone(), file == Some(game_file(&about.id)));
            let is_known = self.find_game(&id).is_some() || self.history.has(&id);
            let is_won = self.history.find(&id).is_some_and(|it| it.outcome == Outcome::Won);
            cleared.extend((is_won && is_in_place).then(|| about.clone()));
            let solo = SoloGame { has_changed: !is_in_place, ..SoloGame::new(about, game) };
            let is_taken = self.place(solo, is_in_place);
            taken += usize::from(is_taken);
            copies += usize::from(is_taken && is_known && file.is_some());
            if !is_in_place || self.history.has(&id) {
                self.obsolete.extend(file);
                self.changes.note();
            }
        }
        // A kill may have come between a word board's result and the board after it.
        cleared.iter().for_each(|about| self.deal_next_words(about));
        if copies > 0 {
            self.tell(News::GameCopyFound);
        }
        self.kept.sort_by_key(|solo| solo.about.order);
        self.settle_players();
        if self.solo.is_none() {
            self.show_latest();
        }
        taken
    }

    /// Drops the unfinished games whose results have come, but for one that is being played.
    pub(super) fn drop_games_ended_elsewhere(&mut self) {
        let is_waiting = |solo: &SoloGame| solo.game.view(0).status == Status::Paused;
        if self.solo.as_ref().is_some_and(|it| is_waiting(it) && self.history.has(&it.about.id)) {
            self.put_away();
        }
        let ended: Vec<_> = self.kept.extract_if(.., |it| self.history.has(&it.about.id)).collect();
        for solo in ended {
            self.obsolete.push(game_file(&solo.about.id));
            self.place(solo, true);
        }
    }

    /// Keeps a game unless it has nothing new, and tells whether it did. A copy that is further on
    /// takes the other's place. One that has gone another way becomes a game of its own.
    fn place(&mut self, mut new: SoloGame, is_in_place: bool) -> bool {
        loop {
            let id = &new.about.id;
            match (self.history.find(id), self.find_game(id)) {
                (None, None) => break,
                (Some(result), _) if !goes_beyond(&new, result, is_in_place) => return false,
                (None, Some(old)) if old.includes(&new) => return false,
                // The game on screen is never changed under the player's hand.
                (None, Some(old))
                    if new.includes(old) && self.kept.iter().any(|it| it.about.id == *id) =>
                {
                    self.kept.retain(|it| it.about.id != *id);
                    break;
                }
                _ => (new.about.id, new.has_changed) = (derived_id(("copy", id)), true),
            }
        }
        if new.game.is_over() {
            self.record(&mut new);
        } else {
            self.kept.push(new);
        }
        true
    }
}

/// Whether a saved game was played on past the point where it was given up here. A kill between
/// writing a result and deleting the game's file leaves a game that was not.
fn goes_beyond(saved: &SoloGame, result: &GameResult, is_in_place: bool) -> bool {
    let view = saved.game.view(0);
    // In its own file, a higher score only means that an undo was not saved.
    result.outcome == Outcome::Abandoned
        && (view.elapsed_ms > result.time_ms || !is_in_place && view.score > result.score)
}
