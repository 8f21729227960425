//! A board file or a list file, packed into the end of a link.
//!
//! It is letters and digits, which chat programs leave alone, and capitals, of which a QR code holds
//! half as many again. It begins with its length, so what follows it in a message does no harm.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::Fault;

/// Then come the version, the length and the file, with a hyphen between them.
const MARKER: &str = "#pack";
const VERSION: u32 = 1;

pub struct Pack;

impl Pack {
    /// In characters. Safari follows no link that is much longer.
    pub const MAX_LENGTH: usize = 64_000;

    /// Of the file, once it is unpacked.
    pub const MAX_BYTES: usize = 1 << 20;

    /// What follows the address, from the `#` on.
    pub fn write(file: &[u8]) -> Result<String, Fault> {
        let letters = BASE32_NOPAD.encode(&compress_to_vec_zlib(file, 9));
        if file.len() > Self::MAX_BYTES || letters.len() > Self::MAX_LENGTH {
            return Err(Fault::LinkTooLong);
        }
        Ok(format!("{MARKER}{VERSION}-{}-{letters}", letters.len()))
    }

    /// The file in the first such link of a message, if it has one.
    pub fn find(text: &str) -> Option<Result<Vec<u8>, Fault>> {
        let mut ends = text.split(MARKER).skip(1);
        ends.find(|end| end.starts_with(|c: char| c.is_ascii_digit())).map(Self::read)
    }

    fn read(end: &str) -> Result<Vec<u8>, Fault> {
        // A mail program may have broken the line, and quoted each piece.
        let end: String = end.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
        let mut parts = end.splitn(3, '-');
        let mut number = || parts.next()?.parse::<u32>().ok();
        if number().ok_or(Fault::LinkCut)? > VERSION {
            return Err(Fault::Newer);
        }
        let length = number().ok_or(Fault::LinkCut)? as usize;
        if length > Self::MAX_LENGTH {
            return Err(Fault::LinkTooLong);
        }
        let letters = parts.next().and_then(|it| it.get(..length)).ok_or(Fault::LinkCut)?;
        let packed = BASE32_NOPAD.decode(letters.to_ascii_uppercase().as_bytes());
        decompress_to_vec_zlib_with_limit(&packed.map_err(|_| Fault::LinkCut)?, Self::MAX_BYTES)
            .map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => Fault::LinkTooLong,
                _ => Fault::LinkCut,
            })
    }
}

#[test]
fn a_short_link_that_unpacks_to_too_much_is_refused() {
    let letters = BASE32_NOPAD.encode(&compress_to_vec_zlib(&vec![0; Pack::MAX_BYTES + 1], 9));
    let link = format!("#pack1-{}-{letters}", letters.len());
    assert_eq!(Pack::find(&link), Some(Err(Fault::LinkTooLong)));
}
