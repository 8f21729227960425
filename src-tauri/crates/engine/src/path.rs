//! The line that joins two tiles, or the reason that none does.

use serde::Serialize;

use crate::cell::{Cell, Pair};
use crate::space::{Space, Spot, bits};

/// A line of horizontal and vertical segments, given by its two ends and its corners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Path(Vec<Cell>);

impl Path {
    pub fn points(&self) -> &[Cell] {
        &self.0
    }

    pub fn ends(&self) -> Pair {
        Pair(self.0[0], self.0[self.0.len() - 1])
    }

    pub fn turns(&self) -> usize {
        self.0.len() - 2
    }

    /// The number of steps from cell to cell.
    pub fn length(&self) -> u32 {
        self.0.windows(2).map(|segment| segment[0].distance(segment[1])).sum()
    }
}

/// Why two twins cannot be joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Obstacle {
    /// The shortest route with three turns: one too many.
    ExtraTurn { route: Path },
    /// Not even three turns would do. This is how far lines from each tile get.
    OutOfReach { reaches: [Reach; 2] },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Reach {
    pub from: Cell,
    /// The last cell of a straight line up, down, left and right: `from` itself where it is hemmed in.
    pub ends: [Cell; 4],
    /// The empty cells within two turns.
    pub cells: Vec<Cell>,
}

/// The path with the fewest turns, then the shortest.
pub(crate) fn best(space: &Space, a: Cell, b: Cell) -> Option<Path> {
    let (from, to) = (space.cross(Spot::of(a)), space.cross(Spot::of(b)));
    let by_col = (space.clear_cols(&from, &to).filter(|_| a.row() != b.row()))
        .map(|col| [Spot { col, ..from.spot }, Spot { col, ..to.spot }]);
    let by_row = (space.clear_rows(&from, &to).filter(|_| a.col() != b.col()))
        .map(|row| [Spot { row, ..from.spot }, Spot { row, ..to.spot }]);
    by_col
        .chain(by_row)
        .map(|[enter, leave]| {
            let mut points = vec![a, enter.cell(), leave.cell(), b];
            points.dedup();
            Path(points)
        })
        .min_by_key(|path| (path.turns(), path.length()))
}

/// Explains a pair for which [`best`] finds nothing.
pub(crate) fn obstacle(space: &Space, Pair(a, b): Pair) -> Obstacle {
    let routes = straight(space, Spot::of(a)).filter_map(|corner| {
        let mut route = best(space, corner.cell(), b)?;
        route.0.insert(0, a);
        Some(route)
    });
    match routes.min_by_key(Path::length) {
        Some(route) => Obstacle::ExtraTurn { route },
        None => Obstacle::OutOfReach { reaches: [reach(space, a), reach(space, b)] },
    }
}

/// The empty spots in a straight line from `from`.
fn straight(space: &Space, from: Spot) -> impl Iterator<Item = Spot> + use<> {
    let cross = space.cross(from);
    let along_row = bits(cross.cols).map(move |col| Spot { col, ..from });
    let along_col = bits(cross.rows).map(move |row| Spot { row, ..from });
    along_row.chain(along_col).filter(move |&spot| spot != from)
}

fn reach(space: &Space, from: Cell) -> Reach {
    let cross = space.cross(Spot::of(from));
    let limits = |run: u64| [run.trailing_zeros() as u8, run.ilog2() as u8];
    let [up, down] = limits(cross.rows).map(|row| Spot { row, ..cross.spot }.cell());
    let [left, right] = limits(cross.cols).map(|col| Spot { col, ..cross.spot }.cell());
    let mut cells = vec![from];
    for _segment in 0..3 {
        let further = cells.iter().flat_map(|&cell| straight(space, Spot::of(cell)));
        let mut all: Vec<Cell> = further.map(Spot::cell).collect();
        all.append(&mut cells);
        all.sort_unstable();
        all.dedup();
        cells = all;
    }
    cells.retain(|&cell| cell != from);
    Reach { from, ends: [up, down, left, right], cells }
}
