//! From text as people type it to plain characters.

/// The ASCII that a character stands for, or `None` for one that does not show.
pub(crate) fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '。' | '·' => '.',
        '、' => ',',
        '“' | '”' | '‘' | '’' => '"',
        '【' => '[',
        '】' => ']',
        // Without its zero bytes, UTF-16 that lacks a byte order mark reads as the ASCII that it holds.
        '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        other => llk_text::narrow(other),
    })
}

/// Plain characters, with `\n` for every kind of line end, and without the fences of a chat message.
pub(super) fn normalise(text: &str) -> String {
    let text: String =
        text.replace("\r\n", "\n").replace('\r', "\n").chars().filter_map(plain).collect();
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}
