//! Board codes: a recipe and a seed, short enough to read aloud.
//!
//! A code is written in Crockford's base 32: the generator version, then one mixed-radix number that
//! holds the seed and the recipe, then a check character.

mod finding;

use std::fmt;
use std::str::FromStr;

use llk_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::board::Paths;
use crate::deal::{Deal, Difficulty, Recipe, RecipeError};
use crate::marks::MarkSet;
use crate::notation::plain;
use crate::phrase::error_from_phrase;
use crate::shape::Shape;
use crate::shift::Shift;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The first character: generator 1 on a rectangle, on a shape, or on the first rectangle of a Run;
/// or the generator of special tiles on a rectangle or a shape.
const RECTANGLE: u8 = 1;
const SHAPED: u8 = 2;
const RUN: u8 = 3;
const MARKED: u8 = 4;
const MARKED_SHAPED: u8 = 5;
/// As `RUN`, for a Run with gifts.
const RUN_WITH_GIFTS: u8 = 6;

/// The radix of the set of marks, which is the lowest field where there is one.
const MARK_SETS: u128 = 64;

/// The number is padded to ten digits, and needs 18 with the largest seed, or one more with marks.
const MIN_DIGITS: usize = 10;
const MAX_DIGITS: usize = 18;

/// The radices of rows, columns, kinds, shift, paths and difficulty, lowest first. A shape's number
/// takes the place of rows and columns.
const RADICES: [u128; 6] = [39, 59, 42, 13, 2, 3];

const _: () =
    assert!(Shift::ALL.len() == RADICES[3] as usize, "another shift needs another generator");

/// The name of one deal, for ever and on every system.
///
/// ```
/// use llk_engine::{Code, Recipe};
///
/// let code = Code::new(Recipe::default(), 7)?;
/// let heard: Code = code.to_string().to_lowercase().replace('-', " ").parse()?;
/// let deal = heard.deal();
/// assert_eq!(deal, code.deal());
/// assert!(deal.board.is_cleared_by(&deal.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    generator: u8,
    recipe: Recipe,
    marks: MarkSet,
    seed: u64,
}

impl Code {
    /// Seeds below this give codes of twelve characters.
    pub const SHORT_SEEDS: u64 = 1 << 27;

    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, RecipeError> {
        let marks = MarkSet::default();
        recipe
            .check()
            .map(|()| Self { generator: RECTANGLE, recipe, marks, seed }.with_marks(marks))
    }

    /// The code of a board with these special tiles. A shape that has its own keeps those.
    pub fn with_marks(self, marks: MarkSet) -> Self {
        let drawn: MarkSet =
            self.recipe.shape.iter().flat_map(|shape| shape.marks()).flatten().copied().collect();
        let marks = if drawn.is_empty() { marks } else { drawn };
        let generator = match (self.recipe.shape, marks.is_empty()) {
            (None, true) => RECTANGLE,
            (Some(_), true) => SHAPED,
            (None, false) => MARKED,
            (Some(_), false) => MARKED_SHAPED,
        };
        Self { generator, marks, ..self }
    }

    pub fn marks(&self) -> MarkSet {
        self.marks
    }

    /// The code of the Run that begins with this rectangle. It deals the same board.
    pub fn of_run(self, has_gifts: bool) -> Self {
        let run = if has_gifts { RUN_WITH_GIFTS } else { RUN };
        Self { generator: if self.generator == RECTANGLE { run } else { self.generator }, ..self }
    }

    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn deal(&self) -> Deal {
        if self.marks.is_empty() {
            self.recipe.deal(self.seed)
        } else {
            self.recipe.deal_marked(self.marks, self.seed)
        }
    }

    fn number(&self) -> u128 {
        let Recipe { rows, cols, kinds, shift, paths, difficulty, shape } = self.recipe;
        let place = shape.map(|shape| u32::from(shape.0));
        let (rows, cols) = place.map_or((rows - 2, cols - 2), |place| (place % 39, place / 39));
        let fields = [rows, cols, kinds - 1, shift as u32, paths as u32, difficulty as u32];
        let highest_first = fields.into_iter().zip(RADICES).rev();
        let number = highest_first
            .fold(self.seed.into(), |sum, (field, radix)| sum * radix + u128::from(field));
        if self.marks.is_empty() { number } else { number * MARK_SETS + u128::from(self.marks.0) }
    }

