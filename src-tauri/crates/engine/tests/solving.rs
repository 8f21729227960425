//! The solver against exhaustive search.

mod common;

use common::{after, any_board, fair_shuffle, is_winnable, random, rules, scatter};
use llk_engine::{Board, Code, Recipe, Shift, Verdict, adapt, search, solve};
use rand::seq::IndexedRandom;

fn assert_right(boards: impl Iterator<Item = Board>) {
    let (mut winnable, mut lost_later) = (0, 0);
    for board in boards {
        match solve(&board, || false) {
            Verdict::Winnable(solution) => {
                assert!(board.is_cleared_by(&solution), "{board}");
                winnable += 1;
            }
            Verdict::Lost => {
                assert!(!is_winnable(&board), "{board}");
                lost_later += usize::from(!board.moves().is_empty());
            }
            Verdict::Unknown => panic!("undecided without being stopped:\n{board}"),
        }
    }
    assert!(winnable > 50 && lost_later > 50, "{winnable} winnable, {lost_later} lost later");
}

#[test]
fn verdicts_are_right_with_any_shift_and_walls() {
    let mut rng = random(5);
    assert_right((0..4000).map(|_| any_board(5, &mut rng)));
}

#[test]
fn verdicts_are_right_where_the_choice_of_partner_matters() {
    let mut rng = random(6);
    let mut tight = rules(Shift::None);
    tight.paths = llk_engine::Paths::Inside;
    assert_right((0..1500).map(|game| scatter((4, 6), (11, 4 + game % 3, 2), tight, &mut rng)));
}

#[test]
fn a_stopped_search_says_unknown_at_once() {
    for shift in [Shift::None, Shift::Down] {
        let board = fair_shuffle((16, 30), 42, shift, &mut random(7));
        let mut asked = 0;
        let verdict = solve(&board, || {
            asked += 1;
            true
        });
        assert_eq!((verdict, asked), (Verdict::Unknown, 1));
    }
}

#[test]
fn an_adapted_solution_clears_the_board_that_the_player_made() {
    let mut rng = random(8);
    for &shift in Shift::ALL {
        let mut kept = 0;
        for seed in 0..20 {
            let deal = Code::new(Recipe { shift, ..Recipe::default() }, seed).unwrap().deal();
            let (mut board, mut solution) = (deal.board, deal.solution);
            assert_eq!(adapt(&board, &solution, solution[0]).as_deref(), Some(&solution[1..]));
            while let Some(&pair) = board.moves().choose(&mut rng)
                && let Some(adapted) = adapt(&board, &solution, pair)
            {
                kept += usize::from(pair != solution[0]);
                (board, solution) = (after(&board, pair), adapted);
                assert!(board.is_cleared_by(&solution));
            }
        }
        assert!(kept > 5, "{shift:?} kept {kept}");
    }
}

#[test]
fn a_stopped_search_gives_a_legal_line_that_grows_with_time_and_differs_by_seed() {
    let shifting = include_str!("../../../../tests/fixtures/unproved-hint.llk");
    let marked = shifting.replacen("17 14", "17i 14", 1);
    let still = fair_shuffle((16, 30), 42, Shift::None, &mut random(7));
    for (board, steps) in
        [(shifting.parse().unwrap(), 300), (marked.parse().unwrap(), 300), (still, 3)]
    {
        let line = |seed, steps: usize| {
            let mut left = 0..steps;
            let finding = search(&board, seed, || left.next().is_none());
            assert_eq!(finding.verdict, Verdict::Unknown, "{board}");
            let mut played: Board = board.clone();
            finding.best_line.iter().for_each(|&pair| drop(played.play(pair).unwrap()));
            finding.best_line
        };
        assert!(line(0, 1).len() < line(0, steps).len(), "{board}");
        assert!(board.rules().shift == Shift::None || line(0, steps) != line(1, steps));
    }
}
