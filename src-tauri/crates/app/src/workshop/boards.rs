//! My boards, and the editor's lamp.

use std::sync::atomic::Ordering;

use llk_engine::{Cell, Drawing, Mark, Marked, Phrase, Recipe, Rules, Shape, Verdict};
use llk_game::{Outlook, Setup, Start};
use llk_text::say;
use llk_workshop::{Fault, Sketch};
use serde::Serialize;
use specta::Type;

use super::Kept;
use super::redrawing::Redrawing;
use crate::app::App;
use crate::messages::Problem;
use crate::search::Search;
use crate::storage::{Content, Craft};
use crate::update::Arrival;

const SEARCH_BUDGET_MS: u64 = 3000;

#[derive(Debug, Serialize, Type)]
pub struct OwnBoard {
    pub id: String,
    pub sketch: Sketch,
    /// As a setup has it, and as a race would: without its marks.
    pub outline: String,
    pub plain: String,
    /// In reading order.
    pub marks: Vec<Option<Mark>>,
    pub tiles: u32,
    pub recipe: Recipe,
    /// To share.
    pub text: String,
}

/// What the editor's lamp shows.
#[derive(Debug, Serialize, Type)]
pub struct Judgement {
    /// `None` for what is no board yet.
    pub outlook: Option<Outlook>,
    pub note: Option<Phrase>,
    /// The cells that the note is about.
    pub cells: Vec<Cell>,
}

/// A Classic game on a sketch.
pub(crate) fn start(sketch: &Sketch, seed: u64) -> Result<Start, Problem> {
    if !sketch.dealt {
        return Ok(Start::drawn(sketch.board()?));
    }
    let outline = sketch.outline()?;
    let classic = Setup::Classic { recipe: sketch.recipe(&outline), limit: None };
    Start::deal(classic.within(Some(outline)), seed).map_err(Problem::Setup)
}

impl OwnBoard {
    fn of(id: String, sketch: Sketch) -> Option<Self> {
        let outline = sketch.outline().ok()?;
        let mut marks = vec![None; (outline.rows() * outline.cols()) as usize];
        for marked in outline.marks() {
            let at = marked.cell.row() * outline.cols() as i32 + marked.cell.col();
            marks[at as usize] = Some(marked.mark);
        }
        Some(Self {
            id,
            plain: outline.without_marks().into(),
            marks,
            tiles: 2 * outline.pairs(),
            recipe: sketch.recipe(&outline),
            text: sketch.text().ok()?,
            outline: outline.into(),
            sketch,
        })
    }
}

/// Between them, they have a wall and most of the special tiles.
const SAMPLES: [&str; 6] = ["heart", "cat", "castle", "snowman", "padlock", "treasure-ship"];

/// Each with its name.
pub(crate) fn samples() -> Vec<(Phrase, OwnBoard)> {
    let sample = |id: &str| {
        let shape = Shape::try_from(id.to_owned()).ok()?;
        let (grid, Rules { shift, paths }) = (shape.grid().to_vec(), Rules::default());
        let cell = |at: usize| Cell::new((at / grid[0].len()) as i32, (at % grid[0].len()) as i32);
        let marks = shape.marks().iter().enumerate();
        let marks = marks
            .filter_map(|(at, mark)| Some(Marked { cell: cell(at), mark: (*mark)?, moves: None }))
            .collect();
        let sketch = Sketch { name: String::new(), dealt: true, shift, paths, grid, marks };
        Some((shape.name().clone(), OwnBoard::of(format!("sample-{id}"), sketch)?))
    };
    SAMPLES.into_iter().filter_map(sample).collect()
}

impl App {
    pub fn boards(&self) -> Kept<OwnBoard> {
        self.kept(Craft::Board, |item, _| {
            let Content::Board(sketch) = item.content else { return None };
            OwnBoard::of(item.id, sketch)
        })
    }

    /// Whether a sketch can be won. The search ends early once another is sent.
    pub fn judge(&self, sketch: &Sketch) -> Judgement {
        let judgements = &self.workshop.judgements;
        let number = judgements.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
        let solve = |board| {
            let search = Search { board, seed: 0, budget_ms: SEARCH_BUDGET_MS };
            self.find(&search, || judgements.load(Ordering::Relaxed) != number)
        };
        let judged = |outlook, note, cells| Judgement { outlook, note, cells };
        match start(sketch, 0) {
            Ok(_) if sketch.dealt => {
                let spare = sketch.outline().ok().and_then(|outline| outline.spare());
                let note = spare.map(|_| say!("sketch-spare"));
                judged(Some(Outlook::Winnable), note, Vec::from_iter(spare))
            }
            Ok(_) => {
                let outlook = match sketch.board().ok().and_then(solve).map(|it| it.verdict) {
                    Some(Verdict::Winnable(_)) => Outlook::Winnable,
                    Some(Verdict::Lost) => Outlook::Lost,
                    _ => Outlook::Unknown,
                };
                judged(Some(outlook), None, Vec::new())
            }
            Err(problem) => match (Some(problem.phrase()), problem) {
                (note, Problem::Workshop(Fault::Untwinned(cells))) => judged(None, note, cells),
                (note, _) => judged(None, note, Vec::new()),
            },
        }
    }

    /// Keeps a board, and hands its new outline to everyone who had chosen the old one.
    pub(super) fn keep_board(&self, id: String, sketch: Sketch) -> Result<(), Problem> {
        let old = self.content(Craft::Board, &id);
        self.keep(id.clone(), Content::Board(sketch.clone()))?;
        if let Some(Content::Board(old)) = old {
            let others = self.boards().items.into_iter().filter(|board| board.id != id);
            let edit = Redrawing { old, new: sketch, others: others.map(|it| it.sketch).collect() };
            self.session().edit_everyones_settings(|settings| edit.apply(settings));
        }
        Ok(())
    }

    /// Adds a board or an outline to My boards. `name` is for one that has none of its own.
    pub(crate) fn add_board(&self, drawing: Drawing, name: &str) -> Result<(), Problem> {
        let mut sketch = Sketch::from(drawing);
        if sketch.name.is_empty() {
            name.clone_into(&mut sketch.name);
        }
        self.take_in(Craft::Board, Content::Board(sketch), |id| Arrival::Board { id })
    }
}

#[test]
fn every_sample_deals() {
    let dealt = samples().into_iter().filter(|(_, it)| start(&it.sketch, 1).is_ok());
    assert_eq!(dealt.count(), SAMPLES.len());
}