    fn from_number(generator: u8, mut number: u128) -> Result<Self, CodeError> {
        let mut marks = MarkSet::default();
        if has_marks(generator) {
            (marks, number) = (MarkSet((number % MARK_SETS) as u8), number / MARK_SETS);
        }
        let [rows, cols, kinds, shift, paths, difficulty] = RADICES.map(|radix| {
            let field = number % radix;
            number /= radix;
            field as u32
        });
        let mut recipe = Recipe {
            rows: rows + 2,
            cols: cols + 2,
            kinds: kinds + 1,
            shift: Shift::ALL[shift as usize],
            paths: Paths::ALL[paths as usize],
            difficulty: Difficulty::ALL[difficulty as usize],
            shape: None,
        };
        if matches!(generator, SHAPED | MARKED_SHAPED) {
            // A later version may have more shapes.
            let is_it = |shape: &Shape| u32::from(shape.0) == rows + 39 * cols;
            let shape = Shape::all().find(is_it).or_else(|| Shape::wonders().find(is_it));
            recipe = recipe.shaped(shape.ok_or(CodeError::NewerGenerator)?);
        }
        let seed = number.try_into().ok();
        let code = seed.and_then(|seed| Self::new(recipe, seed).ok());
        let code = code.map(|code| match generator {
            RUN | RUN_WITH_GIFTS => code.of_run(generator == RUN_WITH_GIFTS),
            _ => code.with_marks(marks),
        });
        code.filter(|code| (code.generator, code.marks) == (generator, marks))
            .ok_or(CodeError::Mistyped)
    }
}

fn has_marks(generator: u8) -> bool {
    matches!(generator, MARKED | MARKED_SHAPED)
}

/// The digits as a polynomial over GF(32), taken at a generator of the field. It changes with any one
/// wrong character, and with any two that are exchanged.
fn check_digit(digits: &[u8]) -> u8 {
    digits.iter().fold(0, |sum, digit| {
        let doubled = (sum ^ digit) << 1;
        if doubled < 32 { doubled } else { doubled ^ 0b10_0101 }
    })
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number();
        let length = MIN_DIGITS.max((number | 1).ilog(32) as usize + 1);
        let mut digits = vec![self.generator];
        digits.extend((0..length).rev().map(|place| (number >> (5 * place)) as u8 & 31));
        digits.push(check_digit(&digits));
        let letter = |&digit: &u8| char::from(ALPHABET[usize::from(digit)]);
        let groups: Vec<String> =
            digits.chunks(4).map(|g| g.iter().map(letter).collect()).collect();
        f.write_str(&groups.join("-"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Character(char),
    Length(usize),
    Mistyped,
    NewerGenerator,
}

impl CodeError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Character(c) => say!("code-character", character = &*format!("{c:?}")),
            Self::Length(n) => say!("code-length", n = *n),
            Self::Mistyped => say!("code-mistyped"),
            Self::NewerGenerator => say!("code-newer"),
        }
    }
}
error_from_phrase!(CodeError);

fn digit(character: char) -> Result<u8, CodeError> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let place = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
    place.map(|place| place as u8).ok_or(CodeError::Character(character))
}

/// Ignores case, spaces and hyphens, and reads O as 0, and I and L as 1.
impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let characters = text.chars().filter_map(plain).filter(|&c| !c.is_whitespace() && c != '-');
        let digits = characters.map(digit).collect::<Result<Vec<u8>, _>>()?;
        let (generator, number, check) = match digits.as_slice() {
            [generator, number @ .., check]
                if (MIN_DIGITS
                    ..=MAX_DIGITS
                        + usize::from(*generator >= MARKED && *generator != RUN_WITH_GIFTS))
                    .contains(&number.len()) =>
            {
                (*generator, number, *check)
            }
            _ => return Err(CodeError::Length(digits.len())),
        };
        let padded_too_far = number.len() > MIN_DIGITS && number[0] == 0;
        if check != check_digit(&digits[..digits.len() - 1]) || generator == 0 || padded_too_far {
            return Err(CodeError::Mistyped);
        }
        if generator > RUN_WITH_GIFTS {
            return Err(CodeError::NewerGenerator);
        }
        let number = number.iter().fold(0, |sum, &digit| sum << 5 | u128::from(digit));
        Self::from_number(generator, number)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}
