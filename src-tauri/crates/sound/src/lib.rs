//! Every sound of the game, as samples. A host hands them to whatever device it has.

mod chapters;
mod effects;
mod mixer;
mod music;
mod synth;
mod tunes;

pub use effects::Effect;
pub use mixer::{Mixer, Order};
pub use synth::{Cue, Synth};
pub use tunes::Tune;
