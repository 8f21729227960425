//! The commands that read a player's own outlines and word lists.

use std::path::Path;

use anyhow::{Result, ensure};
use llk_engine::{Drawing, MAX_FILE_BYTES, MarkSet, RecipeError};
use llk_game::SetupError;
use llk_workshop::{Fault, ListFile, Sketch, Table};
use serde_json::{Value, json};

use crate::args::RecipeArgs;
use crate::input;
use crate::output::{Output, language};

pub(crate) fn deal(
    out: Output,
    file: &Path,
    args: &RecipeArgs,
    marks: MarkSet,
    count: u64,
) -> Result<()> {
    let (outline, usual) = input::read(file, MAX_FILE_BYTES, |bytes| {
        let sketch = Sketch::from(Drawing::from_bytes(bytes)?);
        let outline = sketch.outline()?;
        Ok((outline.clone(), sketch.recipe(&outline)))
    })?;
    let (recipe, pairs) = (args.over(usual), outline.pairs());
    recipe.check()?;
    ensure!(recipe.kinds <= pairs, RecipeError::MoreKindsThanPairs { kinds: recipe.kinds, pairs });
    if let Some(cell) = outline.spare() {
        eprintln!("llk: the number of places is odd, so {cell} is left empty");
    }
    args.seeds(count).enumerate().try_for_each(|(number, seed)| {
        let deal = outline
            .deal(recipe, marks, seed)
            .map_err(|_| SetupError::of_outline(&outline, recipe, marks, seed))?;
        let mut json = json!(deal.board);
        (json["code"], json["solution"]) = (Value::Null, json!(deal.solution));
        let gap = if number == 0 { "" } else { "\n" };
        out.print(&json, format_args!("{gap}{}", deal.board))
    })
}

pub(crate) fn words(out: Output, file: &Path, columns: Option<[u32; 2]>) -> Result<()> {
    let pairs = input::read(file, Table::MAX_BYTES, |bytes| {
        if ListFile::is_meant(bytes) {
            return Ok(ListFile::read(bytes)?.pairs);
        }
        let preview = Table::from_bytes(bytes)?.preview(columns)?;
        preview.notes.iter().for_each(|note| eprintln!("llk: {}", note.text(language())));
        ensure!(!preview.pairs.is_empty(), Fault::NoPairs);
        Ok(preview.pairs)
    })?;
    let lines: String = pairs.iter().map(|pair| pair.join("\t") + "\n").collect();
    out.print(&json!({"pairs": pairs}), lines)
}
