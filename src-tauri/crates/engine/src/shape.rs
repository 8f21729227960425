//! Board shapes, as drawn in `assets/levels/shapes.txt`.
//!
//! Each is a line with its id, then rows of `o` for a tile, `.` for a
//! gap and `#` for a wall, then a blank line. Board codes number the shapes in the file's order, so a
//! released shape never changes or moves.
//!
//! `wonders.txt` draws the second Journey's levels in the same way, with a mark's letter for a tile
//! that carries it. They are shapes too, but are offered nowhere else.

use std::sync::LazyLock;

use llk_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::cell::{EMPTY, Square, WALL};
use crate::marks::Mark;

struct Drawing {
    id: &'static str,
    name: Phrase,
    grid: Vec<Vec<Square>>,
    /// By cell.
    marks: Vec<Option<Mark>>,
}

/// The number of the first wonder, which leaves room for more plain shapes.
const WONDERS_FROM: u8 = 128;

static PLAIN: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| read_all(include_str!("../../../../assets/levels/shapes.txt")));
static WONDERS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| read_all(include_str!("../../../../assets/levels/wonders.txt")));

fn read_all(text: &'static str) -> Vec<Drawing> {
    let read = |block: &'static str| {
        let mut lines = block.lines();
        let id = lines.next().unwrap_or_default();
        let square = |mark| match mark {
            'o' => 1,
            '#' | '%' => WALL,
            '.' => EMPTY,
            letter if Mark::from_letter(letter).is_some() => 1,
            other => panic!("shape {id} has the mark {other:?}"),
        };
        let marks = lines.clone().flat_map(str::chars).map(Mark::from_letter).collect();
        let grid = lines.map(|line| line.chars().map(square).collect()).collect();
        Drawing { id, name: say!(format!("shape-{id}")), grid, marks }
    };
    text.trim().split("\n\n").map(read).collect()
}

/// One of the built-in outlines that tiles can be dealt into. JSON has its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shape(pub(crate) u8);

impl Shape {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PLAIN.len() as u8).map(Self)
    }

    pub(crate) fn wonders() -> impl Iterator<Item = Self> {
        (0..WONDERS.len() as u8).map(|number| Self(WONDERS_FROM + number))
    }

    /// The marks that are drawn in it, by cell. Only a level of the second Journey has any.
    pub fn marks(self) -> &'static [Option<Mark>] {
        &self.drawing().marks
    }

    pub fn id(self) -> &'static str {
        self.drawing().id
    }

    pub fn name(self) -> &'static Phrase {
        &self.drawing().name
    }

    /// The rows, with 1 for a tile, 0 for a gap and -1 for a wall.
    pub fn grid(self) -> &'static [Vec<i8>] {
        &self.drawing().grid
    }

    pub fn tiles(self) -> u32 {
        self.grid().iter().flatten().filter(|&&square| square > EMPTY).count() as u32
    }

    pub(crate) fn size(self) -> (u32, u32) {
        (self.grid().len() as u32, self.grid()[0].len() as u32)
    }

    fn drawing(self) -> &'static Drawing {
        match self.0.checked_sub(WONDERS_FROM) {
            Some(number) => &WONDERS[usize::from(number)],
            None => &PLAIN[usize::from(self.0)],
        }
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.id().to_owned()
    }
}

impl TryFrom<String> for Shape {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        let is_it = |shape: &Self| shape.id() == id;
        Self::all()
            .find(is_it)
            .or_else(|| Self::wonders().find(is_it))
            .ok_or_else(|| format!("unknown shape {id:?}"))
    }
}
