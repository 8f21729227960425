//! What brings a player back: the Journey, the daily streak, records and replays.

mod common;

use common::{dealt, play, win};
use llk_engine::Difficulty;
use llk_game::{
    Game, GameResult, Input, Level, Moment, Playback, RecordingError, Records, Refusal, Replay,
    ReplayError, Setup, SetupError, Start,
};
use serde_json::json;

const HOUR: i32 = 3600;

/// 2026-03-01, 00:00 UTC.
const MARCH_1: u32 = 1_772_323_200;

fn local(day: i32, hour: f32, zone: i32) -> Moment {
    let seconds = (day - 1) * 24 * HOUR + (hour * HOUR as f32) as i32 - zone * HOUR;
    Moment { at: MARCH_1.saturating_add_signed(seconds), offset: zone * HOUR }
}

fn begin(records: &Records, setup: Setup, now: Moment) -> Result<Game, SetupError> {
    Ok(Game::new(records.admit(Start::deal(setup, 1)?, "", now)?, 0))
}

fn record(records: &mut Records, game: &Game, finished: u32) {
    records.merge(game.result(records.results().len().to_string(), String::new(), finished));
}

fn daily(day: i32) -> Setup {
    Setup::Daily { date: format!("2026-03-{day:02}") }
}

/// The streak now and the best one, after winning each `(date, begun at, seconds taken)`.
fn streaks(wins: &[(i32, Moment, u32)], now: Moment) -> (u32, u32) {
    let mut records = Records::default();
    for &(day, began, took) in wins {
        let mut game = begin(&records, daily(day), began).unwrap();
        let solution = daily(day).code(0).unwrap().deal().solution;
        solution.into_iter().for_each(|pair| drop(play(&mut game, pair, 0)));
        record(&mut records, &game, began.at + took);
    }
    let calendar = records.calendar("", now);
    assert!(wins.iter().all(|(day, ..)| calendar.won.contains_key(&format!("2026-03-{day:02}"))));
    (calendar.streak, calendar.best_streak)
}

fn on(day: i32, hour: f32, zone: i32) -> (i32, Moment, u32) {
    (day, local(day, hour, zone), 300)
}

#[test]
fn a_streak_lasts_through_today_and_a_late_win_does_not_mend_it() {
    let wins = [on(1, 9.0, 8), on(2, 23.0, 8)];
    assert_eq!(streaks(&wins, local(3, 23.9, 8)), (2, 2));
    assert_eq!(streaks(&wins, local(4, 0.1, 8)), (0, 2));
    let late = (3, local(4, 9.0, 8), 300);
    assert_eq!(streaks(&[wins[0], wins[1], late, on(4, 10.0, 8)], local(4, 11.0, 8)), (1, 2));
    let left_for_days = (3, local(3, 9.0, 8), 3 * 86_400);
    assert_eq!(streaks(&[wins[0], wins[1], left_for_days], local(6, 10.0, 8)), (0, 2));
}

#[test]
fn a_day_won_under_a_wrong_later_date_does_not_pin_the_streak() {
    let wins = [on(1, 9.0, 8), on(28, 9.0, 8), on(2, 9.0, 8), on(3, 9.0, 8)];
    assert_eq!(streaks(&wins, local(3, 10.0, 8)), (3, 3));
    assert_eq!(streaks(&wins, local(6, 10.0, 8)), (0, 3));
}

#[test]
fn midnight_summer_time_and_travel_neither_break_nor_double_a_streak() {
    let across_midnight = (1, local(1, 23.95, 1), 900);
    assert_eq!(streaks(&[across_midnight], local(2, 1.0, 1)), (1, 1));
    assert_eq!(streaks(&[across_midnight, on(2, 23.5, 1)], local(3, 1.0, 1)), (2, 2));
    let summer_time = [on(7, 0.1, -5), on(8, 23.9, -4), on(9, 0.1, -4)];
    assert_eq!(streaks(&summer_time, local(9, 12.0, -4)), (3, 3));
    // From Los Angeles to Sydney, the 2nd never comes. On the way back, the 4th comes twice.
    assert_eq!(streaks(&[on(1, 20.0, -8)], local(3, 8.0, 11)), (1, 1));
    let round_trip = [on(1, 20.0, -8), on(3, 9.0, 11), on(4, 9.0, 11), on(4, 20.0, -8)];
    assert_eq!(streaks(&round_trip, local(5, 9.0, -8)), (3, 3));
}

#[test]
fn a_date_has_one_board_and_tomorrow_is_not_open() {
    assert_eq!(daily(1).code(1), daily(1).code(2));
    assert_eq!(daily(1).code(0).unwrap().to_string(), "2004-G0EN-TKDE");
    let recipes: Vec<_> = (1..=28).map(|day| daily(day).code(0).unwrap().recipe()).collect();
    assert!(
        recipes.windows(2).all(|two| two[0].shape != two[1].shape && two[0].shift != two[1].shift)
    );
    assert_eq!(
        begin(&Records::default(), daily(2), local(1, 23.9, 8)).err(),
        Some(SetupError::NotOpen)
    );
    for date in ["2026-02-29", "2026-3-1", "20260301", "2026-03-01T00:00", "1969-12-31"] {
        assert_eq!(Setup::Daily { date: date.into() }.code(0), Err(SetupError::Date), "{date}");
    }
}

