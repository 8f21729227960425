//! Plays a tune round and round, in another arrangement each time, so that it is long before any
//! stretch of it sounds again as it did.

use std::collections::HashMap;

use crate::synth::Note;
use crate::tunes::Tune;

/// What becomes of a section's melody.
#[derive(Clone, Copy, PartialEq)]
enum Treatment {
    Plain,
    /// A quick note from above leads into each long one.
    Graced,
    /// A second voice follows below.
    Doubled,
    /// Only the accompaniment and each bar's first note: a rest for the ear.
    Hushed,
}

/// Five of them, against three leads and four figures, give 60 arrangements of each section.
const TREATMENTS: [Treatment; 5] =
    [Treatment::Plain, Treatment::Graced, Treatment::Doubled, Treatment::Hushed, Treatment::Graced];

pub(crate) struct Band {
    tune: Tune,
    /// Where each tune has got to, so that an interruption does not send it back to its start.
    beats: HashMap<Tune, usize>,
    until_beat: f32,
}

impl Band {
    pub(crate) fn new() -> Self {
        Self { tune: Tune::Lake, beats: HashMap::new(), until_beat: 0.0 }
    }

    pub(crate) fn take_up(&mut self, tune: Tune) {
        self.tune = tune;
    }

    /// The notes that start in the next `seconds`.
    pub(crate) fn advance(&mut self, seconds: f32) -> Vec<Note> {
        self.until_beat -= seconds;
        if self.until_beat > 0.0 {
            return Vec::new();
        }
        self.until_beat += self.tune.score().beat_seconds;
        let beat = self.beats.entry(self.tune).or_default();
        *beat += 1;
        notes(self.tune, *beat - 1)
    }
}

fn notes(tune: Tune, beat: usize) -> Vec<Note> {
    let score = tune.score();
    let (bar, beat) = (beat / score.figures[0].len(), beat % score.figures[0].len());
    let (round, place) = (bar / 4 / score.form.len(), bar / 4 % score.form.len());
    let (bass, melody) = score.sections[score.form[place]][bar % 4];
    // An instrument keeps the melody for two sections, which make one phrase.
    let (timbre, above, level) = score.leads[(round + place / 2) % 3];
    let treatment = TREATMENTS[(round * 2 + place) % 5];
    let step_at = |line: &str, beat| line.chars().nth(beat)?.to_digit(10).map(|step| step as i32);

    let mut notes = Vec::new();
    if let Some(step) =
        step_at(melody, beat).filter(|_| treatment != Treatment::Hushed || beat == 0)
    {
        let mut play = |at, step, share: f32| {
            notes.push(Note { at, step: step + above, level: level * share, timbre });
        };
        let is_graced = treatment == Treatment::Graced && step_at(melody, beat + 1).is_none();
        if is_graced {
            play(0.0, step + 1, 0.4);
        }
        if treatment == Treatment::Doubled {
            play(0.025, step - 2, 0.45);
        }
        play(if is_graced { 0.06 } else { 0.012 }, step, if beat == 0 { 1.0 } else { 0.85 });
        // A quiet repeat stands in for the echo of a room.
        play(score.beat_seconds * 0.75, step, 0.18);
    }
    if let Some(step) = step_at(score.figures[(round + place / 2) % 4], beat) {
        let level = if step == 0 { 0.22 } else { 0.11 };
        notes.push(Note { at: 0.0, step: bass + step, level, timbre: score.backing });
    }
    notes
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::chapters::CHAPTERS;

    const TUNES: [Tune; 6] =
        [Tune::Lake, Tune::Garden, Tune::Peaks, Tune::Teatime, Tune::March, Tune::Hurry];

    #[test]
    fn each_chapter_has_a_tune_of_its_own() {
        let levels = llk_game::Level::all().iter().chain(llk_game::Level::wonders());
        assert!(levels.step_by(10).map(|level| &*level.chapter_id).eq(CHAPTERS.map(|it| it.0)));
        assert_eq!(CHAPTERS.iter().map(|it| it.1.sections[0]).collect::<HashSet<_>>().len(), 12);
    }

    #[test]
    fn each_tune_lasts_a_minute_and_repeats_no_half_minute_within_ten() {
        for tune in TUNES.into_iter().chain((0..CHAPTERS.len()).map(Tune::Chapter)) {
            let score = tune.score();
            let bar = score.figures[0].len();
            let mut lines = score.sections.iter().flatten().map(|it| it.1).chain(score.figures);
            assert!(lines.all(|line| line.len() == bar), "{tune:?} has a bar of another length");
            let beats = |seconds: f32| (seconds / score.beat_seconds) as usize;
            assert!(score.form.len() * 4 * bar >= beats(60.0), "{tune:?} is short");
            let sound = |beat| format!("{:?}", notes(tune, beat));
            let heard: Vec<String> = (0..beats(600.0)).map(sound).collect();
            let stretches: Vec<_> = heard.windows(beats(30.0)).step_by(bar).collect();
            assert_eq!(
                stretches.iter().collect::<HashSet<_>>().len(),
                stretches.len(),
                "{tune:?} repeats"
            );
        }
    }
}
