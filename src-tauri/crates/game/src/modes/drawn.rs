//! Classic play on a board that someone drew.

use llk_engine::Code;

use super::{Detail, Mode, Next, Variant};
use crate::setup::SetupError;

pub(super) struct Drawn<'a> {
    pub(super) rows: u32,
    pub(super) cols: u32,
    pub(super) fingerprint: &'a str,
}

impl Variant for Drawn<'_> {
    fn mode(&self) -> Mode {
        let text = format!("{:.4}", self.fingerprint).to_uppercase();
        let details =
            vec![Detail::Size { rows: self.rows, cols: self.cols }, Detail::Text { text }];
        Mode { series: true, next: Next::Usual, ..Mode::usual(details) }
    }

    fn code(&self, _seed: u64) -> Result<Code, SetupError> {
        Err(SetupError::NotDealt)
    }
}
