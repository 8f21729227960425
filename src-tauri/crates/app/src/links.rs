//! Links to the game on the web, and their QR codes. What is shared follows the `#`, so no server
//! ever sees it.

use llk_workshop::{ListFile, Pack, Sketch, WordList};
use qrcode::{Color, EcLevel, QrCode};
use serde::Deserialize;

use crate::app::App;

/// The side of the finest code that a phone still reads from a wall, in squares.
const MAX_SQUARES: usize = 117;

#[derive(Debug, Deserialize, specta::Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Linked {
    Board { sketch: Sketch },
    List { list: WordList },
}

impl App {
    /// `None` where the game has no address, and for what is too long for a link.
    pub fn link_to(&self, thing: Linked) -> Option<String> {
        let address = self.session().web_address.clone()?;
        let file = match thing {
            Linked::Board { sketch } => sketch.text().ok()?.into(),
            Linked::List { list } => ListFile::write(list.checked().ok()?),
        };
        Some(address + &Pack::write(&file).ok()?)
    }
}

/// Its rows, with `true` for a dark square. `None` for a link that is too long.
pub(crate) fn qr_code(link: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let squares: Vec<_> = code.to_colors().into_iter().map(|it| it == Color::Dark).collect();
    (code.width() <= MAX_SQUARES).then(|| squares.chunks(code.width()).map(Vec::from).collect())
}
