//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A short GBK file is misread without this clue. It is the same in every language, so that a file
/// which opens for one player opens for all.
const REGION: &[u8] = b"cn";

/// Where bytes come from. Either way, a byte order mark has the last word.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// JSON is UTF-8. With detection, one damaged byte would garble every name in a profile.
    Json,
    /// An editor or a spreadsheet, which may write a legacy encoding.
    Editor,
}

/// The text, and whether some bytes made no sense and stand as U+FFFD.
pub fn decode(bytes: &[u8], source: Source) -> (Cow<'_, str>, bool) {
    let encoding = match source {
        Source::Json => encoding_rs::UTF_8,
        Source::Editor => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(REGION), Utf8Detection::Allow)
        }
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    (text, is_malformed)
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        other => other,
    }
}
