//! An unfinished game travels in exports and synced folders, so it can end once on each computer.
//! Both endings count. The one that comes here second has its finishing time added to its id.

use std::collections::HashMap;

use llk_game::GameResult;

use super::History;

/// When a game ended, and what its clock showed.
type Ending = (u32, u32);

fn ending(result: &GameResult) -> Ending {
    (result.finished, result.time_ms)
}

/// The id that the game had while it was unfinished.
fn first_id(result: &GameResult) -> &str {
    match result.id.rsplit_once('-') {
        Some((id, added)) if added.parse() == Ok(result.finished) => id,
        _ => &result.id,
    }
}

/// `first` is the ending that has the game's first id.
fn rename(result: &mut GameResult, first: Ending) {
    let id = first_id(result);
    // One difference alone is a damaged digit, or a game that was given up at one point on both.
    if first.0 != result.finished && first.1 != result.time_ms {
        result.id = format!("{id}-{}", result.finished);
    } else {
        result.id.truncate(id.len());
    }
}

impl History {
    /// Gives `result` the id that it has in this history, or will have.
    pub(crate) fn tell_apart(&self, result: &mut GameResult) {
        if let Some(first) = self.find(first_id(result)) {
            rename(result, ending(first));
        }
    }

    /// The same for games that may also be endings of one another.
    pub(crate) fn tell_all_apart(&self, results: &mut [GameResult]) {
        let mut firsts = HashMap::with_capacity(results.len());
        let mut repeated = Vec::new();
        for (at, result) in results.iter().enumerate() {
            let id = first_id(result);
            match self.find(id).or_else(|| firsts.get(id).copied()) {
                Some(first) => repeated.push((at, ending(first))),
                None => drop(firsts.insert(&*result.id, result)),
            }
        }
        repeated.into_iter().for_each(|(at, first)| rename(&mut results[at], first));
    }
}
