//! What an update offers is done, and what it does not offer is refused.

use llk_app::{Action, Command};
use llk_game::Setup;
use llk_workshop::WordList;
use serde_json::{Value, json};

use crate::computer::*;
use crate::rooms::{poll_until, start_race};

/// Whether the result on screen offers Watch, Race and Review. Each is tried, on a new `game`.
fn offered(game: impl Fn() -> Computer) -> [bool; 3] {
    [0, 1, 2].map(|which| {
        let mut pc = game();
        let id = || pc.sitting().summary.unwrap().result.id;
        let (action, command) = match which {
            0 => (Action::Watch { id: id() }, Command::WatchReplay { id: id() }),
            1 => (Action::Race { id: id() }, Command::RaceGhost { id: id() }),
            _ => (Action::Review { id: id() }, Command::ReviewGame { id: id() }),
        };
        let is_offered = pc.look().actions.contains(&action);
        assert_eq!(pc.run(command).is_ok(), is_offered, "{action:?}");
        is_offered
    })
}

fn won(command: Command) -> Computer {
    let mut pc = Computer::new();
    pc.start(command).unwrap();
    pc.win(100);
    pc
}

fn classic_won() -> Computer {
    won(Command::NewGame { setup: classic() })
}

fn reviewing(mut pc: Computer) -> Computer {
    pc.run(Command::ReviewGame { id: pc.sitting().summary.unwrap().result.id }).unwrap();
    pc
}

fn race_won() -> Computer {
    let mut pc = Computer::new();
    start_race(&mut pc);
    pc.advance(usize::MAX, 0);
    poll_until(&pc, |update| update.sitting.as_ref().unwrap().summary.is_some());
    pc
}

#[test]
fn each_result_offers_what_can_be_done_with_it() {
    let relaxed = || won(Command::NewGame { setup: Setup::Relaxed { recipe: small() } });
    let pairs = ["cat", "dog", "ox", "hen"].map(|it| [it.into(), it.to_uppercase() + "!"]);
    let words = || won(Command::PlayList { list: WordList::new("", pairs.to_vec()) });
    let practice = || {
        let mut pc = reviewing(classic_won());
        pc.run(Command::TryFromMove { index: 1 }).unwrap();
        pc.win(100);
        pc
    };
    assert_eq!(offered(classic_won), [true; 3]);
    assert_eq!([offered(relaxed), offered(practice), offered(race_won)], [[false, false, true]; 3]);
    assert_eq!(offered(words), [false; 3]);
}

#[test]
fn trying_from_a_move_leaves_a_race_against_the_computer() {
    let mut pc = reviewing(race_won());
    assert!(pc.look().actions.contains(&Action::TryFromMove));
    assert!(!pc.look().actions.contains(&Action::Start));
    assert!(pc.run(Command::TryFromMove { index: 1 }).unwrap().versus.is_none());
    assert_eq!(pc.game().setup, Setup::Practice);
}

#[test]
fn a_best_game_is_offered_for_as_long_as_its_replay_is_there() {
    let mut pc = classic_won();
    let id = pc.sitting().summary.unwrap().result.id;
    let race = Action::Race { id: id.clone() };
    pc.kill();
    pc.run(Command::RaceGhost { id: id.clone() }).unwrap();
    pc.win(900);
    assert!(pc.look().actions.contains(&race));
    llk_app::Files::remove(&*pc.disk, format!("replays/{id}.llkr").as_ref()).unwrap();
    assert!(!pc.app.actions_for(&[id]).contains(&race));
}

#[test]
fn a_call_by_name_is_answered_and_a_wrong_one_says_what_is_wrong() {
    let pc = Computer::playing(TINY);
    let call = |name, args: Value| {
        let read = |answer: llk_app::Answer| serde_json::from_str::<Value>(answer.get()).unwrap();
        pc.app.call(name, args.as_object().unwrap().clone()).map(read).map_err(read)
    };
    let seq = call("start", json!({})).unwrap()["seq"].take();
    assert!(call("pick_tile", json!({"seq": seq})).unwrap_err().to_string().contains("pick_tile"));
    assert!(call("select_tile", json!({"seq": seq})).unwrap_err().to_string().contains("cell"));
    let click = json!({"seq": seq, "cell": [0, 1]});
    assert_eq!(
        call("select_tile", click.clone()).unwrap()["sitting"]["game"]["selected"],
        json!([0, 1])
    );
    assert_eq!(call("select_tile", click).unwrap_err()["type"], "repeated");
}
