//! The command line.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use llk_engine::{Code, Difficulty, Mark, MarkSet, Paths, Recipe, RecipeError, Shift};
use llk_game::Strength;
use llk_workshop::Separator;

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
        #[command(flatten)]
        marks: MarkArgs,
        /// Deal into the outline in this file, or - for standard input
        #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols"])]
        shape: Option<PathBuf>,
        /// Deal the board that this code names
        #[arg(long, conflicts_with_all = ["RecipeArgs", "count", "marks", "shape"])]
        code: Option<String>,
        /// Deal the daily board of this date
        #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["RecipeArgs", "count", "code", "marks", "shape"])]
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
    /// List a Journey's levels
    Levels {
        #[arg(long, value_enum, ignore_case = true, default_value_t = Journey::First)]
        journey: Journey,
    },
    /// Deal the thirteen stages of a Run
    Run {
        #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
        pace: Difficulty,
        /// The Run that the game deals today. Without this, that of version 0.2
        #[arg(long)]
        gifts: bool,
        /// Random when left out
        #[arg(long)]
        seed: Option<u64>,
    },
    /// List the word pairs in a CSV, text, Markdown, .xlsx or Anki file
    Words(WordsArgs),
    /// Go through a replay match by match, and find where its board was lost
    Review {
        /// A replay file, or - for standard input
        replay: PathBuf,
    },
    /// Make the message that challenges a friend to beat a replay, or read one
    Challenge {
        /// A replay file, or - for standard input
        #[arg(required_unless_present = "read")]
        replay: Option<PathBuf>,
        /// Read the challenge in this file, or - for standard input
        #[arg(long, value_name = "FILE", conflicts_with = "replay")]
        read: Option<PathBuf>,
    },
    /// Play many games, and count how they end
    Simulate {
        #[command(flatten)]
        recipe: RecipeArgs,
        #[command(flatten)]
        marks: MarkArgs,
        /// How many boards, with consecutive seeds
        #[arg(long, visible_alias = "count", default_value_t = 1000)]
        games: u64,
        #[arg(long, value_enum, default_value_t = Player::Hints)]
        player: Player,
    },
    /// Race once as a computer player, in a room of its own or in another's
    Race(RaceArgs),
    /// List the rooms on the local network
    Rooms {
        /// How long to listen for them
        #[arg(long, default_value_t = 3000)]
        wait_ms: u64,
    },
}

#[derive(clap::Args)]
pub(crate) struct RaceArgs {
    /// Open a room here; port 0 takes a free one
    #[arg(long, value_name = "ADDR:PORT", required_unless_present = "join", value_parser = socket_address)]
    pub(crate) host: Option<SocketAddr>,
    /// Join the room there
    #[arg(long, value_name = "ADDR:PORT", conflicts_with_all = ["host", "players", "items", "RecipeArgs"])]
    pub(crate) join: Option<String>,
    #[arg(long, default_value = "llk")]
    pub(crate) name: String,
    /// The time for each match, in place of a human pace
    #[arg(long, conflicts_with = "strength")]
    pub(crate) pace_ms: Option<u32>,
    #[arg(long, default_value = "skilled", ignore_case = true, value_parser = one_of(Strength::ALL, Strength::name))]
    pub(crate) strength: Strength,
    /// The code to ask of guests, or to give to the host
    #[arg(long, value_name = "CODE", value_parser = room_code)]
    pub(crate) room_code: Option<String>,
    /// Start when so many are in and ready, the host included
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=6))]
    pub(crate) players: u8,
    /// Let combos earn items
    #[arg(long)]
    pub(crate) items: bool,
    #[command(flatten)]
    pub(crate) recipe: RecipeArgs,
}

fn socket_address(text: &str) -> std::io::Result<SocketAddr> {
    text.to_socket_addrs()?.next().ok_or_else(|| std::io::ErrorKind::AddrNotAvailable.into())
}

/// Whatever is left out is guessed.
#[derive(clap::Args)]
pub(crate) struct WordsArgs {
    /// The file, or - for standard input
    pub(crate) file: PathBuf,
    /// The columns of the fronts and the backs, counted from 1
    #[arg(long, value_name = "FRONT,BACK", value_parser = two_columns)]
    pub(crate) columns: Option<[u32; 2]>,
    /// Such as utf-8, gbk, big5, shift_jis, euc-kr or windows-1252
    #[arg(long, value_parser = encoding)]
    pub(crate) encoding: Option<String>,
    /// tab, comma, semicolon, bar, colon, space, or typed for lines such as "apple = 苹果"
    #[arg(long, value_parser = separator)]
    pub(crate) separator: Option<Separator>,
    /// Whether the first row names the columns: yes or no
    #[arg(long, value_name = "YES|NO", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    pub(crate) heading: Option<bool>,
    /// The name of a workbook's sheet, or its number from 1
    #[arg(long)]
    pub(crate) sheet: Option<String>,
    /// Which 5,000 pairs to take of a longer list, counted from 1
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) part: Option<u32>,
}

