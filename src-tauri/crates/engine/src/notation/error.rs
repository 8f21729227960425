//! What can be wrong with a board file, and how to say it.

use crate::deal::RecipeError;
use crate::phrase;
use crate::phrase::{Phrase, error_from_phrase};
use crate::shift::Shift;

/// Why a board file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<usize>,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLarge,
    NoGrid,
    Cell(String),
    Ragged { found: usize, expected: usize },
    OddKind { kind: u8, count: usize },
    Rows(usize),
    Cols(usize),
    Shift(String),
    Paths(String),
    Key(String),
    Conflict(&'static str),
}

/// Enough of a player's text to find it by, and nothing that a terminal would act on.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}

impl Fault {
    pub(super) fn cell(text: &str) -> Self {
        Self::Cell(excerpt(text))
    }

    pub(super) fn on(self, line: usize) -> FileError {
        FileError { line: Some(line), fault: self }
    }

    pub(super) fn anywhere(self) -> FileError {
        FileError { line: None, fault: self }
    }

    fn phrase(&self) -> Phrase {
        match self {
            Self::TooLarge => phrase!(
                "This is larger than 1 MiB, the limit for a board file.",
                "内容超过了棋盘文件的上限 1 MiB。",
                "內容超過了棋盤檔案的上限 1 MiB。",
            ),
            Self::NoGrid => phrase!(
                "There are no rows of tiles in it.",
                "里面没有找到棋盘。",
                "裡面沒有找到棋盤。",
            ),
            Self::Cell(text) => phrase!(
                "“{text}” is not a cell. Write a kind from 1 to 42, “.” for an empty cell or “#” for a wall.",
                "“{text}”不是有效的格子。图案写 1 到 42，空格写“.”，墙写“#”。",
                "「{text}」不是有效的格子。圖案寫 1 到 42，空格寫「.」，牆寫「#」。",
            ),
            Self::Ragged { found, expected } => phrase!(
                "This row has {found} cells, but the other rows have {expected}.",
                "这一行有 {found} 格，其他行却有 {expected} 格。",
                "這一行有 {found} 格，其他行卻有 {expected} 格。",
            ),
            Self::OddKind { kind, count } => phrase!(
                "Kind {kind} occurs an odd number of times ({count}), so one tile has no twin.",
                "图案 {kind} 出现了奇数次（{count} 次），有一张牌无法配对。",
                "圖案 {kind} 出現了奇數次（{count} 次），有一張牌無法配對。",
            ),
            Self::Rows(found) => RecipeError::Rows(*found as u32).phrase(),
            Self::Cols(found) => RecipeError::Cols(*found as u32).phrase(),
            Self::Shift(name) => {
                let all = Shift::ALL.iter().map(|s| s.name()).collect::<Vec<_>>().join(", ");
                phrase!(
                    "“{name}” is not a shift. Choose one of: {all}.",
                    "没有“{name}”这种移动方式（shift）。可以选：{all}。",
                    "沒有「{name}」這種移動方式（shift）。可以選：{all}。",
                )
            }
            Self::Paths(name) => phrase!(
                "“paths” is “outside” or “inside”, not “{name}”.",
                "“paths”只能是“outside”或“inside”，不能是“{name}”。",
                "「paths」只能是「outside」或「inside」，不能是「{name}」。",
            ),
            Self::Key(key) => phrase!(
                "“{key}” is not a setting. Write “shift: …” or “paths: …” on a line of its own.",
                "没有“{key}”这项设置。请把“shift: …”或“paths: …”单独写成一行。",
                "沒有「{key}」這項設定。請把「shift: …」或「paths: …」單獨寫成一行。",
            ),
            Self::Conflict(key) => phrase!(
                "“{key}” is set twice, to different values.",
                "“{key}”设置了两次，而且不一致。",
                "「{key}」設定了兩次，而且不一致。",
            ),
        }
    }
}

impl FileError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn phrase(&self) -> Phrase {
        let cause = self.fault.phrase();
        let Some(line) = self.line else { return cause };
        let [en, simplified, traditional] = cause.each();
        phrase!("Line {line}: {en}", "第 {line} 行：{simplified}", "第 {line} 行：{traditional}")
    }
}
error_from_phrase!(FileError);
