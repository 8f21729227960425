//! Reviews and habits.

mod common;

use common::{played, random};
use llk_coach::{Cause, Habits, Review, Searcher, Sort};
use llk_engine::{Board, Cell, Mark, Pair, Paths, Recipe, Rules, Shift, Verdict, solve};
use llk_game::{Game, Outlook, Replay, Setup, Start};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Answers in full, so many times.
struct Limited(u32);

impl Searcher for Limited {
    fn search(&mut self, board: &Board, _budget_ms: u64, _percent: u32) -> Option<Verdict> {
        self.0 = self.0.checked_sub(1)?;
        Some(solve(board, || false))
    }
}

fn outlook(board: &Board) -> Outlook {
    if solve(board, || false) == Verdict::Lost { Outlook::Lost } else { Outlook::Winnable }
}

fn after(board: &Board, pair: Pair) -> Board {
    let mut board = board.clone();
    board.play(pair).unwrap();
    board
}

#[test]
fn every_verdict_and_turning_point_is_that_of_a_search_of_its_own() {
    let (mut rng, mut turns) = (random(18), 0);
    for seed in 0..150 {
        let shift = [Shift::None, Shift::Down, Shift::Left][seed % 3];
        let recipe = Recipe { rows: 5, cols: 6, kinds: 7, shift, ..Recipe::default() };
        let mut setup = Setup::Classic { recipe, limit: None };
        if seed % 5 == 0 {
            setup =
                Setup::Marked { marks: vec![Mark::Ice, Mark::Lock].into(), setup: setup.into() };
        }
        let game = Game::new(Start::deal(setup, seed as u64).unwrap(), 0);
        let replay = played(game, "", |board| {
            (board.moves().choose(&mut rng).copied().filter(|_| rng.random_bool(0.9)), 700)
        });
        let (mut review, mut cut_off) =
            (Review::of(&replay).unwrap(), Review::of(&replay).unwrap());
        review.analyse(&mut Limited(u32::MAX));
        cut_off.analyse(&mut Limited(1));
        let mut first = None;
        for (at, step) in review.moves.iter().enumerate() {
            let before = review.board(at).unwrap();
            assert_eq!(step.verdict, outlook(&after(before, step.pair)), "seed {seed}, move {at}");
            assert!([step.verdict, Outlook::Unknown].contains(&cut_off.moves[at].verdict));
            assert_eq!(step.options as usize, before.moves().len());
            first = first
                .or((step.verdict == Outlook::Lost && outlook(before) == Outlook::Winnable)
                    .then_some(at));
        }
        assert_eq!(review.turning_point.as_ref().map(|it| it.index as usize), first);
        if let Some(turn) = &review.turning_point {
            let kept = after(review.board(turn.index as usize).unwrap(), turn.keeper.ends());
            assert_eq!(outlook(&kept), Outlook::Winnable);
            turns += 1;
        }
    }
    assert!(turns > 20, "{turns}");
}

#[test]
fn an_undone_match_is_listed_and_times_have_no_penalties() {
    let pair = |a: (i32, i32), b: (i32, i32)| Some(Pair(Cell::new(a.0, a.1), Cell::new(b.0, b.1)));
    let board = "1 1 2 2 3\n4 4 . . 3".parse::<Board>().unwrap();
    let winning = solve(&board, || false).solution().unwrap().to_vec();
    let mut steps = [pair((0, 4), (1, 4)), None].into_iter().chain(winning.into_iter().map(Some));
    let replay = played(Game::new(Start::drawn(board), 0), "", |_| (steps.next().unwrap(), 1000));
    let review = Review::of(&replay).unwrap();
    assert_eq!(
        review.moves.iter().map(|it| it.ms).collect::<Vec<_>>(),
        [1000, 2000, 1000, 1000, 1000]
    );
    assert!(review.longest() == [1, 0, 2] && replay.result().time_ms > 6000);
    assert_eq!(review.position(0).unwrap().open[0].turns(), 0);
}

#[test]
fn a_wrong_twin_is_named_with_the_right_one() {
    let mut found = Vec::new();
    for seed in 0..400 {
        let recipe =
            Recipe { rows: 6, cols: 6, kinds: 9, paths: Paths::Inside, ..Recipe::default() };
        let game = Game::new(Start::deal(Setup::Classic { recipe, limit: None }, seed).unwrap(), 0);
        let mut review = Review::of(&played(game, "", |board| (board.moves().pop(), 1))).unwrap();
        review.analyse(&mut Limited(u32::MAX));
        if let Some(turn) = review.turning_point.clone().filter(|it| it.cause == Cause::WrongTwins)
        {
            let mut board = review.board(turn.index as usize).unwrap().clone();
            let kind = board.kind_at(review.moves[turn.index as usize].pair.0);
            assert!(board.tiles().filter(|it| Some(it.1) == kind).count() >= 4);
            board.play(turn.keeper.ends()).unwrap();
            assert!(matches!(solve(&board, || false), Verdict::Winnable(_)));
            found.push(seed);
        }
    }
    assert!(found.len() > 5);
}

#[test]
fn replays_of_the_first_release_and_of_a_run_are_reviewed() {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../../tests/fixtures/replay-1.llkr"),
        include_bytes!("../../../../tests/fixtures/replay-1-race.llkr"),
        include_bytes!("../../../../tests/fixtures/replay-2-run.llkr"),
    ];
    for file in files {
        let mut review = Review::of(&Replay::read(file).unwrap()).unwrap();
        review.analyse(&mut Limited(0));
        assert!(
            review.moves.len() > 3 && review.moves.iter().any(|it| it.verdict == Outlook::Winnable)
        );
        assert!((0..review.moves.len()).all(|at| review.position(at).unwrap().played.is_some()));
    }
}

#[test]
fn a_slow_sort_shows_once_there_are_enough_games() {
    let mut rng = random(3);
    let mut game = |seed| {
        let start = Start::deal(Setup::default(), seed).unwrap();
        let replay = played(Game::new(start, 0), "", |board| {
            let pair = *board.moves().choose(&mut rng).unwrap();
            let is_slow = Sort::RoundTheEdge.has(board, &board.path(pair).unwrap());
            (Some(pair), rng.random_range(900..1100) * (1 + u64::from(is_slow)) * (1 + seed % 3))
        });
        Review::of(&replay).unwrap()
    };
    let reviews: Vec<_> = (0..8).map(&mut game).collect();
    let early = Habits::of(&reviews[..3]);
    assert!(early.wanting == 2 && early.sorts.iter().all(|it| it.percent.is_none() && !it.slow));
    let [edge, others @ ..] = &Habits::of(&reviews).sorts[..] else { panic!("no sorts") };
    assert!(
        edge.sort == Sort::RoundTheEdge && edge.slow && (180..220).contains(&edge.percent.unwrap())
    );
    assert!(others.iter().all(|it| !it.slow), "{others:?}");
}

#[test]
fn a_card_has_pairs_of_its_sort_and_no_others() {
    for sort in Sort::ALL {
        for card in sort.cards(7) {
            let board = Board::new(&card.grid, Rules::default()).unwrap();
            assert!(!card.open.is_empty() && card.open.len() == board.moves().len());
            assert!(card.open.iter().all(|path| sort.has(&board, path)));
        }
    }
}
