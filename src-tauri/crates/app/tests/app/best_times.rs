//! The loop of playing again: a new board at once, the clock, the pace, and the records that follow.

use llk_app::{Command, Onward};
use llk_game::{Event, Outcome, Setup};
use serde_json::json;

use crate::computer::{Computer, DAY, classic, small, why};

/// Wins a small board, which has six pairs, in so many seconds for each.
fn win(pc: &mut Computer, seconds: u64) {
    pc.deal(classic());
    pc.win(seconds * 1000);
}

fn give_up(pc: &mut Computer) {
    pc.deal(classic());
    pc.advance(1, 1000);
    pc.deal(classic());
}

fn averages(pc: &Computer) -> [(Option<u32>, Option<u32>); 2] {
    pc.app.table(&classic()).unwrap().averages.map(|it| (it.current, it.best))
}

#[test]
fn a_game_that_is_left_can_be_taken_back_until_the_first_match_and_through_a_kill() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.advance(2, 1000);
    let first = pc.sitting();
    for _ in 0..3 {
        assert!(pc.run(Command::DealAnother).unwrap().replacing.is_none());
    }
    pc.kill();
    let shown = pc.sitting();
    assert_eq!((&shown.game.setup, shown.game.pairs_left), (&classic(), 6));
    assert_eq!((shown.left.unwrap().id, pc.games_played()), (first.id.clone(), 0));

    pc.run(Command::ContinueGame { id: first.id }).unwrap();
    assert_eq!((pc.game().grid, pc.unfinished()), (first.game.grid, vec![4]));

    pc.run(Command::DealAnother).unwrap();
    pc.advance(1, 1000);
    pc.kill();
    assert!(pc.sitting().left.is_none());
    assert_eq!(pc.unfinished(), [5]);
    assert_eq!(pc.book().tables[0].recent[0].outcome, Outcome::Abandoned);
}

#[test]
fn another_board_follows_a_result_and_a_level_starts_over() {
    let mut pc = Computer::new();
    win(&mut pc, 1);
    let won = pc.game().code;
    pc.run(Command::DealAnother).unwrap();
    assert!(pc.game().code != won && pc.sitting().left.is_none() && pc.game().setup == classic());

    pc.deal(Setup::Journey { level: llk_game::Level::all()[0].id.clone() });
    let grid = pc.game().grid;
    pc.advance(1, 1000);
    pc.run(Command::DealAnother).unwrap();
    assert!(pc.game().grid == grid && pc.sitting().left.is_some());
}

#[test]
fn the_time_before_the_faces_show_does_not_count_and_none_after_it_is_given_back() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.wait(1400);
    let start = Command::StartClock { id: pc.sitting().id };
    pc.run(start.clone()).unwrap();
    pc.wait(600);
    pc.run(start).unwrap();
    assert_eq!((pc.game().elapsed_ms, pc.game().dealing), (600, false));

    // A program that never says so has the clock from the deal.
    pc.deal(classic());
    pc.advance(1, 1000);
    pc.run(Command::StartClock { id: pc.sitting().id }).unwrap();
    assert_eq!(pc.game().elapsed_ms, 1000);
}

#[test]
fn the_pace_is_that_of_the_players_best_game_or_an_even_one_where_that_has_no_replay() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.advance(1, 9000);
    pc.win(1000);
    win(&mut pc, 3);
    pc.deal(classic());
    let best = pc.sitting().own_best.unwrap();
    assert_eq!(pc.app.pace(&best, 6), [9000, 10_000, 11_000, 12_000, 13_000, 14_000]);

    let mut old = Computer::with(&[("profile.json", &crate::computer::profile_1(1))]);
    old.deal(classic());
    assert_eq!(old.app.pace(&old.sitting().own_best.unwrap(), 6)[..2], [15_000, 30_000]);
}

#[test]
fn a_result_has_its_figures_and_counts_a_miss_from_before_a_kill() {
    let mut pc = Computer::playing("paths: inside\n1 2 2 1\n3 3 4 4");
    pc.play(crate::computer::pair((0, 0), (0, 3)));
    pc.kill();
    pc.run(Command::Resume).unwrap();
    pc.advance(1, 1000);
    pc.advance(1, 7000);
    let summary = pc.win(2000);
    assert_eq!((summary.misses, summary.longest_combo, summary.pairs_per_minute), (1, 3, 20.0));
}

