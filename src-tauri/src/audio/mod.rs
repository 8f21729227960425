//! Sound, on a thread of its own. With no device, the game plays on in silence.

mod effects;
mod music;
mod synth;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use llk_game::Settings;
use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub(crate) use effects::Effect;
use synth::{Cue, Synth};

pub(crate) const THREAD: &str = "audio";

/// An open stream costs CPU and keeps a Mac awake, so it closes after this long with nothing to play.
const LINGER: Duration = Duration::from_secs(8);

/// How long to do without a device before looking again.
const RETRY: Duration = Duration::from_secs(10);

/// About 12 ms, where the default is about 50.
const BUFFER_FRAMES: u32 = 512;

enum Message {
    Play(Effect),
    Volumes { effects: f32, music: f32 },
    Focused(bool),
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

    fn send(&self, message: Message) {
        // If the thread has gone, the game plays on in silence.
        let _ = self.0.send(message);
    }
}

struct Output {
    _sink: MixerDeviceSink,
    cues: Sender<Cue>,
    broken: Arc<AtomicBool>,
}

impl Output {
    fn open() -> Option<Self> {
        let broken = Arc::new(AtomicBool::new(false));
        let open = |buffer: BufferSize| {
            // The callback can fire without pause, so it only sets a flag.
            let broken = broken.clone();
            let on_error = move |error: rodio::cpal::Error| {
                if error.kind() != rodio::cpal::ErrorKind::Xrun {
                    broken.store(true, Ordering::Relaxed);
                }
            };
            let builder = DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(buffer);
            builder.with_error_callback(on_error).open_sink_or_fallback().ok()
        };
        let mut sink =
            open(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|| open(BufferSize::Default))?;
        sink.log_on_drop(false);
        let (cues, receiver) = mpsc::channel();
        sink.mixer().add(Synth::new(sink.config().sample_rate(), receiver));
        Some(Self { _sink: sink, cues, broken })
    }
}

fn run(messages: &Receiver<Message>) {
    let mut output: Option<Output> = None;
    let (mut effects, mut music, mut focused) = (0.0, 0.0, true);
    let (mut needed_until, mut retry_at) = (Instant::now(), Instant::now());
    loop {
        let mut cue = None;
        match messages.recv_timeout(Duration::from_secs(1)) {
            Ok(Message::Play(effect)) if effects > 0.0 => {
                cue = Some(Cue::Notes(effect.notes(), effects));
            }
            Ok(Message::Volumes { effects: new_effects, music: new_music }) => {
                (effects, music) = (new_effects, new_music);
            }
            Ok(Message::Focused(now_focused)) => focused = now_focused,
            Ok(Message::Play(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let now = Instant::now();
        let music_now = if focused { music } else { 0.0 };
        if cue.is_some() || music_now > 0.0 {
            needed_until = now + LINGER;
        }
        let needed = now < needed_until && effects + music > 0.0;
        // Windows never follows a change of device; it reports an error, and reopening finds the new one.
        output.take_if(|output| !needed || output.broken.load(Ordering::Relaxed));
        if needed && output.is_none() && now >= retry_at {
            output = Output::open();
            retry_at = if output.is_some() { now } else { now + RETRY };
        }
        if let Some(output) = &output {
            for cue in cue.into_iter().chain([Cue::Music(music_now)]) {
                let _ = output.cues.send(cue);
            }
        }
    }
}
