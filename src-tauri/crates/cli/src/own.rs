//! The commands that read a player's own outlines and word lists.

use std::path::Path;

use anyhow::{Result, ensure};
use llk_engine::{Drawing, MAX_FILE_BYTES, MarkSet, RecipeError};
use llk_game::SetupError;
use llk_workshop::{Fault, ListFile, Preview, Reading, Sketch, Table, WordList};
use serde_json::{Value, json};

use crate::args::{RecipeArgs, WordsArgs};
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

pub(crate) fn words(out: Output, args: &WordsArgs) -> Result<()> {
    let pairs = input::read(&args.file, Table::MAX_BYTES, |bytes| {
        if ListFile::is_meant(bytes) {
            return Ok(ListFile::read(bytes)?.pairs);
        }
        let mut reading = Reading {
            encoding: args.encoding.clone(),
            separator: args.separator,
            heading: args.heading,
            sheet: args.sheet.clone(),
            columns: args.columns,
            part: args.part.map(|part| part - 1),
        };
        let mut preview = Preview::of(bytes, &reading);
        let number = args.sheet.as_ref().and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
        if let (Some(Fault::NoSuchSheet), Some(name)) =
            (&preview.fault, number.and_then(|at| preview.sheets.get(at)))
        {
            reading.sheet = Some(name.clone());
            preview = Preview::of(bytes, &reading);
        }
        // A script is told only of what may be a mistake.
        let said = preview.warnings.iter().chain(preview.notes.iter().filter(|_| !out.json));
        said.for_each(|note| eprintln!("llk: {}", note.text(language())));
        if let Some(fault) = preview.fault {
            return Err(fault.into());
        }
        let (parts, most) = (preview.parts, WordList::MAX_PAIRS);
        ensure!(
            args.part.map_or(parts == 1, |part| part <= parts),
            "a list has at most {most} pairs, and this file makes {parts}: choose with --part, from 1 to {parts}"
        );
        if let Some(encoding) =
            preview.read_as.encoding.filter(|it| !it.starts_with("UTF") && !out.json)
        {
            eprintln!("llk: read as {encoding}");
        }
        Ok(preview.pairs)
    })?;
    let lines: String = pairs.iter().map(|pair| pair.join("\t") + "\n").collect();
    out.print(&json!({"pairs": pairs}), lines)
}
