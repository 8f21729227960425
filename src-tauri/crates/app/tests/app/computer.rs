//! A computer with the game on it. Nothing runs by itself: each action is followed by the steps that
//! the background threads would take.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use llk_app::{
    App, Arrival, Clock, Command, Cue, Entries, Failure, Files, Incoming, Loaded, Outgoing, Ports,
    Shell, ShownGame, Summary, Update, Wanted, lay_out,
};
use llk_engine::{Board, Cell, Language, Pair, Recipe, Rules, solve};
use llk_game::{Contents, GameView, Moment, Setup, Table, Tally};
use parking_lot::Mutex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::memory::Memory;

pub(crate) const DAY: u32 = 86_400;

/// Noon on 2026-03-02.
pub(crate) const MONDAY: u32 = 20_514 * DAY + DAY / 2;

pub(crate) const TINY: &str = "1 1\n2 2";

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../../tests/fixtures/", $name))
    };
}
pub(crate) use fixture;

#[derive(Debug, PartialEq)]
pub(crate) struct Book {
    pub(crate) tables: Vec<Table>,
    pub(crate) tally: Tally,
}

pub(crate) struct TestClock {
    pub(crate) steady_ms: Mutex<u64>,
    pub(crate) unix: Mutex<u32>,
}

impl Clock for TestClock {
    fn steady_ms(&self) -> u64 {
        *self.steady_ms.lock()
    }

    fn moment(&self) -> Moment {
        Moment { at: *self.unix.lock(), offset: 0 }
    }
}

pub(crate) struct Window {
    files: Arc<dyn Files>,
    updates: Mutex<Vec<Update>>,
    pub(crate) cues: Mutex<Vec<Cue>>,
    pub(crate) urgency: Mutex<Vec<bool>>,
    /// What the player picks in a file dialog.
    picked: Mutex<PathBuf>,
    /// `None` on a computer that has no spare file.
    pub(crate) spare: Mutex<Option<Vec<u8>>>,
    /// For the next launch.
    pub(crate) web_address: Mutex<Option<String>>,
}

impl Shell for Window {
    fn send(&self, _update: &Update) {}

    fn observe(&self, update: &Update) {
        self.updates.lock().push(update.clone());
    }

    fn cue(&self, cue: Cue) {
        self.cues.lock().push(cue);
    }

    fn set_urgent(&self, urgent: bool) {
        self.urgency.lock().push(urgent);
    }

    fn set_spare(&self, export: &[u8]) {
        self.spare.lock().iter_mut().for_each(|spare| *spare = export.into());
    }

    fn spare(&self) -> Option<Vec<u8>> {
        self.spare.lock().clone().filter(|it| !it.is_empty())
    }

    fn choose(&self, _wanted: &Wanted) -> Vec<Incoming> {
        vec![Incoming::at(self.files.clone(), &self.picked.lock())]
    }

    fn save(&self, file: Outgoing) -> Option<(String, io::Result<()>)> {
        let path = self.picked.lock();
        Some((path.display().to_string(), self.files.replace_in_pieces(&path, file.pieces)))
    }

    fn write_store(&self, path: &Path, entries: Entries) -> io::Result<()> {
        self.files.write(path, &lay_out(&entries))
    }
}

pub(crate) struct Computer<Disk = Memory> {
    pub(crate) disk: Arc<Disk>,
    folder: PathBuf,
    pub(crate) clock: Arc<TestClock>,
    pub(crate) window: Arc<Window>,
    pub(crate) app: App,
    pub(crate) seq: u32,
    /// Seeds the next launch, so that no id comes twice.
    launches: u64,
}

impl Computer {
    pub(crate) fn new() -> Self {
        Self::with(&[])
    }

