//! Deals, reshuffles and board codes.

mod common;

use common::{any_board, is_winnable, mean, openness, random, twins_that};
use llk_engine::{
    Board, Cell, Code, CodeError, Difficulty, NoArrangement, Paths, Recipe, RecipeError, Shift,
    reshuffle,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

fn kinds_of(board: &Board) -> Vec<u8> {
    let mut kinds: Vec<u8> = board.tiles().map(|(_, kind)| kind.number()).collect();
    kinds.sort();
    kinds
}

/// The grid with every tile turned into kind 1.
fn blank(board: &Board) -> Vec<Vec<i8>> {
    board.grid().iter().map(|row| row.iter().map(|square| square.signum()).collect()).collect()
}

#[test]
fn every_deal_is_cleared_by_its_solution_and_spreads_its_kinds() {
    let mut rng = random(2);
    for game in 0..1000 {
        let (rows, cols) = (rng.random_range(2..=12), rng.random_range(2..=17));
        let recipe = Recipe {
            rows,
            cols,
            kinds: rng.random_range(1..=(rows * cols / 2).min(42)),
            shift: Shift::ALL[game % 13],
            paths: *Paths::ALL.choose(&mut rng).unwrap(),
            difficulty: *Difficulty::ALL.choose(&mut rng).unwrap(),
            shape: None,
        };
        let code = Code::new(recipe, rng.random::<u64>() >> (game % 64)).unwrap();
        assert_eq!(code.to_string().parse(), Ok(code));
        let deal = code.deal();
        assert!(deal.board.is_cleared_by(&deal.solution), "{code}");
        assert_eq!(deal.solution.len() as u32, rows * cols / 2);
        let middle = Cell::new(rows as i32 / 2, cols as i32 / 2);
        assert_eq!(deal.board.kind_at(middle).is_none(), rows * cols % 2 == 1);
        let counts: Vec<usize> = kinds_of(&deal.board).chunk_by(u8::eq).map(<[u8]>::len).collect();
        assert_eq!(counts.len() as u32, recipe.kinds);
        assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2, "{code}");
    }
}

#[test]
fn the_largest_boards_are_dealt() {
    for (kinds, difficulty) in [(1, Difficulty::Hard), (42, Difficulty::Easy)] {
        let recipe = Recipe {
            rows: 40,
            cols: 60,
            kinds,
            shift: Shift::Inward,
            paths: Paths::Inside,
            difficulty,
            shape: None,
        };
        let code = Code::new(recipe, u64::MAX).unwrap();
        assert_eq!(code.to_string().parse(), Ok(code));
        let deal = code.deal();
        assert!(deal.board.is_cleared_by(&deal.solution));
    }
}

#[test]
fn impossible_recipes_are_refused() {
    let check = |rows, cols, kinds| Recipe { rows, cols, kinds, ..Recipe::default() }.check();
    assert_eq!(check(1, 10, 1), Err(RecipeError::Rows(1)));
    assert_eq!(check(8, 61, 1), Err(RecipeError::Cols(61)));
    assert_eq!(check(8, 10, 0), Err(RecipeError::Kinds(0)));
    assert_eq!(check(40, 60, 43), Err(RecipeError::Kinds(43)));
    assert_eq!(check(3, 3, 5), Err(RecipeError::MoreKindsThanPairs { kinds: 5, pairs: 4 }));
}

#[test]
fn difficulty_shows_in_open_pairs_and_not_in_touching_twins() {
    let measure = |difficulty| {
        let recipe = Recipe { rows: 9, cols: 16, kinds: 36, difficulty, ..Recipe::default() };
        let boards: Vec<Board> =
            (0..150).map(|seed| Code::new(recipe, seed).unwrap().deal().board).collect();
        let mut rng = random(3);
        let open = mean(boards.iter().map(|board| openness(board.clone(), &mut rng)));
        (open, mean(boards.iter().map(|board| twins_that(board, |rows, cols| rows + cols == 1))))
    };
    let [easy, normal, hard] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(measure);
    assert!(easy.0 >= 1.3 * normal.0 && normal.0 >= 1.3 * hard.0, "{easy:?} {normal:?} {hard:?}");
    assert!(normal.1.max(hard.1) <= 1.25 * 5.5, "{normal:?} {hard:?}");
}

