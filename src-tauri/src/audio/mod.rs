//! Sound, on a thread of its own. With no device, the game plays on in silence.

mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use llk_game::Settings;
use llk_sound::{Cue, Effect, Tune};

use output::Output;

pub(crate) const THREAD: &str = "audio";

/// An open stream costs CPU and keeps a Mac awake, so it closes after this long with nothing to play.
const LINGER: Duration = Duration::from_secs(8);

enum Message {
    Play(Effect),
    Volumes { effects: f32, music: f32 },
    Focused(bool),
    Tune(Tune),
    Urgent(bool),
}

pub(crate) struct Audio(Sender<Message>);

impl Audio {
    pub(crate) fn start() -> Self {
        let (sender, messages) = mpsc::channel();
        // Without its thread there is only silence.
        let _ = std::thread::Builder::new().name(THREAD.to_owned()).spawn(move || run(&messages));
        Self(sender)
    }

    pub(crate) fn play(&self, effect: Effect) {
        self.send(Message::Play(effect));
    }

    pub(crate) fn set_volumes(&self, settings: &Settings) {
        // Squared, so that the sliders feel even to the ear.
        let gain =
            |volume: u8| if settings.muted { 0.0 } else { (f32::from(volume) / 100.0).powi(2) };
        self.send(Message::Volumes {
            effects: gain(settings.effects_volume),
            music: gain(settings.music_volume),
        });
    }

    /// The music rests while the player is in another window.
    pub(crate) fn set_focused(&self, focused: bool) {
        self.send(Message::Focused(focused));
    }

    pub(crate) fn set_tune(&self, tune: Tune) {
        self.send(Message::Tune(tune));
    }

    /// While time is short, its tune takes the place of any other.
    pub(crate) fn set_urgent(&self, urgent: bool) {
        self.send(Message::Urgent(urgent));
    }

    fn send(&self, message: Message) {
        // If the thread has gone, the game plays on in silence.
        let _ = self.0.send(message);
    }
}

fn run(messages: &Receiver<Message>) {
    let mut output = Output::new();
    let (mut effects, mut music, mut focused) = (0.0, 0.0, true);
    let (mut tune, mut urgent) = (Tune::Lake, false);
    let mut needed_until = Instant::now();
    loop {
        let mut cue = None;
        match messages.recv_timeout(Duration::from_secs(1)) {
            Ok(Message::Play(effect)) if effects > 0.0 => {
                cue = Some(Cue::Effect(effect, effects));
            }
            Ok(Message::Volumes { effects: new_effects, music: new_music }) => {
                (effects, music) = (new_effects, new_music);
            }
            Ok(Message::Focused(now_focused)) => focused = now_focused,
            Ok(Message::Tune(new_tune)) => tune = new_tune,
            Ok(Message::Urgent(now_urgent)) => urgent = now_urgent,
            Ok(Message::Play(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let now = Instant::now();
        let music_now = if focused { music } else { 0.0 };
        if cue.is_some() || music_now > 0.0 {
            needed_until = now + LINGER;
        }
        if now < needed_until && effects + music > 0.0 {
            let tune = if urgent { Tune::Hurry } else { tune };
            output.play(cue.into_iter().chain([Cue::Music(tune, music_now)]));
        } else {
            output.close();
        }
    }
}
