//! The sound of each thing that happens.

use llk_engine::Mark;
use llk_game::{COMBO_PER_FLOURISH, Event};
use serde::{Deserialize, Serialize};

use crate::synth::{BELL, GONG, LUTE, MARIMBA, Note, Timbre, WOOD, ZITHER};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Effect {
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
    Stage,
    LifeLost,
    /// A mark goes.
    Lift(Mark),
    Held,
    BurntOut,
    NewBest,
    Bang,
}

impl Effect {
    pub fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Selected { .. } | Event::Deselected => Self::Select,
            // Every later ten sounds as the second does, so a host that keeps samples has few to keep.
            Event::Matched { combo, .. } => Self::Match(
                (*combo).min(COMBO_PER_FLOURISH + 1 + combo.saturating_sub(1) % COMBO_PER_FLOURISH),
            ),
            Event::Blocked { .. } | Event::Mismatched { .. } | Event::Stuck | Event::Hopeless => {
                Self::Miss
            }
            Event::Hinted { .. } => Self::Hint,
            Event::Reshuffled { .. } => Self::Reshuffle,
            Event::Undone | Event::Redone => Self::Undo,
            Event::Cleared { .. } => Self::Win,
            Event::TimeUp | Event::Beaten => Self::TimeUp,
            Event::Earned { .. } | Event::Charged => Self::Earn,
            Event::Bang => Self::Bang,
            Event::Thrown { .. } => Self::Throw,
            Event::Mirrored { .. } | Event::Fogged | Event::PairsAdded { .. } => Self::Struck,
            Event::StageCleared { .. } => Self::Stage,
            Event::StageBegan => Self::Go,
            Event::LifeLost { .. } => Self::LifeLost,
            // Of several, the one that changes the board most.
            Event::Lifted { marks } => {
                let loudest = [
                    Mark::Lock,
                    Mark::Gold,
                    Mark::Fuse,
                    Mark::Key,
                    Mark::Crate,
                    Mark::Ice,
                    Mark::FaceDown,
                ];
                Self::Lift(
                    loudest.into_iter().find(|&mark| marks.iter().any(|it| it.mark == mark))?,
                )
            }
            Event::Held { .. } => Self::Held,
            Event::BurntOut { .. } => Self::BurntOut,
            Event::NewBest => Self::NewBest,
            _ => return None,
        })
    }

    pub(crate) fn notes(self) -> Vec<Note> {
        match self {
            Self::Select => run(&[6], 0.0, 0.4, WOOD),
            Self::Match(combo) => climb(combo.max(1)),
            Self::Miss => run(&[-1, -3], 0.09, 0.4, MARIMBA),
            Self::Hint => run(&[8, 10, 13], 0.08, 0.2, BELL),
            Self::Reshuffle => run(&[3, 7, 2, 8, 4, 9, 5, 10, 6, 11], 0.04, 0.28, WOOD),
            Self::Undo => run(&[5, 3], 0.06, 0.28, MARIMBA),
            Self::LastSeconds => run(&[11], 0.0, 0.4, WOOD),
            Self::Win => {
                // The chord falls as the last two tiles meet.
                let chord = later(0.7, run(&[5, 8, 10, 12], 0.02, 0.2, BELL));
                [run(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.06, 0.13, ZITHER), chord].concat()
            }
            // It follows the win's chord, as the result comes up.
            Self::NewBest => [
                later(1.2, run(&[5, 5, 5, 8, 10], 0.11, 0.22, LUTE)),
                later(1.75, run(&[10, 13, 15, 18], 0.03, 0.16, BELL)),
                later(1.75, run(&[-5], 0.0, 0.2, GONG)),
            ]
            .concat(),
            Self::TimeUp => run(&[-4], 0.0, 0.45, GONG),
            Self::Go => run(&[10, 13, 15], 0.0, 0.18, BELL),
            Self::Earn => run(&[10, 12, 15], 0.07, 0.14, ZITHER),
            Self::Throw => run(&[4, 6, 8, 10, 12], 0.03, 0.25, WOOD),
            Self::Struck => run(&[3, 1, -2], 0.05, 0.35, MARIMBA),
            Self::Lift(Mark::Ice) => run(&[17, 14, 18, 15, 19], 0.025, 0.16, WOOD),
            Self::Lift(Mark::Crate) => run(&[-2, 1, -4, 0, -5], 0.03, 0.45, WOOD),
            Self::Lift(Mark::Key) => run(&[15, 17, 15], 0.05, 0.12, BELL),
            Self::Lift(Mark::Lock) => {
                [run(&[2, -1], 0.08, 0.4, WOOD), later(0.2, run(&[5, 8, 10, 13], 0.06, 0.2, LUTE))]
                    .concat()
            }
            Self::Lift(Mark::Gold) => run(&[13, 15, 18], 0.07, 0.15, BELL),
            Self::Lift(Mark::Fuse) => run(&[12, 9, 6, 3], 0.035, 0.25, MARIMBA),
            Self::Lift(_) => run(&[8, 11], 0.05, 0.22, WOOD),
            Self::Bang => [
                run(&[14, 9, 16, 7, 13, 18, 6, 15, 11], 0.035, 0.3, WOOD),
                run(&[-5], 0.0, 0.2, GONG),
            ]
            .concat(),
            Self::Held => run(&[-3, -3], 0.08, 0.4, WOOD),
            Self::BurntOut => [
                run(&[9, 4, 11, 2, 7, 0], 0.03, 0.4, WOOD),
                later(0.15, run(&[-7], 0.0, 0.4, GONG)),
            ]
            .concat(),
            Self::Stage => [
                run(&[3, 5, 7, 8], 0.11, 0.25, ZITHER),
                later(0.55, run(&[5, 7, 10], 0.02, 0.2, BELL)),
            ]
            .concat(),
            Self::LifeLost => {
                [run(&[4, 2, -1], 0.13, 0.35, MARIMBA), later(0.26, run(&[-6], 0.0, 0.25, GONG))]
                    .concat()
            }
        }
    }
}

/// Each ten matches go up the scale. Later tens have a second voice, and a longer flourish.
fn climb(combo: u32) -> Vec<Note> {
    let (is_later, rung) = (combo > COMBO_PER_FLOURISH, (combo - 1) % COMBO_PER_FLOURISH);
    let step = 4 + rung as i32;
    // High notes carry further, so they are played more softly.
    let mut notes = run(&[step, step + 2], 0.06, 0.3 - 0.01 * rung as f32, BELL);
    notes.extend(run(&[step - 5], 0.0, 0.2, ZITHER).into_iter().filter(|_| is_later));
    if combo.is_multiple_of(COMBO_PER_FLOURISH) {
        let sweep: Vec<i32> = (if is_later { 0 } else { 7 }..=15).collect();
        notes.extend(later(0.12, run(&sweep, 0.035, 0.13, LUTE)));
    }
    notes
}

fn later(seconds: f32, notes: Vec<Note>) -> Vec<Note> {
    notes.into_iter().map(|note| Note { at: note.at + seconds, ..note }).collect()
}

/// Notes one after another, `gap` seconds apart.
fn run(steps: &[i32], gap: f32, level: f32, timbre: Timbre) -> Vec<Note> {
    let note = |(place, &step)| Note { at: place as f32 * gap, step, level, timbre };
    steps.iter().enumerate().map(note).collect()
}
