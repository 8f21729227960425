//! Watching a replay, and racing one.

use llk_game::{Bests, Playback, Replay, Start};

use super::Session;
use crate::files::Opened;
use crate::update::{Failure, Ghost, Sitting, Watching};

/// A longer step is a jump along the scrub bar, and what it passes is neither shown nor heard.
const LONGEST_STEP_MS: u32 = 1500;

impl Session {
    pub(crate) fn open(&mut self, opened: Opened, now: u64) -> Result<(), Failure> {
        match opened {
            Opened::Board(start) => self.begin(*start, now),
            Opened::Replay(replay) => self.watch(*replay, now),
        }
    }

    /// Shows a replay. The game in progress waits, paused.
    pub(crate) fn watch(&mut self, replay: Replay, now: u64) -> Result<(), Failure> {
        self.outside_rooms()?;
        self.set_aside(now);
        self.watching = Some((Playback::new(replay), self.revision));
        Ok(())
    }

    pub(crate) fn seek(&mut self, to_ms: u32) -> Result<(), Failure> {
        let (playback, _) = self.watching.as_mut().ok_or(Failure::NoGame)?;
        let is_a_step =
            to_ms.checked_sub(playback.at_ms()).is_some_and(|step| step <= LONGEST_STEP_MS);
        let events = playback.seek(to_ms);
        if is_a_step {
            self.events.extend(events);
        }
        Ok(())
    }

    pub(crate) fn stop_watching(&mut self) {
        self.watching = None;
    }

    /// The replay of game `id`, if it is at hand without reading the disk.
    pub(crate) fn replay(&self, id: &str) -> Option<&Replay> {
        let watched = self.watching.iter().map(|(playback, _)| playback.replay());
        watched.chain(&self.unwritten).find(|replay| replay.result().id == id)
    }

    /// Starts a replay's board, with the replay as the ghost.
    pub(crate) fn race(&mut self, replay: &Replay, now: u64) -> Result<(), Failure> {
        let ghost = Ghost {
            player: replay.result().player.clone(),
            splits: replay.splits(),
            lead_ms: None,
        };
        self.begin_against(replay.start(), Some(ghost), now)
    }

    /// Keeps the replays of an import.
    pub(crate) fn keep_replays(&mut self, replays: Vec<Replay>) {
        self.unwritten.extend(replays);
        self.dirt.game += 1;
    }

    pub(super) fn begin_against(
        &mut self,
        start: Start,
        ghost: Option<Ghost>,
        now: u64,
    ) -> Result<(), Failure> {
        // A friend may be further on in the Journey, or a day ahead.
        self.begin(start.clone(), now).or_else(|_| self.begin(start.unbound(), now))?;
        self.seat.as_mut().ok_or(Failure::NoGame)?.ghost =
            ghost.map(|ghost| Ghost { lead_ms: None, ..ghost });
        Ok(())
    }

    pub(super) fn watched(&self) -> Option<Sitting> {
        let (playback, opened_at) = self.watching.as_ref()?;
        let (result, at_ms) = (playback.replay().result().clone(), playback.at_ms());
        Some(Sitting {
            id: format!("replay-{opened_at}"),
            game: playback.game().view(at_ms.into()),
            bests: Bests::default(),
            summary: None,
            guide: None,
            ghost: None,
            watching: Some(Watching { result, at_ms, length_ms: playback.length_ms() }),
        })
    }
}
