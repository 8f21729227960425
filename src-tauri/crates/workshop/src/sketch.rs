//! A board as the editor has it, which need not be playable yet.

use llk_engine::{
    Board, Cell, Drawing, GridError, Kind, Marked, Outline, Paths, Recipe, Rules, Shift,
};
use serde::{Deserialize, Serialize};

use crate::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct Sketch {
    pub name: String,
    /// Whether the dealer gives the tiles their faces. Those in `grid` are then not used.
    pub dealt: bool,
    pub shift: Shift,
    pub paths: Paths,
    pub grid: Vec<Vec<i8>>,
    pub marks: Vec<Marked>,
}

impl From<Drawing> for Sketch {
    fn from(Drawing { name, rules, board, outline, is_outline, .. }: Drawing) -> Self {
        let board = board.ok().filter(|_| !is_outline);
        Self {
            name: crate::name(&name),
            dealt: board.is_none(),
            shift: rules.shift,
            paths: rules.paths,
            grid: board.as_ref().map_or_else(|| outline.grid(), Board::grid),
            marks: board.as_ref().map_or_else(|| outline.marks(), Board::marks),
        }
    }
}

impl Sketch {
    pub fn outline(&self) -> Result<Outline, Fault> {
        let outline = Outline::new(&self.grid, &self.marks).map_err(|error| self.fault(error))?;
        if outline.pairs() == 0 { Err(Fault::NoTiles) } else { Ok(outline) }
    }

    /// With its own faces.
    pub fn board(&self) -> Result<Board, Fault> {
        self.outline()?;
        Board::new(&self.grid, Rules { shift: self.shift, paths: self.paths })
            .and_then(|board| board.with_marks(&self.marks))
            .map_err(|error| self.fault(error))
    }

    /// What to deal into its `outline`.
    pub fn recipe(&self, outline: &Outline) -> Recipe {
        let (rows, cols, kinds) = (outline.rows(), outline.cols(), outline.kinds());
        Recipe { rows, cols, kinds, shift: self.shift, paths: self.paths, ..Recipe::default() }
    }

    /// As a board file or an outline file.
    pub fn text(&self) -> Result<String, Fault> {
        let body = if self.dealt {
            let (shift, paths) = (self.shift.name(), self.paths.name());
            format!("shift: {shift}\npaths: {paths}\n{}", self.outline()?)
        } else {
            self.board()?.to_string()
        };
        Ok(format!("name: “{}”\n{body}", crate::name(&self.name)))
    }

    fn fault(&self, error: GridError) -> Fault {
        match error {
            GridError::NoKey { .. } => Fault::NoKey,
            GridError::OddKind { .. } => Fault::Untwinned(self.untwinned()),
            _ => Fault::Damaged,
        }
    }

    fn untwinned(&self) -> Vec<Cell> {
        let cells_of = |kind: i8| -> Vec<Cell> {
            let rows = self.grid.iter().zip(0..);
            rows.flat_map(|(line, row)| {
                let own = line.iter().zip(0..).filter(move |it| *it.0 == kind);
                own.map(move |(_, col)| Cell::new(row, col))
            })
            .collect()
        };
        (1..=Kind::MAX as i8).map(cells_of).filter(|cells| cells.len() % 2 == 1).flatten().collect()
    }
}
