//! Attacks on their way. The victim takes each between two of their own actions, and reports it as
//! one, so the host's copy of the board never has to be taken back.

use llk_game::{Action, Attack, Event, Game, Input};

use crate::view::Blow;

/// The attacks among `blows` that `game` has yet to suffer.
pub(crate) fn owed(blows: &[Blow], game: &Game) -> Vec<Attack> {
    let mut owed: Vec<Attack> = blows.iter().map(|blow| blow.attack).collect();
    for (_, action) in game.actions() {
        if let Some(at) = owed.iter().position(|&attack| *action == Action::Suffer(attack)) {
            owed.remove(at);
        }
    }
    owed
}

/// Takes those that can be taken at `ms`. Added pairs may have to wait for room.
pub(crate) fn suffer(blows: &[Blow], game: &mut Game, ms: u64) -> Vec<Event> {
    let attacks = owed(blows, game).into_iter();
    attacks.flat_map(|attack| game.act(Input::Suffer(attack), ms)).flatten().collect()
}
