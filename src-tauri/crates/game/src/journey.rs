//! The levels of both Journeys, from `journey.json` and `wonder.json` in `assets/levels`.

use std::sync::LazyLock;

use llk_engine::{Code, Difficulty, Mark, Paths, Phrase, Recipe, Shape, Shift};
use llk_text::say;
use serde::{Deserialize, Serialize};

use crate::modes::StarStep;

/// A rule that a level is the first to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Idea {
    Shift { shift: Shift },
    Walls,
    ClosedEdges,
    Mark { mark: Mark },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// What records are filed under. It never changes, even if the level moves.
    pub id: String,
    /// Its place in its Journey, from 1.
    pub number: u32,
    pub is_wonder: bool,
    pub chapter_id: String,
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

pub(crate) const LEVELS_IN_A_CHAPTER: usize = 10;

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| read(include_str!("../../../../assets/levels/journey.json"), &[]));
static WONDERS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    read(include_str!("../../../../assets/levels/wonder.json"), &LEVELS[..LEVELS_IN_A_CHAPTER])
});

/// The rules of the levels `before` are taken as known.
fn read(text: &str, before: &[Level]) -> Vec<Level> {
    let chapters: Vec<Chapter> = serde_json::from_str(text).expect("a Journey is well formed");
    let mut known = vec![Idea::Shift { shift: Shift::None }];
    known.extend(before.iter().flat_map(|level| &level.ideas));
    let mut levels = Vec::new();
    for Chapter { id: chapter_id, levels: entries } in chapters {
        let name = say!(format!("chapter-{chapter_id}"));
        for Entry { id, shape, kinds, shift, paths, difficulty, seed, star_seconds } in entries {
            let recipe =
                Recipe { kinds, shift, paths, difficulty, ..Recipe::default() }.shaped(shape);
            let code = Code::new(recipe, seed).expect("a level's kinds fit its shape");
            let mut ideas: Vec<_> = code.marks().iter().map(|mark| Idea::Mark { mark }).collect();
            ideas.push(Idea::Shift { shift });
            let mut cells = shape.grid().iter().flatten().zip(shape.marks());
            ideas.extend(cells.any(|cell| cell == (&-1, &None)).then_some(Idea::Walls));
            ideas.extend((paths == Paths::Inside).then_some(Idea::ClosedEdges));
            ideas.retain(|idea| !known.contains(idea));
            known.extend(&ideas);
            levels.push(Level {
                id,
                number: levels.len() as u32 + 1,
                is_wonder: !before.is_empty(),
                chapter_id: chapter_id.clone(),
                chapter: name.clone(),
                shape,
                code,
                star_seconds,
                ideas,
            });
        }
    }
    levels
}

impl Level {
    /// The first Journey, in the order in which it is played.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// The second Journey.
    pub fn wonders() -> &'static [Self] {
        &WONDERS
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        let is_it = |level: &&Self| level.id == id;
        LEVELS.iter().find(is_it).or_else(|| WONDERS.iter().find(is_it))
    }

    /// A Run goes through the chapters of both Journeys, and ends on the moon.
    pub(crate) fn chapter_for_stage(index: usize) -> String {
        let mut firsts = LEVELS.iter().chain(&*WONDERS).step_by(LEVELS_IN_A_CHAPTER);
        firsts.nth(index).unwrap_or(&LEVELS[LEVELS.len() - 1]).chapter_id.clone()
    }

    /// One to three, for a win in `time_ms`. Times count in whole seconds, as the clock shows them.
    pub fn stars(&self, time_ms: u32) -> u32 {
        StarStep::earned(&StarStep::all(self.star_seconds), time_ms)
    }
}
