//! A game's first board, and how it came about.

use llk_engine::{Board, Code, Marked, Pair};
use serde::{Deserialize, Serialize};

use crate::daily::{self, Moment};
use crate::modes::Dealing;
use crate::setup::{Setup, SetupError};

/// Everything that is settled before the first click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub(crate) setup: Setup,
    pub(crate) code: Option<Code>,
    /// Of a board that was dealt, but has no code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u64>,
    pub(crate) board: Board,

    /// For a daily board, when it was dealt.
    pub(crate) began: Option<Moment>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) practised: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) pictured: bool,
    #[serde(skip)]
    pub(crate) solution: Option<Vec<Pair>>,
}

impl Start {
    pub fn deal(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let dealing = setup.variant().dealing(seed)?;
        let (outline, recipe, marks) = match dealing {
            Dealing::Code(code) => return Ok(Self::dealt(setup, code)),
            Dealing::Outline(outline, recipe, marks) => (outline, recipe, marks),
        };
        let deal = match outline.deal(recipe, marks, seed) {
            // A race that has been counted in must have a board.
            Err(_) if setup.mode().raced => outline.without_walls().deal(recipe, marks, seed),
            dealt => dealt,
        };
        let deal = deal.map_err(|_| SetupError::of_outline(&outline, recipe, marks, seed))?;
        Ok(Self { seed: Some(seed), solution: Some(deal.solution), ..Self::on(setup, deal.board) })
    }

    /// A classic game on the board that `code` names.
    pub fn from_code(code: Code) -> Self {
        let mut setup = Setup::Classic { recipe: code.recipe(), limit: None };
        if !code.marks().is_empty() {
            setup = Setup::Marked { marks: code.marks(), setup: setup.into() };
        }
        // A Run's code names its first board too.
        let code = setup.code(code.seed()).unwrap_or(code);
        Self::dealt(setup, code)
    }

    fn dealt(setup: Setup, code: Code) -> Self {
        let deal = code.deal();
        Self { code: Some(code), solution: Some(deal.solution), ..Self::on(setup, deal.board) }
    }

    fn on(setup: Setup, board: Board) -> Self {
        Self {
            setup,
            code: None,
            seed: None,
            board,

            began: None,
            practised: false,
            pictured: false,
            solution: None,
        }
    }

    /// A game on a board from a file, which may not be winnable.
    pub fn drawn(board: Board) -> Self {
        let hash = fingerprint(&board);
        let (rows, cols) = (board.rows() as u32, board.cols() as u32);
        let setup = Setup::Drawn { rows, cols, fingerprint: format!("{hash:016x}") };
        Self::on(setup, board)
    }

    /// A game from a position of an earlier one.
    pub fn practice(board: Board) -> Self {
        Self::on(Setup::Practice, board)
    }

    /// With a `share` in a hundred of its pairs gone already, as its solution takes them. No
    /// recording of such a game can be restored.
    pub fn with_head_start(mut self, share: u8) -> Self {
        let moves = self.solution.as_mut().map_or(Vec::new(), |solution| {
            solution.drain(..solution.len() * usize::from(share.min(99)) / 100).collect()
        });
        moves.into_iter().for_each(|pair| drop(self.board.play(pair)));
        self
    }

    /// This start made afresh, solution and all, if that gives the same game.
    pub(crate) fn verified(&self) -> Option<Self> {
        let fresh = match self.code {
            Some(code) if self.setup.code(code.seed()) == Ok(code) => {
                Self::dealt(self.setup.clone(), code)
            }
            Some(_) => return None,
            None if let Some(seed) = self.seed => Self::deal(self.setup.clone(), seed).ok()?,
            None if self.setup == Setup::Practice => Self::practice(self.board.clone()),
            None => Self::drawn(self.board.clone()),
        };
        (fresh.setup == self.setup && fresh.board == self.board)
            .then_some(Self { solution: fresh.solution, ..self.clone() })
    }

    /// The same board as a classic game, for when its own mode is not open to the player.
    pub fn unbound(&self) -> Self {
        match self.code {
            Some(code) => Self::from_code(code),
            None => Self { solution: self.solution.clone(), ..Self::drawn(self.board.clone()) },
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn code(&self) -> Option<Code> {
        self.code
    }

    /// As [`from_code`](Self::from_code), but the code of a date's board or of a Run gives that game.
    pub fn shared(code: Code) -> Self {
        let runs = [true, false].map(|gifts| Setup::Run { pace: code.recipe().difficulty, gifts });
        match daily::date_of(code) {
            _ if let Some(run) = runs.into_iter().find(|it| it.code(code.seed()) == Ok(code)) => {
                Self::dealt(run, code)
            }
            Some(date) => Self::dealt(Setup::Daily { date }, code),
            None => Self::from_code(code),
        }
    }

    /// Names the board, whatever the mode: its code, or else its fingerprint.
    pub fn board_name(&self) -> String {
        self.code.map_or_else(|| format!("{:016x}", fingerprint(&self.board)), String::from)
    }

    /// Marks a game that is played with a player's own pictures, and so enters no table.
    pub fn with_pictures(self, pictured: bool) -> Self {
        Self { pictured, ..self }
    }

    pub fn is_pictured(&self) -> bool {
        self.pictured
    }

    /// Marks a board that its player has met before, where the mode ranks only first sights.
    pub fn with_practice(self, has_met: bool) -> Self {
        Self { practised: has_met && self.setup.mode().first_sight, ..self }
    }
}

/// FNV-1a over the rules, the grid and any marks. Records are filed under it and reshuffles are seeded with
/// it, so it must never change.
pub(crate) fn fingerprint(board: &Board) -> u64 {
    let rules = board.rules();
    let names = rules.shift.name().bytes().chain(rules.paths.name().bytes());
    let squares = board.grid().concat().into_iter().map(|square| square as u8);
    let bytes = names.chain([board.cols() as u8]).chain(squares);
    let marks = board.marks().into_iter().flat_map(|Marked { cell, mark, moves, .. }| {
        let [low, high] = moves.unwrap_or_default().to_le_bytes();
        [cell.row() as u8, cell.col() as u8, mark as u8, low, high]
    });
    let bytes = bytes.chain(marks);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
