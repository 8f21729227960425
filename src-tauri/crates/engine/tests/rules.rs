//! Paths and shifts, against the worked cases and against brute force.

mod common;

use common::{any_board, is_open, random, search_lengths, twins};
use llk_engine::{Board, Cell, GridError, IllegalMove, Obstacle, Pair, Path, Rules};
use serde_json::{Value, from_value, json};

fn cases(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn board_of(case: &Value) -> Board {
    let rules = Rules {
        shift: from_value(case["shift"].clone()).unwrap_or_default(),
        paths: from_value(case["paths"].clone()).unwrap_or_default(),
    };
    Board::new(&from_value::<Vec<Vec<i8>>>(case["grid"].clone()).unwrap(), rules).unwrap()
}

#[test]
fn the_path_cases_hold() {
    let cases = cases(include_str!("../../../../tests/fixtures/paths.jsonl"));
    assert_eq!(cases.len(), 11);
    for case in cases {
        let board = board_of(&case);
        let mut moves = board.moves();
        moves.sort();
        let describe = |&pair| {
            let path = board.path(pair).unwrap();
            json!({"pair": pair, "turns": path.turns(), "length": path.length()})
        };
        assert_eq!(
            moves.iter().map(describe).collect::<Value>(),
            case["moves"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn the_shift_cases_hold_and_slides_tell_the_same_story() {
    let cases = cases(include_str!("../../../../tests/fixtures/shifts.jsonl"));
    assert_eq!(cases.len(), 13);
    for case in cases {
        let before = board_of(&case);
        let mut board = before.clone();
        let played = board.play(from_value(case["play"].clone()).unwrap()).unwrap();
        assert_eq!(json!(board.grid()), case["after"], "{}", case["shift"]);
        for (cell, kind) in board.tiles() {
            let from = played.slides.iter().find(|slide| slide.to == cell).map_or(cell, |s| s.from);
            assert_eq!(before.kind_at(from), Some(kind), "{} at {cell}", case["shift"]);
        }
    }
}

fn assert_runs_through_empty_cells(board: &Board, path: &Path) {
    let (grid, end) = (board.grid(), path.ends().1);
    for segment in path.points().windows(2) {
        let (mut row, mut col) = (segment[0].row(), segment[0].col());
        let step = ((segment[1].row() - row).signum(), (segment[1].col() - col).signum());
        assert!((step.0 == 0) != (step.1 == 0), "{path:?} is not straight");
        while Cell::new(row, col) != segment[1] {
            (row, col) = (row + step.0, col + step.1);
            let open = is_open(&grid, board.rules().paths, row, col);
            assert!(open || Cell::new(row, col) == end, "{path:?} is blocked on\n{board}");
        }
    }
}

#[test]
fn paths_and_obstacles_agree_with_a_brute_force_search() {
    let mut rng = random(1);
    let mut seen = [0; 5];
    for _ in 0..1500 {
        let board = any_board(10, &mut rng);
        let (grid, mut legal) = (board.grid(), Vec::new());
        for pair in twins(&board) {
            let lengths = search_lengths(&grid, board.rules().paths, pair, 3, false);
            let expected = (0..4).find_map(|turns| Some((turns, lengths[turns]?)));
            let found = match (board.path(pair), board.obstacle(pair)) {
                (Ok(path), None) => {
                    legal.push(pair);
                    Some(path)
                }
                (Err(IllegalMove::Blocked), Some(Obstacle::ExtraTurn { route })) => Some(route),
                (Err(IllegalMove::Blocked), Some(_)) => None,
                other => panic!("{other:?}"),
            };
            assert_eq!(
                found.as_ref().map(|p| (p.turns(), p.length())),
                expected,
                "{pair:?}\n{board}"
            );
            seen[expected.map_or(4, |(turns, _)| turns)] += 1;
            if let Some(path) = found {
                assert_eq!(path.ends(), pair);
                assert_runs_through_empty_cells(&board, &path);
            }
        }
        let mut moves = board.moves();
        moves.sort();
        assert_eq!(moves, legal, "{board}");
    }
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn the_largest_board_has_its_ring_on_all_four_sides() {
    let mut grid = vec![vec![-1; 60]; 40];
    for (row, col) in [(0, 0), (0, 59), (39, 0), (39, 59)] {
        grid[row][col] = 42;
    }
    let board = Board::new(&grid, Rules::default()).unwrap();
    let mut lengths: Vec<u32> =
        board.moves().iter().map(|&m| board.path(m).unwrap().length()).collect();
    lengths.sort();
    assert_eq!(lengths, [41, 41, 61, 61]);
}

#[test]
fn a_hemmed_in_twin_shows_how_far_it_reaches() {
    let board: Board = "paths: inside\n1 . # 1\n# . # #".parse().unwrap();
    let (left, right) = (Cell::new(0, 0), Cell::new(0, 3));
    let Some(Obstacle::OutOfReach { reaches }) = board.obstacle(Pair(left, right)) else {
        panic!()
    };
    assert_eq!(reaches[0].ends, [left, left, left, Cell::new(0, 1)]);
    assert_eq!(reaches[0].cells, [Cell::new(0, 1), Cell::new(1, 1)]);
    assert_eq!((reaches[1].ends, reaches[1].cells.len()), ([right; 4], 0));
}

#[test]
fn illegal_moves_change_nothing() {
    let start: Board = "shift: down\n1 2 .\n2 1 #".parse().unwrap();
    let mut board = start.clone();
    let mut play =
        |a: (i32, i32), b: (i32, i32)| board.play(Pair(Cell::new(a.0, a.1), Cell::new(b.0, b.1)));
    assert_eq!(play((0, 0), (1, 1)), Err(IllegalMove::Blocked));
    for other in [(0, 0), (0, 1), (0, 2), (1, 2), (-1, 0), (i32::MAX, i32::MIN)] {
        assert_eq!(play((0, 0), other), Err(IllegalMove::NotTwins));
    }
    assert_eq!(board, start);
}

#[test]
fn a_grid_with_an_unknown_value_is_refused() {
    let error = Board::new(&[vec![43, 43], vec![0, 0]], Rules::default()).unwrap_err();
    assert_eq!(error, GridError::Value { cell: Cell::new(0, 0), value: 43 });
}
