//! The sound of each thing that happens.

use llk_game::Event;

use super::synth::{BELL, GONG, MARIMBA, Note, Timbre, WOOD, ZITHER};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Select,
    /// With the length of the combo.
    Match(u32),
    Miss,
    Hint,
    Reshuffle,
    Undo,
    LastSeconds,
    Win,
    TimeUp,
    Go,
    Earn,
    Throw,
    Struck,
}

impl Effect {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Selected { .. } | Event::Deselected => Self::Select,
            Event::Matched { combo, .. } => Self::Match(*combo),
            Event::Blocked { .. } | Event::Stuck | Event::Hopeless => Self::Miss,
            Event::Hinted { .. } => Self::Hint,
            Event::Reshuffled { .. } => Self::Reshuffle,
            Event::Undone | Event::Redone => Self::Undo,
            Event::Cleared { .. } => Self::Win,
            Event::TimeUp | Event::Beaten => Self::TimeUp,
            Event::Earned { .. } => Self::Earn,
            Event::Thrown { .. } => Self::Throw,
            Event::Mirrored { .. } | Event::Fogged | Event::PairsAdded { .. } => Self::Struck,
            _ => return None,
        })
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Select => run(&[6], 0.0, 0.4, WOOD),
            Self::Match(combo) => {
                let step = 4 + combo.min(8) as i32;
                run(&[step, step + 2], 0.06, 0.3, BELL)
            }
            Self::Miss => run(&[-1, -3], 0.09, 0.4, MARIMBA),
            Self::Hint => run(&[8, 10, 13], 0.08, 0.2, BELL),
            Self::Reshuffle => run(&[3, 7, 2, 8, 4, 9, 5, 10, 6, 11], 0.04, 0.28, WOOD),
            Self::Undo => run(&[5, 3], 0.06, 0.28, MARIMBA),
            Self::LastSeconds => run(&[11], 0.0, 0.4, WOOD),
            Self::Win => {
                let chord = run(&[5, 8, 10, 12], 0.02, 0.2, BELL);
                let mut notes = run(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.06, 0.13, ZITHER);
                notes.extend(chord.into_iter().map(|note| Note { at: note.at + 0.7, ..note }));
                notes
            }
            Self::TimeUp => run(&[-4], 0.0, 0.45, GONG),
            Self::Go => run(&[10, 13, 15], 0.0, 0.18, BELL),
            Self::Earn => run(&[10, 12, 15], 0.07, 0.14, ZITHER),
            Self::Throw => run(&[4, 6, 8, 10, 12], 0.03, 0.25, WOOD),
            Self::Struck => run(&[3, 1, -2], 0.05, 0.35, MARIMBA),
        }
    }
}

/// Notes one after another, `gap` seconds apart.
fn run(steps: &[i32], gap: f32, level: f32, timbre: Timbre) -> Vec<Note> {
    let note = |(place, &step)| Note { at: place as f32 * gap, step, level, timbre };
    steps.iter().enumerate().map(note).collect()
}
