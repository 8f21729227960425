//! Special tiles, against worked cases and against a plain reading of their rules.

use std::collections::HashMap;

use llk_engine::{
    Board, Cell, Code, Difficulty, Mark, MarkSet, Pair, Paths, Recipe, Shape, Shift, State,
    Verdict, adapt, reshuffle, solve,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, from_value, json};

#[test]
fn the_worked_cases_hold() {
    for line in include_str!("../../../../tests/fixtures/marks.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut board: Board = case["file"].as_str().unwrap().parse().unwrap();
        let mut moves = board.moves();
        moves.sort_unstable();
        assert_eq!(json!(moves), case["pairs"], "{line}");
        assert_eq!(json!(solve(&board, || false).solution().is_some()), case["winnable"], "{line}");
        board.play(from_value(case["move"].clone()).unwrap()).unwrap();
        let after = json!({"grid": board.grid(), "marks": board.marks(), "state": board.state()});
        assert_eq!(after, case["after"], "{line}");
        assert!(board.state() == State::Playing || board.moves().is_empty());
    }
}

#[test]
fn files_take_capitals_and_full_width_marks_and_name_what_is_wrong() {
    let board: Board = "1i 1k % 2l\n2d 3g 3f12 %".parse().unwrap();
    assert_eq!("标题\n１Ｉ，1K，％，2L\n2D，3G，3F12，%".parse(), Ok(board.clone()));
    assert_eq!(board.to_string().parse(), Ok(board.clone()));
    assert_eq!(from_value::<Board>(json!(board)).unwrap(), board);
    assert_eq!("% % %\n1 . 1".parse::<Board>().unwrap().marks().len(), 3);
    for (cell, cause) in [
        ("2l", "no key"),
        ("2f", "no bomb"),
        ("2f0", "no bomb"),
        ("2f1000", "no bomb"),
        ("2ik", "“2ik”"),
        ("0i", "“0i”"),
        ("2i3", "“2i3”"),
    ] {
        let error = format!("1 1\n2 {cell}").parse::<Board>().unwrap_err();
        assert!(error.line() == Some(2) && error.to_string().contains(cause), "{cell}: {error}");
    }
}

/// A small board with marks strewn over it at random. Most cannot be won.
fn strewn(rng: &mut Random) -> Board {
    loop {
        let (rows, cols) = (rng.random_range(2..=4), rng.random_range(3..=4));
        let pairs = rng.random_range(2..=(rows * cols / 2).min(6));
        let kinds: Vec<u32> = (0..pairs).map(|_| rng.random_range(1..=3)).collect();
        let marks = ["i", "k", "l", "d", "g", "f1", "f2", "f3", "f5"];
        let density = rng.random_range(0.1..0.5);
        let mut mark = |kind| {
            format!(
                "{kind}{}",
                if rng.random_bool(density) { marks.choose(rng).unwrap() } else { "" }
            )
        };
        let mut cells: Vec<String> = kinds.repeat(2).into_iter().map(&mut mark).collect();
        cells.resize_with(rows * cols, || {
            (*[".", ".", "%", "%", "#"].choose(rng).unwrap()).to_owned()
        });
        cells.shuffle(rng);
        let (shift, paths) = (Shift::ALL.choose(rng).unwrap(), Paths::ALL.choose(rng).unwrap());
        let shift = if rng.random_bool(0.3) { Shift::None } else { *shift };
        let lines: Vec<String> = cells.chunks(cols).map(|row| row.join(" ")).collect();
        if let Ok(board) =
            format!("shift: {}\npaths: {}\n{}", shift.name(), paths.name(), lines.join("\n"))
                .parse()
        {
            return board;
        }
    }
}

fn is_winnable(board: &Board, known: &mut HashMap<Board, bool>) -> bool {
    if let Some(&answer) = known.get(board) {
        return answer;
    }
    let mut wins = |pair| {
        let mut next = board.clone();
        next.play(pair).unwrap();
        is_winnable(&next, known)
    };
    let answer = board.state() == State::Won || board.moves().into_iter().any(&mut wins);
    known.insert(board.clone(), answer);
    answer
}

