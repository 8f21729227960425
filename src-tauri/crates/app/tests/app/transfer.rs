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
