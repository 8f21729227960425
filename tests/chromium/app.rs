//! The real application without the Tauri shell, for `server.js`: a command on each line of standard
//! input, and its answer, or an update, on each line of standard output.
//!
//! `piped_app DATA_FOLDER [FILE | --code CODE]`

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use llk_app::{App, Disk, Entries, Incoming, Loaded, Ports, Shell, SystemClock, Update, lay_out};
use llk_text::Language;
use serde_json::{Map, Value, json};

struct Pipe;

impl Shell for Pipe {
    fn send(&self, update: &Update) {
        println!("{}", json!({"update": update}));
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        fs::write(path, lay_out(&entries))
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let incoming = match &args[1..] {
        [_, code] => vec![Incoming::Text(code.clone())],
        files => files.iter().map(file).collect(),
    };
    let ports = Ports {
        clock: Arc::new(SystemClock::default()),
        random: Box::new(rand::random),
        shell: Arc::new(Pipe),
        system_language: Language::English,
        region: None,
        web_address: std::env::var("WEB_ADDRESS").ok(),
    };
    let app = Arc::new(App::new(
        Loaded::read(Arc::new(Disk::default()), (&args[0]).into()),
        ports,
        incoming,
    ));
    app.spawn_workers();

    for line in io::stdin().lines() {
        let call = serde_json::from_str(&line.unwrap()).unwrap();
        println!("{}", answer(&app, call));
    }
}

/// As `{ok}` or `{error}`. File dialogs are closed at once.
fn answer(app: &Arc<App>, mut call: Map<String, Value>) -> Value {
    let command = call.remove("command").unwrap_or_default();
    match command.as_str().unwrap_or_default() {
        // What the window does with files that are dropped on it.
        "drop" => {
            let paths: Vec<String> = serde_json::from_value(call["paths"].take()).unwrap();
            let app = app.clone();
            std::thread::spawn(move || app.bring(paths.iter().map(file).collect()));
            json!({"ok": null})
        }
        // These tests are on the machine's own network, so these do nothing but use up their number.
        "host_room" | "join_room" | "seek_rooms" => {
            call.insert("command".into(), "stop_analysis".into());
            answer(app, call)
        }
        "toggle_full_screen" => json!({"ok": null}),
        name => app.call(name, call).map_or_else(|it| json!({"error": it}), |it| json!({"ok": it})),
    }
}

fn file(path: &String) -> Incoming {
    Incoming::at(Arc::new(Disk::default()), Path::new(path))
}
