//! Own boards, albums and lists: keeping, playing and sharing them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use llk_app::{Arrival, Change, Command, Craft, Draft, Target};
use llk_engine::{Cell, Drawing, Language, Mark};
use llk_game::{Outlook, Setup};
use llk_workshop::{Sketch, WordList};
use serde_json::json;

use crate::computer::*;

pub(crate) const GATE: &str = "name: “Gate”\n.oooo.\noo..oo\noo..oo";
pub(crate) const ID: &str = "00000000000000aa";

pub(crate) fn sketch(text: &str) -> Sketch {
    Drawing::from_bytes(text.as_bytes()).unwrap().into()
}

pub(crate) fn change(pc: &mut Computer, change: Change) -> Option<Arrival> {
    pc.run(Command::ChangeWorkshop { change }).unwrap().arrival
}

pub(crate) fn keep(pc: &mut Computer, text: &str) {
    change(pc, Change::KeepBoard { id: ID.into(), sketch: sketch(text) });
}

pub(crate) fn picture(shade: u8) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 6, Rgb([shade, 0, 0])).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub(crate) fn drop_folder(pc: &Computer, count: u8) -> String {
    (0..count).for_each(|n| pc.disk.put(&format!("Trip/{n:02}.PNG"), picture(5 * n)));
    pc.drop_files(&["Trip"]);
    pc.told()
}

#[test]
fn an_outline_is_dealt_anew_each_time_and_its_games_are_saved_ranked_and_replayed() {
    let mut pc = Computer::playing(GATE);
    let (setup, first) = (pc.game().setup, pc.game().grid);
    assert!(matches!(setup, Setup::Outlined { .. }) && pc.game().code.is_none());
    pc.advance(2, 500);
    pc.kill();
    pc.run(Command::Resume).unwrap();
    let id = pc.win(500).result.id;
    pc.run(Command::Restart).unwrap();
    assert!(pc.game().practised && pc.game().grid == first);
    pc.deal(setup.clone());
    assert!(!pc.game().practised && pc.game().grid != first);
    assert_eq!(pc.win(400).placing.unwrap().of, 2);
    pc.quit();
    pc.run(Command::WatchReplay { id }).unwrap();
    assert_eq!(pc.game().grid, first);
    let marks = vec![Mark::Ice].into();
    pc.deal(Setup::Marked { marks, setup: setup.into() });
    assert!(pc.game().marks.iter().any(|it| it.mark == Mark::Ice));
    assert!(why(pc.paste("paths: inside\no#\n#o")).contains("no way to fill"));
}

#[test]
fn a_grid_of_ones_is_asked_about_where_the_answer_matters() {
    let mut pc = Computer::new();
    let asked = pc.paste("1 1 1 1\n1 0 0 1\n1 1 1 1").unwrap();
    assert!(matches!(asked.arrival, Some(Arrival::Either { .. })) && asked.sitting.is_none());
    pc.paste("1 1\n0 0").unwrap();
    assert!(matches!(pc.game().setup, Setup::Drawn { .. }));
}

#[test]
fn the_lamp_says_what_is_proved_and_what_is_missing() {
    let pc = Computer::new();
    let judge = |sketch: &Sketch| {
        let it = pc.app.judge(sketch);
        (it.outlook, it.note.map(|it| it.text(Language::English)), it.cells)
    };
    assert_eq!(judge(&sketch(TINY)).0, Some(Outlook::Winnable));
    assert_eq!(judge(&sketch("1 2\n2 1")).0, Some(Outlook::Lost));
    assert_eq!(judge(&sketch("ooo\no.o")).2, [Cell::new(0, 1)]);
    let odd = Sketch { grid: vec![vec![1, 1], vec![2, 0]], ..sketch(TINY) };
    assert!(matches!(judge(&odd), (None, Some(_), cells) if cells == [Cell::new(1, 0)]));
    assert!(judge(&sketch("oi oi\noi oi")).1.unwrap().contains("no way to fill"));
}

