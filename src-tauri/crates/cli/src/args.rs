//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use llk_engine::{Code, Difficulty, Paths, Recipe, RecipeError, Shift};

#[derive(Parser)]
#[command(version, about)]
pub(crate) struct Args {
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Deal winnable boards
    Deal {
        #[command(flatten)]
        recipe: RecipeArgs,
        /// Deal the board that this code names
        #[arg(long, conflicts_with_all = ["RecipeArgs", "count"])]
        code: Option<String>,
        /// Deal the daily board of this date
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["RecipeArgs", "count", "code"])]
        daily: Option<String>,
        /// How many boards, with consecutive seeds
        #[arg(long, default_value_t = 1)]
        count: u64,
    },
    /// List every legal pair with its path
    Moves {
        /// A board file, or - for standard input
        file: PathBuf,
    },
    /// Say whether a board can be won, and how
    Solve(SearchArgs),
    /// Give a move that keeps a board winnable
    Hint(SearchArgs),
    /// Rearrange a board's tiles so that it can be won
    Reshuffle {
        /// A board file, or - for standard input
        file: PathBuf,
        /// Random when left out
        #[arg(long)]
        seed: Option<u64>,
    },
    /// List the Journey's levels
    Levels,
    /// Play many games, and count how they end
    Simulate {
        #[command(flatten)]
        recipe: RecipeArgs,
        #[arg(long, default_value_t = 1000)]
        games: u64,
        #[arg(long, value_enum, default_value_t = Player::Hints)]
        player: Player,
    },
}

#[derive(clap::Args)]
pub(crate) struct RecipeArgs {
    /// 2 to 40
    #[arg(long, default_value_t = Recipe::default().rows)]
    rows: u32,
    /// 2 to 60
    #[arg(long, default_value_t = Recipe::default().cols)]
    cols: u32,
    /// 1 to 42, and no more than there are pairs
    #[arg(long, default_value_t = Recipe::default().kinds)]
    kinds: u32,
    /// How tiles pack after each move
    #[arg(long, default_value = "none", ignore_case = true, value_parser = one_of(Shift::ALL, Shift::name))]
    shift: Shift,
    /// Whether lines may go round the board
    #[arg(long, default_value = "outside", ignore_case = true, value_parser = one_of(&Paths::ALL, Paths::name))]
    paths: Paths,
    /// How many pairs are open at a time
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Random when left out
    #[arg(long)]
    seed: Option<u64>,
}

impl RecipeArgs {
    /// The codes of `count` deals with consecutive seeds.
    pub(crate) fn codes(&self, count: u64) -> Result<impl Iterator<Item = Code>, RecipeError> {
        let Self { rows, cols, kinds, shift, paths, difficulty, seed } = *self;
        let recipe = Recipe { rows, cols, kinds, shift, paths, difficulty, shape: None };
        recipe.check()?;
        let first = seed.unwrap_or_else(|| rand::random_range(0..Code::SHORT_SEEDS));
        Ok((0..count).flat_map(move |number| Code::new(recipe, first.wrapping_add(number))))
    }
}

#[derive(clap::Args)]
pub(crate) struct SearchArgs {
    /// A board file, or - for standard input
    pub(crate) file: PathBuf,
    /// How long to search before answering "unknown"
    #[arg(long, default_value_t = 20_000)]
    pub(crate) budget_ms: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Player {
    /// Asks for a hint before every move
    Hints,
    /// Plays any legal pair
    Random,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}
