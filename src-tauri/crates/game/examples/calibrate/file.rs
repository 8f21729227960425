//! `journey.json`, read and written back with one level to a line.

use llk_engine::{Difficulty, Paths, Recipe, Shape, Shift};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct Chapter {
    id: String,
    pub(crate) levels: Vec<Entry>,
}

/// A new level may leave out the fields that calibration sets.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Entry {
    pub(crate) id: String,
    pub(crate) shape: Shape,
    #[serde(default)]
    pub(crate) kinds: u32,
    shift: Shift,
    paths: Paths,
    difficulty: Difficulty,
    #[serde(default)]
    pub(crate) seed: u64,
    #[serde(default)]
    pub(crate) star_seconds: [u64; 2],
}

impl Entry {
    pub(crate) fn recipe(&self, kinds: u32) -> Recipe {
        let Self { shape, shift, paths, difficulty, .. } = *self;
        Recipe { kinds, shift, paths, difficulty, ..Recipe::default() }.shaped(shape)
    }
}

pub(crate) fn text(chapters: &[Chapter]) -> String {
    let block = |Chapter { id, levels }: &Chapter| {
        let levels: Vec<String> = levels.iter().map(line).collect();
        let (id, levels) = (line(id), levels.join(",\n    "));
        format!("  {{\"id\": {id}, \"levels\": [\n    {levels}\n  ]}}")
    };
    format!("[\n{}\n]\n", chapters.iter().map(block).collect::<Vec<_>>().join(",\n"))
}

fn line(value: &impl Serialize) -> String {
    let pretty = serde_json::to_string_pretty(value).expect("a level is plain data");
    let spaced = |part: &str| part.trim().to_owned() + if part.ends_with(',') { " " } else { "" };
    pretty.lines().map(spaced).collect()
}