/// Whether tiles of one kind can be cleared from any `count` of the free cells.
fn some_layout_works(board: &Board, count: usize) -> bool {
    let squares = board.grid().concat();
    let free: Vec<usize> = (0..squares.len()).filter(|&at| squares[at] >= 0).collect();
    (0_u32..1 << free.len()).filter(|set| set.count_ones() as usize == count).any(|set| {
        let mut layout = squares.clone();
        for (bit, &at) in free.iter().enumerate() {
            layout[at] = (set >> bit & 1) as i8;
        }
        let grid: Vec<Vec<i8>> = layout.chunks(board.cols()).map(<[i8]>::to_vec).collect();
        is_winnable(&Board::new(&grid, board.rules()).unwrap())
    })
}

#[test]
fn a_reshuffle_keeps_its_cells_when_it_can_and_gives_up_only_when_it_must() {
    let mut rng = random(4);
    let (mut moved, mut refused) = (0, 0);
    for seed in 0..3000 {
        let board = any_board(4, &mut rng);
        let Ok(deal) = reshuffle(&board, seed) else {
            assert!(!some_layout_works(&board, board.pairs_left() * 2), "{board}");
            refused += 1;
            continue;
        };
        assert!(deal.board.is_cleared_by(&deal.solution), "{board}");
        assert_eq!(kinds_of(&deal.board), kinds_of(&board));
        if blank(&deal.board) != blank(&board) {
            assert!(!is_winnable(&Board::new(&blank(&board), board.rules()).unwrap()), "{board}");
            moved += 1;
        }
    }
    assert!(moved > 10 && refused > 10, "{moved} moved, {refused} refused");
}

#[test]
fn tiles_shut_in_by_walls_move_out() {
    let board: Board = "paths: inside\n1 # 1 # . .\n# # # # # #\n2 # 2 # . .".parse().unwrap();
    let deal = reshuffle(&board, 1).unwrap();
    assert!(deal.board.tiles().all(|(cell, _)| cell.col() >= 4));
    assert!(deal.board.is_cleared_by(&deal.solution));
    assert_eq!(reshuffle(&"paths: inside\n1 #\n# 1".parse().unwrap(), 1), Err(NoArrangement));
}

#[test]
fn pinned_codes_and_reshuffles_give_pinned_boards() {
    let pins = include_str!("../../../../tests/fixtures/generator-1.jsonl");
    assert!(pins.lines().count() > 40);
    for line in pins.lines() {
        let pin: serde_json::Value = serde_json::from_str(line).unwrap();
        let deal = match pin["code"].as_str() {
            Some(code) => code.parse::<Code>().unwrap().deal(),
            None => reshuffle(&pin["reshuffle"].as_str().unwrap().parse().unwrap(), 1).unwrap(),
        };
        assert_eq!(serde_json::json!(deal.board.grid()), pin["grid"], "{line}");
    }
}

#[test]
fn a_code_survives_being_read_aloud() {
    let code = Code::new(Recipe::default(), Code::SHORT_SEEDS - 1).unwrap();
    assert_eq!(code.to_string().len(), "XXXX-XXXX-XXXX".len());
    let code = Code::new(Recipe::default(), 5).unwrap();
    let text = code.to_string();
    let full_width = text.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
    let lookalikes = text.replace('1', "l").replace('0', "O");
    for heard in
        [text.to_lowercase(), format!(" {} \n", text.replace('-', " ")), lookalikes, full_width]
    {
        assert_eq!(heard.parse(), Ok(code), "{heard}");
    }
}

#[test]
fn any_one_slip_in_a_code_is_caught() {
    let text = Code::new(Recipe::default(), 123_456).unwrap().to_string().replace('-', "");
    let parse = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().parse::<Code>();
    for at in 0..text.len() {
        let mut slips = Vec::new();
        for &letter in b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
            slips.push(text.clone().into_bytes());
            slips.last_mut().unwrap()[at] = letter;
        }
        for other in 0..at {
            slips.push(text.clone().into_bytes());
            slips.last_mut().unwrap().swap(at, other);
        }
        for slip in slips.into_iter().filter(|slip| slip != text.as_bytes()) {
            assert_eq!(parse(slip), Err(CodeError::Mistyped));
        }
    }
    assert_eq!(text[1..].parse::<Code>(), Err(CodeError::Length(11)));
    assert_eq!("1000-0000-000U".parse::<Code>(), Err(CodeError::Character('U')));
    let newer = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
        .chars()
        .map(|check| format!("Z0000000000{check}").parse::<Code>());
    assert_eq!(newer.filter(|parsed| *parsed == Err(CodeError::NewerGenerator)).count(), 1);
}
