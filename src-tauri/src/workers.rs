//! The background threads: the pulse, the search, the saver and the courier.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use llk_engine::solve;
use llk_game::Game;

use crate::audio::Effect;
use crate::hub::Hub;
use crate::{instance, window};

const PULSE_MS: u32 = 200;

/// With the pulse and the write itself, a kill then costs less than a second on the clock.
const CLOCK_SAVE_MS: u64 = 600;

/// The seconds before the end that are ticked out loud.
const LAST_SECONDS: u32 = 10;

/// A hint that has to wait for the search waits no longer than this.
const SEARCH_BUDGET: Duration = Duration::from_secs(2);

const PULSES_TO_COME_FORWARD: u64 = 8;

const SAVE_RETRY: Duration = Duration::from_secs(2);

const POLL: Duration = Duration::from_millis(10);

pub(crate) fn spawn(hub: &Arc<Hub>) {
    for work in [pulse, search, save, courier] {
        let hub = hub.clone();
        thread::spawn(move || work(&hub));
    }
}

/// Keeps time, and picks up what later launches leave.
fn pulse(hub: &Hub) {
    let (mut saved_at, mut last_second, mut away_pulses) = (0, None, 0);
    loop {
        let mut session = hub.session.lock();
        let now = hub.now();
        if session.tick(now) {
            hub.push(&mut session);
        }
        if now >= saved_at + CLOCK_SAVE_MS {
            saved_at = now;
            session.save_clock();
            hub.changed.notify_all();
        }
        let left_ms = session.game().and_then(Game::left_ms).filter(|_| session.is_playing());
        drop(session);

        let second = left_ms.map(|left| left.div_ceil(1000));
        if std::mem::replace(&mut last_second, second) != second
            && second.is_some_and(|s| s <= LAST_SECONDS)
        {
            hub.audio.play(Effect::LastSeconds);
        }
        // A game that is handed over starts whether or not the desktop lets the window come forward.
        away_pulses = if hub.away.load(Ordering::Relaxed) { away_pulses + 1 } else { 0 };
        if hub.clock.lock().take_slept() || away_pulses > PULSES_TO_COME_FORWARD {
            hub.pause();
        }
        if let Some(launch) = instance::take_request(&hub.folder) {
            window::raise(&hub.app);
            hub.open(launch);
            away_pulses = 0;
        }
        let until_next_second = left_ms.map_or(PULSE_MS, |left| left % 1000 + 1);
        thread::sleep(Duration::from_millis(until_next_second.min(PULSE_MS).into()));
    }
}

/// Answers the game's questions on copies of its board, and drops one as soon as it is out of date.
fn search(hub: &Hub) {
    loop {
        let mut session = hub.session.lock();
        let question = loop {
            match session.question() {
                Some(question) => break question,
                None => hub.changed.wait(&mut session),
            }
        };
        let mut seen = hub.changes.load(Ordering::Relaxed);
        drop(session);

        let start = Instant::now();
        let mut outdated = false;
        let verdict = solve(&question.board, || {
            let changes = hub.changes.load(Ordering::Relaxed);
            if std::mem::replace(&mut seen, changes) != changes {
                outdated = hub.session.lock().question().as_ref() != Some(&question);
            }
            outdated || start.elapsed() > SEARCH_BUDGET
        });
        if !outdated {
            let mut session = hub.session.lock();
            session.answer(&question, &verdict, hub.now());
            hub.push(&mut session);
        }
    }
}

/// Writes changes as they come, off the path of a click. Those that come meanwhile go in one write.
fn save(hub: &Hub) {
    loop {
        hub.changed.wait_while(&mut hub.session.lock(), |session| !session.needs_saving());
        if !hub.save() {
            let nothing_waits =
                |session: &mut crate::session::Session| !session.has_untried_profile();
            hub.changed.wait_while_for(&mut hub.session.lock(), nothing_waits, SAVE_RETRY);
        }
    }
}

/// Fetches a room's news, and counts its race in. Outside versus play it sleeps.
fn courier(hub: &Hub) {
    let mut counted = None;
    loop {
        let mut session = hub.session.lock();
        hub.changed.wait_while(&mut session, |session| !session.needs_polling());
        let now = hub.now();
        if session.poll(now) {
            hub.push(&mut session);
        }
        let count = session.countdown_ms(now).map(|left| left.div_ceil(1000).max(1));
        let is_racing = session.needs_polling();
        drop(session);
        if std::mem::replace(&mut counted, count) != count && is_racing {
            hub.audio.play(if count.is_some() { Effect::LastSeconds } else { Effect::Go });
        }
        thread::sleep(POLL);
    }
}
