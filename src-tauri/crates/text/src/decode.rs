//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A short GBK board file is misread without this clue. It is the same in every language, so that a file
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
        Source::Editor => detect(bytes, Some(REGION)),
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    (text, is_malformed)
}

/// The encodings that a player can choose for a word list. Any other that a browser knows works too.
pub const ENCODINGS: [&str; 8] =
    ["UTF-8", "UTF-16LE", "GBK", "Big5", "Shift_JIS", "EUC-KR", "windows-1252", "windows-1258"];

/// The usual name of the encoding that goes by `label`, such as `Shift_JIS` for `sjis`.
pub fn encoding_named(label: &str) -> Option<&'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::name)
}

/// As [`decode`], for a word list, which may be from any country. Gives the encoding's name too.
pub fn decode_list<'a>(
    bytes: &'a [u8],
    chosen: Option<&str>,
) -> (Cow<'a, str>, &'static str, bool) {
    let chosen = chosen.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let (text, used, is_malformed) = chosen.unwrap_or_else(|| detect(bytes, None)).decode(bytes);
    (text, used.name(), is_malformed)
}

fn detect(bytes: &[u8], region: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(region, Utf8Detection::Allow)
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        other => other,
    }
}
