//! What a full workshop costs. One with a single list is the baseline, and a half-full one shows how
//! an import grows.

use std::io::Cursor;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use llk_app::{Change, Command};
use llk_engine::Drawing;
use llk_workshop::{Album, Picture, Sketch, WordList};
use serde_json::json;

const IDLE: Duration = Duration::from_secs(60);

pub(crate) fn table() {
    println!("\n## workshop\n");
    println!(
        "| lists, albums, boards | opening the lists | one click on a setting | export | its peak memory | import | its peak memory |"
    );
    println!("|{}", "---|".repeat(7));
    for counts @ [lists, albums, boards] in [[1, 0, 0], [100, 25, 250], [200, 50, 500]] {
        let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fill(here.path(), counts);
        let [open, click, export, export_peak] = crate::in_a_process("workshop", here.path());
        let file = there.path().join("export.json");
        fs::rename(here.path().join("export.json"), &file).unwrap();
        let size = fs::metadata(file).unwrap().len() as f64 / 1e6;
        let [import, kept, import_peak] = crate::in_a_process("workshop", there.path());
        assert_eq!(kept, f64::from(lists + albums + boards));
        println!(
            "| {lists}, {albums}, {boards} | {open:.0} ms | {click:.1} ms | {size:.0} MB in {export:.1} s | {export_peak:.0} MB | {import:.1} s | {import_peak:.0} MB |"
        );
    }
    println!(
        "\nAn untouched game on a list of 5,000 pairs writes {:.0} MB an hour.",
        idle_writes()
    );
}

pub(crate) fn measure(folder: &Path) -> Vec<f64> {
    let app = crate::launch(folder);
    let seconds = |work: &dyn Fn()| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    };
    if folder.join("export.json").exists() {
        let import = seconds(&|| app.import_profile());
        return vec![import, fs::read_dir(folder.join("workshop")).unwrap().count() as f64];
    }
    let open = seconds(&|| drop(app.lists()));
    let (id, revision) = (app.lists().items.remove(0).id, app.greet().update.workshop.revision);
    let mut clicks: Vec<_> = (0..21)
        .map(|seq| {
            let list = WordList { clock: seq % 2 == 0, ..app.list(&id).unwrap() };
            let change = Change::KeepList { id: id.clone(), list };
            seconds(&|| {
                let update = app.run(seq, Command::ChangeWorkshop { change: change.clone() });
                // The page would ask for every card again.
                assert_eq!(update.unwrap().workshop.revision, revision);
            })
        })
        .collect();
    clicks.sort_by(f64::total_cmp);
    vec![1000.0 * open, 1000.0 * clicks[10], seconds(&|| app.export_profile())]
}

fn list(number: u32) -> WordList {
    let pairs = (0..5000).map(|n| [format!("word {n} of list {number}"), format!("第{n}个词")]);
    WordList::new(&format!("List {number}"), pairs.collect())
}

fn fill(folder: &Path, [lists, albums, boards]: [u32; 3]) {
    fs::create_dir(folder.join("workshop")).unwrap();
    let write = |sort: &str, number: u32, thing| {
        let mut item = json!({"version": 1, "id": format!("{number:016x}"), "made": number});
        item[sort] = thing;
        fs::write(folder.join(format!("workshop/{sort}-{number:016x}.json")), item.to_string())
            .unwrap();
    };
    let photo = |number: u32| {
        let grain = |x: u32, y: u32| {
            (x.wrapping_mul(7919) ^ y.wrapping_mul(104_729)).wrapping_mul(x + y + number) >> 9
        };
        let pixel =
            |x, y| image::Rgb([x / 4, y / 4, number].map(|it| (it + grain(x, y) % 64) as u8));
        let mut png = Cursor::new(Vec::new());
        image::RgbImage::from_fn(720, 540, pixel)
            .write_to(&mut png, image::ImageFormat::Png)
            .unwrap();
        Picture::read("", png.get_ref()).unwrap()
    };
    let pictures: Vec<_> = (0..42.min(albums * 42)).map(photo).collect();
    let sketch = Sketch::from(Drawing::from_bytes("oooooooooo\n".repeat(8).as_bytes()).unwrap());
    (0..lists).for_each(|n| write("list", n, json!(list(n))));
    (0..albums).for_each(|n| {
        write("album", n, json!(Album { name: n.to_string(), pictures: pictures.clone() }));
    });
    (0..boards)
        .for_each(|n| write("board", n, json!(Sketch { name: n.to_string(), ..sketch.clone() })));
}

/// In MB an hour, as Linux counts this process's writes.
fn idle_writes() -> f64 {
    let written = || -> f64 {
        let counts = fs::read_to_string("/proc/self/io").unwrap_or_default();
        counts.lines().find_map(|it| it.strip_prefix("wchar: ")?.parse().ok()).unwrap_or(0.0)
    };
    let folder = tempfile::tempdir().unwrap();
    let app = crate::launch(folder.path());
    app.run(0, Command::PlayList { list: WordList { clock: true, ..list(0) } }).unwrap();
    app.pulse();
    app.save();
    let (before, started) = (written(), Instant::now());
    while started.elapsed() < IDLE {
        thread::sleep(app.pulse());
        app.save();
    }
    (written() - before) / 1e6 * 3600.0 / IDLE.as_secs_f64()
}
