//! A mirror or an added pair leaves a winnable board winnable.

use llk_engine::{Board, Code, Mirror, Pair, Paths, Recipe, Shift, add_pair};

/// Every position of a dealt game but its end, with the moves that are left, for every kind of rules.
fn positions(mut check: impl FnMut(&Board, &[Pair])) {
    for (seed, &shift) in Shift::ALL.iter().enumerate() {
        for paths in Paths::ALL {
            for (rows, cols) in [(6, 8), (5, 8), (6, 7), (5, 7)] {
                let recipe = Recipe { rows, cols, kinds: 9, shift, paths, ..Recipe::default() };
                let mut deal = Code::new(recipe, seed as u64).unwrap().deal();
                for (done, &pair) in deal.solution.iter().enumerate() {
                    check(&deal.board, &deal.solution[done..]);
                    deal.board.play(pair).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_mirrored_solution_clears_the_mirrored_board() {
    positions(|board, solution| {
        let (odd_rows, odd_cols) = (board.rows() % 2 == 1, board.cols() % 2 == 1);
        let is_lopsided = match board.rules().shift {
            Shift::ShearHorizontal => odd_rows,
            Shift::ShearVertical => odd_cols,
            Shift::Outward | Shift::Inward => odd_rows && odd_cols,
            _ => false,
        };
        assert_eq!(Mirror::of(board).is_none(), is_lopsided, "{board}");
        if let Some(mirror) = Mirror::of(board) {
            let moves: Vec<Pair> = solution.iter().map(|&pair| mirror.pair(pair)).collect();
            assert!(mirror.board(board).is_cleared_by(&moves), "{board}");
        }
    });
}

#[test]
fn two_added_pairs_come_off_again_and_find_room_once_a_few_have_gone() {
    positions(|board, solution| {
        let added = add_pair(board, 1).and_then(|(half, first)| Some((add_pair(&half, 2)?, first)));
        let Some(((fuller, second), first)) = added else {
            let empty = board.rows() * board.cols() - 2 * board.pairs_left();
            return assert!(empty < 14, "no room in\n{board}");
        };
        assert_eq!(fuller.pairs_left(), board.pairs_left() + 2);
        assert!(fuller.is_cleared_by(&[&[second, first], solution].concat()), "{fuller}");
    });
}
