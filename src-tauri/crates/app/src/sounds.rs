//! What an update sounds like, on any host.

use llk_game::Event;
use llk_sound::{Effect, Order, Tune};

use crate::ports::Cue;
use crate::update::Update;

impl Update {
    pub fn sounds(&self) -> impl Iterator<Item = Order> {
        let tune = Tune::of(&self.settings, self.sitting.as_ref().map(|it| &it.game));
        let of_two = self.duo.iter().flat_map(|duo| duo.events.iter().flatten());
        // One of the two has won, and that is the sound to hear.
        let of_two = of_two.filter(|event| **event != Event::Beaten);
        let effects = self.events.iter().chain(of_two).filter_map(Effect::of).map(Order::Play);
        [Order::volumes(&self.settings), Order::Tune(tune)].into_iter().chain(effects)
    }
}

impl From<Cue> for Order {
    fn from(cue: Cue) -> Self {
        Self::Play(match cue {
            Cue::Tick => Effect::LastSeconds,
            Cue::Go => Effect::Go,
        })
    }
}
