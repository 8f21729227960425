//! Adding, renaming, merging, deleting and bringing back.

use std::io::ErrorKind;

use llk_app::Command;

use crate::computer::*;
use crate::memory::Op;

/// Nai, Ye and Sun with one, two and three wins, and an unfinished game each. Sun is playing.
fn family() -> Computer {
    let mut pc = Computer::new();
    for (name, wins) in [("Nai", 1), ("Ye", 2), ("Sun", 3)] {
        pc.become_player(name);
        for _ in 0..wins {
            pc.deal(classic());
            pc.win(100);
        }
        pc.deal(classic());
        pc.advance(wins, 100);
    }
    pc
}

/// Each player's name, games played and unfinished games, as they are and again after a kill.
fn census(pc: &mut Computer) -> String {
    let [before, after] = [(); 2].map(|()| {
        let current = pc.look().settings.player;
        let lines = pc.names().into_iter().map(|name| {
            pc.become_player(&name);
            format!("{name} {} {:?}", pc.games_played(), pc.unfinished())
        });
        let text = lines.collect::<Vec<_>>().join(", ");
        pc.become_player(&current);
        pc.kill();
        text
    });
    assert_eq!(before, after);
    after
}

fn merge(name: &str, into: &str) -> Command {
    Command::MergePlayer { name: name.into(), into: into.into() }
}

fn restore(name: &str) -> Command {
    Command::RestorePlayer { name: name.into() }
}

#[test]
fn spaces_around_a_name_make_no_new_player() {
    let mut pc = family();
    for typed in ["Nai ", " Nai", "Nai\u{3000}"] {
        assert_eq!(pc.become_player(typed).settings.player, "Nai");
    }
    assert!(why(pc.run(Command::RenamePlayer { name: "Ye ".into() })).contains("has that name"));
    pc.become_player(" Mei ");
    assert_eq!(pc.look().settings.players, ["Nai", "Ye", "Sun", "Mei"]);
}

#[test]
fn a_new_name_keeps_games_and_picture_and_frees_the_old_one() {
    let mut pc = family();
    pc.run(Command::SetPicture { picture: 9 }).unwrap();
    pc.run(Command::RenamePlayer { name: "Bao".into() }).unwrap();
    pc.become_player("Sun");
    assert_eq!(census(&mut pc), "Nai 1 [5], Ye 2 [4], Bao 3 [3], Sun 0 []");
    assert!(pc.look().players.iter().map(|player| player.picture).eq([1, 2, 9, 3]));
    assert!(pc.run(Command::SetPicture { picture: 43 }).is_err());
}

#[test]
fn a_kill_between_the_two_writes_of_a_new_name_leaves_one_player() {
    let mut pc = family();
    let stale = pc.disk.get("profile.json").unwrap();
    pc.run(Command::RenamePlayer { name: "Bao".into() }).unwrap();
    pc.disk.put("profile.json", stale);
    pc.kill();
    assert_eq!((pc.look().settings.player, pc.names().len()), ("Bao".into(), 3));
}

#[test]
fn a_profile_that_missed_a_new_name_and_a_deletion_adds_no_player() {
    let mut pc = family();
    pc.disk
        .fail(|op, name| (op != Op::Read && name.contains("profile")).then_some(ErrorKind::Other));
    pc.run(Command::RenamePlayer { name: "Bao".into() }).unwrap();
    pc.run(Command::DeletePlayer { name: "Bao".into() }).unwrap();
    pc.disk.mend();
    pc.kill();
    assert_eq!(census(&mut pc), "Nai 1 [5], Ye 2 [4]");
}

#[test]
fn merges_can_be_undone_in_any_order() {
    let mut pc = family();
    pc.run(merge("Nai", "Ye")).unwrap();
    assert_eq!(census(&mut pc), "Ye 3 [4, 5], Sun 3 [3]");
    pc.run(merge("Ye", "Sun")).unwrap();
    assert_eq!(census(&mut pc), "Sun 6 [3, 4, 5]");
    assert!(pc.run(merge("Sun", "Nai")).is_err() && pc.run(merge("Sun", "Sun")).is_err());
    pc.run(restore("Nai")).unwrap();
    assert_eq!(census(&mut pc), "Nai 1 [5], Sun 5 [3, 4]");
    pc.run(restore("Ye")).unwrap();
    assert_eq!(census(&mut pc), "Nai 1 [5], Ye 2 [4], Sun 3 [3]");
}

#[test]
fn an_undone_merge_brings_a_game_back_after_a_launch_that_could_not_read_the_profile() {
    let mut pc = family();
    pc.run(merge("Nai", "Ye")).unwrap();
    pc.disk.fail(|op, name| {
        (op == Op::Read && name.contains("profile")).then_some(ErrorKind::PermissionDenied)
    });
    pc.kill();
    pc.disk.mend();
    pc.settle();
    pc.run(restore("Nai")).unwrap();
    assert_eq!(census(&mut pc), "Nai 1 [5], Ye 2 [4], Sun 3 [3]");
}

#[test]
fn a_deleted_player_leaves_the_tables_and_comes_back_whole() {
    let mut pc = family();
    let delete = |name: &str| Command::DeletePlayer { name: name.into() };
    assert_eq!(pc.run(delete("Sun")).unwrap().settings.player, "Nai");
    pc.run(delete("Ye")).unwrap();
    assert!(why(pc.run(delete("Nai"))).contains("the only one"));
    assert!(why(pc.run(Command::RenamePlayer { name: "Ye".into() })).contains("Bring them back"));
    assert_eq!(census(&mut pc), "Nai 1 [5]");
    assert_eq!(pc.book().tables[0].top.len(), 1);
    pc.run(restore("Ye")).unwrap();
    pc.become_player("Sun");
    assert!(pc.told().ends_with("Sun is back, with all their games."));
    assert_eq!(census(&mut pc), "Nai 1 [5], Ye 2 [4], Sun 3 [3]");
}

#[test]
fn a_slow_player_has_their_own_bests_and_replays_under_a_full_top_ten() {
    let mut pc = Computer::new();
    for (name, games, pace_ms) in [("Sun", 11, 100), ("Nai", 1, 2000)] {
        pc.become_player(name);
        for _ in 0..games {
            pc.deal(classic());
            pc.win(pace_ms);
        }
    }
    pc.deal(classic());
    assert_eq!(
        (pc.sitting().own_bests.time_ms, pc.sitting().bests.time_ms),
        (Some(12_000), Some(600))
    );
    let summary = pc.win(1000);
    assert!(summary.is_own_best && summary.placing.unwrap().rank == 12);
    assert!(pc.book().tables[0].own_top.iter().map(|it| it.rank).eq([12, 13]));

    pc.picking("out.json").export_profile();
    let mut elsewhere = Computer::new();
    elsewhere.disk.put("in.json", pc.disk.get("out.json").unwrap());
    elsewhere.picking("in.json").import_profile();
    assert_eq!(elsewhere.told(), "New games imported: 13. Nai: 2. Sun: 11.");
    assert_eq!(elsewhere.names(), ["Sun", "Nai"]);
    elsewhere.run(Command::WatchReplay { id: summary.result.id }).unwrap();
}

#[test]
fn a_game_lost_under_a_wrong_later_date_does_not_end_every_streak() {
    let mut pc = Computer::new();
    pc.deal(classic());
    pc.advance(1, 100);
    *pc.clock.unix.lock() += 3650 * DAY;
    pc.deal(classic());
    *pc.clock.unix.lock() = MONDAY;
    pc.win(100);
    assert_eq!(pc.app.records().tally.streak, 1);
}
