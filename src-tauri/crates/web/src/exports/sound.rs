//! Samples for the page to play. `rate` is in samples a second.

use std::sync::mpsc::{self, Sender};

use llk_sound::{Cue, Synth};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Sounds {
    rate: f32,
    music: Synth,
    cues: Sender<Cue>,
}

#[wasm_bindgen]
impl Sounds {
    #[wasm_bindgen(constructor)]
    pub fn new(rate: f32) -> Self {
        let (cues, receiver) = mpsc::channel();
        Self { rate, music: Synth::new(rate, receiver), cues }
    }

    pub fn effect(&self, effect: &str, gain: f32) -> Result<Vec<f32>, JsError> {
        Ok(Synth::record(serde_json::from_str(effect)?, gain, self.rate))
    }

    /// The next so many samples, at full volume.
    pub fn music(&mut self, tune: &str, count: usize) -> Result<Vec<f32>, JsError> {
        self.cues.send(Cue::Music(serde_json::from_str(tune)?, 1.0))?;
        Ok(self.music.by_ref().take(count).collect())
    }
}
