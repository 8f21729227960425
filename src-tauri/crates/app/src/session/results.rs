//! Putting a game into the history.

use llk_coach::{Challenge, Claim};
use llk_game::{Game, GameResult, Outcome, Replay, Setup};

use super::Session;
use super::solo::{Ending, SoloGame};
use crate::storage::game_file;
use crate::update::Summary;

impl Session {
    /// Records a game that is over, or is being given up.
    pub(super) fn record(&mut self, solo: &mut SoloGame) {
        let (id, key) = (solo.about.id.clone(), solo.about.player.clone());
        let player = self.history.owner(&key).unwrap_or_default().to_owned();
        if solo.is_trial {
            let summary = solo.game.result(id, player, self.now.moment.at).map(Summary::of);
            solo.ending = summary.map(|summary| Ending {
                summary,
                challenge: None,
                bests: <_>::default(),
                change: 0,
            });
            return;
        }
        let board = solo.game.start().board_name();
        // They may have watched it, or played it in another mode, while this game was paused.
        if self.history.has_met(&player, &board) {
            solo.game.mark_practised();
        }
        self.obsolete.push(game_file(&id));
        self.changes.note();
        // Nobody has lost a game that they left while its guide was still leading them.
        let counts = solo.game.is_over() || !solo.about.guided;
        if let Some(mut result) = solo.game.result(id, key, self.now.moment.at).filter(|_| counts) {
            self.history.tell_apart(&mut result);
            solo.about.id.clone_from(&result.id);
            let bests = solo.bests(self.records(), &player);
            // Whoever has won a game needs no guide.
            if result.outcome == Outcome::Won {
                self.end_guide();
                self.deal_next_words(&solo.about);
            }
            // The history knows a board that has no code only if it is told.
            if result.board_name().is_none() && solo.game.mode().first_sight {
                self.history.see(&player, &board);
            }
            let challenger = solo.about.ghost.as_ref().filter(|ghost| ghost.challenger);
            let answers = challenger.and_then(|it| {
                Some(Claim { name: it.player.clone(), time_ms: *it.splits.last()? })
            });
            let has_replay =
                solo.game.is_over() && !solo.game.mode().gentle && result.setup != Setup::Practice;
            let mut ending =
                Ending { bests, ..self.add_result(result, &solo.game, has_replay, answers) };
            ending.summary.margin =
                solo.about.ghost.as_ref().and_then(|ghost| ghost.margin(&ending.summary.result));
            ending.summary.misses = solo.about.misses;
            solo.ending = Some(ending);
        } else if solo.is_known() {
            self.history.see(&player, &board);
        }
    }

    /// Puts the player's new name on the challenge of the result on screen.
    pub(super) fn sign_challenge(&mut self) {
        let (name, language) = (self.player().to_owned(), self.language());
        if let Some(ending) = self.solo.as_mut().and_then(|solo| solo.ending.as_mut())
            && let Some(challenge) = &mut ending.challenge
        {
            (challenge.name, ending.summary.result.player) = (name.clone(), name);
            let address = self.web_address.as_deref();
            ending.summary.challenge = Some(challenge.text(language, address));
            ending.summary.link = address.map(|it| challenge.link(it));
        }
    }

    /// `result` has its player's key for a name. `answers` is the challenge that it was played on.
    pub(super) fn add_result(
        &mut self,
        result: GameResult,
        game: &Game,
        has_replay: bool,
        answers: Option<Claim>,
    ) -> Ending {
        self.history.add(result.clone());
        let records = self.history.records();
        let result = records.find(&result.id).cloned().unwrap_or(result);
        let setup = &result.setup;
        let replay = Replay::new(game, result.clone());
        let is_timed = game.mode().shows.clock && result.outcome == Outcome::Won;
        let challenge = is_timed.then(|| Challenge::of(&replay).ok()).flatten();
        let challenge = challenge.map(|it| it.answering(answers));
        let address = self.web_address.as_deref();
        let summary = Summary {
            challenge: challenge.as_ref().map(|it| it.text(self.language(), address)),
            link: challenge.as_ref().zip(address).map(|(it, address)| it.link(address)),
            splits: if result.outcome == Outcome::Abandoned { Vec::new() } else { replay.splits() },
            placing: records.placing(&result),
            is_own_best: records
                .own_best(setup, &result.player)
                .is_some_and(|(_, it)| it.id == result.id),
            board_best: result
                .board_name()
                .and_then(|board| records.board_best(setup, board))
                .cloned(),
            stars: game.mode().stars(result.time_ms).filter(|_| result.outcome == Outcome::Won),
            pairs_per_minute: (game.pairs_cleared() as u64 * 600_000
                / u64::from(result.time_ms.max(1))) as f32
                / 10.0,
            longest_combo: game.longest_combo(),
            misses: 0,
            margin: None,
            result,
        };
        // The store has the best times.
        self.changes.store |= summary.placing.is_some_and(|placing| placing.rank == 1);
        self.unwritten.extend(has_replay.then_some(replay));
        self.changes.awaited = self.changes.note();
        Ending { summary, challenge, bests: Default::default(), change: self.changes.awaited }
    }
}
