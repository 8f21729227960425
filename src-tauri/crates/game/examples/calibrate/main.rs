//! Rewrites the kinds, seeds and star times of a Journey from simulated play: `journey` or `wonder`.

mod file;
mod fit;
mod player;

use std::error::Error;
use std::fs;

use llk_engine::{Code, Recipe};

use crate::file::Chapter;
use crate::player::Times;

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets/levels");

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).ok_or("name the Journey: journey or wonder")?;
    let path = format!("{LEVELS}/{name}.json");
    let mut chapters: Vec<Chapter> = serde_json::from_str(&fs::read_to_string(&path)?)?;
    let target = if name == "wonder" { fit::wonder_target_ms } else { fit::target_ms };
    // A chapter of the second keeps its lesson first and its set piece last. The model orders the rest.
    for chapter in chapters.iter_mut().filter(|_| name == "wonder") {
        chapter.levels[1..9].sort_by_cached_key(fit::weight_ms);
    }
    let count = chapters.iter().map(|chapter| chapter.levels.len()).sum();
    let seconds = |ms: u64| ms as f64 / 1000.0;

    let reference = Times::of(&Code::new(Recipe::default(), 1)?.deal().board, 0);
    let reference = reference.ok_or("a player is stuck on a board without walls")?;
    println!("8×10 with 15 kinds: {:.1} s", seconds(reference.median_ms()));

    println!(" # level            tiles kinds target median  check  stars");
    for (place, level) in chapters.iter_mut().flat_map(|chapter| &mut chapter.levels).enumerate() {
        let target_ms = target(place, count);
        let times = fit::fit(level, place, target_ms);
        // The seed was chosen to suit one crowd. Another shows how much of the fit is their luck.
        let check = Times::of(&fit::code(level, level.kinds, level.seed).deal().board, 1);
        let check = check.ok_or_else(|| format!("the walls of {} strand a player", level.id))?;
        println!(
            "{:2} {:16} {:5} {:5} {:6.1} {:6.1} {:6.1}  {:?}",
            place + 1,
            level.id,
            level.shape.tiles(),
            level.kinds,
            seconds(target_ms),
            seconds(times.median_ms()),
            seconds(check.median_ms()),
            level.star_seconds,
        );
    }
    Ok(fs::write(path, file::text(&chapters))?)
}
