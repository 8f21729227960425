//! The real disk, in a folder with Chinese letters and spaces in its path. These run under Wine too.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use llk_app::{Command, Disk, Files};
use tempfile::TempDir;

use crate::computer::*;

/// A computer with the data folder that the first release wrote.
fn upgraded() -> (TempDir, PathBuf, Computer<Disk>) {
    let home = tempfile::Builder::new().prefix("王奶奶 的 电脑").tempdir().unwrap();
    let folder = home.path().join("App Data").join("连连看 纪录");
    let release =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/release-1/data");
    for inner in ["", "replays"] {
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
    let (home, _, mut pc) = upgraded();
    assert_eq!((pc.told(), pc.names()), (String::new(), vec!["奶奶".to_owned(), "Sun".to_owned()]));
    pc.run(Command::Resume).unwrap();
    pc.win(100);
    pc.quit();
    assert_eq!((pc.games_played(), pc.look().unsaved), (5, None));
    for result in pc.app.records().tables.into_iter().flat_map(|table| table.top) {
        pc.run(Command::WatchReplay { id: result.id }).unwrap();
    }
    let export = home.path().join("我的 纪录.json");
    pc.picking(&export).export_profile();
    pc.picking(&export).import_profile();
    assert_eq!(pc.told(), "Games exported: 9.\nNew games imported: 0.");
}

#[test]
fn one_process_at_a_time_has_the_folder() {
    let (_home, folder, pc) = upgraded();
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
    let (_home, folder, mut pc) = upgraded();
    let path = folder.join("profile.json");
    let held = fs::File::options().read(true).share_mode(0).open(&path).unwrap();
    assert!(fs::remove_file(&path).is_err());
    pc.send(Command::RenamePlayer { name: "Bao".into() }).unwrap();
    std::thread::scope(|scope| {
        let saving = scope.spawn(|| pc.app.save());
        // The scratch file is there just before the first try to replace the held one.
        while !folder.join("profile.json.tmp").exists() && !saving.is_finished() {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(held);
        assert!(saving.join().unwrap());
    });
    assert!(fs::read_to_string(&path).unwrap().contains("Bao"));
}
