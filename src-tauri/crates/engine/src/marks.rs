//! Special tiles: what a cell may carry beside its face, and what a move does to that.

use serde::{Deserialize, Serialize};

use crate::board::{Board, GridError};
use crate::cell::{Cell, EMPTY, WALL};
use crate::shift::Packer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Cannot be picked. Melts when a tile beside it is removed.
    Ice,
    /// A wall, until a tile beside it is removed.
    Crate,
    /// Cannot be picked while a key is left.
    Lock,
    /// Shows its face only while it is selected, or once a tile beside it is removed.
    FaceDown,
    /// A board with gold is won when the last of it is removed.
    Gold,
    /// Must be removed within so many moves.
    Fuse,
    Key,
}

impl Mark {
    /// Those that a deal can be asked for, as codes number them. Locks bring their keys.
    pub const DEALT: &[Self] =
        &[Self::Ice, Self::Crate, Self::Lock, Self::FaceDown, Self::Gold, Self::Fuse];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Crate => "crate",
            Self::Lock => "lock",
            Self::FaceDown => "face-down",
            Self::Gold => "gold",
            Self::Fuse => "fuse",
            Self::Key => "key",
        }
    }

    /// Whether it keeps its tile from being picked.
    pub const fn holds(self) -> bool {
        matches!(self, Self::Ice | Self::Lock)
    }

    /// As board files write it, and the drawings of levels.
    pub(crate) const fn letter(self) -> char {
        ['i', '%', 'l', 'd', 'g', 'f', 'k'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::DEALT.iter().copied().chain([Self::Key]).find(|mark| mark.letter() == letter)
    }
}

/// Some of [`Mark::DEALT`]. JSON has a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Mark>", into = "Vec<Mark>")]
pub struct MarkSet(pub(crate) u8);

impl MarkSet {
    pub fn iter(self) -> impl Iterator<Item = Mark> {
        Mark::DEALT.iter().copied().filter(move |&mark| self.0 & 1 << mark as u8 != 0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Mark> for MarkSet {
    fn from_iter<Marks: IntoIterator<Item = Mark>>(marks: Marks) -> Self {
        let dealt = marks.into_iter().map(|mark| if mark == Mark::Key { Mark::Lock } else { mark });
        Self(dealt.fold(0, |set, mark| set | 1 << mark as u8))
    }
}

impl From<Vec<Mark>> for MarkSet {
    fn from(marks: Vec<Mark>) -> Self {
        marks.into_iter().collect()
    }
}

impl From<MarkSet> for Vec<Mark> {
    fn from(set: MarkSet) -> Self {
        set.iter().collect()
    }
}

/// A mark in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Marked {
    pub cell: Cell,
    pub mark: Mark,
    /// What is left of a fuse.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u16>,
}

impl Marked {
    pub fn new(cell: Cell, mark: Mark, moves: Option<u16>) -> Self {
        Self { cell, mark, moves }
    }
}

/// What a cell carries: a mark, and for a fuse its moves.
pub(crate) type Tag = Option<(Mark, u16)>;

pub(crate) const MAX_FUSE: u16 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Playing,
    Won,
    /// A fuse has burnt out. A board that merely has no move is still `Playing`.
    Lost,
}

impl Board {
    /// Every mark, in reading order. A crate is -1 in the grid.
    pub fn marks(&self) -> Vec<Marked> {
        (0..self.tags.len()).filter_map(|at| self.marked(at)).collect()
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.contains(cell).then(|| self.mark(self.index(cell)))?
    }

    /// This board with `marks` in the place of its own.
    pub fn with_marks(mut self, marks: &[Marked]) -> Result<Self, GridError> {
        self.tags.clear();
        for &Marked { cell, mark, moves } in marks {
            let square = if self.contains(cell) { self.squares[self.index(cell)] } else { EMPTY };
            let fits = if mark == Mark::Crate { square == WALL } else { square > EMPTY };
            let is_timed = moves.is_some_and(|moves| moves <= MAX_FUSE);
            if !fits || is_timed != (mark == Mark::Fuse) || self.mark_at(cell).is_some() {
                return Err(GridError::Mark { cell });
            }
            self.set_tag(self.index(cell), Some((mark, moves.filter(|_| is_timed).unwrap_or(0))));
        }
        let keyless = self.cells_with(Mark::Lock).next().filter(|_| !self.has(Mark::Key));
        match keyless {
            Some(at) => Err(GridError::NoKey { lock: self.cell(at) }),
            None => Ok(self),
        }
    }