#[test]
fn only_a_game_that_beats_an_earlier_best_is_a_new_one() {
    let mut pc = Computer::new();
    let is_new_best = |seconds: u64| {
        pc.deal(classic());
        pc.advance(5, seconds * 1000);
        let pair = crate::computer::board_of(&pc.game()).moves()[0];
        pc.play(pair).events.contains(&Event::NewBest)
    };
    assert_eq!([5, 6, 4].map(is_new_best), [false, false, true]);
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_two_unfinished_games_leave_none() {
    let mut pc = Computer::new();
    [1, 2, 3, 4].into_iter().for_each(|seconds| win(&mut pc, seconds));
    assert_eq!(averages(&pc)[0], (None, None));
    win(&mut pc, 10);
    assert_eq!(averages(&pc)[0], (Some(18_000), Some(18_000)));
    give_up(&mut pc);
    assert_eq!(averages(&pc)[0], (Some(34_000), Some(18_000)));
    give_up(&mut pc);
    assert_eq!(averages(&pc)[0], (None, Some(18_000)));
    (0..11).for_each(|_| win(&mut pc, 2));
    pc.kill();
    assert_eq!(averages(&pc), [(Some(12_000), Some(12_000)); 2]);
    assert_eq!(pc.app.table(&classic()).unwrap().recent.len(), 12);
}

#[test]
fn todays_best_is_of_today_and_the_most_played_table_comes_first() {
    let mut pc = Computer::new();
    [1, 4].into_iter().for_each(|seconds| win(&mut pc, seconds));
    *pc.clock.unix.lock() += DAY;
    pc.wait(200);
    assert_eq!(pc.app.table(&classic()).unwrap().today, None);
    [3, 2].into_iter().for_each(|seconds| win(&mut pc, seconds));
    pc.deal(Setup::Puzzle { recipe: small() });
    pc.win(1000);
    assert_eq!(pc.app.table(&classic()).unwrap().today, Some(12_000));
    assert_eq!(pc.app.records().entries[0].setup, classic());
}

#[test]
fn a_fresh_start_empties_one_players_tables_keeps_their_stars_and_can_be_undone() {
    let mut pc = Computer::new();
    pc.become_player("Sun");
    win(&mut pc, 5);
    pc.become_player("Mei");
    pc.deal(Setup::Journey { level: llk_game::Level::all()[0].id.clone() });
    pc.win(1000);
    *pc.clock.unix.lock() += 9 * DAY;
    win(&mut pc, 1);
    *pc.clock.unix.lock() -= 8 * DAY;
    let before = pc.book();

    pc.run(Command::StartRecordsAfresh).unwrap();
    assert_eq!((pc.games_played(), pc.book().tables.len()), (0, 1));
    assert!(pc.app.shelf().headway.stars > 0);
    pc.run(Command::RestoreRecords).unwrap();
    assert_eq!(pc.book(), before);

    // A game counts after it, whatever the clock says.
    pc.run(Command::StartRecordsAfresh).unwrap();
    *pc.clock.unix.lock() -= DAY;
    win(&mut pc, 3);
    pc.kill();
    let mut there = Computer::another();
    there.import(pc.export());
    for pc in [&pc, &there] {
        let times: Vec<_> = pc.book().tables[0].top.iter().map(|it| it.time_ms).collect();
        assert_eq!(times, [18_000, 30_000]);
    }
    there.run(Command::RestoreRecords).unwrap();
    assert_eq!(there.games_played(), 3);
}

#[test]
fn the_large_button_goes_on_with_what_was_done_last() {
    let mut pc = Computer::new();
    let level = |at: usize| Setup::Journey { level: llk_game::Level::all()[at].id.clone() };
    assert_eq!(pc.look().onward, Onward::Usual);
    pc.deal(classic());
    pc.advance(1, 1000);
    let id = pc.sitting().id;
    pc.deal(level(0));
    pc.win(1000);
    pc.kill();
    assert!(matches!(pc.look().onward, Onward::Level { setup, .. } if setup == level(1)));
    pc.run(Command::ContinueGame { id: id.clone() }).unwrap();
    assert_eq!(pc.look().onward, Onward::Continue { id });
    pc.win(1000);
    assert_eq!(pc.look().onward, Onward::Usual);
}

#[test]
fn a_newcomer_learns_on_a_small_board_and_can_still_ask_for_no_clock() {
    let mut pc = Computer::new();
    pc.run(Command::StartLesson).unwrap();
    pc.advance(1, 1000);
    assert_eq!(pc.game().pairs_total, 24);
    pc.set(json!({"setup": Setup::Relaxed { recipe: small() }})).unwrap();
    assert_eq!(pc.look().onward, Onward::Usual);
    pc.deal(classic());
    assert_eq!(pc.games_played(), 0);
}

#[test]
fn each_mode_remembers_each_players_choices() {
    let mut pc = Computer::new();
    pc.become_player("Mei");
    let relaxed = Setup::Relaxed { recipe: small() };
    for setup in [classic(), relaxed.clone(), Setup::Puzzle { recipe: small() }] {
        let changes = json!({"setup": setup}).as_object().unwrap().clone();
        pc.start(Command::ChooseGame { setup, changes }).unwrap();
    }
    pc.become_player("Sun");
    pc.set(json!({"setup": Setup::default()})).unwrap();
    pc.kill();
    let others = pc.become_player("Mei").settings.other_modes;
    assert_eq!([&others["classic"].setup, &others["relaxed"].setup], [&classic(), &relaxed]);
}

#[test]
fn a_name_that_exists_in_any_letter_case_is_not_added_again() {
    let mut pc = Computer::new();
    pc.run(Command::AddPlayer { name: "Émile".into() }).unwrap();
    for name in ["Émile", "éMILE ", "Éｍｉｌｅ"] {
        let answer = pc.run(Command::AddPlayer { name: name.into() });
        assert_eq!(why(answer), "Another player has that name.");
    }
    pc.run(Command::RenamePlayer { name: "ÉMILE".into() }).unwrap();
    assert_eq!(pc.names(), ["ÉMILE"]);
}

#[test]
fn a_challenge_waits_for_start_and_its_reply_names_both_times_wherever_it_is_pasted() {
    let (mut here, mut there) = (Computer::new(), Computer::another());
    here.become_player("Mei");
    here.deal(classic());
    let challenge = here.win(2000).challenge.unwrap();

    there.become_player("Sun");
    let update = there.paste(&challenge).unwrap();
    let shown = update.challenge.unwrap();
    assert!(update.sitting.is_none() && shown.rival.is_none());
    assert_eq!(
        (&*shown.sender.name, shown.sender.time_ms, shown.setup),
        ("Mei", 12_000, classic())
    );
    there.wait(5000);
    there.run(Command::AcceptChallenge).unwrap();
    let reply = there.win(1000).challenge.unwrap();

    let quoted = [format!("{reply}\n> {challenge}"), format!("> {challenge}\n{reply}"), reply];
    for (pc, text) in quoted.iter().flat_map(|text| [(here.twin(1), text), (Computer::new(), text)])
    {
        let update = { pc }.paste(text).unwrap();
        let shown = update.challenge.unwrap();
        let claims = [shown.sender, shown.rival.unwrap()].map(|it| (it.name, it.time_ms));
        assert_eq!(claims, [("Sun".into(), 6000), ("Mei".into(), 12_000)]);
        assert!(update.unfinished.is_empty());
    }
}

#[test]
fn closing_a_replay_brings_back_the_review_and_the_result_under_it() {
    let mut pc = Computer::new();
    win(&mut pc, 1);
    let first = pc.sitting().id;
    win(&mut pc, 2);
    let second = pc.sitting().id;
    pc.run(Command::ReviewGame { id: first.clone() }).unwrap();
    assert!(pc.run(Command::WatchReplay { id: first.clone() }).unwrap().review.is_none());
    let update = pc.run(Command::CloseReplay).unwrap();
    assert_eq!((update.review.unwrap().result.id, update.sitting.unwrap().id), (first, second));
}

#[test]
fn a_name_that_is_given_after_the_win_is_on_its_challenge() {
    let mut pc = Computer::new();
    win(&mut pc, 1);
    pc.run(Command::RenamePlayer { name: "奶奶".into() }).unwrap();
    let text = pc.sitting().summary.unwrap().challenge.unwrap();
    assert_eq!(Computer::new().paste(&text).unwrap().challenge.unwrap().sender.name, "奶奶");
}

#[test]
fn a_game_that_was_left_stays_with_its_player_when_a_merge_is_undone() {
    let mut pc = Computer::new();
    pc.become_player("Sun");
    pc.deal(classic());
    pc.advance(1, 1000);
    pc.become_player("Mei");
    pc.run(Command::MergePlayer { name: "Sun".into(), into: "Mei".into() }).unwrap();
    pc.run(Command::DealAnother).unwrap();
    pc.run(Command::RestorePlayer { name: "Sun".into() }).unwrap();
    pc.advance(1, 1000);
    pc.become_player("Sun");
    assert_eq!(pc.unfinished(), [5]);
}
