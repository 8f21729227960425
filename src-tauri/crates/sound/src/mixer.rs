//! What should be heard, given the volumes, the window's focus and the time that is left.

use llk_game::Settings;

use crate::effects::Effect;
use crate::synth::Cue;
use crate::tunes::Tune;

pub enum Order {
    Play(Effect),
    Volumes {
        effects: f32,
        music: f32,
    },
    /// The music rests while the player is in another window.
    Focused(bool),
    Tune(Tune),
    /// While time is short, its tune takes the place of any other.
    Urgent(bool),
}

impl Order {
    pub fn volumes(settings: &Settings) -> Self {
        // Squared, so that the sliders feel even to the ear.
        let gain =
            |volume: u8| if settings.muted { 0.0 } else { (f32::from(volume) / 100.0).powi(2) };
        Self::Volumes { effects: gain(settings.effects_volume), music: gain(settings.music_volume) }
    }
}

pub struct Mixer {
    effects: f32,
    music: f32,
    is_focused: bool,
    tune: Tune,
    is_urgent: bool,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { effects: 0.0, music: 0.0, is_focused: true, tune: Tune::Lake, is_urgent: false }
    }
}

impl Mixer {
    /// Gives the effect to play, if `order` asks for one that would be heard.
    pub fn take(&mut self, order: Order) -> Option<Cue> {
        match order {
            Order::Play(effect) => {
                return (self.effects > 0.0).then_some(Cue::Effect(effect, self.effects));
            }
            Order::Volumes { effects, music } => (self.effects, self.music) = (effects, music),
            Order::Focused(is_focused) => self.is_focused = is_focused,
            Order::Tune(tune) => self.tune = tune,
            Order::Urgent(is_urgent) => self.is_urgent = is_urgent,
        }
        None
    }

    /// The tune, and its gain.
    pub fn music(&self) -> (Tune, f32) {
        let tune = if self.is_urgent { Tune::Hurry } else { self.tune };
        (tune, if self.is_focused { self.music } else { 0.0 })
    }

    pub fn is_muted(&self) -> bool {
        self.effects + self.music == 0.0
    }
}
