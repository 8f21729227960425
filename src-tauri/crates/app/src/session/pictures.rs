//! Which picture lies under a game's tiles.

use llk_engine::Marked;
use llk_game::{Cleared, RELAXED_PICTURES, Setup, Status};
use serde::Serialize;

use super::solo::SoloGame;

#[derive(Clone, Debug, PartialEq, Serialize, specta::Type)]
pub struct HiddenPicture {
    pub source: PictureSource,
    /// The board as it was dealt, with 1 where a tile hid the picture.
    pub cells: Vec<Vec<i8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PictureSource {
    /// By its name in `assets/pictures`.
    Drawing { name: String },
    /// One of the game's own pictures. They take turns.
    Photo { turn: u32 },
}

impl SoloGame {
    /// `cleared` includes this game, if it is won.
    pub(super) fn picture(&self, cleared: Cleared) -> Option<HiddenPicture> {
        let start = self.game.start();
        let turn = |count: u32| count.saturating_sub((self.game.status() == Status::Won).into());
        let source = match start.setup().base() {
            Setup::Journey { level } => PictureSource::Drawing { name: level.clone() },
            Setup::Relaxed { .. } if start.is_pictured() => {
                PictureSource::Photo { turn: turn(cleared.photos) }
            }
            Setup::Relaxed { .. } => PictureSource::Drawing {
                name: format!("relaxed-{}", turn(cleared.drawings) % RELAXED_PICTURES + 1),
            },
            _ => return None,
        };
        let mut cells = outline_of(start.board());
        // A crate stands as a wall until it is broken.
        for Marked { cell, .. } in start.board().marks() {
            cells[cell.row() as usize][cell.col() as usize] = 1;
        }
        Some(HiddenPicture { source, cells })
    }
}

/// A board's rows with 1 for every tile, which gives no face away.
pub(super) fn outline_of(board: &llk_engine::Board) -> Vec<Vec<i8>> {
    let mut grid = board.grid();
    grid.iter_mut().flatten().for_each(|square| *square = (*square).min(1));
    grid
}