#[test]
fn a_level_keeps_its_best_stars_and_opens_the_next() {
    let level = |number: usize| Setup::Journey { level: Level::all()[number].id.clone() };
    let (mut records, now) = (Records::default(), local(1, 9.0, 0));
    assert_eq!(begin(&records, level(1), now).err(), Some(SetupError::NotOpen));
    let mut after_winning = |pace_ms| {
        let mut game = begin(&records, level(0), now).unwrap();
        win(&mut game, pace_ms);
        record(&mut records, &game, 2);
        let progress = records.progress("");
        assert!(progress.levels[1].open && !progress.levels[2].open);
        progress.levels[0].stars
    };
    assert_eq!([60_000, 10, 10, 60_000].map(&mut after_winning), [1, 3, 3, 3]);
    assert!(!records.progress("someone else").levels[1].open);
}

#[test]
fn aided_games_cannot_push_out_the_unaided_best() {
    let mut records = Records::default();
    for number in 0..12 {
        let mut game = dealt(Setup::default(), 1);
        if number > 0 {
            game.act(Input::Hint, 0).unwrap();
        }
        win(&mut game, 2000 - number * 150);
        record(&mut records, &game, number as u32);
    }
    let table = &common::tables(&records, "")[0];
    assert!(table.top.len() == 10 && table.top.iter().all(|result| result.help.hints == 1));
    assert_eq!(table.unaided.as_ref().unwrap().time_ms, 80_000);
    assert_eq!((table.trend[0], table.trend.len()), (80_000, 12));
}

/// A game with a hint, and a first move that is taken back and made again.
fn replay() -> Replay {
    let mut game = dealt(Setup::Countdown { difficulty: Difficulty::Easy }, 1);
    let first = game.board().moves()[0];
    play(&mut game, first, 200);
    game.act(Input::Undo, 400).unwrap();
    game.act(Input::Hint, 600).unwrap();
    win(&mut game, 1000);
    let result: GameResult =
        game.result("0123456789abcdef".into(), "朋友".into(), MARCH_1).unwrap();
    Replay::new(&game, result)
}

#[test]
fn a_replay_reads_back_scrubs_both_ways_and_gives_splits() {
    let file = serde_json::to_vec(&replay()).unwrap();
    assert!(Replay::is_meant(&file) && file.len() < 4000);
    assert_eq!(Replay::read(&[b"\xef\xbb\xbf", &file[..]].concat()), Ok(replay()));
    let mut playback = Playback::new(replay());
    let pairs_left = [300, 500, 30_000, 2000, u32::MAX].map(|ms| {
        playback.seek(ms);
        playback.game().board().pairs_left()
    });
    assert_eq!(pairs_left, [59, 60, 30, 58, 0]);
    let splits = replay().splits();
    assert_eq!((splits.len(), splits[0], splits[59]), (60, 9000, 68_000));
}

#[test]
fn replay_format_1_opens() {
    let replay = Replay::read(include_bytes!("../../../../tests/fixtures/replay-1.llkr")).unwrap();
    assert_eq!((replay.result().player.as_str(), replay.result().time_ms), ("朋友", 68_000));
}

#[test]
fn a_replay_that_does_not_add_up_is_refused() {
    let read = |pointer: &str, value| {
        let mut file = json!(replay());
        *file.pointer_mut(pointer).unwrap() = value;
        Replay::read(file.to_string().as_bytes()).unwrap_err()
    };
    assert_eq!(read("/result/timeMs", json!(60_000)), ReplayError::Result);
    assert_eq!(read("/result/score", json!(9999)), ReplayError::Result);
    assert_eq!(read("/result/help/hints", json!(0)), ReplayError::Result);
    assert_eq!(read("/recording/playedMs", json!(1)), ReplayError::Result);
    assert_eq!(read("/recording/actions", json!([])), ReplayError::Result);
    assert_eq!(read("/recording/actions/9/0", json!(0)), RecordingError::Times.into());
    let illegal = read("/recording/actions/3/1", json!({"match": [[0, 0], [0, 0]]}));
    assert_eq!(illegal, RecordingError::Refused(4, Refusal::IllegalMove).into());
    assert_eq!(
        read("/recording/start/board/paths", json!("inside")),
        RecordingError::WrongBoard.into()
    );
    assert_eq!(read("/version", json!(3)), ReplayError::Newer);
    assert_eq!(read("/result/setup", json!({"mode": "marathon"})), ReplayError::Newer);
    assert_eq!(read("/recording", json!("x")), ReplayError::Damaged(1));
    assert_eq!(read("/result/player", json!("x".repeat(1 << 20))), ReplayError::TooLong);
}
