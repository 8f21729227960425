//! The Run and Relaxed games, as the application keeps them.

use llk_app::Command;
use llk_engine::{Difficulty, Language, Mark, Recipe, Shape};
use llk_game::{Detail, Outcome, Setup, Status, TextSize};
use serde_json::json;

use crate::computer::{Computer, classic, small, why};

const RUN: Setup = Setup::Run { pace: Difficulty::Hard, gifts: false };

fn relaxed() -> Setup {
    Setup::Relaxed { recipe: small() }
}

#[test]
fn a_run_survives_a_kill_between_stages_and_ends_in_a_table_of_its_own() {
    let mut pc = Computer::new();
    pc.deal(RUN);
    let code = pc.game().code.unwrap();
    pc.advance(usize::MAX, 400);
    pc.kill();
    let unfinished = pc.look().unfinished.remove(0);
    assert_eq!(unfinished.stage, Some(2));
    pc.run(Command::ContinueGame { id: unfinished.id }).unwrap();
    assert!(pc.game().stage.unwrap().next.is_some());
    pc.run(Command::Resume).unwrap();
    pc.wait(600_000);
    let result = pc.sitting().summary.unwrap().result;
    assert_eq!((result.outcome, result.stage), (Outcome::OutOfLives, Some(2)));
    // Four lives, each with a bar that turned urgent and was then filled or ended.
    assert_eq!(*pc.window.urgency.lock(), [true, false].repeat(4));

    pc.kill();
    let table = pc.book().tables.remove(0);
    assert_eq!((table.top, table.furthest), (vec![result.clone()], Some(2)));
    pc.run(Command::WatchReplay { id: result.id }).unwrap();
    pc.paste(&format!("来闯这一局 {code}")).unwrap();
    assert_eq!((pc.game().setup, pc.game().practised), (RUN, true));
}

#[test]
fn relaxed_counts_the_boards_that_each_player_clears_and_nothing_else() {
    let mut pc = Computer::new();
    pc.become_player("Nai");
    pc.deal(classic());
    pc.win(100);
    for _ in 0..2 {
        pc.deal(relaxed());
        pc.advance(1, 100);
        pc.deal(relaxed());
        for help in [Command::Hint, Command::Reshuffle, Command::Undo] {
            pc.run(help).unwrap();
        }
        assert_eq!(pc.game().elapsed_ms, 0);
        let summary = pc.win(100);
        assert_eq!((summary.placing, summary.result.score), (None, 0));
    }
    pc.kill();
    let book = pc.book();
    assert_eq!((book.tally.played, book.tally.streak), (1, 1));
    assert_eq!((book.tables[1].tally.played, book.tables[1].top.len()), (2, 0));
    for (name, count) in [("Nai", 2), ("Sun", 0)] {
        pc.become_player(name);
        pc.deal(relaxed());
        assert_eq!(pc.sitting().boards_cleared, count);
    }
}

#[test]
fn a_newcomer_who_wants_no_clock_is_guided_through_a_relaxed_game() {
    let mut pc = Computer::new();
    let recipe = Recipe { rows: 6, cols: 8, kinds: 10, difficulty: Difficulty::Easy, ..small() };
    for (recipe, is_guided) in
        [(recipe, true), (Recipe { rows: 2, cols: 2, kinds: 1, ..recipe }, false)]
    {
        pc.set(json!({"setup": Setup::Relaxed { recipe }})).unwrap();
        let sitting = pc.run(Command::StartLesson).unwrap().sitting.unwrap();
        assert_eq!((sitting.game.mode.gentle, sitting.guide.is_some()), (true, is_guided));
    }
}

#[test]
fn what_play_deals_and_the_size_of_text_follow_the_player() {
    let mut pc = Computer::new();
    pc.become_player("Nai");
    pc.set(json!({"setup": relaxed(), "textSize": "largest"})).unwrap();
    pc.set(json!({"player": "Sun", "textSize": "normal"})).unwrap();
    pc.set(json!({"setup": RUN, "muted": true})).unwrap();
    pc.kill();
    for (name, setup, size) in
        [("Nai", relaxed(), TextSize::Largest), ("Sun", RUN, TextSize::Normal)]
    {
        let settings = pc.become_player(name).settings;
        assert_eq!((settings.setup, settings.text_size, settings.muted), (setup, size, true));
    }
    let settings = pc.run(Command::DeletePlayer { name: "Sun".into() }).unwrap().settings;
    assert_eq!((&*settings.player, settings.text_size), ("Nai", TextSize::Largest));
}

#[test]
fn a_shape_is_played_and_named_in_each_mode_that_offers_it() {
    let recipe = small().shaped(Shape::try_from("pagoda".to_owned()).unwrap());
    let mut pc = Computer::new();
    for setup in [
        Setup::Classic { recipe, limit: None },
        Setup::Puzzle { recipe },
        Setup::Relaxed { recipe },
    ] {
        pc.deal(setup);
        let Detail::Shape { name } = &pc.game().mode.details[0] else { panic!() };
        assert_eq!(name.text(Language::English), "Pagoda");
        pc.win(0);
        assert_eq!(pc.game().status, Status::Won);
    }
}

#[test]
fn a_game_with_special_tiles_is_its_modes_one_unfinished_game_and_survives_a_kill() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.deal(Setup::Marked {
        marks: Mark::DEALT.iter().copied().collect(),
        setup: Setup::default().into(),
    });
    pc.run(Command::Reshuffle).unwrap();
    let before = pc.game();
    pc.kill();
    assert_eq!(
        (pc.unfinished().len(), pc.game().marks, pc.game().grid),
        (1, before.marks, before.grid)
    );
    pc.paste(&format!("试试这个：{}。", before.code.unwrap())).unwrap();
    assert_eq!(pc.game().setup, before.setup);
    assert!(why(pc.paste("1i 1d\n2l 2f3")).contains("no key"));
}