fn encoding(label: &str) -> Result<String, &'static str> {
    llk_text::encoding_named(label).map(str::to_owned).ok_or("no encoding has that name")
}

fn separator(text: &str) -> Result<Separator, &'static str> {
    let signs = [
        ("\t", "tab"),
        (",", "comma"),
        (";", "semicolon"),
        ("|", "bar"),
        (":", "colon"),
        ("=", "typed"),
    ];
    let name = signs.iter().find(|it| it.0 == text).map_or(text, |it| it.1);
    serde_json::from_value(name.into())
        .or(Err("write tab, comma, semicolon, bar, colon, space or typed"))
}

fn two_columns(text: &str) -> Result<[u32; 2], &'static str> {
    let number = |text: &str| text.trim().parse::<u32>().ok()?.checked_sub(1);
    let columns = text.split_once(',').and_then(|(a, b)| Some([number(a)?, number(b)?]));
    columns.filter(|[a, b]| a != b).ok_or("write two different numbers, such as 2,3")
}

fn room_code(text: &str) -> Result<String, &'static str> {
    let fits = (1..=20).contains(&text.trim().chars().count()) && !text.contains(char::is_control);
    fits.then(|| text.to_owned()).ok_or("a code has 1 to 20 characters")
}

#[derive(clap::Args)]
pub(crate) struct RecipeArgs {
    /// 2 to 40
    #[arg(long, default_value_t = Recipe::default().rows)]
    rows: u32,
    /// 2 to 60
    #[arg(long, default_value_t = Recipe::default().cols)]
    cols: u32,
    /// 1 to 42, and no more than there are pairs [default: 15, or what fits a --shape]
    #[arg(long)]
    kinds: Option<u32>,
    /// How tiles pack after each move [default: none, or a --shape's own]
    #[arg(long, ignore_case = true, value_parser = one_of(Shift::ALL, Shift::name))]
    shift: Option<Shift>,
    /// Whether lines may go round the board [default: outside, or a --shape's own]
    #[arg(long, ignore_case = true, value_parser = one_of(&Paths::ALL, Paths::name))]
    paths: Option<Paths>,
    /// How many pairs are open at a time
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Random when left out
    #[arg(long)]
    pub(crate) seed: Option<u64>,
}

impl RecipeArgs {
    pub(crate) fn recipe(&self) -> Recipe {
        self.over(Recipe { rows: self.rows, cols: self.cols, ..Recipe::default() })
    }

    /// `usual`, with whatever was asked for but its size.
    pub(crate) fn over(&self, usual: Recipe) -> Recipe {
        Recipe {
            kinds: self.kinds.unwrap_or(usual.kinds),
            shift: self.shift.unwrap_or(usual.shift),
            paths: self.paths.unwrap_or(usual.paths),
            difficulty: self.difficulty,
            ..usual
        }
    }

    pub(crate) fn seeds(&self, count: u64) -> impl Iterator<Item = u64> + use<> {
        let first = self.seed.unwrap_or_else(|| rand::random_range(0..Code::SHORT_SEEDS));
        (0..count).map(move |number| first.wrapping_add(number))
    }

    /// The codes of `count` deals with consecutive seeds.
    pub(crate) fn codes(&self, count: u64) -> Result<impl Iterator<Item = Code>, RecipeError> {
        let recipe = self.recipe();
        recipe.check()?;
        Ok(self.seeds(count).flat_map(move |seed| Code::new(recipe, seed)))
    }
}

#[derive(clap::Args)]
pub(crate) struct MarkArgs {
    /// Special tiles, with commas between them; locks bring their keys
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Mark::DEALT, Mark::name))]
    marks: Vec<Mark>,
}

impl From<MarkArgs> for MarkSet {
    fn from(args: MarkArgs) -> Self {
        args.marks.into()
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
pub(crate) enum Journey {
    First,
    /// The one with special tiles
    Wonder,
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