/// The grid and the marks after a move, step by step as the rules list them. Paths and packing are
/// those of plain boards, which have tests of their own.
fn by_the_book(board: &Board, Pair(a, b): Pair) -> (Vec<Vec<i8>>, Value) {
    let (mut grid, mut marks) = (board.grid(), board.marks());
    let is_beside = |cell: Cell| {
        [a, b]
            .iter()
            .any(|end| end.row().abs_diff(cell.row()) + end.col().abs_diff(cell.col()) == 1)
    };
    marks.retain(|it| it.cell != a && it.cell != b);
    for gone in marks.extract_if(.., |it| {
        is_beside(it.cell) && [Mark::Ice, Mark::Crate, Mark::FaceDown].contains(&it.mark)
    }) {
        let square = &mut grid[gone.cell.row() as usize][gone.cell.col() as usize];
        *square = (*square).max(0);
    }
    let has_key = marks.iter().any(|it| it.mark == Mark::Key);
    marks.retain(|it| has_key || it.mark != Mark::Lock);
    let mut plain = Board::new(&grid, board.rules()).unwrap();
    let slides = plain.play(Pair(a, b)).unwrap().slides;
    for it in &mut marks {
        it.moves = it.moves.map(|moves| moves - 1);
        it.cell =
            slides.iter().find(|slide| slide.from == it.cell).map_or(it.cell, |slide| slide.to);
    }
    marks.sort_by_key(|it| it.cell);
    (plain.grid(), json!(marks))
}

#[test]
fn moves_verdicts_and_adapted_solutions_agree_with_exhaustive_search() {
    let (mut rng, mut wins) = (Random::seed_from_u64(1), 0);
    for _ in 0..6000 {
        let board = strewn(&mut rng);
        let mut expected = Board::new(&board.grid(), board.rules()).unwrap().moves();
        expected.retain(|&Pair(a, b)| {
            ![a, b].iter().any(|&cell| matches!(board.mark_at(cell), Some(Mark::Ice | Mark::Lock)))
        });
        assert_eq!(board.moves(), expected, "{board}");
        let verdict = solve(&board, || false);
        assert_eq!(verdict != Verdict::Lost, is_winnable(&board, &mut HashMap::new()), "{board}");
        assert!(
            verdict == Verdict::Lost || board.is_cleared_by(verdict.solution().unwrap()),
            "{board}"
        );
        wins += usize::from(verdict != Verdict::Lost);
        for pair in expected {
            let mut next = board.clone();
            next.play(pair).unwrap();
            assert_eq!(
                (next.grid(), json!(next.marks())),
                by_the_book(&board, pair),
                "{board}{pair:?}"
            );
            let adapted = verdict.solution().and_then(|moves| adapt(&board, moves, pair));
            assert!(adapted.is_none_or(|moves| next.is_cleared_by(&moves)), "{board}{pair:?}");
        }
    }
    assert!((2000..5000).contains(&wins), "{wins}");
}

#[test]
fn a_reshuffle_wins_keeps_its_gold_and_eases_only_a_board_that_needs_it() {
    let (mut rng, mut eased) = (Random::seed_from_u64(2), 0);
    for seed in 0..1200 {
        let board = strewn(&mut rng);
        // With one face for all, a board can be won exactly if some arrangement of it can.
        let faceless: Vec<Vec<i8>> =
            board.grid().iter().map(|row| row.iter().map(|it| it.signum()).collect()).collect();
        let faceless =
            Board::new(&faceless, board.rules()).unwrap().with_marks(&board.marks()).unwrap();
        let can_stay = is_winnable(&faceless, &mut HashMap::new());
        let Ok(deal) = reshuffle(&board, seed) else {
            assert!(!can_stay && board.to_string().contains('#'), "{board}");
            continue;
        };
        assert!(deal.board.is_cleared_by(&deal.solution), "{board}");
        assert!(deal.board.marks() == board.marks() || !can_stay, "{board}{}", deal.board);
        let gold = |board: &Board| board.marks().iter().filter(|it| it.mark == Mark::Gold).count();
        assert_eq!(
            (gold(&deal.board), deal.board.pairs_left()),
            (gold(&board), board.pairs_left())
        );
        eased += usize::from(deal.board.marks() != board.marks());
    }
    assert!(eased > 50, "{eased}");
}

