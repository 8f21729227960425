//! Export and import.

use std::path::Path;

use llk_app::Command;

use crate::computer::*;

fn import(pc: &Computer, bytes: impl AsRef<[u8]>) -> String {
    pc.disk.put("in.json", bytes);
    pc.app.import_profile(Path::new("in.json"));
    pc.settle();
    pc.told()
}

fn export(pc: &Computer) -> String {
    pc.app.export_profile(Path::new("out.json"));
    String::from_utf8(pc.disk.get("out.json").unwrap()).unwrap()
}

#[test]
fn an_export_imports_with_its_replays_and_twice_is_once() {
    let mut here = Computer::playing(TINY);
    let id = here.win(500).result.id;
    let text = export(&here);
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let mut there = Computer::new();
        assert!(import(&there, &bytes).starts_with("New games imported: 1"));
        assert!(import(&there, &bytes).starts_with("New games imported: 0"));
        there.quit();
        assert_eq!(there.app.records(), here.app.records());
        there.run(Command::WatchReplay { id: id.clone() }).unwrap();
    }
}

#[test]
fn other_files_say_why_they_do_not_import() {
    let pc = Computer::new();
    for (text, cause) in [
        ("{\"version\": 9}", "newer version"),
        (TINY, "no Lianliankan"),
        (fixture!("replay-1.llkr"), "no Lianliankan"),
    ] {
        assert!(import(&pc, text).contains(cause), "{cause}");
    }
    assert_eq!(pc.app.records().tables, []);
    assert!(import(&pc, &fixture!("profile-1.json").as_bytes()[..900]).contains("only part of it"));
}

#[test]
fn one_bad_replay_costs_no_other() {
    let mut here = Computer::new();
    let ids = [(); 3].map(|()| {
        here.deal(classic());
        here.win(100).result.id
    });
    let text = export(&here);
    for (old, new) in [("\"playedMs\":600", "\"playedMs\":\"?\""), ("\"playedMs\":600", "\"played")]
    {
        let mut there = Computer::new();
        let told = import(&there, text.replacen(old, new, 1));
        assert!(told.contains("Player: 3.") && told.contains("could not be read: 1"), "{told}");
        let watched =
            ids.iter().filter(|&id| there.run(Command::WatchReplay { id: id.clone() }).is_ok());
        assert_eq!(watched.count(), 2);
    }
}

#[test]
fn an_export_imports_at_any_size_and_other_files_only_up_to_the_limit() {
    let mut here = Computer::playing(TINY);
    here.win(100);
    let (there, padding) = (Computer::new(), " ".repeat(65 << 20));
    assert!(import(&there, &padding).contains("larger than 64 MiB"));
    assert!(import(&there, export(&here) + &padding).starts_with("New games imported: 1."));
}

#[test]
fn an_import_brings_a_deleted_player_back() {
    let mut pc = Computer::with(&[("profile.json", &profile_1(3))]);
    let text = export(&pc);
    pc.become_player("Sun");
    pc.run(Command::DeletePlayer { name: "Nai".into() }).unwrap();
    assert!(import(&pc, text).contains("Nai is back"));
    assert_eq!(
        (pc.look().settings.player, pc.app.records().tables[0].top.len()),
        ("Sun".into(), 3)
    );
}

#[test]
fn a_data_folders_profile_says_that_it_is_no_export() {
    assert!(import(&Computer::new(), fixture!("profile-2.json")).contains("only best times"));
}
