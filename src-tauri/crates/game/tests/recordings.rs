//! Format 2 stores outcomes, and whatever a game records can be read back.

mod common;

use common::{dealt, drawn, pair, play, think, win};
use llk_engine::{Recipe, Shift};
use llk_game::{Game, Input, Outlook, RecordingError, Refusal, Replay, ReplayError, Setup};
use serde_json::{Value, json};

fn restore(recording: &Value) -> Result<Game, RecordingError> {
    Game::restore(&serde_json::from_value(recording.clone()).unwrap())
}

fn read_back(game: &Game) -> Result<Replay, ReplayError> {
    let replay = Replay::new(game, game.result("id".into(), String::new(), 0).unwrap());
    Replay::read(&serde_json::to_vec(&replay).unwrap())
}

#[test]
fn a_reshuffle_comes_from_the_recording_and_must_keep_tiles_and_walls() {
    let mut game = drawn("1 2 #\n1 2 .");
    game.act(Input::Reshuffle, 0).unwrap();
    let with = |arrangement: Value| {
        let mut recording = json!(game.recording());
        recording["outcomes"]["reshuffles"] = arrangement;
        restore(&recording).map(|game| game.board().grid())
    };
    assert_eq!(with(json!([".2#211"])), Ok(vec![vec![0, 2, -1], vec![2, 1, 1]]));
    for forged in [
        json!(["11#11."]),
        json!(["11.22#"]),
        json!(["11#22"]),
        json!(["é#22."]),
        json!([]),
        json!([null]),
    ] {
        assert!(matches!(with(forged), Err(RecordingError::Refused(1, _))));
    }
}

#[test]
fn a_game_keeps_the_tariff_that_it_began_under() {
    let mut game = dealt(Setup::default(), 1);
    game.act(Input::Hint, 0).unwrap();
    let mut recording = json!(game.recording());
    recording["outcomes"]["tariff"]["hintMs"] = json!(7000);
    assert_eq!(restore(&recording).unwrap().elapsed_ms(), 7000);
    recording["outcomes"]["tariff"]["pointsPerPair"] = json!(u32::MAX);
    assert_eq!(restore(&recording).err(), Some(RecordingError::Tariff));
}

#[test]
fn a_restored_game_is_known_to_be_winnable_without_a_search_and_a_false_proof_is_ignored() {
    let recipe = Recipe { shift: Shift::Inward, ..Recipe::default() };
    let mut game = dealt(Setup::Classic { recipe, limit: None }, 1);
    game.act(Input::Reshuffle, 0).unwrap();
    for _ in 0..5 {
        game.act(Input::Hint, 0).unwrap();
        let hinted = game.view(0).hint.unwrap().ends();
        play(&mut game, hinted, 0);
    }
    let mut recording = json!(game.recording());
    let mut restored = restore(&recording).unwrap();
    restored.act(Input::Resume, 0).unwrap();
    for _ in 0..6 {
        assert_eq!((restored.view(0).outlook, restored.question()), (Outlook::Winnable, None));
        restored.act(Input::Undo, 0).unwrap();
    }
    recording["outcomes"]["proof"]["moves"].as_array_mut().unwrap().pop();
    assert_eq!(restore(&recording).unwrap().view(0).outlook, Outlook::Searching);
}

#[test]
fn a_hint_stays_through_a_pause_and_a_selection_until_the_next_move() {
    let mut game = dealt(Setup::default(), 1);
    game.act(Input::Hint, 0).unwrap();
    let hint = game.view(0).hint.unwrap();
    for input in [Input::Pause, Input::Resume, Input::Select(hint.ends().0)] {
        game.act(input, 60_000).unwrap();
    }
    assert_eq!(game.view(60_000).hint.as_ref(), Some(&hint));
    game.act(Input::Select(hint.ends().1), 60_000).unwrap();
    assert_eq!(game.view(60_000).hint, None);
}

#[test]
fn help_ends_where_a_replay_could_not_hold_more_and_that_replay_reads_back() {
    for (inputs, accepted) in [([Input::Undo, Input::Redo], 99_999), ([Input::Reshuffle; 2], 5000)]
    {
        let mut game = drawn("1 1 2 2\n3 3 4 4");
        play(&mut game, pair((0, 0), (0, 1)), 0);
        let mut answers = inputs.into_iter().cycle().map(|input| game.act(input, 0));
        assert_eq!(answers.position(|answer| answer == Err(Refusal::TooLong)), Some(accepted));
        think(&mut game, 0);
        win(&mut game, 1);
        assert_eq!(read_back(&game).map(|replay| replay.splits().len()), Ok(4));
    }
}

#[test]
fn both_formats_of_one_replay_read_the_same() {
    let [first, second] = [
        include_str!("../../../../tests/fixtures/replay-1-race.llkr"),
        include_str!("../../../../tests/fixtures/replay-2-race.llkr"),
    ]
    .map(|text| Replay::read(text.as_bytes()).unwrap());
    assert_eq!(first, second);
}
