use std::io::ErrorKind;

use llk_engine::Cell;
use llk_game::{Outcome, Refusal};

use super::*;
use crate::update::Summary;

fn one_pair_from_winning() -> Session {
    let mut session = Session::new(Found::default());
    session.begin(Start::drawn("1 1\n2 2".parse().unwrap()), 0).unwrap();
    match_row(&mut session, 0, 1000);
    session
}

fn match_row(session: &mut Session, row: i32, now: u64) {
    for col in 0..2 {
        session.act(Input::Select(Cell::new(row, col)), now).unwrap();
    }
}

fn summary(session: &mut Session) -> Option<Summary> {
    session.update(0).sitting.unwrap().summary
}

#[test]
fn commands_pass_once_and_in_order() {
    let mut session = Session::new(Found::default());
    assert_eq!(session.admit(1), Err(Failure::OutOfOrder { expected: 0 }));
    assert_eq!(session.admit(0), Ok(()));
    assert_eq!(session.admit(0), Err(Failure::Repeated { expected: 1 }));
    assert_eq!(session.act(Input::Hint, 0), Err(Failure::NoGame));
    assert_eq!(session.restart(0), Err(Failure::NoGame));
}

#[test]
fn a_result_shows_only_after_the_write_that_holds_it() {
    let mut session = one_pair_from_winning();
    let earlier = session.chore();
    match_row(&mut session, 1, 2000);
    session.finish(&earlier, Ok(()));
    assert!(summary(&mut session).is_none());
    let chore = session.chore();
    assert_eq!(chore.profile.as_ref().unwrap().records.results()[0].time_ms, 2000);
    assert!(chore.game.is_none() && session.finish(&chore, Ok(())));
    assert_eq!(summary(&mut session).unwrap().placing.unwrap().rank, 1);
    assert_eq!(session.act(Input::Undo, 3000), Err(Refusal::Over.into()));
    assert!(!session.needs_saving());
}

#[test]
fn a_failed_write_is_reported_and_stays_to_do() {
    let mut session = one_pair_from_winning();
    match_row(&mut session, 1, 2000);
    session.finish(&session.chore(), Err(ErrorKind::StorageFull.into()));
    assert!(summary(&mut session).is_some() && session.needs_saving());
    assert!(session.update(0).unsaved.unwrap().each()[0].contains("disk is full"));
    session.finish(&session.chore(), Ok(()));
    let update = session.update(0);
    assert!(update.unsaved.is_none() && update.notices.len() == 1 && !session.needs_saving());
}

#[test]
fn restarting_resets_the_clock_and_counts_the_game_left_behind_once() {
    let mut session = one_pair_from_winning();
    session.restart(5000).unwrap();
    session.restart(6000).unwrap();
    let game = session.update(6500).sitting.unwrap().game;
    assert_eq!((game.elapsed_ms, game.pairs_left), (500, 2));
    let outcomes: Vec<Outcome> =
        session.profile.records.results().iter().map(|r| r.outcome).collect();
    assert_eq!(outcomes, [Outcome::Abandoned]);
}

#[test]
fn a_saved_game_whose_result_is_stored_does_not_come_back() {
    let mut session = one_pair_from_winning();
    let found = |session: &Session| session.chore().game.zip(session.game().cloned());
    assert!(Session::new(Found { game: found(&session), ..Found::default() }).game().is_some());
    let game = found(&session);
    match_row(&mut session, 1, 2000);
    let profile = Profile::clone(&session.profile);
    assert!(Session::new(Found { game, profile, ..Found::default() }).game().is_none());
}

#[test]
fn a_game_stays_with_whoever_began_it_and_no_player_is_forgotten() {
    let mut session = one_pair_from_winning();
    session.rename_player("Nai").unwrap();
    for name in ["Sun", "Ye"] {
        session.change_settings(&Map::from_iter([("player".to_owned(), name.into())])).unwrap();
    }
    match_row(&mut session, 1, 2000);
    assert_eq!(session.profile.records.results()[0].player, "Nai");
    assert_eq!(session.profile.settings.players, ["Nai", "Sun", "Ye"]);
    assert!(session.rename_player("Nai").is_err());
}

#[test]
fn a_bad_setting_changes_no_other() {
    let mut session = Session::new(Found::default());
    let changes = serde_json::json!({"muted": true, "musicVolume": 200});
    assert!(matches!(
        session.change_settings(changes.as_object().unwrap()),
        Err(Failure::Invalid { .. })
    ));
    assert!(!session.profile.settings.muted && !session.needs_saving());
}