#[test]
fn a_shared_board_arrives_as_it_left_whatever_its_name() {
    for text in [GATE, "shift: down\no  oi ok\nof %  ol\n#  o  .", "1f5 2\n1 2"] {
        for name in ["shift: up", "[[1,2],[2,1]]", "1 1", "<b>“门”</b>"] {
            let (mut here, mut there) = (Computer::new(), Computer::new());
            let sketch = Sketch { name: name.into(), ..sketch(text) };
            change(&mut here, Change::KeepBoard { id: ID.into(), sketch: sketch.clone() });
            here.picking("out.llk").export_board(ID);
            let text = String::from_utf8(here.disk.get("out.llk").unwrap()).unwrap();
            change(&mut there, Change::Aim { target: Some(Target::Boards) });
            for _ in 0..2 {
                there.paste(&text).unwrap();
            }
            change(&mut there, Change::Aim { target: None });
            assert!(there.app.boards().items.into_iter().map(|it| it.sketch).eq([sketch]));
            there.paste(&text).unwrap();
        }
    }
}

#[test]
fn a_kill_at_any_step_of_a_write_leaves_the_old_thing_or_the_new() {
    let draft = |text| Draft { board: Some((ID.into(), sketch(text))), list: None };
    let mut outcomes = Vec::new();
    for steps in 0..14 {
        let mut pc = Computer::new();
        keep(&mut pc, GATE);
        change(&mut pc, Change::KeepDraft { draft: draft(GATE) });
        pc.disk.die_after(steps);
        let changes = [
            Change::KeepBoard { id: ID.into(), sketch: sketch(TINY) },
            Change::KeepDraft { draft: draft(TINY) },
        ];
        let kept = changes.map(|change| pc.send(Command::ChangeWorkshop { change }).is_ok());
        pc.disk.mend();
        pc.kill();
        let expected = kept.map(|is_kept| if is_kept { TINY } else { GATE });
        assert_eq!(pc.app.boards().items[0].sketch, sketch(expected[0]));
        assert_eq!(pc.app.draft(), draft(expected[1]));
        outcomes.push(kept);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [[false, false], [true, false], [true, true]]);
}

#[test]
fn stored_things_open_and_those_that_do_not_are_left_alone() {
    let lines: Vec<&str> = fixture!("workshop-1.jsonl").lines().collect();
    let names = [
        "board-00000000000000a1",
        "album-00000000000000a2",
        "list-00000000000000a3",
        "draft-0000000000000000",
    ];
    let mut pc = Computer::new();
    names
        .iter()
        .zip(&lines)
        .for_each(|(name, line)| pc.disk.put(&format!("workshop/{name}.json"), line));
    assert_eq!(pc.app.boards().items[0].outline, "oi/#o/o.");
    assert!(pc.app.album("00000000000000a2").unwrap().is_sound());
    assert_eq!(pc.app.list(&pc.app.lists().items[0].id).unwrap().pairs, [["cat", "猫"]]);
    assert_eq!(pc.app.draft().list.unwrap().1.text, "cat =");

    let newer = lines[0].replace("\"version\":1", "\"version\":2");
    pc.disk.put(&format!("workshop/board-{ID}.json"), &newer);
    assert!(pc.app.boards().incomplete && pc.app.boards().items.len() == 1);
    pc.picking("out.json").export_profile();
    assert_eq!(pc.json("out.json")["workshop"][1]["version"], 2);
    keep(&mut pc, TINY);
    assert_eq!(pc.disk.matching("damaged"), [newer.into_bytes()]);
}

