//! The real application without the Tauri shell, for `server.js`: a command on each line of standard
//! input, and its answer, or an update, on each line of standard output.
//!
//! `piped_app DATA_FOLDER [FILE | --code CODE]`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use llk_app::{App, Disk, Entries, Loaded, Ports, Request, Shell, SystemClock, Update, lay_out};
use llk_game::Setup;
use llk_text::Language;
use serde_json::{Value, from_value, json};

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
    let request = match &args[1..] {
        [_, code] => Request { file: None, code: Some(code.clone()) },
        rest => Request { file: rest.first().map(PathBuf::from), code: None },
    };
    let ports = Ports {
        clock: Arc::new(SystemClock::default()),
        random: Box::new(rand::random),
        shell: Arc::new(Pipe),
        system_language: Language::English,
        region: None,
    };
    let app = Arc::new(App::new(
        Loaded::read(Arc::new(Disk::default()), (&args[0]).into()),
        ports,
        request,
    ));
    app.spawn_workers();

    for line in io::stdin().lines() {
        let call: Value = serde_json::from_str(&line.unwrap()).unwrap();
        println!("{}", answer(&app, call));
    }
}

/// As `{ok}` or `{error}`. What needs the desktop, such as a file dialog, is an error.
fn answer(app: &Arc<App>, call: Value) -> Value {
    let seq = call["seq"].as_u64().unwrap_or_default() as u32;
    let ok = match call["command"].as_str().unwrap_or_default() {
        "start" => json!(app.greet()),
        "list_records" => json!(app.records()),
        "list_levels" => json!(app.levels()),
        "list_shelf" => json!(app.shelf()),
        "list_days" => json!(app.days()),
        "list_choices" => json!(llk_app::choices()),
        "demonstrate" => json!(llk_app::frames(from_value(call["idea"].clone()).unwrap())),
        "check_setup" => {
            let setup: Setup = from_value(call["setup"].clone()).unwrap();
            json!(setup.check().err().map(|error| error.phrase()))
        }
        "list_habits" => json!(app.habits()),
        "deal_cards" => json!(app.cards(from_value(call["sort"].clone()).unwrap())),
        "list_boards" => json!(app.boards()),
        "list_albums" => json!(app.albums()),
        "list_lists" => json!(app.lists()),
        "read_album" => json!(app.album(call["id"].as_str().unwrap())),
        "list_deleted" => json!(app.deleted()),
        "read_faces" => json!(app.faces()),
        "read_draft" => json!(app.draft()),
        "judge_sketch" => json!(app.judge(&from_value(call["sketch"].clone()).unwrap())),
        "preview_list" => {
            let columns = from_value(call["columns"].clone()).unwrap();
            match llk_app::preview_list(call["text"].as_str().unwrap(), columns) {
                Ok(preview) => json!(preview),
                Err(phrase) => return json!({"error": phrase}),
            }
        }
        // What the window does with files that are dropped on it.
        "drop" => {
            let (app, paths) = (app.clone(), from_value::<Vec<_>>(call["paths"].clone()).unwrap());
            std::thread::spawn(move || app.bring(&paths));
            Value::Null
        }
        // These tests are on the machine's own network.
        "host_room" | "join_room" | "seek_rooms" => return json!({"error": {"type": "no-game"}}),
        _ => match from_value(call.clone()).map(|command| app.run(seq, command)) {
            Ok(Ok(update)) => json!(update),
            Ok(Err(failure)) => return json!({"error": failure}),
            Err(error) => return json!({"error": error.to_string()}),
        },
    };
    json!({"ok": ok})
}
