//! How tiles pack after a move.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::cell::{EMPTY, Square, WALL};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Shift {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    GatherVertical,
    SplitHorizontal,
    GatherHorizontal,
    ShearHorizontal,
    ShearVertical,
    Outward,
    Inward,
}

impl Shift {
    /// Board codes number the shifts in this order.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitVertical,
        Self::GatherVertical,
        Self::SplitHorizontal,
        Self::GatherHorizontal,
        Self::ShearHorizontal,
        Self::ShearVertical,
        Self::Outward,
        Self::Inward,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::SplitVertical => "split-vertical",
            Self::GatherVertical => "gather-vertical",
            Self::SplitHorizontal => "split-horizontal",
            Self::GatherHorizontal => "gather-horizontal",
            Self::ShearHorizontal => "shear-horizontal",
            Self::ShearVertical => "shear-vertical",
            Self::Outward => "outward",
            Self::Inward => "inward",
        }
    }

    /// How the rows pack, and after them the columns.
    const fn passes(self) -> (Option<Pack>, Option<Pack>) {
        use Pack::{Halves, Lines};
        use Towards::{End, Start};
        match self {
            Self::None => (None, None),
            Self::Down => (None, Some(Lines(End, End))),
            Self::Up => (None, Some(Lines(Start, Start))),
            Self::Left => (Some(Lines(Start, Start)), None),
            Self::Right => (Some(Lines(End, End)), None),
            Self::SplitVertical => (None, Some(Halves(Start, End))),
            Self::GatherVertical => (None, Some(Halves(End, Start))),
            Self::SplitHorizontal => (Some(Halves(Start, End)), None),
            Self::GatherHorizontal => (Some(Halves(End, Start)), None),
            Self::ShearHorizontal => (Some(Lines(Start, End)), None),
            Self::ShearVertical => (None, Some(Lines(End, Start))),
            Self::Outward => (Some(Halves(Start, End)), Some(Halves(Start, End))),
            Self::Inward => (Some(Halves(End, Start)), Some(Halves(End, Start))),
        }
    }
}

#[derive(Clone, Copy)]
enum Towards {
    Start,
    End,
}

#[derive(Clone, Copy)]
enum Pack {
    /// Whole lines: the first half of the lines one way, the rest the other.
    Lines(Towards, Towards),
    /// Each line in two halves, each its own way.
    Halves(Towards, Towards),
}

/// A board's shift, worked out as lanes: runs of cells without walls, each listed from the end that
/// its tiles pack towards.
#[derive(Clone)]
pub(crate) struct Packer {
    lanes: Rc<[Vec<usize>]>,
}

impl Packer {
    pub(crate) fn new(board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols);
        let (along_rows, along_cols) = board.rules.shift.passes();
        let mut lanes = Vec::new();
        let mut add = |cells: &[usize], towards: Towards| {
            for part in cells.split(|&at| board.squares[at] == WALL).filter(|part| part.len() > 1) {
                lanes.push(match towards {
                    Towards::Start => part.to_vec(),
                    Towards::End => part.iter().rev().copied().collect(),
                });
            }
        };
        let passes = [(along_rows, rows, cols, (cols, 1)), (along_cols, cols, rows, (1, cols))];
        for (pack, lines, len, (line_step, step)) in passes {
            let Some(pack) = pack else { continue };
            for line in 0..lines {
                let cells: Vec<usize> = (0..len).map(|at| line * line_step + at * step).collect();
                match pack {
                    Pack::Lines(first, _) if line < lines / 2 => add(&cells, first),
                    Pack::Lines(_, second) => add(&cells, second),
                    Pack::Halves(first, second) => {
                        add(&cells[..len / 2], first);
                        add(&cells[len / 2..], second);
                    }
                }
            }
        }
        Self { lanes: lanes.into() }
    }

    /// The lanes in the order in which they pack.
    pub(crate) fn lanes(&self) -> &[Vec<usize>] {
        &self.lanes
    }

    /// Empties two cells and packs every lane, reporting each step `(from, to)` of a tile.
    pub(crate) fn remove(
        &self,
        squares: &mut [Square],
        (a, b): (usize, usize),
        mut moved: impl FnMut(usize, usize),
    ) {
        squares[a] = EMPTY;
        squares[b] = EMPTY;
        for lane in self.lanes.iter() {
            let Some(mut gap) = lane.iter().position(|&at| squares[at] == EMPTY) else { continue };
            for &from in &lane[gap + 1..] {
                if squares[from] != EMPTY {
                    squares.swap(from, lane[gap]);
                    moved(from, lane[gap]);
                    gap += 1;
                }
            }
        }
    }
}
