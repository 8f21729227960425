//! A small synthesiser: every sound is a few sine waves that die away.

use std::f32::consts::TAU;
use std::sync::mpsc::Receiver;

use crate::effects::Effect;
use crate::music::Band;
use crate::tunes::Tune;

/// How often, in samples, new cues are taken in and dead waves dropped.
const BLOCK: u32 = 64;

/// An instrument's partials: frequency ratio, level, and seconds to fade to a third.
pub(crate) type Timbre = &'static [(f32, f32, f32)];

pub(crate) const WOOD: Timbre = &[(1.0, 1.0, 0.035), (2.7, 0.35, 0.015)];
pub(crate) const MARIMBA: Timbre = &[(1.0, 1.0, 0.14), (4.0, 0.25, 0.04)];
pub(crate) const BELL: Timbre = &[(1.0, 1.0, 0.3), (2.0, 0.3, 0.18), (3.01, 0.12, 0.08)];
pub(crate) const ZITHER: Timbre =
    &[(1.0, 1.0, 0.9), (2.0, 0.4, 0.5), (3.0, 0.18, 0.3), (4.0, 0.07, 0.15)];
pub(crate) const LUTE: Timbre =
    &[(1.0, 1.0, 0.28), (2.0, 0.55, 0.2), (3.0, 0.3, 0.12), (5.0, 0.1, 0.05)];
pub(crate) const CHIME: Timbre = &[(1.0, 1.0, 1.2), (2.0, 0.12, 0.6), (4.01, 0.06, 0.25)];
pub(crate) const GONG: Timbre =
    &[(1.0, 1.0, 0.7), (1.52, 0.5, 0.5), (2.37, 0.35, 0.3), (3.4, 0.2, 0.15)];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    /// Seconds from now.
    pub(crate) at: f32,
    /// Steps of the pentatonic scale from middle C: 5 is an octave up. No two of its notes clash.
    pub(crate) step: i32,
    pub(crate) level: f32,
    pub(crate) timbre: Timbre,
}

pub enum Cue {
    /// An effect, and its gain.
    Effect(Effect, f32),
    /// The tune, and its gain. At zero it rests.
    Music(Tune, f32),
}

/// A point that spirals inwards: turning it costs four multiplications a sample, and no sine.
struct Wave {
    wait: u32,
    point: (f32, f32),
    turn: (f32, f32),
    /// Rises over the first milliseconds, so that a note starts without a click.
    swell: f32,
}

#[derive(Default)]
struct Waves(Vec<Wave>);

impl Waves {
    fn add(&mut self, notes: &[Note], gain: f32, rate: f32) {
        for note in notes {
            let semitones =
                note.step.div_euclid(5) * 12 + [0, 2, 4, 7, 9][note.step.rem_euclid(5) as usize];
            let pitch = 261.63 * (semitones as f32 / 12.0).exp2();
            for &(ratio, level, fade) in note.timbre.iter().filter(|p| p.0 * pitch < rate * 0.45) {
                let (sin, cos) = (TAU * pitch * ratio / rate).sin_cos();
                let decay = (-1.0 / (fade * rate)).exp();
                self.0.push(Wave {
                    wait: (note.at * rate) as u32,
                    point: (note.level * level * gain, 0.0),
                    turn: (cos * decay, sin * decay),
                    swell: 0.0,
                });
            }
        }
    }

    fn sample(&mut self) -> f32 {
        let mut sum = 0.0;
        for wave in &mut self.0 {
            if wave.wait > 0 {
                wave.wait -= 1;
                continue;
            }
            let ((x, y), (cos, sin)) = (wave.point, wave.turn);
            wave.point = (x * cos - y * sin, x * sin + y * cos);
            wave.swell += (1.0 - wave.swell) * 0.02;
            sum += y * wave.swell;
        }
        sum
    }

    fn drop_silent(&mut self) {
        self.0.retain(|wave| wave.point.0.abs() + wave.point.1.abs() > 1e-4);
    }
}

/// Plays its cues, as endless mono samples.
pub struct Synth {
    rate: f32,
    cues: Receiver<Cue>,
    effects: Waves,
    music: Waves,
    band: Band,
    /// The music's gain now, and the one that it glides to.
    gain: (f32, f32),
    until_block: u32,
}

