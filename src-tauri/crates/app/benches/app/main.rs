//! Benchmarks of the application on the real disk.
//!
//! Each row is a process of its own, so that Linux can tell its peak of memory.

mod history;
mod pictures;
mod reviews;
mod workshop;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, io};

use llk_app::{
    App, Disk, Entries, Files, Incoming, Loaded, Outgoing, Ports, Shell, SystemClock, Update,
    Wanted, lay_out,
};
use llk_engine::Language;

/// A part's name, its table, and what each of its processes measures in a folder.
type Part = (&'static str, fn(), fn(&Path) -> Vec<f64>);

const PARTS: [Part; 4] = [
    ("history", history::table, history::measure),
    ("pictures", pictures::table, pictures::measure),
    ("reviews", reviews::table, reviews::measure),
    ("workshop", workshop::table, workshop::measure),
];

/// Its file dialogs all choose this path.
struct NoWindow(PathBuf);

impl Shell for NoWindow {
    fn send(&self, _update: &Update) {}

    fn choose(&self, _wanted: &Wanted) -> Vec<Incoming> {
        vec![Incoming::at(Arc::new(Disk::default()), &self.0)]
    }

    fn save(&self, file: Outgoing) -> Option<(String, io::Result<()>)> {
        let disk: &dyn Files = &Disk::default();
        Some((file.name, disk.replace_in_pieces(&self.0, file.pieces)))
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        fs::write(path, lay_out(&entries))
    }
}

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    for (name, table, measure) in PARTS {
        match env::var_os("MEASURE_IN") {
            _ if !args.is_empty() && !args.iter().any(|it| it == name) => {}
            Some(folder) => {
                println!("{:?}", [measure(Path::new(&folder)), vec![peak_mb()]].concat());
            }
            None => table(),
        }
    }
}

/// A part's measures in a new process, and then that process's peak of memory.
fn in_a_process<const N: usize>(part: &str, folder: &Path) -> [f64; N] {
    let output =
        Command::new(env::current_exe().unwrap()).arg(part).env("MEASURE_IN", folder).output();
    serde_json::from_slice::<Vec<f64>>(&output.unwrap().stdout).unwrap().try_into().unwrap()
}

fn peak_mb() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next()?.parse().ok());
    peak.unwrap_or(0.0) / 1000.0
}

fn launch(folder: &Path) -> App {
    let mut seed = u64::from(std::process::id()) << 12;
    let ports = Ports {
        clock: Arc::new(SystemClock::default()),
        random: Box::new(move || {
            seed += 1;
            seed
        }),
        shell: Arc::new(NoWindow(folder.join("export.json"))),
        system_language: Language::English,
        region: None,
        web_address: None,
    };
    App::new(Loaded::read(Arc::new(Disk::default()), folder.into()), ports, Vec::new())
}
