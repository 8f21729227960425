//! The step from each stored format to the next. Any of them can be cut off, and taken again.

use llk_game::{Game, GameResult, Profile, RecordingError};

use super::games::SavedGame;
use crate::history::History;

pub(crate) const PROFILE_VERSION: u64 = 2;
pub(super) const GAME_VERSION: u64 = 2;

/// Version 1 holds every game and the list of players, which now belong in the history. What that
/// has already is passed over, so this also brings in whatever an older release has saved since.
pub(super) fn profile_1_to_2(profile: &Profile, results: Vec<GameResult>, history: &mut History) {
    if history.roster().revision == 0 {
        for name in &profile.settings.players {
            history.enrol(name);
        }
    }
    history.absorb(results);
}

/// Version 1 has no outcomes, so its searches are repeated, this one time. It has its player's name
/// in the place of their key, which is the same until their first change of name.
pub(super) fn game_1_to_2(saved: &mut SavedGame) -> Result<Game, RecordingError> {
    let game = Game::restore(&saved.recording)?;
    (saved.version, saved.recording) = (GAME_VERSION, game.recording());
    Ok(game)
}
