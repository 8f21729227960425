//! Every sound of the game, as samples. A host hands them to whatever device it has.

mod chapters;
mod effects;
mod music;
mod synth;
mod tunes;

pub use effects::Effect;
pub use synth::{Cue, Synth};
pub use tunes::Tune;
