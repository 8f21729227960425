//! Why a review or a challenge cannot be had.

use std::fmt;

use llk_text::{Language, Phrase, say};

use crate::Review;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooManyMoves,
    NotWon,
    NoCode,
    NoChallenge,
    Garbled,
    Several,
    Newer,
}

impl Fault {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::TooManyMoves => say!("review-too-long", n = Review::MAX_MOVES),
            Self::NotWon => say!("challenge-not-won"),
            Self::NoCode => say!("challenge-no-code"),
            Self::NoChallenge => say!("challenge-none"),
            Self::Garbled => say!("challenge-garbled"),
            Self::Several => say!("challenge-several"),
            Self::Newer => say!("workshop-newer"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().text(Language::English))
    }
}

impl std::error::Error for Fault {}