#[test]
fn a_short_fuse_is_lengthened_by_no_more_than_it_must() {
    let board: Board = "1f1 1f1\n2f1 2f1\n3f9 3i".parse().unwrap();
    let moves: u16 =
        reshuffle(&board, 0).unwrap().board.marks().iter().flat_map(|it| it.moves).sum();
    assert_eq!(moves, 1 + 1 + 2 + 2 + 9);
    let frozen: Board = "1i 1i\n2i 2i".parse().unwrap();
    assert_eq!(reshuffle(&frozen, 0).unwrap().board.marks().len(), 2);
}

fn any_code(rng: &mut Random, (rows, cols): (u32, u32), marks: MarkSet) -> Code {
    let (shift, paths) = (*Shift::ALL.choose(rng).unwrap(), *Paths::ALL.choose(rng).unwrap());
    let (kinds, difficulty) =
        (rng.random_range(1..=(rows * cols / 2).min(42)), *Difficulty::ALL.choose(rng).unwrap());
    let recipe = Recipe { rows, cols, kinds, shift, paths, difficulty, shape: None };
    Code::new(recipe, rng.random::<u64>() >> rng.random_range(0..64)).unwrap().with_marks(marks)
}

#[test]
fn every_deal_carries_its_solution_and_its_marks_and_its_code_names_it() {
    let mut rng = Random::seed_from_u64(3);
    for round in 0..900 {
        let marks: MarkSet =
            Mark::DEALT.iter().copied().filter(|_| round % 3 == 0 || rng.random()).collect();
        let size = (rng.random_range(2..10), rng.random_range(2..17));
        let code = any_code(&mut rng, size, marks);
        let deal = code.to_string().parse::<Code>().unwrap().deal();
        assert!(deal == code.deal() && deal.board.is_cleared_by(&deal.solution), "{code}");
        let dealt: MarkSet = deal.board.marks().iter().map(|it| it.mark).collect();
        assert!(dealt == marks || size.0 * size.1 < 24, "{code}\n{}", deal.board);
        assert_eq!(deal.board.to_string().parse(), Ok(deal.board));
    }
    let all: MarkSet = Mark::DEALT.iter().copied().collect();
    for (shape, &shift) in Shape::all().zip(Shift::ALL.iter().cycle()) {
        let code = Code::new(Recipe { kinds: 10, shift, ..Recipe::default() }.shaped(shape), 1)
            .unwrap()
            .with_marks(all);
        let deal = code.to_string().parse::<Code>().unwrap().deal();
        assert!(deal.board.is_cleared_by(&deal.solution) && deal.board.marks().len() > 6, "{code}");
    }
    let deal = any_code(&mut rng, (40, 60), all).deal();
    assert!(deal.board.is_cleared_by(&deal.solution));
}

/// Codes outlive any release. `LLK_REPIN=1` writes the file afresh, which only a new generator may need.
#[test]
fn the_generator_of_special_tiles_never_changes() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/fixtures/generator-4.jsonl");
    let mut rng = Random::seed_from_u64(4);
    if std::env::var_os("LLK_REPIN").is_some() {
        let line = |bits: usize| {
            let marks = Mark::DEALT
                .iter()
                .enumerate()
                .filter(|(at, _)| bits >> at & 1 == 1)
                .map(|it| *it.1);
            let code = any_code(&mut rng, (6, 8), marks.collect());
            format!("{}\n", json!({"code": code, "board": code.deal().board.to_string()}))
        };
        std::fs::write(path, (1..64).map(line).collect::<String>()).unwrap();
    }
    let pins = std::fs::read_to_string(path).unwrap();
    for pin in pins.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!(
            from_value::<Code>(pin["code"].clone()).unwrap().deal().board.to_string(),
            pin["board"]
        );
    }
    assert_eq!(pins.lines().count(), 63);
}
