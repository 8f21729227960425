//! The host as the worker's script drives it, with no browser.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use llk_app::{Clock, File, Incoming, Search};
use llk_engine::{Board, Pair, solve};
use llk_game::Moment;
use llk_web::{Folder, Host, Message, Surroundings};
use serde_json::{Value, json};

/// Each look at it takes a millisecond, so every search ends.
#[derive(Default)]
struct Ticking(AtomicU64);

impl Clock for Ticking {
    fn steady_ms(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }

    fn moment(&self) -> Moment {
        Moment { at: 1_800_000_000, offset: 0 }
    }
}

struct Tab {
    host: Host,
    folder: Arc<Folder>,
    stored: BTreeMap<String, Arc<[u8]>>,
    seq: u32,
    last_id: u32,
    answers: BTreeMap<u32, Value>,
    update: Value,
    search: Option<Search>,
    /// The messages that are none of those, as JSON.
    others: Vec<Value>,
    downloads: Vec<Vec<u8>>,
}

impl Tab {
    fn open(stored: BTreeMap<String, Arc<[u8]>>, text: Option<&str>) -> Self {
        let folder = Arc::new(Folder::default());
        stored.iter().for_each(|(path, bytes)| folder.restore(path, bytes));
        let mut draws = (stored.len() as u64) << 20..;
        let surroundings = Surroundings {
            folder: folder.clone(),
            clock: Arc::new(Ticking::default()),
            random: Box::new(move || draws.next().unwrap()),
            locale: "en".into(),
            web_address: None,
        };
        let host =
            Host::new(surroundings, Vec::from_iter(text.map(|it| Incoming::Text(it.into()))));
        let (answers, update, search, others, downloads) = Default::default();
        let mut tab = Self {
            host,
            folder,
            stored,
            seq: 0,
            last_id: 0,
            answers,
            update,
            search,
            others,
            downloads,
        };
        tab.update = tab.ask("start", json!({})).unwrap()["update"].take();
        tab
    }

    fn playing(text: &str) -> Self {
        Self::open(BTreeMap::new(), Some(text))
    }

    fn step(&mut self) {
        self.host.step();
        for (path, bytes) in self.folder.take_changes() {
            match bytes {
                Some(bytes) => self.stored.insert(path, bytes),
                None => self.stored.remove(&path),
            };
        }
        for message in self.host.take_messages() {
            match message {
                Message::Answer { id, is_ok, value } => {
                    assert!(is_ok, "{value}");
                    let value: Value = serde_json::from_str(value.get()).unwrap();
                    if value.get("revision").is_some() {
                        self.update = value.clone();
                    }
                    self.answers.insert(id, value);
                }
                Message::Update { update } => self.update = json!(update),
                Message::Search { search } => self.search = search,
                Message::Save { bytes, .. } => self.downloads.push(bytes),
                other => self.others.push(json!(other)),
            }
        }
    }

    /// `None` while the answer waits.
    fn ask(&mut self, name: &str, args: Value) -> Option<Value> {
        self.last_id += 1;
        self.host.call(self.last_id, name.into(), args.as_object().unwrap().clone());
        self.step();
        self.answers.get(&self.last_id).cloned()
    }

    fn send(&mut self, name: &str, mut args: Value) {
        args["seq"] = self.seq.into();
        self.seq += 1;
        self.ask(name, args).expect("a command never waits");
    }

    fn play(&mut self, Pair(a, b): Pair) {
        [a, b].into_iter().for_each(|cell| self.send("select_tile", json!({"cell": cell})));
    }

    /// Does the helper's work, by way of JSON as it does. Tells how many searches there were.
    fn help(&mut self) -> usize {
        let mut count = 0;
        while let Some(search) = self.search.take() {
            let search: Search = serde_json::from_value(json!(search)).unwrap();
            let finding = json!(search.run(&Ticking::default(), || false));
            self.host.found(search, serde_json::from_value(finding).unwrap());
            self.step();
            count += 1;
        }
        count
    }

    fn game(&self) -> &Value {
        &self.update["sitting"]["game"]
    }

    fn count(&self, kind: &str) -> usize {
        self.others.iter().filter(|it| it["type"] == kind).count()
    }
}

fn file(name: &str, bytes: &[u8]) -> Incoming {
    let bytes = bytes.to_vec();
    let open = Box::new(move || Ok(Box::new(Cursor::new(bytes.clone())) as _));
    Incoming::File(File { name: name.into(), folder: String::new(), open })
}

const SMALL: &str = "1 2 3\n1 2 3";
const HARD: &str = include_str!("../../../../tests/fixtures/unproved-hint.llk");

fn solution(text: &str) -> Vec<Pair> {
    solve(&text.parse().unwrap(), || false).solution().unwrap().into()
}

#[test]
fn a_game_survives_a_killed_tab_and_its_result_is_stored_with_the_update_that_shows_it() {
    let (mut first, moves) = (Tab::playing(SMALL), solution(SMALL));
    first.play(moves[0]);
    assert_eq!(first.count("effect"), 2);

    let mut second = Tab::open(first.stored, None);
    assert_eq!(
        (&second.game()["pairsLeft"], &second.game()["status"]),
        (&json!(2), &json!("paused"))
    );
    second.send("resume", json!({}));
    moves[1..].iter().for_each(|&pair| second.play(pair));
    assert_eq!(second.update["sitting"]["summary"]["result"]["outcome"], "won");

    assert!(
        second.stored.keys().all(|path| !path.starts_with("games/") && !path.ends_with(".tmp"))
    );
    let mut third = Tab::open(second.stored, None);
    assert_eq!(third.ask("list_records", json!({})).unwrap()["tally"]["played"], 1);
    assert_eq!(third.update["notices"], json!([]));
}