    /// The data folder is the disk's root.
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let disk = Memory::default();
        files.iter().for_each(|(name, text)| disk.put(name, text));
        Self::on(disk.into(), PathBuf::new())
    }

    /// Another computer with this one's data folder, as a sync tool or a restored backup gives it.
    pub(crate) fn twin(&self, seed: u32) -> Self {
        let mut twin = Self::new();
        twin.disk.contents.lock().clone_from(&self.disk.contents.lock());
        twin.launches = (u64::from(seed) + 1) << 20;
        twin.kill();
        twin
    }

    /// A new computer that draws other ids and boards than [`new`](Self::new) does.
    pub(crate) fn another() -> Self {
        Self::new().twin(0)
    }

    pub(crate) fn playing(board: &str) -> Self {
        let mut computer = Self::new();
        computer.paste(board).unwrap();
        computer
    }

    /// Gives what the player is told.
    pub(crate) fn import(&self, bytes: impl AsRef<[u8]>) -> String {
        self.disk.put("in.json", bytes);
        self.picking("in.json").import_profile();
        self.settle();
        self.told()
    }

    pub(crate) fn export(&self) -> String {
        self.picking("out.json").export_profile();
        String::from_utf8(self.disk.get("out.json").unwrap()).unwrap()
    }

    pub(crate) fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.disk.get(name).unwrap()).unwrap()
    }
}

impl<Disk: Files + 'static> Computer<Disk> {
    pub(crate) fn on(disk: Arc<Disk>, folder: PathBuf) -> Self {
        let clock = Arc::new(TestClock { steady_ms: 0.into(), unix: MONDAY.into() });
        let window = Arc::new(Window {
            web_address: Mutex::default(),
            spare: Mutex::default(),
            files: disk.clone(),
            updates: <_>::default(),
            cues: <_>::default(),
            urgency: <_>::default(),
            picked: <_>::default(),
        });
        let app = launch(&window, &folder, &clock, 0);
        let computer = Self { disk, folder, clock, window, app, seq: 0, launches: 0 };
        computer.settle();
        computer
    }

    /// Starts the game again, with no chance to save first.
    pub(crate) fn kill(&mut self) {
        self.launches += 1;
        self.window.updates.lock().clear();
        (self.app, self.seq) = (launch(&self.window, &self.folder, &self.clock, self.launches), 0);
        self.settle();
    }

    /// The app, with `path` as what the player will pick in its next file dialog.
    pub(crate) fn picking(&self, path: impl AsRef<Path>) -> &App {
        *self.window.picked.lock() = path.as_ref().into();
        &self.app
    }

    pub(crate) fn drop_files(&self, paths: &[&str]) {
        self.app
            .bring(paths.iter().map(|it| Incoming::at(self.disk.clone(), it.as_ref())).collect());
    }

    pub(crate) fn quit(&mut self) {
        self.app.close();
        self.kill();
    }

    pub(crate) fn settle(&self) {
        while self.app.search() {}
        self.app.analyse();
        self.app.save();
        self.app.fetch_games();
        self.app.save();
    }

    /// Without the background's steps.
    pub(crate) fn send(&mut self, command: Command) -> Result<Update, Failure> {
        self.seq += 1;
        self.app.run(self.seq - 1, command)
    }

    pub(crate) fn run(&mut self, command: Command) -> Result<Update, Failure> {
        let answer = self.send(command);
        self.settle();
        answer
    }

    /// Runs a command that starts a game, and gives up any game that is in its way.
    pub(crate) fn start(&mut self, command: Command) -> Result<Update, Failure> {
        let update = self.run(command)?;
        match update.replacing {
            Some(_) => self.run(Command::DecideReplacing { replace: true }),
            None => Ok(update),
        }
    }

    pub(crate) fn wait(&self, ms: u64) {
        for step in (0..ms).step_by(200) {
            *self.clock.steady_ms.lock() += 200.min(ms - step);
            self.app.pulse();
        }
        *self.clock.unix.lock() += (ms / 1000) as u32;
        self.settle();
    }

    pub(crate) fn paste(&mut self, text: &str) -> Result<Update, Failure> {
        self.start(Command::OpenText { text: text.into() })
    }

    pub(crate) fn deal(&mut self, setup: Setup) {
        self.start(Command::NewGame { setup }).unwrap();
    }

    pub(crate) fn set(&mut self, changes: Value) -> Result<Update, Failure> {
        self.run(Command::ChangeSettings { changes: changes.as_object().unwrap().clone() })
    }

    pub(crate) fn become_player(&mut self, name: &str) -> Update {
        self.set(json!({"player": name})).unwrap()
    }

    pub(crate) fn play(&mut self, Pair(a, b): Pair) -> Update {
        self.run(Command::SelectTile { cell: a }).unwrap();
        self.run(Command::SelectTile { cell: b }).unwrap()
    }

    /// Makes at most `count` moves of a solution, `pace_ms` apart.
    pub(crate) fn advance(&mut self, count: usize, pace_ms: u64) {
        let verdict = solve(&board_of(&self.game()), || false);
        for &pair in verdict.solution().unwrap().iter().take(count) {
            self.wait(pace_ms);
            self.play(pair);
        }
    }

    pub(crate) fn win(&mut self, pace_ms: u64) -> Summary {
        self.advance(usize::MAX, pace_ms);
        self.sitting().summary.unwrap()
    }

    pub(crate) fn look(&self) -> Update {
        self.app.greet().update
    }

    pub(crate) fn sitting(&self) -> ShownGame {
        self.look().sitting.unwrap()
    }

    pub(crate) fn game(&self) -> GameView {
        self.sitting().game
    }

    /// The notices since this was last asked, in English.
    pub(crate) fn told(&self) -> String {
        self.look();
        let updates = std::mem::take(&mut *self.window.updates.lock());
        let notices = updates.iter().flat_map(|update| &update.notices);
        notices.map(|notice| notice.message.text(Language::English)).collect::<Vec<_>>().join("\n")
    }

    /// The last thing that came from outside.
    pub(crate) fn arrived(&self) -> Option<Arrival> {
        self.window.updates.lock().iter().rev().find_map(|update| update.arrival.clone())
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.look().players.into_iter().map(|player| player.name).collect()
    }

    /// The pairs left in each of the player's unfinished games, the latest first.
    pub(crate) fn unfinished(&self) -> Vec<u32> {
        self.look().unfinished.iter().map(|game| game.pairs_left).collect()
    }

    /// All that the records screen can show.
    pub(crate) fn book(&self) -> Book {
        let Contents { entries, tally, .. } = self.app.records();
        let setups = entries.into_iter().flat_map(|entry| match entry.mode.series {
            true => self.app.series(&entry.setup).into_iter().map(|it| it.0).collect(),
            false => vec![entry.setup],
        });
        Book { tables: setups.map(|setup| self.app.table(&setup).unwrap()).collect(), tally }
    }

    pub(crate) fn games_played(&self) -> u32 {
        self.app.records().tally.played
    }
}

