//! Whatever is deleted in the workshop can be brought back.

use llk_app::{Change, Command, Craft, Draft};
use serde_json::json;

use crate::computer::*;
use crate::drills::list_of;
use crate::workshop::{GATE, ID, change, drop_folder, keep, sketch};

fn bring_all_back(pc: &mut Computer) {
    pc.kill();
    for thing in pc.app.deleted().items {
        change(pc, Change::BringBack { id: thing.id });
    }
    assert!(pc.app.deleted().items.is_empty());
}

#[test]
fn a_board_a_list_an_album_and_a_draft_come_back_as_they_were() {
    let mut pc = Computer::new();
    keep(&mut pc, GATE);
    change(&mut pc, Change::KeepList { id: ID.into(), list: list_of(3) });
    drop_folder(&pc, 2);
    let draft = Draft { board: Some((ID.into(), sketch(TINY))), list: None };
    change(&mut pc, Change::KeepDraft { draft });
    let all =
        |pc: &Computer| json!([pc.app.boards(), pc.app.lists(), pc.app.albums(), pc.app.draft()]);
    let (before, album) = (all(&pc), pc.app.albums().items[0].id.clone());
    for (craft, id) in [(Craft::Board, ID), (Craft::List, ID), (Craft::Album, &album)] {
        change(&mut pc, Change::Delete { craft, id: id.into() });
    }
    change(&mut pc, Change::DiscardDraft { craft: Craft::Board });
    assert_eq!(all(&pc), all(&Computer::new()));
    bring_all_back(&mut pc);
    assert_eq!(all(&pc), before);
}

#[test]
fn an_unfinished_game_keeps_its_faces_whatever_is_done_to_their_album() {
    let mut pc = Computer::new();
    drop_folder(&pc, 3);
    let id = pc.app.albums().items[0].id.clone();
    pc.set(json!({"album": id})).unwrap();
    pc.deal(classic());
    let faces = pc.app.faces();
    let crops = faces.iter().flatten().zip(0..).map(|(it, at)| (at > 0).then_some(it.crop));
    change(
        &mut pc,
        Change::KeepAlbum { id: id.clone(), name: "Trip".into(), crops: crops.collect() },
    );
    assert_eq!((pc.app.albums().items[0].count, pc.app.faces()), (2, faces.clone()));
    change(&mut pc, Change::Delete { craft: Craft::Album, id });
    pc.kill();
    assert_eq!((pc.look().settings.album, pc.app.faces()), (None, faces));
    bring_all_back(&mut pc);
    assert_eq!(pc.app.albums().items.iter().map(|it| it.count).collect::<Vec<_>>(), [3]);
}

#[test]
fn only_a_second_deletion_is_for_good() {
    let mut pc = Computer::new();
    keep(&mut pc, GATE);
    change(&mut pc, Change::Delete { craft: Craft::Board, id: ID.into() });
    let id = pc.app.deleted().items[0].id.clone();
    change(&mut pc, Change::Delete { craft: Craft::Deleted, id: id.clone() });
    assert!(pc.disk.names("workshop").is_empty());
    let change = Change::BringBack { id };
    assert!(why(pc.run(Command::ChangeWorkshop { change })).contains("no longer"));
}
