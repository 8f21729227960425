//! The real disk, in a folder with Chinese letters and spaces in its path. These run under Wine too.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use llk_app::{Command, Disk, Files};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::computer::*;

/// A computer with the data folder that a release wrote.
fn upgraded(release: &str) -> (TempDir, PathBuf, Computer<Disk>) {
    let home = tempfile::Builder::new().prefix("王奶奶 的 电脑").tempdir().unwrap();
    let folder = home.path().join("App Data").join("连连看 纪录");
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures");
    let release = fixtures.join(release).join("data");
    for inner in
        ["", "games", "replays", "workshop"].into_iter().filter(|it| release.join(it).exists())
    {
        fs::create_dir_all(folder.join(inner)).unwrap();
        for file in fs::read_dir(release.join(inner)).unwrap().map(Result::unwrap) {
            if file.path().is_file() {
                fs::copy(file.path(), folder.join(inner).join(file.file_name())).unwrap();
            }
        }
    }
    (home, folder.clone(), Computer::on(Disk::default().into(), folder))
}

#[test]
fn the_first_releases_folder_is_migrated_played_in_and_exported() {
    let (home, _, mut pc) = upgraded("release-1");
    assert_eq!((pc.told(), pc.names()), (String::new(), vec!["奶奶".to_owned(), "Sun".to_owned()]));
    pc.run(Command::Resume).unwrap();
    pc.win(100);
    pc.quit();
    assert_eq!((pc.games_played(), pc.look().unsaved), (5, None));
    for result in pc.book().tables.into_iter().flat_map(|table| table.top) {
        pc.run(Command::WatchReplay { id: result.id }).unwrap();
    }
    let export = home.path().join("我的 纪录.json");
    pc.picking(&export).export_profile();
    pc.picking(&export).import_profile();
    assert_eq!(pc.told(), "Games exported: 9.\nNew games imported: 0.");
}

#[test]
fn one_process_at_a_time_has_the_folder() {
    let (_home, folder, pc) = upgraded("release-1");
    assert_eq!(Disk::default().lock(&folder).unwrap_err().kind(), ErrorKind::WouldBlock);
    drop(pc);
    Disk::default().lock(&folder).unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_flushed_at_all_is_no_failure() {
    let device = Path::new("/dev/null");
    assert!(fs::File::open(device).unwrap().sync_all().is_err());
    Disk::default().flush(device).unwrap();
}

#[cfg(windows)]
#[test]
fn a_file_that_is_really_held_is_waited_for() {
    use std::os::windows::fs::OpenOptionsExt;
    let (_home, folder, mut pc) = upgraded("release-1");
    let path = folder.join("profile.json");
    let held = fs::File::options().read(true).share_mode(0).open(&path).unwrap();
    assert!(fs::remove_file(&path).is_err());
    pc.send(Command::RenamePlayer { name: "Bao".into() }).unwrap();
    std::thread::scope(|scope| {
        let saving = scope.spawn(|| pc.app.save());
        // The history's backup is written just before the first try to read the held file.
        let backup = || fs::read_to_string(folder.join("history.jsonl.bak")).unwrap_or_default();
        while !backup().contains("Bao") && !saving.is_finished() {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(held);
        assert!(saving.join().unwrap());
    });
    assert!(fs::read_to_string(&path).unwrap().contains("Bao"));
}

/// `answers.json` is what that release said of its folder.
#[test]
fn the_second_releases_folder_opens_whole_and_again_after_a_restart() {
    let (_home, _, mut pc) = upgraded("release-2");
    let answers: Value = serde_json::from_str(fixture!("release-2/answers.json")).unwrap();
    for _ in 0..2 {
        assert_eq!(pc.told(), "");
        for (name, stored) in answers.as_object().unwrap() {
            let (update, book) = (pc.become_player(name), pc.book());
            let mut top: Vec<_> = book.tables.iter().flat_map(|table| &table.top).collect();
            top.sort_by_key(|it| &it.id);
            let mut unfinished: Vec<_> =
                update.unfinished.iter().map(|it| (&it.id, it.pairs_left)).collect();
            unfinished.sort();
            let settings = &update.settings;
            let found = json!({
                "settings": {"textSize": settings.text_size, "language": settings.language, "album": settings.album},
                "picture": update.players.iter().find(|it| it.name == *name).unwrap().picture,
                "tally": book.tally,
                "tables": top.iter().map(|it| (&it.id, it.time_ms, it.score)).collect::<Vec<_>>(),
                "unfinished": unfinished,
                "stars": pc.app.levels().levels[0].stars,
            });
            assert_eq!(found, *stored, "{name}");
            for result in top {
                pc.run(Command::WatchReplay { id: result.id.clone() }).unwrap();
            }
            pc.run(Command::CloseReplay).unwrap();
        }
        let former = pc.look().former_players.into_iter().map(|it| (it.name, it.merged_into));
        assert!(former.eq([("Mei".into(), Some("Sun".into())), ("Bo".into(), None)]));
        assert_eq!(pc.app.boards().items[0].sketch.name, "Gate");
        assert_eq!(
            (
                pc.app.albums().items[0].count,
                pc.app.list(&pc.app.lists().items[0].id).unwrap().pairs.len()
            ),
            (3, 10)
        );
        let draft = pc.app.draft();
        assert_eq!(draft.list.as_ref().unwrap().1.preview().pairs, [["red", "红"], ["blue", "蓝"]]);
        assert_eq!(
            (&*draft.board.unwrap().1.name, &*draft.list.unwrap().1.name),
            ("Half done", "Week 2")
        );
        pc.quit();
    }
    // Each unfinished game has kept what stood beside it, and can be played on.
    let mut beside = Vec::new();
    for name in ["奶奶", "Sun"] {
        for game in pc.become_player(name).unfinished {
            let shown = pc.run(Command::ContinueGame { id: game.id }).unwrap().sitting.unwrap();
            beside.push((shown.ghost.is_some(), shown.drill.is_some(), shown.game.pictured));
            pc.advance(1, 100);
            assert_eq!(pc.game().pairs_left, shown.game.pairs_left - 1);
        }
    }
    beside.retain(|it| *it != (false, false, false));
    assert_eq!(beside, [(true, false, false), (false, false, true), (false, true, false)]);
}