fn launch(window: &Arc<Window>, folder: &Path, clock: &Arc<TestClock>, seed: u64) -> App {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let ports = Ports {
        clock: clock.clone(),
        random: Box::new(move || rng.next_u64()),
        shell: window.clone(),
        system_language: Language::English,
        region: None,
        web_address: window.web_address.lock().clone(),
    };
    let app = App::new(Loaded::read(window.files.clone(), folder.into()), ports, Vec::new());
    app.greet();
    app
}

pub(crate) fn board_of(game: &GameView) -> Board {
    let rules = Rules { shift: game.shift, paths: game.paths };
    Board::new(&game.grid, rules).and_then(|board| board.with_marks(&game.marks)).unwrap()
}

pub(crate) fn pair(a: (i32, i32), b: (i32, i32)) -> Pair {
    Pair(Cell::new(a.0, a.1), Cell::new(b.0, b.1))
}

pub(crate) fn small() -> Recipe {
    Recipe { rows: 3, cols: 4, kinds: 4, ..Recipe::default() }
}

pub(crate) fn classic() -> Setup {
    Setup::Classic { recipe: small(), limit: None }
}

/// A profile of the first release, with `count` wins of one player.
pub(crate) fn profile_1(count: u32) -> String {
    let result = |number: u32| {
        json!({
            "id": format!("{number:016x}"), "finished": 1_700_000_000 + number, "player": "Nai",
            "setup": classic(), "outcome": "won", "timeMs": 90_000 + number * 7919 % 9000, "score": 60,
            "help": {"hints": 0, "reshuffles": 0, "undos": 0},
        })
    };
    let results: Vec<_> = (0..count).map(result).collect();
    json!({"version": 1, "settings": {"player": "Nai", "tutored": true}, "results": results})
        .to_string()
}

/// Why a command was refused, in English.
pub(crate) fn why(answer: Result<Update, Failure>) -> String {
    match answer {
        Err(Failure::Invalid { message }) => message.text(Language::English),
        other => panic!("not refused with a message: {other:?}"),
    }
}
