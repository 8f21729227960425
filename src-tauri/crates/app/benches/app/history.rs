//! What a long history costs. No history at all is the baseline.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;
use std::time::Instant;

use llk_app::Command;
use llk_engine::{Board, Code, Recipe, Rules};
use llk_game::Setup;
use serde_json::json;

const ROUNDS: usize = 101;

fn setup() -> Setup {
    Setup::Classic {
        recipe: Recipe { rows: 2, cols: 2, kinds: 1, ..Recipe::default() },
        limit: None,
    }
}

pub(crate) fn table() {
    println!("\n## history\n");
    println!(
        "| results | launch | size | until all is saved | a win | a setting | opening Records | peak memory | over the size |"
    );
    println!("|{}", "---|".repeat(9));
    let mut baseline = None;
    for count in [0, 100, 10_000, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let profile = first_release(count);
        fs::write(folder.path().join("profile.json"), &profile).unwrap();
        let size = profile.len() as f64 / 1e6;
        for name in ["migrating", "later"] {
            let [start, win, setting, records, peak] =
                crate::in_a_process("history", folder.path());
            let extra = peak - *baseline.get_or_insert(peak);
            let ratio = if count > 100 { format!("{:.1}", extra / size) } else { String::new() };
            println!(
                "| {count} | {name} | {size:.1} MB | {start:.0} ms | {win:.1} ms | {setting:.1} ms | {records:.3} ms | {peak:.0} MB | {ratio} |"
            );
        }
    }
}

/// All in one table, which is the worst case for ranking.
fn first_release(count: u32) -> String {
    let mut text = String::from("{\"version\": 1, \"settings\": {}, \"results\": [");
    for number in 0..count {
        let result = json!({
            "id": format!("{number:016x}"), "finished": 1_600_000_000 + number * 900, "began": null,
            "player": "奶奶", "setup": setup(), "code": Code::new(Recipe::default(), number.into()).unwrap(),
            "outcome": "won", "timeMs": 90_000 + number * 7919 % 60_000, "score": 400,
            "help": {"hints": 0, "reshuffles": 0, "undos": 0},
        });
        write!(text, "{}\n{result}", if number == 0 { "" } else { "," }).unwrap();
    }
    text + "]}"
}

pub(crate) fn measure(folder: &Path) -> Vec<f64> {
    let milliseconds = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let started = Instant::now();
    let app = crate::launch(folder);
    assert!(app.save());
    let start = started.elapsed().as_secs_f64() * 1000.0;
    let run = |command| app.run(app.greet().seq, command).unwrap();
    let (mut wins, mut settings, mut records) = (Vec::new(), Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let game = run(Command::NewGame { setup: setup() }).sitting.unwrap().game;
        assert!(app.save());
        let board = Board::new(&game.grid, Rules::default()).unwrap();
        wins.push(milliseconds(&mut || {
            board.tiles().for_each(|(cell, _)| drop(run(Command::SelectTile { cell })));
            assert!(app.save() && app.greet().update.sitting.unwrap().summary.is_some());
        }));
        // The calls that the screen makes, straight after a win.
        records.push(milliseconds(&mut || {
            let call = |name, args: serde_json::Value| {
                app.call(name, args.as_object().unwrap().clone()).unwrap()
            };
            call("list_records", json!({}));
            let table = call("read_table", json!({"setup": setup()}));
            let table: serde_json::Value = serde_json::from_str(table.get()).unwrap();
            let ids: Vec<_> =
                table["recent"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
            call("list_actions", json!({"ids": ids}));
        }));
        let changes = json!({"muted": round % 2 == 0}).as_object().unwrap().clone();
        settings.push(milliseconds(&mut || {
            run(Command::ChangeSettings { changes: changes.clone() });
            assert!(app.save());
        }));
    }
    let [win, setting, records] = [wins, settings, records].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    vec![start, win, setting, records]
}
