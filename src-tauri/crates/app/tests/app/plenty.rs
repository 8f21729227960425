//! Albums with more pictures than a game needs, and workshops with a great deal in them.

use std::collections::HashSet;
use std::io::Cursor;

use llk_app::{Change, Command, Disk, Incoming};
use llk_workshop::{Fault, Picture, WordList};
use serde_json::json;

use crate::computer::*;

fn png(shade: u8) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = image::RgbImage::from_pixel(8, 8, image::Rgb([shade * 20, 0, 0]));
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn long_list() -> WordList {
    WordList::new("Long", (0..5000).map(|n| [format!("word {n}"), format!("词 {n}")]).collect())
}

#[test]
fn games_take_an_albums_pictures_in_turn_and_go_on_after_a_restart() {
    let mut pc = Computer::new();
    (0..11).for_each(|shade| pc.disk.put(&format!("Trip/{shade}.png"), png(shade)));
    pc.drop_files(&["Trip"]);
    pc.set(json!({"album": pc.app.albums().items[0].id})).unwrap();
    let mut seen = HashSet::new();
    for _ in 0..3 {
        pc.deal(classic());
        seen.extend(pc.app.faces().into_iter().flatten().take(4).map(|it| it.name));
        pc.win(100);
        pc.quit();
    }
    assert_eq!(seen.len(), 11);
}

#[test]
fn pictures_in_subfolders_are_found_but_no_hidden_ones() {
    let folder = tempfile::tempdir().unwrap();
    let trip = folder.path().join("Trip");
    for (shade, name) in
        (0..).zip(["z.png", "May/1/a.png", "June/b.PNG", ".thumbs/c.png", "June/notes.txt"])
    {
        llk_app::Files::write(&Disk::default(), &trip.join(name), &png(shade)).unwrap();
    }
    let pc = Computer::new();
    pc.app.bring(vec![Incoming::at(std::sync::Arc::new(Disk::default()), &trip)]);
    let album = pc.app.albums().items.remove(0);
    assert_eq!((&*album.cover.name, album.count), ("Trip", 3));
    assert!(album.cover.pictures.iter().map(|it| &it.name).eq(["z", "b", "a"]));
}

#[test]
fn a_progressive_jpeg_is_refused_where_a_plain_one_of_its_size_is_not() {
    let claiming = |is_progressive, side: u16| {
        let mut bytes = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 80);
        encoder.set_progressive(is_progressive);
        encoder.encode(&[90; 16 * 16 * 3], 16, 16, jpeg_encoder::ColorType::Rgb).unwrap();
        let frame = bytes.windows(2).position(|it| matches!(it, [0xff, 0xc0 | 0xc2])).unwrap();
        bytes[frame + 5..frame + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        Picture::read("", &bytes).err()
    };
    assert_eq!((claiming(true, 16), claiming(true, 5500)), (None, Some(Fault::PictureTooHeavy)));
    assert_ne!(claiming(false, 5500), Some(Fault::PictureTooHeavy));
}

#[test]
fn a_lists_setting_is_kept_without_the_page_asking_for_every_card_again() {
    let mut pc = Computer::new();
    let mut keep = |list| {
        let change = Change::KeepList { id: "00000000000000a1".into(), list };
        pc.run(Command::ChangeWorkshop { change }).unwrap().workshop.revision
    };
    let clocked = WordList { clock: true, ..long_list() };
    let renamed = WordList { name: "Short".into(), ..clocked.clone() };
    assert_eq!([keep(long_list()), keep(clocked), keep(renamed.clone())], [1, 1, 2]);
    let card = pc.app.lists().items.remove(0);
    assert_eq!((&*card.name, card.count, pc.app.list(&card.id)), ("Short", 5000, Some(renamed)));
}

#[test]
fn an_untouched_word_game_is_seldom_saved_and_a_match_at_once() {
    let mut pc = Computer::new();
    pc.start(Command::PlayList { list: WordList { clock: true, ..long_list() } }).unwrap();
    let file = pc.disk.names("games/").remove(0);
    let mut versions = HashSet::new();
    for _ in 0..60 {
        pc.wait(1000);
        versions.insert(pc.disk.get(&file).unwrap());
    }
    let in_a_minute: usize = versions.iter().skip(1).map(Vec::len).sum();
    assert!((1..50_000_000 / 60).contains(&in_a_minute), "{in_a_minute}");
    pc.advance(1, 0);
    pc.kill();
    assert_eq!(pc.game().pairs_left, 9);
}
