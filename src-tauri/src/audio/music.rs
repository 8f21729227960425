//! The background tune: a slow pentatonic air for zither, about two minutes long.

use super::synth::{BELL, Note, ZITHER};

const BEAT_SECONDS: f32 = 0.46;
const BEATS_PER_BAR: usize = 8;

/// Each bar has the scale step of its bass, and a melody of one digit (a step) or dot (a rest) a beat.
const BARS: [(i32, &str); 16] = [
    (-5, "2.3.5..."),
    (-6, "4.3.2..."),
    (-4, "1.2.4.32"),
    (-7, "3......."),
    (-5, "2.3.5.65"),
    (-6, "4.5.4.3."),
    (-7, "2.3.1.21"),
    (-5, "0......."),
    (-6, "4..57..."),
    (-3, "8.7.5..."),
    (-4, "6..54.56"),
    (-7, "3......."),
    (-6, "4.5.7.65"),
    (-4, "4.3.1..."),
    (-7, "2.3.4.32"),
    (-5, "5......."),
];

#[derive(Default)]
pub(super) struct Tune {
    beat: usize,
    until_beat: f32,
}

impl Tune {
    /// The notes that start in the next `seconds`.
    pub(super) fn advance(&mut self, seconds: f32) -> Vec<Note> {
        self.until_beat -= seconds;
        if self.until_beat > 0.0 {
            return Vec::new();
        }
        self.until_beat += BEAT_SECONDS;
        let (bar, beat) = (self.beat / BEATS_PER_BAR, self.beat % BEATS_PER_BAR);
        self.beat += 1;
        let (bass, melody) = BARS[bar % BARS.len()];
        // Every second time round, bells take the melody an octave up.
        let on_bells = bar / BARS.len() % 2 == 1;
        let mut notes = Vec::new();
        if let Some(step) = char::from(melody.as_bytes()[beat]).to_digit(10).map(|step| step as i32)
        {
            let (step, level, timbre) =
                if on_bells { (step + 5, 0.2, BELL) } else { (step, 0.3, ZITHER) };
            // A quiet repeat stands in for the echo of a room.
            notes.push(Note { at: 0.012, step, level, timbre });
            notes.push(Note { at: BEAT_SECONDS * 0.75, step, level: level * 0.18, timbre });
        }
        if let Some(above) = [Some(0), Some(3), None, Some(5), None, None, Some(3), None][beat] {
            notes.push(Note {
                at: 0.0,
                step: bass + above,
                level: if above == 0 { 0.22 } else { 0.11 },
                timbre: ZITHER,
            });
        }
        notes
    }
}
