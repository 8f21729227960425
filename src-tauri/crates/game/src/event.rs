//! What goes into a game, and what comes out.

use llk_engine::{Cell, Kind, Mark, Marked, Obstacle, Pair, Path, Slide};
use serde::Serialize;

use crate::gifts::Gift;
use crate::versus::{Attack, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Select(Cell),
    Hint,
    Reshuffle,
    Undo,
    Redo,
    /// Back to the last position that is known to be winnable.
    Rewind,
    /// In a puzzle, plays the next move of the solution. The puzzle then no longer counts as won.
    Reveal,
    Pause,
    /// Between the boards of a Run without gifts, deals the next.
    Resume,
    /// In a race, spends an attack. Taking it to a rival is the caller's job.
    Throw(Attack),
    /// In a race, takes a rival's attack.
    Suffer(Attack),
    /// Between the boards of a Run with gifts, takes one and deals the next.
    Take(Gift),
    Firecracker,
}

/// Something for the player to see or hear. The state that results is in the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Selected {
        cell: Cell,
    },
    Deselected,
    Matched {
        path: Path,
        kind: Kind,
        points: u32,
        combo: u32,
        slides: Vec<Slide>,
    },
    Blocked {
        pair: Pair,
        obstacle: Obstacle,
    },
    /// Several misses in a row: time to point to the help on offer.
    Struggling,
    /// `proven` tells whether the move is known to keep the board winnable. If it is not, this event or
    /// `Hopeless` follows when a later search decides.
    Hinted {
        path: Path,
        proven: bool,
    },
    /// The hint follows as soon as the search has answered.
    HintPending,
    /// No hint can help: the position is lost.
    Hopeless,
    /// `automatic` when no move was left.
    Reshuffled {
        slides: Vec<Slide>,
        automatic: bool,
    },
    /// No move is left, and no reshuffle follows.
    Stuck,
    /// The board could not be won from the start.
    Unwinnable,
    Undone,
    Redone,
    Cleared {
        bonus: u32,
    },
    TimeUp,
    Earned {
        item: Item,
    },
    Thrown {
        attack: Attack,
    },
    Mirrored {
        slides: Vec<Slide>,
    },
    Fogged,
    PairsAdded {
        cells: Vec<Cell>,
    },
    /// A rival has won the race.
    Beaten,
    /// In a Run. The board is reshuffled, unless that was the last life.
    LifeLost {
        cause: Mishap,
        slides: Vec<Slide>,
    },
    /// A board of a Run is cleared, and the next one waits for [`Input::Resume`].
    StageCleared {
        bonus: u32,
    },
    StageBegan,
    /// A combo has charged a firecracker.
    Charged,
    /// One is set off. Its matches follow.
    Bang,
    /// A click on a tile that its mark keeps from being picked, or on a crate.
    Held {
        cell: Cell,
        mark: Mark,
    },
    /// The marks that a match took, melted, broke, turned or opened, where they were before the shift.
    Lifted {
        marks: Vec<Marked>,
    },
    /// A fuse has reached zero. No move is legal any more, unless the mode is gentle: there it only goes out.
    BurntOut {
        cells: Vec<Cell>,
    },
    /// With word pairs: a front and a back that do not belong together. Neither stays selected.
    Mismatched {
        pair: Pair,
    },
    /// The game has beaten its player's best in its table.
    NewBest,
}

/// What costs a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Mishap {
    EmptyBar,
    NoMove,
    /// The player asked for a reshuffle.
    Reshuffle,
}

/// Why an input did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the cell is not on the board")]
    OutOfRange,
    #[error("the cell holds no tile")]
    NoTile,
    #[error("no path joins two twins there")]
    IllegalMove,
    #[error("the game is paused")]
    Paused,
    #[error("the game is over")]
    Over,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("this mode does not offer that")]
    NotInThisMode,
    #[error("the penalty would use up the time that is left")]
    NotEnoughTime,
    #[error("none of that help is left")]
    NoneLeft,
    #[error("the walls leave no winnable arrangement")]
    NoArrangement,
    #[error("no winnable position is known to go back to")]
    NoneWinnable,
    #[error("the board has no room for more tiles")]
    NoRoom,
    #[error("the game has had all the help that a recording holds")]
    TooLong,
    #[error("that would cost the last life")]
    LastLife,
    #[error("one of the gifts on offer must be taken")]
    NoGift,
    #[error("a fuse has burnt out")]
    BurntOut,
}
