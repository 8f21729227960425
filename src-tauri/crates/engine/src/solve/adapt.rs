//! Keeping a known solution alive when the player leaves it.

use crate::board::Board;
use crate::cell::Pair;
use crate::marks::State;
use crate::shift::Packer;
use crate::space::Spot;

/// Given a `solution` of `board`, a solution of the board after the legal move `played`, if a change
/// of order and partners is enough. `None` says nothing about the new board: ask [`solve`](crate::solve).
pub fn adapt(board: &Board, solution: &[Pair], played: Pair) -> Option<Vec<Pair>> {
    let on_board = |Pair(a, b): &Pair| board.contains(*a) && board.contains(*b);
    if board.path(played).is_err() || !solution.iter().all(on_board) {
        return None;
    }
    let indices = |Pair(a, b): Pair| (board.index(a), board.index(b));

    // Tiles are named by the cells that they have now, wherever they slide to later.
    let mut tiles = Tiles::new(board);
    let mut plan: Vec<(usize, usize)> = (solution.iter().map(|&pair| indices(pair)))
        .map(|(a, b)| {
            let named = (tiles.names[a], tiles.names[b]);
            tiles.remove((a, b));
            named
        })
        .collect();

    // The played tiles' partners are left to each other, at the later of their two turns.
    let (a, b) = indices(played);
    let turn_of = |tile| plan.iter().position(|&(x, y)| x == tile || y == tile);
    let partner = |turn: usize, tile| plan[turn].0 + plan[turn].1 - tile;
    match (turn_of(a), turn_of(b)) {
        (Some(turn_a), Some(turn_b)) => {
            plan[turn_a.max(turn_b)] = (partner(turn_a, a), partner(turn_b, b));
            plan.remove(turn_a.min(turn_b));
        }
        // A way to the gold need not use every tile.
        (Some(turn), None) | (None, Some(turn)) => drop(plan.remove(turn)),
        (None, None) => {}
    }

    let mut tiles = Tiles::new(board);
    let mut space = board.space();
    let mut moves = Vec::with_capacity(plan.len());
    tiles.remove((a, b));
    while !plan.is_empty() && (tiles.board.is_plain() || tiles.board.state() == State::Playing) {
        space.load(&tiles.board.squares);
        let cells = |(x, y): (usize, usize)| [x, y].map(|name| board.cell(tiles.places[name]));
        let turn = plan.iter().position(|&names| {
            let [x, y] = cells(names).map(|cell| space.cross(Spot::of(cell)));
            let is_held = |name: usize| tiles.board.is_held(tiles.places[name]);
            space.joins(&x, &y) && !is_held(names.0) && !is_held(names.1)
        })?;
        let [x, y] = cells(plan.remove(turn));
        if x == y || tiles.board.kind_at(x)? != tiles.board.kind_at(y)? {
            return None;
        }
        moves.push(Pair(x, y));
        tiles.remove(indices(Pair(x, y)));
    }
    (tiles.board.state() == State::Won).then_some(moves)
}

/// Follows named tiles through the shifts.
struct Tiles {
    board: Board,
    packer: Packer,
    /// By cell.
    names: Vec<usize>,
    /// By name.
    places: Vec<usize>,
}

impl Tiles {
    fn new(board: &Board) -> Self {
        let names: Vec<usize> = (0..board.squares.len()).collect();
        Self { board: board.clone(), packer: Packer::new(board), places: names.clone(), names }
    }

    fn remove(&mut self, pair: (usize, usize)) {
        self.board.take(&mut self.packer, pair, |from, to| {
            self.names[to] = self.names[from];
            self.places[self.names[to]] = to;
        });
    }
}
