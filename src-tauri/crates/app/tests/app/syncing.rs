//! A data folder that a backup or sync tool has touched.

use llk_app::{Change, Command, Craft};

use crate::computer::*;
use crate::drills::list_of;
use crate::transfer::won_elsewhere;
use crate::workshop::{ID, change};

const HISTORY: &str = "history.jsonl";

fn win(pc: &mut Computer, count: usize) {
    for _ in 0..count {
        pc.deal(classic());
        pc.win(100);
    }
}

/// A computer with one win, and the history of its twin, which has five more.
fn one_and_six() -> (Computer, Vec<u8>) {
    let mut here = Computer::new();
    win(&mut here, 1);
    let mut there = here.twin(1);
    win(&mut there, 5);
    (here, there.disk.get(HISTORY).unwrap())
}

#[test]
fn a_history_that_grows_while_the_game_is_open_is_taken_in() {
    for names in [&[HISTORY][..], &["history.jsonl.bak"], &[HISTORY, "history.jsonl.bak"]] {
        let (mut pc, longer) = one_and_six();
        names.iter().for_each(|name| pc.disk.put(name, &longer));
        win(&mut pc, 1);
        assert!(pc.told().contains("Games taken in: 5."));
        pc.kill();
        assert_eq!((pc.games_played(), pc.told()), (7, String::new()));
        assert_eq!(pc.disk.get(HISTORY), pc.disk.get("history.jsonl.bak"));
    }
}

#[test]
fn an_old_backup_that_is_put_back_while_the_game_is_open_costs_nothing() {
    let (mut pc, _) = one_and_six();
    let old = pc.disk.get(HISTORY).unwrap();
    win(&mut pc, 2);
    [HISTORY, "history.jsonl.bak"].iter().for_each(|name| pc.disk.put(name, &old));
    win(&mut pc, 1);
    pc.kill();
    assert_eq!(pc.games_played(), 4);
}

#[test]
fn a_copy_of_the_history_is_taken_in_once_and_kept_whatever_the_tool_calls_it() {
    for name in [
        "history (conflicted copy 2026-03-02).jsonl",
        "history.sync-conflict-20260302-120000-ABCDEFG.jsonl",
        "history-DESKTOP-7.jsonl",
        "history 2.jsonl",
        "history.jsonl (1)",
        "history - 副本.jsonl",
        "Copy of history.jsonl",
    ] {
        let (mut pc, longer) = one_and_six();
        pc.disk.put(name, &longer);
        pc.kill();
        assert!(pc.told().contains("Games taken in: 5."), "{name}");
        pc.kill();
        assert_eq!((pc.games_played(), pc.told()), (6, String::new()));
        assert_eq!(pc.disk.matching(".merged"), [longer]);
    }
}

#[test]
fn of_two_copies_of_a_game_the_one_that_is_further_on_is_played() {
    for is_copy_ahead in [true, false] {
        let mut pc = Computer::playing("1 1\n2 2\n3 3\n4 4");
        let own = pc.disk.names("games/").remove(0);
        let mut versions = [0, 1].map(|row| {
            pc.play(pair((row, 0), (row, 1)));
            pc.disk.get(&own).unwrap()
        });
        versions.rotate_left(usize::from(!is_copy_ahead));
        pc.disk.put(&own, &versions[0]);
        pc.disk.put(&own.replace(".json", " (conflicted copy).json"), &versions[1]);
        for _ in 0..2 {
            pc.kill();
            assert_eq!(pc.unfinished(), [2]);
        }
    }
}

#[test]
fn a_game_that_went_two_ways_becomes_two_even_if_its_own_file_is_written_over() {
    let mut pc = Computer::playing("1 1\n2 2\n3 3\n4 4");
    let (mut there, own) = (pc.twin(1), pc.disk.names("games/").remove(0));
    there.run(Command::Resume).unwrap();
    there.play(pair((3, 0), (3, 1)));
    there.play(pair((2, 0), (2, 1)));
    pc.disk.put(&own, there.disk.get(&own).unwrap());
    pc.play(pair((0, 0), (0, 1)));
    assert!(pc.told().contains("copy of an unfinished game"));
    pc.kill();
    let mut left = pc.unfinished();
    left.sort_unstable();
    assert_eq!(left, [2, 3]);
}

#[test]
fn a_game_that_ended_on_both_computers_keeps_both_results() {
    for names in [&[HISTORY][..], &[HISTORY, "history.jsonl.bak"], &["history 2.jsonl"]] {
        let (mut pc, there) = won_elsewhere();
        pc.run(Command::Resume).unwrap();
        pc.win(100);
        names.iter().for_each(|name| pc.disk.put(name, there.disk.get(HISTORY).unwrap()));
        win(&mut pc, 1);
        for _ in 0..2 {
            assert_eq!(pc.games_played(), 3, "{names:?}");
            pc.kill();
        }
    }
}

#[test]
fn a_lists_copy_is_a_list_of_its_own() {
    for deleted in 0..2 {
        let mut pc = Computer::new();
        change(&mut pc, Change::KeepList { id: ID.into(), list: list_of(3) });
        let own = pc.disk.names("workshop/").remove(0);
        pc.disk.put(&own.replace(".json", " (1).json"), pc.disk.get(&own).unwrap());
        let ids = |pc: &Computer| -> Vec<_> {
            let own = pc.app.lists().items.into_iter().filter(|it| it.shipped.is_none());
            own.map(|it| it.id).collect()
        };
        let mut both = ids(&pc);
        change(&mut pc, Change::Delete { craft: Craft::List, id: both.remove(deleted) });
        assert_eq!(ids(&pc), both);
    }
}
