use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::launch::Launch;

const PROFILE_1: &[u8] = include_bytes!("../../../tests/fixtures/profile-1.json");
const GAME_1: &[u8] = include_bytes!("../../../tests/fixtures/game-1.json");

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn open(folder: &TempDir) -> (Storage, Found) {
    let instance = Instance::claim(folder.path(), &Launch::default()).unwrap().unwrap();
    Storage::open(folder.path().to_owned(), instance)
}

fn write(storage: &mut Storage, profile: &Profile) -> io::Result<()> {
    storage.write(Some(profile), None, |scratch, profile| fs::write(scratch, render(profile, &[])))
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

fn kept_aside(folder: &TempDir) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
    let aside = paths.filter(|path| path.to_string_lossy().contains(".damaged-"));
    aside.map(|path| fs::read(path).unwrap()).collect()
}

fn sound() -> Profile {
    Profile::read(PROFILE_1).0
}

#[test]
fn format_1_opens_without_a_word() {
    let (_, found) = open(&folder_with(&[("profile.json", PROFILE_1), (GAME, GAME_1)]));
    assert!(found.notices.is_empty() && !found.needs_rewriting && found.profile == sound());
    let view = found.game.unwrap().1.view(0);
    assert_eq!(
        (view.pairs_left, view.help.hints, view.help.reshuffles, view.help.undos),
        (37, 1, 1, 1)
    );
}

#[test]
fn a_damaged_profile_is_kept_and_made_whole_from_its_backup() {
    let zeros = vec![0; PROFILE_1.len()];
    for damaged in [&PROFILE_1[..700], &zeros, b"", b"{}", b"[1, 2]"] {
        let folder = folder_with(&[("profile.json", damaged), ("profile.json.bak", PROFILE_1)]);
        drop(open(&folder));
        let (mut storage, found) = open(&folder);
        assert!(found.profile == sound() && found.needs_rewriting && found.notices.len() == 1);
        write(&mut storage, &found.profile).unwrap();
        drop(storage);
        assert_eq!(kept_aside(&folder), [damaged]);
        assert_eq!(read(&folder, "profile.json"), read(&folder, "profile.json.bak"));
        let (_, again) = open(&folder);
        assert!(again.profile == sound() && again.notices.is_empty());
    }
}

#[test]
fn two_damaged_files_give_what_each_still_has() {
    let (front, back) = (&PROFILE_1[..1200], &PROFILE_1[700..]);
    let folder = folder_with(&[("profile.json", front), ("profile.json.bak", back)]);
    assert_eq!(open(&folder).1.profile, sound());
    assert_eq!(kept_aside(&folder).len(), 2);
}

#[test]
fn a_newer_profile_is_never_written_to_and_new_games_are_not_lost() {
    let newer: &[u8] = br#"{"version": 2, "scores": "in a new form"}"#;
    let folder = folder_with(&[("profile.json", newer), ("profile.json.bak", newer)]);
    let (mut storage, found) = open(&folder);
    assert_eq!(found.notices.len(), 1);
    write(&mut storage, &sound()).unwrap();
    drop(storage);
    assert_eq!([read(&folder, "profile.json"), read(&folder, "profile.json.bak")], [newer, newer]);
    assert_eq!(open(&folder).1.profile, sound());

    // Once the main profile is this version's again, the side file's settings must not come back.
    fs::write(folder.path().join("profile.json"), render(&Profile::default(), &[])).unwrap();
    let (mut storage, Found { mut profile, .. }) = open(&folder);
    profile.settings.lamp = false;
    write(&mut storage, &profile).unwrap();
    drop(storage);
    assert!(profile.records == sound().records && open(&folder).1.profile == profile);
}

#[test]
fn a_profile_that_cannot_be_read_now_is_not_overwritten_later() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("profile.json");
    fs::create_dir(&path).unwrap();
    let (mut storage, found) = open(&folder);
    assert!(storage.secure().is_err() && write(&mut storage, &found.profile).is_err());
    fs::remove_dir(&path).unwrap();
    fs::write(&path, PROFILE_1).unwrap();
    assert_eq!(storage.secure().unwrap(), Some(sound()));
}

#[test]
fn a_write_that_fails_half_way_leaves_the_profile_and_the_game() {
    let folder = folder_with(&[("profile.json", PROFILE_1), (GAME, GAME_1)]);
    let outcome = open(&folder).0.write(Some(&Profile::default()), None, |scratch, _| {
        fs::write(scratch, "{")?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(outcome.is_err() && !folder.path().join("profile.json.tmp").exists());
    assert_eq!([read(&folder, "profile.json"), read(&folder, GAME)], [PROFILE_1, GAME_1]);
}

#[test]
fn an_unreadable_game_is_kept_aside() {
    let folder = folder_with(&[(GAME, &GAME_1[..100])]);
    let (_, found) = open(&folder);
    assert!(found.game.is_none() && found.notices.len() == 1);
    assert_eq!(kept_aside(&folder), [&GAME_1[..100]]);
}
