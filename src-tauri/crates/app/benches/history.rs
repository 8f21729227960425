//! What a long history costs, on the real disk. No history at all is the baseline.
//!
//! Each launch is a process of its own, so that Linux can tell its peak of memory.

use std::fmt::Write as _;
use std::path::Path;
use std::process::Command as Process;
use std::sync::Arc;
use std::time::Instant;
use std::{fs, io};

use llk_app::{
    App, Command, Disk, Entries, Loaded, Ports, Request, Shell, SystemClock, Update, lay_out,
};
use llk_engine::{Board, Code, Language, Recipe, Rules};
use llk_game::Setup;
use serde_json::json;

const ROUNDS: usize = 101;

struct NoWindow;

impl Shell for NoWindow {
    fn send(&self, _update: &Update) {}

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        fs::write(path, lay_out(&entries))
    }
}

fn setup() -> Setup {
    Setup::Classic {
        recipe: Recipe { rows: 2, cols: 2, kinds: 1, ..Recipe::default() },
        limit: None,
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if let Ok(folder) = std::env::var("LAUNCH_IN") {
        return launch(Path::new(&folder));
    }
    if !args.is_empty() && !args.contains(&"history".to_owned()) {
        return;
    }
    println!("\n## history\n");
    println!(
        "| results | launch | size | until all is saved | a win | a setting | peak memory | over the size |"
    );
    println!("|{}", "---|".repeat(8));
    let mut baseline = None;
    for count in [0, 10_000, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let profile = first_release(count);
        fs::write(folder.path().join("profile.json"), &profile).unwrap();
        let size = profile.len() as f64 / 1e6;
        for name in ["migrating", "later"] {
            let output = Process::new(std::env::current_exe().unwrap())
                .env("LAUNCH_IN", folder.path())
                .output();
            let [start, win, setting, peak]: [f64; 4] =
                serde_json::from_slice(&output.unwrap().stdout).unwrap();
            let extra = peak - *baseline.get_or_insert(peak);
            let ratio = if count > 0 { format!("{:.1}", extra / size) } else { String::new() };
            println!(
                "| {count} | {name} | {size:.1} MB | {start:.0} ms | {win:.1} ms | {setting:.1} ms | {peak:.0} MB | {ratio} |"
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

fn launch(folder: &Path) {
    let milliseconds = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let started = Instant::now();
    let mut seed = u64::from(std::process::id()) << 12;
    let ports = Ports {
        clock: Arc::new(SystemClock::default()),
        random: Box::new(move || {
            seed += 1;
            seed
        }),
        shell: Arc::new(NoWindow),
        system_language: Language::English,
    };
    let app =
        App::new(Loaded::read(Arc::new(Disk::default()), folder.into()), ports, Request::default());
    assert!(app.save());
    let start = started.elapsed().as_secs_f64() * 1000.0;
    let run = |command| app.run(app.greet().seq, command).unwrap();
    let (mut wins, mut settings) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let game = run(Command::NewGame { setup: setup(), ask: None }).sitting.unwrap().game;
        assert!(app.save());
        let board = Board::new(&game.grid, Rules::default()).unwrap();
        wins.push(milliseconds(&mut || {
            board.tiles().for_each(|(cell, _)| drop(run(Command::SelectTile { cell })));
            assert!(app.save() && app.greet().update.sitting.unwrap().summary.is_some());
        }));
        let changes = json!({"muted": round % 2 == 0}).as_object().unwrap().clone();
        settings.push(milliseconds(&mut || {
            run(Command::ChangeSettings { changes: changes.clone() });
            assert!(app.save());
        }));
    }
    let [win, setting] = [wins, settings].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next()?.parse().ok());
    println!("{}", json!([start, win, setting, peak.unwrap_or(0.0) / 1000.0]));
}
