//! The commands that work on a finished game.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use llk_coach::{Challenge, Move, Review, Searcher};
use llk_engine::{Board, Pair, Verdict, solve};
use llk_game::Replay;
use llk_text::{Source, decode};
use serde_json::json;

use crate::input;
use crate::output::{Output, language, progress};

/// Nobody sits waiting at a screen, so each search gets this many times as long as in the window.
const PATIENCE: u64 = 4;

struct Timed(ProgressBar);

impl Searcher for Timed {
    fn search(&mut self, board: &Board, budget_ms: u64, percent: u32) -> Option<Verdict> {
        let start = Instant::now();
        self.0.set_position(percent.into());
        Some(solve(board, || start.elapsed().as_millis() > (PATIENCE * budget_ms).into()))
    }
}

fn read(file: &Path) -> Result<Replay> {
    input::read(file, Replay::MAX_BYTES, |bytes| {
        ensure!(Replay::is_meant(bytes), "this is no Lianliankan replay");
        Ok(Replay::read(bytes)?)
    })
}

pub(crate) fn review(out: Output, file: &Path) -> Result<()> {
    let (mut review, mut timed) =
        (Review::of(&read(file)?)?, Timed(progress(100, "reviewing {wide_bar}")?));
    review.analyse(&mut timed);
    timed.0.finish_and_clear();
    let (mut moves, mut text) = (Vec::new(), String::new());
    for (&Move { pair, ms, options, verdict, .. }, number) in review.moves.iter().zip(1..) {
        moves.push(json!({"pair": pair, "ms": ms, "options": options, "verdict": verdict}));
        let (Pair(a, b), verdict) = (pair, json!(verdict));
        let (cells, verdict) = (format!("{a} {b}"), verdict.as_str().unwrap_or_default());
        text += &format!("{number:>4}. {cells:<17} {ms:>6} ms {options:>3} open  {verdict}\n");
    }
    text +=
        &review.turning_point.as_ref().map_or("no turning point is proved".to_owned(), |turn| {
            let Pair(a, b) = turn.keeper.ends();
            format!("move {} lost the board; {a} {b} would have kept it", turn.index + 1)
        });
    out.print(
        &json!({"moves": moves, "turningPoint": review.turning_point.map(|it| it.index)}),
        text,
    )
}

pub(crate) fn challenge(out: Output, replay: Option<&Path>) -> Result<()> {
    let challenge = Challenge::of(&read(replay.context("no replay is named")?)?)?;
    let text =
        challenge.text(language(), option_env!("LLK_WEB_ADDRESS").filter(|it| !it.is_empty()));
    out.print(&json!({"text": text}), &text)
}

pub(crate) fn read_challenge(out: Output, file: &Path) -> Result<()> {
    let Challenge { code, name, time_ms, splits, answers } =
        input::read(file, Challenge::MAX_BYTES, |bytes| {
            ensure!(
                bytes.len() <= Challenge::MAX_BYTES,
                "this is larger than 1 MiB, the limit for a message"
            );
            Ok(Challenge::find(&decode(bytes, Source::Editor).0)?)
        })?;
    let mut json = json!({"code": code, "name": name, "timeMs": time_ms, "splits": splits});
    if let Some(answers) = answers {
        json["answers"] = json!(answers);
    }
    let (name, pairs) = (name.replace(char::is_control, "\u{fffd}"), splits.len());
    out.print(
        &json,
        format_args!("code: {code}\nname: {name}\ntime: {time_ms} ms for {pairs} pairs"),
    )
}
