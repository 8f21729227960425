//! Stored JSON that has been through a text editor.

use std::borrow::Cow;

/// `bytes` without a byte order mark, and in UTF-8 if they were Notepad's "Unicode".
pub fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (unit, units): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, units @ ..] => (u16::from_le_bytes, units),
        [0xfe, 0xff, units @ ..] => (u16::from_be_bytes, units),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return rest.into(),
    };
    let units: Vec<u16> = units.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_or(bytes.into(), |text| text.into_bytes().into())
}
