//! The Run: its stages, its bar and its lives, under the rules of version 0.2. `gifts.rs` has today's.

mod common;

use common::{dealt, play, think};
use llk_engine::{Code, Difficulty, Pair, Shift};
use llk_game::{
    Event, Game, Input, Mishap, Outcome, Playback, Records, Refusal, Replay, Setup, StageView,
    Start, Status,
};

const NORMAL: Setup = Setup::Run { pace: Difficulty::Normal, gifts: false };

fn stage(game: &Game, now: u64) -> StageView {
    game.view(now).stage.unwrap()
}

fn solution(setup: &Setup, index: usize, seed: u64) -> Vec<Pair> {
    setup.mode().course.unwrap().code(index, seed).unwrap().deal().solution
}

/// Clears stage `index` by its deal's solution, a match every `pace_ms`. Gives the last events.
fn clear(game: &mut Game, index: usize, now: &mut u64, pace_ms: u64) -> Vec<Event> {
    let (setup, seed) = (game.start().setup().clone(), game.start().code().unwrap().seed());
    let mut events = Vec::new();
    for pair in solution(&setup, index, seed) {
        *now += pace_ms;
        events = play(game, pair, *now);
    }
    events
}

fn through_a_file(game: &Game) -> Game {
    let text = serde_json::to_string(&game.recording()).unwrap();
    Game::restore(&serde_json::from_str(&text).unwrap()).unwrap()
}

fn replay_of(game: &Game) -> Replay {
    let replay = Replay::new(game, game.result("id".into(), "Nai".into(), 1).unwrap());
    Replay::read(&serde_json::to_vec(&replay).unwrap()).unwrap()
}

#[test]
fn thirteen_growing_boards_have_the_thirteen_shifts_and_each_can_be_won() {
    for (&pace, seed) in Difficulty::ALL.iter().cycle().zip(0..12) {
        let course = Setup::Run { pace, gifts: false }.mode().course.unwrap();
        let recipes: Vec<_> = course.stages.iter().map(|stage| stage.recipe).collect();
        assert!(
            recipes.len() == 13
                && Shift::ALL.iter().all(|shift| recipes.iter().any(|it| it.shift == *shift))
        );
        assert!(
            recipes.is_sorted_by(|a, b| a.rows * a.cols < b.rows * b.cols && a.kinds < b.kinds)
        );
        assert_eq!((recipes[12].rows, recipes[12].cols, recipes[12].kinds), (9, 16, 36));
        for deal in (0..13).map(|index| course.code(index, seed).unwrap().deal()) {
            assert!(deal.board.is_cleared_by(&deal.solution));
        }
    }
}

#[test]
fn a_match_refills_the_bar_but_never_past_full() {
    let (mut game, moves) = (dealt(NORMAL, 1), solution(&NORMAL, 0, 1));
    let full = stage(&game, 0).bar_ms;
    play(&mut game, moves[0], 500);
    assert_eq!(stage(&game, 500).left_ms, full);
    play(&mut game, moves[1], 10_500);
    assert_eq!(stage(&game, 10_500).left_ms, full - 10_000 + 2000);
    game.act(Input::Pause, 10_500).unwrap();
    assert_eq!((game.tick(999_999), stage(&game, 999_999).left_ms), (None, full - 8000));
}

#[test]
fn an_empty_bar_costs_a_life_and_a_reshuffle_until_no_life_is_left() {
    let mut game = dealt(NORMAL, 1);
    play(&mut game, solution(&NORMAL, 0, 1)[0], 0);
    let (full, before) = (u64::from(stage(&game, 0).bar_ms), game.board().clone());
    assert_eq!(game.tick(full - 1), None);
    assert!(matches!(game.tick(full + 150), Some(Event::LifeLost { cause: Mishap::EmptyBar, .. })));
    let StageView { lives, left_ms, .. } = stage(&game, full + 150);
    assert_eq!((lives, u64::from(left_ms)), (2, full - 150));
    assert!(*game.board() != before && game.question().is_none());

    game.tick(100 * full);
    let result = replay_of(&game).result().clone();
    assert_eq!((result.outcome, result.stage, result.score), (Outcome::OutOfLives, Some(1), 10));
    assert_eq!(u64::from(result.time_ms), 3 * full);
    assert_eq!(Records::from(vec![result.clone()]).placing(&result).map(|it| it.rank), Some(1));
}

#[test]
fn a_pause_that_comes_as_the_bar_empties_still_pauses() {
    let mut game = dealt(NORMAL, 1);
    let full = stage(&game, 0).bar_ms;
    assert!(matches!(game.act(Input::Pause, full.into()).unwrap()[..], [Event::LifeLost { .. }]));
    assert_eq!(game.status(), Status::Paused);
}

