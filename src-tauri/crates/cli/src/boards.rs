//! The commands that work on one board at a time.

use std::path::Path as FilePath;
use std::time::Instant;

use anyhow::{Context, Error, Result};
use llk_engine::{Board, Code, Difficulty, Language, MAX_FILE_BYTES, Pair, Path, Rules, Verdict};
use llk_game::{Level, Setup, Stage};
use serde_json::{Value, json};

use crate::args::SearchArgs;
use crate::input;
use crate::output::{Output, progress};

pub(crate) fn deal(
    out: Output,
    codes: Result<impl IntoIterator<Item = Code>, impl Into<Error>>,
) -> Result<()> {
    let codes = codes.map_err(Into::into)?;
    codes.into_iter().enumerate().try_for_each(|(number, code)| {
        let (board, json) = dealt(code);
        let gap = if number == 0 { "" } else { "\n" };
        out.print(&json, format_args!("{gap}code: {code}\n{board}"))
    })
}

pub(crate) fn levels(out: Output, levels: &[Level]) -> Result<()> {
    let width = if levels[0].is_wonder { 27 } else { 20 };
    levels.iter().zip(1..).try_for_each(|(level, number)| {
        let name = format!("{number}. {}", level.shape.name().text(Language::English));
        let (board, mut json) = dealt(level.code);
        (json["name"], json["starSeconds"]) = (json!(name), json!(level.star_seconds));
        json["id"] = json!(level.id);
        let (code, pairs, Rules { shift, paths }) = (level.code, board.pairs_left(), board.rules());
        out.print(
            &json,
            format_args!(
                "{name:<width$} {code} {pairs:>3} pairs  {:<17} {}",
                shift.name(),
                paths.name()
            ),
        )
    })
}

pub(crate) fn run(out: Output, pace: Difficulty, gifts: bool, seed: Option<u64>) -> Result<()> {
    let seed = seed.unwrap_or_else(|| rand::random_range(0..Code::SHORT_SEEDS));
    let setup = Setup::Run { pace, gifts };
    let (run, course) = (setup.code(seed)?, setup.mode().course.context("a Run has stages")?);
    course.stages.iter().enumerate().try_for_each(|(index, Stage { seconds, .. })| {
        let (code, stage) = (course.code(index, seed).context("a stage has a board")?, index + 1);
        let (board, mut json) = dealt(code);
        (json["run"], json["stage"], json["seconds"]) = (json!(run), json!(stage), json!(seconds));
        let head = if index == 0 { format!("Run {run}\n") } else { String::new() };
        let (size, shift) =
            (format!("{}x{}", board.rows(), board.cols()), board.rules().shift.name());
        out.print(
            &json,
            format_args!("{head}{stage:>2}. {code} {size:<4} {shift:<17} {seconds:>3} s"),
        )
    })
}

fn dealt(code: Code) -> (Board, Value) {
    let deal = code.deal();
    let mut json = json!(deal.board);
    (json["code"], json["solution"]) = (json!(code), json!(deal.solution));
    (deal.board, json)
}

pub(crate) fn moves(out: Output, file: &FilePath) -> Result<()> {
    let board = read(file)?;
    let mut pairs = board.moves();
    pairs.sort_unstable();
    let paths = pairs.into_iter().map(|pair| board.path(pair)).collect::<Result<Vec<_>, _>>()?;
    let json = json!({"moves": paths.iter().map(|path| json!({"path": path})).collect::<Vec<_>>()});
    let lines: String = paths.iter().map(|path| describe(path) + "\n").collect();
    out.print(&json, format_args!("{lines}legal pairs: {}", paths.len()))
}

pub(crate) fn solve(out: Output, args: &SearchArgs) -> Result<()> {
    let verdict = search(&read(&args.file)?, args.budget_ms)?;
    let steps = verdict.solution().unwrap_or_default().iter().zip(1..);
    let lines: String = steps.map(|(Pair(a, b), step)| format!("{step:>4}. {a} {b}\n")).collect();
    let json = json!({"verdict": verdict.name(), "solution": verdict.solution()});
    out.print(&json, format_args!("{}\n{lines}", verdict.name()))
}

pub(crate) fn hint(out: Output, args: &SearchArgs) -> Result<()> {
    let board = read(&args.file)?;
    let verdict = search(&board, args.budget_ms)?;
    let pair =
        verdict.solution().map_or_else(|| board.moves().pop(), |moves| moves.first().copied());
    let path = pair.map(|pair| board.path(pair)).transpose()?;
    let text = path.as_ref().map_or("no move".to_owned(), describe);
    let json = json!({"path": path, "verdict": verdict.name()});
    out.print(&json, format_args!("{text}\n{}", verdict.name()))
}

pub(crate) fn reshuffle(out: Output, file: &FilePath, seed: Option<u64>) -> Result<()> {
    let deal = llk_engine::reshuffle(&read(file)?, seed.unwrap_or_else(rand::random))?;
    let mut json = json!({"grid": deal.board.grid(), "solution": deal.solution});
    if !deal.board.marks().is_empty() {
        json["marks"] = json!(deal.board.marks());
    }
    out.print(&json, &deal.board)
}

fn read(file: &FilePath) -> Result<Board> {
    input::read(file, MAX_FILE_BYTES, |bytes| Ok(Board::from_bytes(bytes)?))
}

fn search(board: &Board, budget_ms: u64) -> Result<Verdict> {
    let bar = progress(budget_ms / 250, "searching {wide_bar} {elapsed}")?;
    let start = Instant::now();
    let mut shown = 0;
    let verdict = llk_engine::solve(board, || {
        let spent_ms = start.elapsed().as_millis() as u64;
        if spent_ms / 250 > shown {
            shown = spent_ms / 250;
            bar.set_position(shown);
        }
        spent_ms >= budget_ms
    });
    bar.finish_and_clear();
    Ok(verdict)
}

fn describe(path: &Path) -> String {
    let Pair(a, b) = path.ends();
    let corners: Vec<String> =
        path.points()[1..=path.turns()].iter().map(|c| c.to_string()).collect();
    if corners.is_empty() {
        format!("{a} to {b}")
    } else {
        format!("{a} to {b}, turning at {}", corners.join(" and "))
    }
}
