//! What a win gives: pictures, and what stars open.

use llk_app::{Command, PictureSource};
use llk_engine::{Recipe, Shape};
use llk_game::{Level, Prize, RELAXED_PICTURES, Setup, TileSet};
use serde_json::json;

use crate::computer::{Computer, classic, small};

fn drawing(pc: &Computer) -> Option<String> {
    match pc.sitting().picture?.source {
        PictureSource::Drawing { name } => Some(name),
        PictureSource::Photo { .. } => None,
    }
}

fn level(level: &Level) -> Setup {
    Setup::Journey { level: level.id.clone() }
}

#[test]
fn every_level_and_every_turn_of_relaxed_has_a_drawing_and_there_is_no_other() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets/pictures");
    let files = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
    let mut drawn: Vec<_> =
        files.filter_map(|it| Some(it.to_str()?.strip_suffix(".svg")?.to_owned())).collect();
    let levels = Level::all().iter().chain(Level::wonders()).map(|it| it.id.clone());
    let mut wanted: Vec<_> =
        levels.chain((1..=RELAXED_PICTURES).map(|it| format!("relaxed-{it}"))).collect();
    drawn.sort();
    wanted.sort();
    assert_eq!(drawn, wanted);
}

#[test]
fn relaxed_takes_its_pictures_and_its_shapes_in_turn_and_a_won_board_keeps_its_own() {
    let mut pc = Computer::new();
    let setup = Setup::Relaxed { recipe: small().shaped(Shape::all().next().unwrap()) };
    let changes = json!({"setup": setup, "surprise": true}).as_object().unwrap().clone();
    pc.run(Command::ChooseGame { setup, changes }).unwrap();
    let mut setups = Vec::new();
    for name in ["relaxed-1", "relaxed-2", "relaxed-3"] {
        pc.advance(1, 0);
        pc.kill();
        pc.run(Command::Resume).unwrap();
        pc.win(0);
        assert_eq!(drawing(&pc).unwrap(), name);
        assert!(!setups.contains(&pc.game().setup));
        setups.push(pc.game().setup);
        pc.run(Command::DealAnother).unwrap();
    }
    assert_eq!(pc.app.shelf().relaxed_pictures, 3);
    pc.deal(classic());
    assert_eq!(drawing(&pc), None);
}

#[test]
fn both_journeys_are_open_help_costs_seconds_there_and_their_stars_open_things_together() {
    let mut pc = Computer::new();
    pc.deal(level(&Level::wonders()[0]));
    assert_eq!(drawing(&pc).unwrap(), "first-frost");
    (0..5).for_each(|_| drop(pc.run(Command::Reshuffle).unwrap()));
    assert_eq!(pc.game().elapsed_ms, 50_000);
    pc.start(Command::Restart).unwrap();
    pc.win(0);
    let ids = [0, 1].map(|at| {
        pc.deal(level(&Level::all()[at]));
        pc.win(0).result.id
    });
    let rewards = pc.app.shelf().rewards;
    assert_eq!(rewards[0].prize, Prize::Tiles { tiles: TileSet::Toys });
    assert_eq!((rewards[0].earned_by.as_ref(), &rewards[1].earned_by), (Some(&ids[1]), &None));
    pc.become_player("Sun");
    pc.run(Command::AddPlayer { name: "Mei".into() }).unwrap();
    assert_eq!(pc.app.shelf().rewards[0].earned_by, None);
}

#[test]
fn play_deals_a_run_with_gifts_to_someone_who_chose_one_before_there_were_any() {
    let mut pc = Computer::new();
    let setup: Setup = serde_json::from_value(json!({"mode": "run", "pace": "easy"})).unwrap();
    pc.run(Command::ChooseGame { setup: setup.clone(), changes: <_>::default() }).unwrap();
    assert!(pc.game().stage.unwrap().firecracker.is_some());
    pc.deal(setup);
    assert!(pc.game().stage.unwrap().firecracker.is_none());
}

#[test]
fn a_crate_hides_a_piece_of_the_picture_as_a_tile_does() {
    let mut pc = Computer::new();
    let recipe = Recipe { rows: 6, cols: 8, ..small() };
    let setup = json!({"mode": "marked", "marks": ["crate"], "setup": Setup::Relaxed { recipe }});
    pc.deal(serde_json::from_value(setup).unwrap());
    assert!(!pc.game().marks.is_empty());
    assert_eq!(pc.sitting().picture.unwrap().cells, [[1; 8]; 6]);
}
