//! Telling a layout of mahjong solitaire, whose tiles lie on one another, from a board.

use crate::cell::{EMPTY, Square};

/// How the files of KMahjongg, GNOME Mahjongg and Kyodai announce themselves.
const SIGNATURES: [&str; 3] = ["kmahjongg-layout", "<mahjongg", "kyodai "];

const LAYER_WORDS: [&str; 5] = ["layer", "level", "floor", "层", "層"];

/// Whether a file that could not be read says that it is such a layout, or has layers with headings.
pub(super) fn is_declared(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_a_heading = |line: &&str| LAYER_WORDS.iter().any(|word| line.contains(word));
    let is_a_row =
        |line: &str| !line.trim().is_empty() && line.chars().all(|c| "01234ox*.-#, \t".contains(c));
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let layers = lines.windows(2).filter(|two| is_a_heading(&two[0]) && is_a_row(two[1]));
    SIGNATURES.iter().any(|signature| text.contains(signature)) || layers.count() > 1
}

/// Whether blank lines part the rows into blocks of one height, each lying within the one before.
pub(super) fn are_layers(rows: &[Vec<Square>], lines: &[usize]) -> bool {
    let heights: Vec<_> = lines.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len).collect();
    let [height @ (2..), _, ..] = heights[..] else { return false };
    let places = |block: &[Vec<Square>]| block.concat().iter().map(|&it| it > EMPTY).collect();
    let layers: Vec<Vec<bool>> = rows.chunks(height).map(places).collect();
    let lies_on = |two: &[Vec<bool>]| {
        two[0] != two[1] && two[0].iter().zip(&two[1]).all(|(below, above)| below >= above)
    };
    heights.iter().all(|&it| it == height) && layers.windows(2).all(lies_on)
}