#[test]
fn an_export_carries_the_workshop_and_twice_is_once() {
    let (mut here, mut there) = (Computer::new(), Computer::new());
    keep(&mut here, GATE);
    keep(&mut there, TINY);
    drop_folder(&here, 2);
    here.paste(fixture!("words-1.llkw")).unwrap();
    here.picking("out.json").export_profile();
    there.disk.put("in.json", here.disk.get("out.json").unwrap());
    for is_first in [true, false] {
        there.picking("in.json").import_profile();
        assert_eq!(there.told().contains("New in the workshop: 3"), is_first);
    }
    there.quit();
    assert_eq!((there.app.boards().items.len(), there.app.albums().items[0].count), (2, 2));
    assert_eq!(there.app.lists().items[0].name, "三年级");
    assert!(there.json("profile.json").get("workshop").is_none());
    change(&mut there, Change::Delete { craft: Craft::Board, id: ID.into() });
    assert_eq!(there.app.boards().items[0].sketch.name, "Gate");
}

#[test]
fn a_folder_becomes_an_album_and_bad_files_are_named() {
    let pc = Computer::new();
    pc.disk.put("Trip/0 cut.png", &picture(1)[..40]);
    pc.disk.put("Trip/0 phone.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0");
    pc.disk.put("Trip/._00.png", "macOS");
    pc.disk.put("Trip/notes.txt", "no picture");
    let told = drop_folder(&pc, 45);
    for part in
        ["added: 42", "0 cut.png – The picture is damaged", "0 phone.HEIC – HEIC", "left out: 3"]
    {
        assert!(told.contains(part) && !told.contains("._") && !told.contains("notes"), "{told}");
    }
    assert!(pc.look().workshop.importing.is_none());
    assert_eq!(
        (&*pc.app.albums().items[0].cover.name, pc.app.albums().items[0].count),
        ("Trip", 42)
    );
}

#[test]
fn a_game_with_own_pictures_counts_for_the_journey_and_for_no_table() {
    let mut pc = Computer::new();
    drop_folder(&pc, 2);
    pc.set(json!({"album": pc.app.albums().items[0].id})).unwrap();
    let level = Setup::Journey { level: llk_game::Level::all()[0].id.clone() };
    for setup in [classic(), level] {
        pc.deal(setup);
        let summary = pc.win(200);
        assert!(
            summary.result.pictured && summary.placing.is_none() && summary.board_best.is_none()
        );
    }
    pc.quit();
    assert!(pc.book().tables.is_empty() && pc.app.shelf().headway.stars > 0);
    assert_eq!(pc.become_player("Mei").settings.album, None);
    pc.deal(classic());
    assert_eq!(pc.win(900).placing.unwrap().of, 1);
}

#[test]
fn a_dropped_table_is_shown_first_and_a_file_for_a_class_is_kept() {
    let mut pc = Computer::new();
    pc.disk.put("Week 1.csv", "cat,猫\ndog,狗");
    let list = WordList::new("Pets", vec![["cat".into(), "猫".into()]]);
    pc.picking("pets.llkw").export_list(list.clone());
    pc.drop_files(&["pets.llkw"]);
    assert_eq!(pc.app.list(&pc.app.lists().items[0].id).unwrap(), list);
    change(&mut pc, Change::Aim { target: Some(Target::Lists) });
    pc.drop_files(&["Week 1.csv"]);
    let Some(Arrival::Table { list }) = pc.arrived() else { panic!("no table") };
    assert_eq!(list.name, "Week 1");
    assert_eq!(list.preview().pairs, [["cat", "猫"], ["dog", "狗"]]);
}

#[test]
fn an_edited_board_is_what_play_deals_next_for_everyone_who_had_chosen_it() {
    let mut pc = Computer::playing(GATE);
    keep(&mut pc, GATE);
    let setup = pc.game().setup;
    for name in ["Nai", "Sun"] {
        pc.set(json!({"player": name, "setup": setup})).unwrap();
    }
    keep(&mut pc, "oooo\noooo");
    for name in ["Sun", "Nai"] {
        let usual = pc.become_player(name).settings.setup;
        pc.deal(usual);
        assert_eq!((pc.game().grid.len(), pc.game().pairs_left), (2, 4));
    }
}

#[test]
fn a_drop_that_holds_no_file_says_so() {
    let pc = Computer::new();
    pc.drop_files(&[]);
    assert!(pc.told().contains("No file came"));
}
