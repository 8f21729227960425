//! The sound device, which may change, vanish and come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use llk_sound::{Cue, Synth};
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

/// About 12 ms, where the default is about 50.
const BUFFER_FRAMES: u32 = 512;

/// How long to do without a device before looking again. Headphones take a moment to hand over, so
/// the first wait is short; each is twice the one before.
const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// The synthesiser, as rodio wants it.
struct Samples(Synth, SampleRate);

impl Iterator for Samples {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.0.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.1
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// A stream on the default device.
struct Stream {
    _sink: MixerDeviceSink,
    cues: Sender<Cue>,
    broken: Arc<AtomicBool>,
}

/// macOS moves a stream to a new default device by itself. Windows only reports that it is invalid,
/// and opening it again finds the new one.
fn ends_stream(error: ErrorKind) -> bool {
    !matches!(error, ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged)
}

impl Stream {
    fn open() -> Option<Self> {
        let broken = Arc::new(AtomicBool::new(false));
        let open = |buffer: BufferSize| {
            // The callback can fire without pause, so it only sets a flag.
            let broken = broken.clone();
            let on_error = move |error: cpal::Error| {
                if ends_stream(error.kind()) {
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
        let rate = sink.config().sample_rate();
        sink.mixer().add(Samples(Synth::new(rate.get() as f32, receiver), rate));
        Some(Self { _sink: sink, cues, broken })
    }
}

pub(super) struct Output {
    stream: Option<Stream>,
    retry_at: Instant,
    wait: Duration,
}

impl Output {
    pub(super) fn new() -> Self {
        Self { stream: None, retry_at: Instant::now(), wait: FIRST_WAIT }
    }

    pub(super) fn close(&mut self) {
        self.stream = None;
    }

    /// Plays on whatever device there is now, or not at all.
    pub(super) fn play(&mut self, cues: impl Iterator<Item = Cue>) {
        self.stream.take_if(|stream| stream.broken.load(Ordering::Relaxed));
        if self.stream.is_none() && Instant::now() >= self.retry_at {
            self.stream = Stream::open();
            let wait = if self.stream.is_some() { Duration::ZERO } else { self.wait };
            self.retry_at = Instant::now() + wait;
            self.wait = (wait * 2).clamp(FIRST_WAIT, LONGEST_WAIT);
        }
        if let Some(stream) = &self.stream {
            // A stream that has just broken takes no more.
            cues.for_each(|cue| drop(stream.cues.send(cue)));
        }
    }
}
