//! What importing photographs costs. Importing none is the baseline.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use image::{Rgb, RgbImage};

pub(crate) fn table() {
    println!("\n## pictures\n");
    println!("| JPEG files | import | slowest command meanwhile | extra memory | album |");
    println!("|{}", "---|".repeat(5));
    let mut baseline = None;
    // The last two are progressive: the largest that is taken, and one that is refused.
    let rows = [(0, 0, 0), (40, 4000, 3000), (1, 9248, 6936), (1, 6300, 4700), (1, 9248, 6936)];
    for (row, (count, width, height)) in rows.into_iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("photos")).unwrap();
        for number in 0..count {
            // Grain makes the files as large as a camera's.
            let pixel = |x: u32, y: u32| {
                let grain =
                    (x.wrapping_mul(7919) ^ y.wrapping_mul(104_729)).wrapping_mul(x + y) >> 9 & 31;
                Rgb([x / 48 + grain, y / 36 + grain, 5 * number + grain].map(|it| it as u8))
            };
            let path = folder.path().join(format!("photos/{number}.jpg"));
            let mut encoder = jpeg_encoder::Encoder::new_file(path, 90).unwrap();
            encoder.set_progressive(row > 2);
            let (photo, colours) =
                (RgbImage::from_fn(width, height, pixel), jpeg_encoder::ColorType::Rgb);
            encoder.encode(&photo, width as u16, height as u16, colours).unwrap();
        }
        let [seconds, slowest, added, peak] = crate::in_a_process("pictures", folder.path());
        assert_eq!(added, if row == 4 { 0.0 } else { count.into() });
        let sort = ["", "", "", ", progressive", ", progressive: refused"][row];
        let files = fs::read_dir(folder.path().join("workshop")).into_iter().flatten().flatten();
        let size = files.map(|file| file.metadata().unwrap().len()).sum::<u64>() as f64 / 1e6;
        let (extra, megapixels) =
            (peak - *baseline.get_or_insert(peak), width * height / 1_000_000);
        println!(
            "| {count} of {megapixels} MP{sort} | {seconds:.1} s | {slowest:.1} ms | {extra:.0} MB | {size:.1} MB |"
        );
    }
}

pub(crate) fn measure(folder: &Path) -> Vec<f64> {
    let (app, started, mut slowest) = (crate::launch(folder), Instant::now(), Duration::ZERO);
    thread::scope(|scope| {
        let import = scope.spawn(|| {
            app.bring(vec![llk_app::Incoming::at(
                std::sync::Arc::new(llk_app::Disk::default()),
                &folder.join("photos"),
            )]);
        });
        while !import.is_finished() {
            let asked = Instant::now();
            app.greet();
            slowest = slowest.max(asked.elapsed());
            thread::sleep(Duration::from_millis(5));
        }
    });
    let added = app.albums().items.first().map_or(0, |album| album.count);
    vec![started.elapsed().as_secs_f64(), slowest.as_secs_f64() * 1000.0, added.into()]
}