#[test]
fn clicks_are_answered_while_a_search_runs_and_a_move_replaces_it() {
    let mut tab = Tab::playing(HARD);
    tab.send("hint", json!({}));
    let first = tab.search.clone().unwrap();
    tab.play(HARD.parse::<Board>().unwrap().moves()[0]);
    assert_eq!(tab.game()["pairsCleared"], 1);
    assert!(tab.search.as_ref().is_some_and(|second| *second != first));

    tab.host.set_visible(false);
    tab.step();
    assert_eq!((&tab.game()["status"], &tab.search), (&json!("paused"), &None));
    assert_eq!(tab.others.last().unwrap()["gain"], 0.0);
}

#[test]
fn a_hint_comes_once_the_helper_has_found_it() {
    let mut tab = Tab::playing(SMALL);
    tab.send("hint", json!({}));
    assert_eq!((tab.help(), &tab.game()["outlook"]), (1, &json!("winnable")));
    assert!(tab.game()["hint"].is_array());
}

#[test]
fn a_review_finds_the_move_that_lost_through_the_helper() {
    // The two 1s on the left leave the others crossed.
    let mut tab = Tab::playing("paths: inside\n1 1 1 2 #\n# # 2 1 #\n# # # # #\n3 3 4 4 #");
    let pair = |a: [i32; 2], b: [i32; 2]| serde_json::from_value(json!([a, b])).unwrap();
    for played in [pair([3, 0], [3, 1]), pair([0, 0], [0, 1]), pair([3, 2], [3, 3])] {
        tab.play(played);
    }
    while tab.game()["status"] != "won" {
        let grid = serde_json::from_value::<Vec<Vec<i8>>>(tab.game()["grid"].clone()).unwrap();
        let rules = llk_engine::Rules { paths: llk_engine::Paths::Inside, ..<_>::default() };
        match Board::new(&grid, rules).unwrap().moves().first() {
            Some(&next) => tab.play(next),
            None => tab.send("reshuffle", json!({})),
        }
    }
    let id = tab.update["sitting"]["id"].clone();
    tab.send("review_game", json!({"id": id}));
    assert!(tab.update["review"]["percent"].is_number() && tab.help() > 0);
    assert!(tab.update["review"]["percent"].is_null());
    assert_eq!(tab.update["review"]["moves"][1]["verdict"], "lost");
}

#[test]
fn the_editors_lamp_waits_for_its_search_unless_a_later_one_is_asked_for() {
    let mut tab = Tab::open(BTreeMap::new(), None);
    let sketch = |grid: Value| json!({"sketch": {"name": "", "dealt": false, "shift": "none", "paths": "outside", "grid": grid, "marks": []}});
    assert_eq!(tab.ask("judge_sketch", sketch(json!([[1, 1], [2, 2]]))), None);
    assert_eq!(tab.ask("judge_sketch", sketch(json!([[1, 2], [2, 1]]))), None);
    assert_eq!(tab.help(), 1);
    assert_eq!([2, 3].map(|id| &tab.answers[&id]["outlook"]), ["unknown", "lost"]);
}

#[test]
fn an_export_is_a_download_and_comes_back_through_the_picker() {
    let mut tab = Tab::playing(SMALL);
    solution(SMALL).into_iter().for_each(|pair| tab.play(pair));
    tab.ask("export_profile", json!({})).unwrap();

    let mut other = Tab::open(BTreeMap::new(), None);
    other.ask("import_profile", json!({})).unwrap();
    other.host.chosen(vec![file("records.json", &tab.downloads[0])]);
    other.step();
    assert_eq!(other.count("choose"), 1);
    assert_eq!(other.ask("list_records", json!({})).unwrap()["tally"]["played"], 1);
}

#[test]
fn pictures_come_in_one_at_a_step_so_that_cancel_is_heard() {
    let pictures = || {
        let png = |shade: u8| {
            let mut bytes = Cursor::new(Vec::new());
            let picture = image::RgbImage::from_pixel(64, 64, image::Rgb([shade, 0, 0]));
            picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
            file(&format!("{shade}.png"), bytes.get_ref())
        };
        [0, 80, 160, 240].map(png).into()
    };
    let mut tab = Tab::open(BTreeMap::new(), None);
    tab.host.dropped(pictures());
    tab.step();
    assert_eq!(
        tab.update["workshop"]["importing"],
        json!({"done": 1, "total": 4, "pictures": true})
    );
    tab.send("change_workshop", json!({"change": {"type": "cancel-import"}}));
    assert!(tab.update["workshop"]["importing"].is_null());

    tab.host.dropped(pictures());
    (0..4).for_each(|_| tab.step());
    let albums = tab.ask("list_albums", json!({})).unwrap()["items"].take();
    assert_eq!((albums.as_array().unwrap().len(), &albums[0]["count"]), (1, &json!(4)));
}