    pub fn state(&self) -> State {
        if self.struck_gold || self.squares.iter().all(|&square| square <= EMPTY) {
            State::Won
        } else if self.tags.contains(&Some((Mark::Fuse, 0))) {
            State::Lost
        } else {
            State::Playing
        }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.tags.is_empty() && !self.struck_gold
    }

    pub(crate) fn mark(&self, at: usize) -> Option<Mark> {
        Some(self.tags.get(at).copied()??.0)
    }

    pub(crate) fn is_held(&self, at: usize) -> bool {
        self.mark(at).is_some_and(Mark::holds)
    }

    pub(crate) fn cells_with(&self, mark: Mark) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.tags.len()).filter(move |&at| self.mark(at) == Some(mark))
    }

    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.cells_with(mark).next().is_some()
    }

    /// Each fuse's cell and moves.
    pub(crate) fn fuses(&self) -> impl Iterator<Item = (usize, u16)> + use<'_> {
        self.cells_with(Mark::Fuse).filter_map(|at| Some((at, self.tags[at]?.1)))
    }

    pub(crate) fn set_tag(&mut self, at: usize, tag: Tag) {
        self.tags.resize(self.squares.len(), None);
        self.tags[at] = tag;
        if tag.is_none() {
            self.tidy();
        }
    }

    /// Takes a mark away. A crate leaves an empty cell.
    pub(crate) fn unmark(&mut self, at: usize) {
        if self.mark(at) == Some(Mark::Crate) {
            self.squares[at] = EMPTY;
        }
        self.set_tag(at, None);
    }

    pub(crate) fn without(&self, marks: &[Mark]) -> Self {
        let mut bare = self.clone();
        marks.iter().flat_map(|&mark| self.cells_with(mark)).for_each(|at| bare.unmark(at));
        bare
    }

    /// The cells that are one step up, down, left or right.
    pub(crate) fn beside(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let (cols, len) = (self.cols, self.squares.len());
        let steps = [
            at.checked_sub(cols),
            Some(at + cols).filter(|&below| below < len),
            (!at.is_multiple_of(cols)).then(|| at - 1),
            Some(at + 1).filter(|right| right % cols > 0),
        ];
        steps.into_iter().flatten()
    }

    /// Makes a move without asking whether it is legal. `packer` is the one for this board as it
    /// stands, and is kept so. `moved` hears of each step of a tile. Gives the marks that went, in the
    /// cells that they had before the shift.
    pub(crate) fn take(
        &mut self,
        packer: &mut Packer,
        (a, b): (usize, usize),
        mut moved: impl FnMut(usize, usize),
    ) -> Vec<Marked> {
        if self.tags.is_empty() {
            packer.remove(&mut self.squares, (a, b), moved);
            return Vec::new();
        }
        let had_gold = self.has(Mark::Gold);
        let mut gone = Vec::new();
        let mut lift = |board: &mut Self, at: usize| {
            gone.extend(board.marked(at));
            board.tags[at] = None;
        };
        lift(self, a);
        lift(self, b);
        let mut broke_a_crate = false;
        for at in self.beside(a).chain(self.beside(b)) {
            match self.mark(at) {
                Some(Mark::Crate) => (self.squares[at], broke_a_crate) = (EMPTY, true),
                Some(Mark::Ice | Mark::FaceDown) => {}
                _ => continue,
            }
            lift(self, at);
        }
        let is_open = !self.has(Mark::Key);
        for at in 0..self.tags.len() {
            match &mut self.tags[at] {
                Some((Mark::Lock, _)) if is_open => lift(self, at),
                Some((Mark::Fuse, moves)) => *moves = moves.saturating_sub(1),
                _ => {}
            }
        }
        if broke_a_crate {
            *packer = Packer::new(self);
        }
        packer.remove(&mut self.squares, (a, b), |from, to| {
            self.tags.swap(from, to);
            moved(from, to);
        });
        self.struck_gold |= had_gold && !self.has(Mark::Gold);
        self.tidy();
        gone
    }

    fn marked(&self, at: usize) -> Option<Marked> {
        let (mark, moves) = self.tags[at]?;
        Some(Marked { cell: self.cell(at), mark, moves: (mark == Mark::Fuse).then_some(moves) })
    }

    /// A board that has lost its last mark equals one that never had any, and is as quick.
    fn tidy(&mut self) {
        if self.tags.iter().all(Option::is_none) {
            self.tags.clear();
        }
    }
}
