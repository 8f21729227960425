//! A Run's gifts and its firecracker.

mod common;

use common::{dealt, play};
use llk_engine::{Code, Difficulty, Verdict, solve};
use llk_game::{Event, Game, Gift, Input, Outlook, Refusal, Replay, Setup, StageView, Start};

#[path = "../examples/calibrate/player.rs"]
#[expect(dead_code, reason = "the Journey's part of the model is not needed here")]
mod player;
#[path = "../examples/calibrate/runner.rs"]
#[expect(dead_code, reason = "only the example reports the details")]
mod runner;

const RUN: Setup = Setup::Run { pace: Difficulty::Normal, gifts: true };

fn stage(game: &Game) -> StageView {
    game.view(0).stage.unwrap()
}

/// Makes the first `count` moves of the dealer's solution of the stage that has just begun, at once.
fn advance(game: &mut Game, count: usize) -> Vec<Event> {
    let (index, seed) = (stage(game).number as usize - 1, game.start().code().unwrap().seed());
    let solution = RUN.mode().course.unwrap().code(index, seed).unwrap().deal().solution;
    solution.into_iter().take(count).flat_map(|pair| play(game, pair, 0)).collect()
}

/// On the second stage, with `gift`.
fn with(gift: Gift) -> Game {
    let mut game = dealt(RUN, (0..).find(|&seed| Gift::offers(seed, 0).contains(&gift)).unwrap());
    advance(&mut game, usize::MAX);
    game.act(Input::Take(gift), 0).unwrap();
    game
}

fn through_a_file(game: &Game) -> Game {
    let text = serde_json::to_string(&game.recording()).unwrap();
    Game::restore(&serde_json::from_str(&text).unwrap()).unwrap()
}

#[test]
fn the_code_decides_the_offers_and_three_stages_offer_every_gift() {
    let start = Start::deal(RUN, 77).unwrap();
    let code: Code = start.code().unwrap().to_string().parse().unwrap();
    assert!(code.to_string().starts_with('6') && Start::shared(code) == start);
    for seed in 0..20 {
        let offered = [3, 4, 5].map(|index| Gift::offers(seed, index)).concat();
        assert!(Gift::ALL.iter().all(|gift| offered.contains(gift)));
    }
    assert!(Gift::ALL.iter().all(|gift| (0..40).any(|it| Gift::offers(it, 0).contains(gift))));
}

#[test]
fn a_stage_earns_only_the_gift_that_is_taken_and_that_must_be_on_offer() {
    let mut game = dealt(RUN, 1);
    advance(&mut game, usize::MAX);
    let mut game = through_a_file(&game);
    let StageView { offers, lives, .. } = stage(&game);
    assert_eq!((offers.len(), lives, game.view(0).allowance.unwrap().hints), (3, 3, 3));
    let other = Gift::ALL.into_iter().find(|gift| !offers.contains(gift)).unwrap();
    for input in [Input::Resume, Input::Take(other)] {
        assert_eq!(game.act(input, 0), Err(Refusal::NoGift));
    }
    assert_eq!(game.act(Input::Take(offers[1]), 9000), Ok(vec![Event::StageBegan]));
    assert_eq!((stage(&through_a_file(&game)).gifts, game.elapsed_ms()), (vec![offers[1]], 0));
}

