//! From bytes in any usual encoding to plain characters.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(encoding, _)| encoding);
    encoding.decode_with_bom_removal(bytes).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Line ends alone give UTF-16 zero bytes, on the side that tells its byte order.
    let halves = |zero: usize| {
        bytes.chunks_exact(2).filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0).count()
    };
    let (big, little) = (halves(0), halves(1));
    if big.max(little) > 1 {
        return if big > little { UTF_16BE } else { UTF_16LE };
    }
    let fits = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    [UTF_8, GB18030].into_iter().find(fits).unwrap_or(WINDOWS_1252)
}

/// The ASCII that a character stands for, or `None` for one that does not show.
pub(crate) fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0)?,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '。' | '·' => '.',
        '、' => ',',
        '“' | '”' | '‘' | '’' => '"',
        '【' => '[',
        '】' => ']',
        '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        other => other,
    })
}

/// Plain characters, with `\n` for every kind of line end, and without the fences of a chat message.
pub(super) fn normalise(text: &str) -> String {
    let text: String =
        text.replace("\r\n", "\n").replace('\r', "\n").chars().filter_map(plain).collect();
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}
