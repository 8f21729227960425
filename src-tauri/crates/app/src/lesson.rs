//! A first game whose opening teaches the rule: a straight line, one turn, then two round the outside.

use llk_engine::{Board, Code, Path, Shift, Verdict, solve};
use llk_game::{Setup, Start, small_board};

use crate::update::Guide;

/// A board that is too small, or has closed edges, may never have such an opening.
const TRIES: usize = 50;

pub(crate) struct Lesson([Path; 3]);

impl Lesson {
    /// The first ordinary deal from `seed` on that has such an opening, and is winnable after it.
    /// Someone whose `usual` game is gentle learns in that one.
    pub(crate) fn deal(usual: &Setup, seed: u64) -> Start {
        let is_fit = usual.mode().gentle && usual.code(0).is_ok();
        let setup = if is_fit {
            usual.clone()
        } else {
            Setup::Classic { recipe: small_board(), limit: None }
        };
        let mut starts = (seed..).flat_map(|seed| Start::deal(setup.clone(), seed));
        let teaches = |start: &Start| start.code().and_then(Self::of).is_some();
        let found = starts.by_ref().take(TRIES).find(teaches);
        found.or_else(|| starts.next()).expect("a valid setup deals")
    }

    pub(crate) fn of(code: Code) -> Option<Self> {
        // A shift would move the later pairs, and special tiles are for later.
        opening(
            Some(code)
                .filter(|it| it.recipe().shift == Shift::None && it.marks().is_empty())?
                .deal()
                .board,
        )
    }

    /// The first of the three moves whose tiles are both still there.
    pub(crate) fn guide(&self, board: &Board) -> Option<Guide> {
        let (path, step) =
            self.0.iter().zip(0..).find(|(path, _)| board.path(path.ends()).is_ok())?;
        Some(Guide { step, path: path.clone() })
    }
}

fn opening(mut board: Board) -> Option<Lesson> {
    let mut play = |wanted: fn(&Board, &Path) -> bool| {
        let paths = board.moves().into_iter().flat_map(|pair| board.path(pair));
        let path = paths.filter(|path| wanted(&board, path)).min_by_key(Path::length)?;
        board.play(path.ends()).ok().map(|played| played.path)
    };
    let paths = [
        play(|_, path| path.turns() == 0)?,
        play(|_, path| path.turns() == 1)?,
        play(|board, path| path.turns() == 2 && !board.contains(path.points()[1]))?,
    ];
    matches!(solve(&board, || false), Verdict::Winnable(_)).then_some(Lesson(paths))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guide_leads_through_no_turn_one_and_two() {
        for seed in 0..20 {
            let start = Lesson::deal(&Setup::default(), seed);
            let lesson = start.code().and_then(Lesson::of).unwrap();
            let mut board = llk_game::Game::new(start, 0).board().clone();
            for step in 0..3 {
                let guide = lesson.guide(&board).unwrap();
                let played = board.play(guide.path.ends()).unwrap();
                assert_eq!((guide.step, played.path.turns()), (step, step as usize));
            }
            assert_eq!(lesson.guide(&board), None);
        }
    }
}
