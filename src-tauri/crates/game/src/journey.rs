//! The Journey's levels, from `assets/levels/journey.json`.

use std::sync::LazyLock;

use llk_engine::{Code, Difficulty, Paths, Phrase, Recipe, Shape, Shift};
use llk_words::message;
use serde::{Deserialize, Serialize};

use crate::modes::StarStep;

/// A rule that a level is the first to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    Shift { shift: Shift },
    Walls,
    ClosedEdges,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What records are filed under. It never changes, even if the level moves.
    pub id: String,
    pub chapter: Phrase,
    pub shape: Shape,
    pub code: Code,
    /// The longest times that earn three stars, and two.
    pub star_seconds: [u32; 2],
    /// The rules that no earlier level uses: at most one.
    pub ideas: Vec<Idea>,
}

#[derive(Deserialize)]
struct Chapter {
    id: String,
    levels: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    shape: Shape,
    kinds: u32,
    shift: Shift,
    paths: Paths,
    difficulty: Difficulty,
    seed: u64,
    star_seconds: [u32; 2],
}

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let text = include_str!("../../../../assets/levels/journey.json");
    let chapters: Vec<Chapter> = serde_json::from_str(text).expect("journey.json is well formed");
    let mut known = vec![Idea::Shift { shift: Shift::None }];
    let mut levels = Vec::new();
    for Chapter { id, levels: entries } in chapters {
        let name = message(&format!("chapter-{id}"), Vec::new());
        for Entry { id, shape, kinds, shift, paths, difficulty, seed, star_seconds } in entries {
            let recipe =
                Recipe { kinds, shift, paths, difficulty, ..Recipe::default() }.shaped(shape);
            let code = Code::new(recipe, seed).expect("a level's kinds fit its shape");
            let mut ideas = vec![Idea::Shift { shift }];
            ideas.extend(shape.grid().concat().contains(&-1).then_some(Idea::Walls));
            ideas.extend((paths == Paths::Inside).then_some(Idea::ClosedEdges));
            ideas.retain(|idea| !known.contains(idea));
            known.extend(&ideas);
            levels.push(Level { id, chapter: name.clone(), shape, code, star_seconds, ideas });
        }
    }
    levels
});

impl Level {
    /// In the order in which they are played.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.id == id)
    }

    /// One to three, for a win in `time_ms`. Times count in whole seconds, as the clock shows them.
    pub fn stars(&self, time_ms: u32) -> u32 {
        StarStep::earned(&StarStep::all(self.star_seconds), time_ms)
    }
}