#[test]
fn a_board_with_no_move_costs_a_life_and_comes_back_winnable() {
    let is_a_dead_end =
        |event: &Event| matches!(event, Event::LifeLost { cause: Mishap::NoMove, .. });
    let stuck = (0..200).find_map(|seed| {
        let mut game = dealt(Setup::Run { pace: Difficulty::Hard, gifts: false }, seed);
        while let Some(&pair) = game.board().moves().first() {
            if play(&mut game, pair, 0).iter().any(is_a_dead_end) {
                return Some(game);
            }
        }
        None
    });
    let game = stuck.unwrap();
    assert_eq!((stage(&game, 0).lives, game.view(0).outlook), (2, llk_game::Outlook::Winnable));
    assert_eq!(through_a_file(&game).board(), game.board());
}

#[test]
fn there_is_no_undo_hints_run_out_and_a_reshuffle_never_takes_the_last_life() {
    let mut game = dealt(NORMAL, 1);
    for _ in 0..3 {
        let Event::Hinted { path, proven: true } = &game.act(Input::Hint, 0).unwrap()[0] else {
            panic!()
        };
        play(&mut game, path.ends(), 0);
        think(&mut game, 0);
    }
    assert_eq!(game.act(Input::Hint, 0), Err(Refusal::NoneLeft));
    assert_eq!(game.act(Input::Undo, 0), Err(Refusal::NotInThisMode));
    let answers = [0; 3].map(|now| game.act(Input::Reshuffle, now).map(drop));
    assert_eq!((answers, stage(&game, 0).lives), ([Ok(()), Ok(()), Err(Refusal::LastLife)], 1));
}

#[test]
fn a_cleared_stage_pays_and_waits_and_a_save_comes_back_to_the_same_place() {
    let (mut game, mut now) = (dealt(NORMAL, 1), 0);
    let events = clear(&mut game, 0, &mut now, 3000);
    // Each of the 18 matches came 3 s after the last, and gave 2 s back.
    let bonus = (stage(&game, now).bar_ms / 1000 - 18) * 10;
    assert_eq!(events.last(), Some(&Event::StageCleared { bonus }));
    assert_eq!(game.tick(now + 3_600_000), None);

    let mut game = through_a_file(&game);
    let view = game.view(0);
    assert_eq!(
        (view.status, view.score, view.allowance.unwrap().hints),
        (Status::Paused, 180 + bonus, 4)
    );
    assert_eq!(
        (stage(&game, 0).lives, stage(&game, 0).next.unwrap().recipe.shift),
        (4, Shift::Down)
    );
    assert_eq!(game.act(Input::Resume, 0), Ok(vec![Event::StageBegan]));
    play(&mut game, solution(&NORMAL, 1, 1)[0], 5000);
    game.act(Input::Pause, 6000).unwrap();
    let (saved, restored) = (game.view(6000), through_a_file(&game).view(0));
    assert_eq!((saved.score, saved.pairs_cleared), (190 + bonus, 19));
    assert_eq!(restored, saved);
}

#[test]
fn a_whole_run_is_won_and_its_replay_plays_to_the_same_end() {
    let (mut game, mut now) = (dealt(NORMAL, 2), 0);
    for index in 0..13 {
        game.act(Input::Resume, now).unwrap();
        clear(&mut game, index, &mut now, 1500);
    }
    let view = game.view(now);
    assert_eq!((view.status, view.pairs_cleared), (Status::Won, view.pairs_total));
    let replay = replay_of(&game);
    assert_eq!((replay.result().stage, replay.splits().len() as u32), (Some(13), view.pairs_total));
    let mut playback = Playback::new(replay);
    let events = playback.seek(u32::MAX);
    assert_eq!(events.iter().filter(|event| **event == Event::StageBegan).count(), 12);
    assert_eq!(playback.game().view(now).score, view.score);
}

#[test]
fn its_code_names_the_run_and_its_pace() {
    for &pace in Difficulty::ALL {
        let start = Start::deal(Setup::Run { pace, gifts: false }, 77).unwrap();
        let code: Code = start.code().unwrap().to_string().parse().unwrap();
        assert_eq!(Start::shared(code), start);
        let first_board = Game::new(Start::from_code(code), 0);
        assert_eq!(through_a_file(&first_board).board(), Game::new(start, 0).board());
    }
}

#[test]
fn a_stored_run_replays_as_it_was_played() {
    let replay =
        Replay::read(include_bytes!("../../../../tests/fixtures/replay-2-run.llkr")).unwrap();
    assert_eq!((replay.result().outcome, replay.result().stage), (Outcome::OutOfLives, Some(2)));
    let seconds = |&pace| {
        Setup::Run { pace, gifts: false }
            .mode()
            .course
            .unwrap()
            .stages
            .iter()
            .map(|stage| stage.seconds)
            .sum::<u32>()
    };
    assert_eq!(Difficulty::ALL.iter().map(seconds).collect::<Vec<_>>(), [3030, 1740, 1090]);
}