#[test]
fn each_gift_changes_what_it_says_and_nothing_else() {
    let figures = |gift| {
        let mut game = with(gift);
        let (before, score) = (stage(&game), game.view(0).score);
        let pair = game.board().moves()[0];
        play(&mut game, pair, 10_000);
        let (view, firecracker) = (game.view(10_000), before.firecracker.unwrap());
        let refill = view.stage.unwrap().left_ms + 10_000 - before.bar_ms;
        let hints = view.allowance.unwrap().hints;
        [
            before.lives,
            hints,
            before.bar_ms,
            refill,
            view.combo_left_ms,
            view.score - score,
            firecracker.charge,
            firecracker.pairs,
        ]
    };
    let plain = [3, 3, 60_000, 2000, 4000, 10, 8, 3];
    for (gift, changes) in [
        (Gift::Life, &[(0, 4)][..]),
        (Gift::Hints, &[(1, 7)]),
        (Gift::LongerBar, &[(2, 67_000)]),
        (Gift::Refill, &[(3, 2500)]),
        (Gift::WiderCombo, &[(4, 4600)]),
        (Gift::Wager, &[(2, 52_000), (5, 16)]),
        (Gift::ShortFuse, &[(6, 7)]),
        (Gift::BigBang, &[(7, 5)]),
        (Gift::Thrift, &[]),
    ] {
        let mut expected = plain;
        changes.iter().for_each(|&(at, value)| expected[at] = value);
        assert_eq!(figures(gift), expected, "{gift:?}");
    }
    let cleared = advance(&mut with(Gift::Thrift), usize::MAX);
    assert_eq!(cleared.last(), Some(&Event::StageCleared { bonus: 60 * 12 }));
}

#[test]
fn a_long_combo_charges_a_firecracker_whose_burst_leaves_the_board_winnable() {
    let mut shaken = 0;
    for seed in 0..20 {
        let mut game = dealt(RUN, seed);
        assert_eq!(game.act(Input::Firecracker, 0), Err(Refusal::NoneLeft));
        // Careless moves, so that some of these boards have no known solution.
        let careless = |_| {
            let pair = *game.board().moves().last().unwrap();
            play(&mut game, pair, 0)
        };
        let events: Vec<_> = (0..8).flat_map(careless).collect();
        assert_eq!(events.iter().filter(|it| **it == Event::Charged).count(), 1);
        shaken += u32::from(game.view(0).outlook != Outlook::Winnable);

        game.act(Input::Firecracker, 100).unwrap();
        assert_eq!((game.pairs_cleared(), game.view(100).combo), (11, 8));
        assert!(matches!(solve(game.board(), || false), Verdict::Winnable(_)));
        assert_eq!(game.act(Input::Firecracker, 100), Err(Refusal::NoneLeft));
        game.tick(1_000_000);
        let replay = Replay::new(&game, game.result("id".into(), "Nai".into(), 1).unwrap());
        assert_eq!(Replay::read(&serde_json::to_vec(&replay).unwrap()), Ok(replay));
    }
    assert!((1..20).contains(&shaken), "{shaken}");
}

#[test]
fn a_burst_that_clears_the_stage_ends_there() {
    let mut game = dealt(RUN, 1);
    advance(&mut game, 17);
    let events = game.act(Input::Firecracker, 0).unwrap();
    assert!(matches!(events.last(), Some(Event::StageCleared { .. })));
    assert_eq!(game.view(5000).elapsed_ms, 0);
}

#[test]
fn a_stored_run_with_gifts_replays_as_it_was_played() {
    let bytes = include_bytes!("../../../../tests/fixtures/replay-2-gifts.llkr");
    let result = Replay::read(bytes).unwrap().result().clone();
    assert_eq!((result.setup, result.stage), (RUN, Some(10)));
    let seconds = |&pace| {
        let course = Setup::Run { pace, gifts: true }.mode().course.unwrap();
        course.stages.iter().map(|stage| stage.seconds).sum::<u32>()
    };
    assert_eq!(Difficulty::ALL.iter().map(seconds).collect::<Vec<_>>(), [3460, 2305, 1575]);
}

#[test]
fn the_slow_player_usually_finishes_easy_and_the_middling_one_seldom_finishes_hard() {
    let finishes =
        |pace, rank| (0..20).filter(|&seed| runner::run(pace, rank, None, seed).finished).count();
    assert!(finishes(Difficulty::Easy, runner::SLOW) >= 18);
    assert!(finishes(Difficulty::Hard, 50) <= 2);
}
