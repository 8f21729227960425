//! Nothing is cut inside brackets: the comma in `sing (sang, sung)` parts no sides.

const OPENING: &str = "([（【［{";
const CLOSING: &str = ")]）】］}";

/// `line` with `_` for each byte inside a pair of brackets, so that places in it are the same.
pub(super) fn masked(line: &str) -> String {
    let (mut masked, mut open) = (String::with_capacity(line.len()), Vec::new());
    for character in line.chars() {
        if CLOSING.contains(character)
            && let Some(inside) = open.pop()
        {
            let length = masked.len() - inside;
            masked.truncate(inside);
            masked.push_str(&"_".repeat(length));
        }
        masked.push(character);
        // Deeper ones are no word list's, and each level would be written over again.
        if OPENING.contains(character) && open.len() < 4 {
            open.push(masked.len());
        }
    }
    masked
}

/// Joins the cells again that `separator` has parted inside a pair of brackets.
pub(super) fn rejoin(cells: Vec<String>, separator: char) -> Vec<String> {
    let depth = |cell: &str| {
        let count = |these: &str| cell.matches(|c| these.contains(c)).count() as i64;
        count(OPENING) - count(CLOSING)
    };
    let mut joined: Vec<String> = Vec::new();
    for (at, cell) in cells.iter().enumerate() {
        let is_closed_later = || cells[at..].iter().any(|later| depth(later) < 0);
        match joined.last_mut().filter(|last| depth(last) > 0 && is_closed_later()) {
            Some(last) => *last = format!("{last}{separator}{cell}"),
            None => joined.push(cell.clone()),
        }
    }
    joined
}
