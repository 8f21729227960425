//! Many games by a computer player, through the same `Game` that the window uses.

use anyhow::{Context, Result, bail};
use llk_engine::{Code, MarkSet, Pair};
use llk_game::{Event, Game, Input, Start};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::args::{Player, RecipeArgs};
use crate::output::{Output, progress};

pub(crate) fn run(
    out: Output,
    recipe: &RecipeArgs,
    marks: MarkSet,
    games: u64,
    player: Player,
) -> Result<()> {
    let codes = recipe.codes(games)?.map(|code| code.with_marks(marks));
    let bar = progress(games, "{pos}/{len} games {wide_bar} {eta} left")?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut stuck, mut reshuffled) = (0, 0);
    for code in bar.wrap_iter(codes) {
        let (is_cleared, reshuffles) =
            play(code, player, &mut rng).with_context(|| format!("board {code}"))?;
        stuck += u64::from(!is_cleared || reshuffles > 0);
        reshuffled += reshuffles;
    }
    bar.finish_and_clear();
    let won = games - stuck;
    out.print(
        &json!({"games": games, "won": won, "stuck": stuck, "reshuffled": reshuffled}),
        format_args!(
            "{games} games: {won} won outright, {stuck} got stuck and took {reshuffled} reshuffles"
        ),
    )
}

/// Tells whether the board was cleared, which a burnt fuse prevents, and how many reshuffles it took.
fn play(code: Code, player: Player, rng: &mut Xoshiro256PlusPlus) -> Result<(bool, u64)> {
    let mut game = Game::new(Start::from_code(code), 0);
    let mut reshuffles = 0;
    while !game.is_over() {
        let moves = game.board().moves();
        if moves.is_empty() {
            return Ok((false, reshuffles));
        }
        let Pair(a, b) = match player {
            Player::Random => *moves.choose(rng).context("no move is left")?,
            Player::Hints => match game.act(Input::Hint, 0)?.as_slice() {
                [Event::Hinted { path, .. }] => path.ends(),
                other => bail!("the hint gave no move: {other:?}"),
            },
        };
        game.act(Input::Select(a), 0)?;
        let events = game.act(Input::Select(b), 0)?;
        reshuffles +=
            u64::from(events.iter().any(|event| matches!(event, Event::Reshuffled { .. })));
    }
    Ok((true, reshuffles))
}