impl Synth {
    /// `rate` is in samples a second.
    pub fn new(rate: f32, cues: Receiver<Cue>) -> Self {
        let (effects, music) = Default::default();
        Self { rate, cues, effects, music, band: Band::new(), gain: (0.0, 0.0), until_block: 0 }
    }

    /// An effect by itself, until it has died away.
    pub fn record(effect: Effect, gain: f32, rate: f32) -> Vec<f32> {
        let mut synth = Self::new(rate, std::sync::mpsc::channel().1);
        synth.effects.add(&effect.notes(), gain, rate);
        std::iter::from_fn(|| synth.next().filter(|_| !synth.effects.0.is_empty())).collect()
    }

    fn start_block(&mut self) {
        let rate = self.rate;
        for cue in self.cues.try_iter() {
            match cue {
                Cue::Effect(effect, gain) => self.effects.add(&effect.notes(), gain, rate),
                Cue::Music(tune, gain) => {
                    self.band.take_up(tune);
                    self.gain.1 = gain;
                }
            }
        }
        self.gain.0 += (self.gain.1 - self.gain.0) * 0.01;
        if self.gain.1 > 0.0 {
            self.music.add(&self.band.advance(BLOCK as f32 / rate), 1.0, rate);
        }
        self.effects.drop_silent();
        self.music.drop_silent();
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.until_block == 0 {
            self.until_block = BLOCK;
            self.start_block();
        }
        self.until_block -= 1;
        let sum = self.effects.sample() + self.music.sample() * self.gain.0;
        // However many sounds pile up, this stays below full scale.
        Some(0.95 * sum / (1.0 + sum * sum).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: usize = 48_000;

    fn render(cues: impl IntoIterator<Item = Cue>, seconds: usize) -> Vec<f32> {
        let (sender, receiver) = std::sync::mpsc::channel();
        cues.into_iter().for_each(|cue| sender.send(cue).unwrap());
        Synth::new(RATE as f32, receiver).take(RATE * seconds).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_effect_starts_at_once_and_dies_away() {
        use Effect::*;
        let solo =
            [Select, Match(1), Match(99), Miss, Hint, Reshuffle, Undo, LastSeconds, Win, TimeUp];
        for effect in solo.into_iter().chain([
            Go,
            Earn,
            Throw,
            Struck,
            Match(10),
            Match(20),
            Stage,
            LifeLost,
            Held,
            BurntOut,
        ]) {
            let samples = render([Cue::Effect(effect, 1.0)], 6);
            assert!(peak(&samples[..RATE / 100]) > 0.05, "{effect:?} is late");
            assert!(peak(&samples[RATE * 5..]) < 0.005, "{effect:?} rings on");
        }
    }

    #[test]
    fn a_match_rises_with_the_combo_up_to_each_flourish() {
        let top = |combo| Effect::Match(combo).notes().iter().map(|note| note.step).max();
        assert!((1..10).chain(11..20).all(|combo| top(combo) < top(combo + 1)));
        let voices = [9, 19, 10, 20].map(|combo| Effect::Match(combo).notes().len());
        assert!(voices.is_sorted_by(|fewer, more| fewer < more), "{voices:?}");
    }

    #[test]
    fn each_mark_has_a_sound_of_its_own() {
        let marks = llk_engine::Mark::DEALT.iter().chain([&llk_engine::Mark::Key]);
        let sounds: std::collections::HashSet<_> =
            marks.map(|&mark| format!("{:?}", Effect::Lift(mark).notes())).collect();
        assert_eq!(sounds.len(), 7);
    }

    #[test]
    fn a_pile_of_sounds_does_not_clip() {
        let pile = (0..20).map(|_| Cue::Effect(Effect::Win, 1.0));
        assert!((0.9..1.0).contains(&peak(&render(pile, 1))));
    }

    #[test]
    fn music_plays_only_when_it_has_a_gain() {
        assert!(peak(&render([Cue::Music(Tune::Lake, 1.0)], 3)[RATE * 2..]) > 0.05);
        assert_eq!(peak(&render([Cue::Music(Tune::Lake, 0.0)], 1)), 0.0);
    }
}
