//! The history's file, and the migration that makes it.

use llk_app::Command;
use serde_json::json;

use crate::computer::*;

const MAIN: &str = "history.jsonl";
const BACKUP: &str = "history.jsonl.bak";

#[test]
fn format_2_opens_without_a_word() {
    let history = fixture!("history-2.jsonl");
    let mut pc = Computer::with(&[
        ("profile.json", fixture!("profile-2.json")),
        (MAIN, history),
        (BACKUP, history),
    ]);
    assert_eq!((pc.told(), pc.names()), (String::new(), vec!["奶奶".to_owned(), "Ye".to_owned()]));
    assert_eq!((pc.games_played(), pc.look().settings.lamp), (3, true));
    assert!(pc.book().tables.iter().any(|table| table.practised.is_some()));
    pc.run(Command::RestorePlayer { name: "Sun".into() }).unwrap();
    assert_eq!(pc.games_played(), 2);
}

#[test]
fn a_migration_that_is_cut_off_at_any_step_loses_nothing() {
    let profile = profile_1(2500);
    for steps in 1..20 {
        let mut pc = Computer::new();
        pc.disk.put("profile.json", &profile);
        pc.disk.die_after(steps);
        pc.kill();
        pc.disk.mend();
        pc.kill();
        assert_eq!((pc.games_played(), pc.told()), (2500, String::new()), "{steps}");
        assert_eq!(pc.disk.get(MAIN), pc.disk.get(BACKUP));
        let store = pc.json("profile.json");
        assert_eq!(
            (&store["version"], &store["results"][0]["timeMs"]),
            (&json!(2), &json!(90_000))
        );
    }
}

#[test]
fn a_win_and_a_setting_write_as_much_after_a_long_history_as_after_a_short_one() {
    let [short, long] = [1, 3000].map(|count| {
        let mut pc = Computer::with(&[("profile.json", &profile_1(count))]);
        *pc.disk.bytes_written.lock() = 0;
        pc.set(json!({"muted": true})).unwrap();
        pc.deal(classic());
        pc.win(100);
        *pc.disk.bytes_written.lock()
    });
    assert_eq!(short, long);
}

#[test]
fn whatever_befalls_one_copy_the_other_mends() {
    let harms: [fn(&mut Vec<u8>); _] = [
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[400..900].fill(0),
        |bytes| bytes[500] = 0xff,
        Vec::clear,
    ];
    for harm in harms {
        let mut pc = Computer::with(&[("profile.json", &profile_1(20))]);
        pc.run(Command::RenamePlayer { name: "奶奶".into() }).unwrap();
        let mut bytes = pc.disk.get(MAIN).unwrap();
        harm(&mut bytes);
        pc.disk.put(MAIN, &bytes);
        pc.kill();
        assert!(pc.told().contains("games recovered: 20"));
        pc.disk.put(BACKUP, &bytes[..bytes.len() / 3]);
        pc.kill();
        assert_eq!(
            (pc.told(), pc.games_played(), pc.names()),
            (String::new(), 20, vec!["奶奶".to_owned()])
        );
        assert_eq!(pc.disk.get(MAIN), pc.disk.get(BACKUP));
    }
}

#[test]
fn a_history_that_is_deleted_while_the_game_runs_is_written_again() {
    let mut pc = Computer::with(&[("profile.json", &profile_1(20))]);
    pc.disk.contents.lock().clear();
    pc.deal(classic());
    pc.win(100);
    pc.kill();
    assert_eq!(pc.games_played(), 21);
}

#[test]
fn what_a_later_release_stored_is_no_damage_and_is_still_there_afterwards() {
    let mut pc = Computer::with(&[("profile.json", &profile_1(2))]);
    let history = String::from_utf8(pc.disk.get(MAIN).unwrap()).unwrap();
    let run =
        history.lines().last().unwrap().replace("classic", "marathon").replace("0001", "0007");
    let later = format!(
        "{}{run}\n{{\"trophy\":3}}\n",
        history.replace("\"picture\"", "\"hat\":1,\"picture\"")
    );
    let mut store = pc.json("profile.json");
    (store["pets"], store["settings"]["tiles"]) = (json!(["Bao"]), json!("dragons"));
    for (name, text) in [(MAIN, &later), (BACKUP, &later), ("profile.json", &store.to_string())] {
        pc.disk.put(name, text);
    }
    pc.kill();
    assert_eq!((pc.told(), pc.games_played()), (String::new(), 2));
    pc.run(Command::RenamePlayer { name: "奶奶".into() }).unwrap();
    let (history, store) = (pc.disk.get(MAIN).unwrap(), pc.json("profile.json"));
    let added = String::from_utf8_lossy(history.strip_prefix(later.as_bytes()).unwrap());
    assert!(added.contains("\"hat\":1") && added.contains("奶奶"));
    assert_eq!((&store["pets"], &store["settings"]["tiles"]), (&json!(["Bao"]), &json!("dragons")));
}

#[test]
fn games_that_the_first_release_saved_beside_a_newer_profile_come_in() {
    let mut pc = Computer::with(&[("profile.json", &profile_1(2))]);
    pc.disk.put("profile.v1.json", profile_1(5));
    pc.kill();
    assert_eq!((pc.games_played(), pc.disk.get("profile.v1.json")), (5, None));
}
