//! Sound, on a thread of its own. With no device, the game plays on in silence.

mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use llk_sound::{Cue, Mixer, Order};

use output::Output;

pub(crate) const THREAD: &str = "audio";

/// An open stream costs CPU and keeps a Mac awake, so it closes after this long with nothing to play.
const LINGER: Duration = Duration::from_secs(8);

pub(crate) struct Audio(Sender<Order>);

impl Audio {
    pub(crate) fn start() -> Self {
        let (sender, orders) = mpsc::channel();
        // Without its thread there is only silence.
        let _ = std::thread::Builder::new().name(THREAD.to_owned()).spawn(move || run(&orders));
        Self(sender)
    }

    pub(crate) fn send(&self, order: Order) {
        // If the thread has gone, the game plays on in silence.
        let _ = self.0.send(order);
    }
}

fn run(orders: &Receiver<Order>) {
    let (mut output, mut mixer) = (Output::new(), Mixer::default());
    let mut needed_until = Instant::now();
    loop {
        let effect = match orders.recv_timeout(Duration::from_secs(1)) {
            Ok(order) => mixer.take(order),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (now, (tune, gain)) = (Instant::now(), mixer.music());
        if effect.is_some() || gain > 0.0 {
            needed_until = now + LINGER;
        }
        if now < needed_until && !mixer.is_muted() {
            output.play(effect.into_iter().chain([Cue::Music(tune, gain)]));
        } else {
            output.close();
        }
    }
}
