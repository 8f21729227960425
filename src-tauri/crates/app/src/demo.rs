//! The moving pictures of the Journey's rules, played by the real engine so that they cannot lie.

use llk_engine::{Board, Cell, Code, Difficulty, Mark, Pair, Recipe};
use llk_game::{Event, Game, GameView, Idea, Input, Start};
use serde::Serialize;

#[derive(Serialize, specta::Type)]
pub(crate) struct Frame {
    game: GameView,
    events: Vec<Event>,
}

/// The board at rest, and then after each pair of clicks.
pub(crate) fn frames(idea: Idea) -> Vec<Frame> {
    let Some((start, script)) = stage(idea) else { return Vec::new() };
    let mut game = Game::new(start, 0);
    let mut frames = vec![Frame { game: game.view(0), events: Vec::new() }];
    for number in 0..3 {
        let Some(Pair(a, b)) = script.get(number).copied().or_else(|| liveliest(game.board()))
        else {
            break;
        };
        // Far apart in time, so that no combo distracts from the rule.
        let now = number as u64 * 10_000;
        let events = [a, b]
            .into_iter()
            .flat_map(|cell| game.act(Input::Select(cell), now))
            .flatten()
            .collect();
        frames.push(Frame { game: game.view(now), events });
    }
    frames
}

/// A board, and the clicks to begin with.
fn stage(idea: Idea) -> Option<(Start, Vec<Pair>)> {
    let (board, script): (&str, &[[i32; 4]]) = match idea {
        Idea::Shift { shift } => {
            let recipe = Recipe {
                rows: 4,
                cols: 6,
                kinds: 4,
                shift,
                difficulty: Difficulty::Easy,
                ..Recipe::default()
            };
            return Some((Start::from_code(Code::new(recipe, 1).ok()?), Vec::new()));
        }
        Idea::Mark { mark: Mark::Ice } => {
            ("1 1 2i 3i\n4 4 2 3", &[[0, 0, 0, 1], [0, 2, 1, 2], [0, 3, 1, 3]])
        }
        Idea::Mark { mark: Mark::Crate } => (
            "paths: inside\n2 % % 2\n3 1 1 3\n# 4 4 #",
            &[[1, 1, 1, 2], [0, 0, 0, 3], [1, 0, 1, 3]],
        ),
        Idea::Mark { mark: Mark::FaceDown } => {
            ("1 1 2d 3d\n4d 4d 2 3", &[[0, 0, 0, 1], [0, 2, 1, 2], [1, 0, 1, 1]])
        }
        Idea::Mark { mark: Mark::Gold } => ("3 1 1 4 3\n5 2g 2 4 5", &[[0, 1, 0, 2], [1, 1, 1, 2]]),
        Idea::Mark { mark: Mark::Fuse } => {
            ("1 1 2 2\n3f3 3 4 4", &[[0, 0, 0, 1], [0, 2, 0, 3], [1, 0, 1, 1]])
        }
        Idea::Mark { .. } => ("1k 1 2l 2l\n3l 3 4l 4", &[[0, 0, 0, 1], [0, 2, 0, 3], [1, 0, 1, 1]]),
        Idea::Walls => {
            ("2 3 4 5 4 5\n3 1 # # 1 2\n6 . . . . 6\n7 8 # # 8 7", &[[1, 1, 1, 4], [3, 1, 3, 4]])
        }
        _ => (
            "paths: inside\n1 2 3 1 4 4\n5 2 3 . 5 6\n6 7 8 8 7 .",
            &[[0, 0, 0, 3], [0, 1, 1, 1], [0, 2, 1, 2]],
        ),
    };
    let script =
        script.iter().map(|&[a, b, c, d]| Pair(Cell::new(a, b), Cell::new(c, d))).collect();
    Some((Start::drawn(board.parse().ok()?), script))
}

/// The move after which the most tiles slide.
fn liveliest(board: &Board) -> Option<Pair> {
    board
        .moves()
        .into_iter()
        .max_by_key(|&pair| board.clone().play(pair).map_or(0, |played| played.slides.len()))
}

#[cfg(test)]
mod tests {
    use llk_engine::Shift;

    use super::*;

    #[test]
    fn each_picture_shows_its_rule() {
        let shows = |idea, rule: fn(&Event) -> bool| {
            frames(idea).iter().any(|frame| frame.events.iter().any(rule))
        };
        for &shift in &Shift::ALL[1..] {
            assert!(shows(
                Idea::Shift { shift },
                |e| matches!(e, Event::Matched { slides, .. } if slides.len() > 1)
            ));
        }
        assert!(shows(
            Idea::Walls,
            |e| matches!(e, Event::Matched { path, .. } if path.turns() == 2)
        ));
        for &mark in Mark::DEALT {
            let lifts = |event: &Event| matches!(event, Event::Lifted { marks } if marks.iter().any(|it| it.mark == mark));
            assert!(
                frames(Idea::Mark { mark }).iter().any(|frame| frame.events.iter().any(lifts)),
                "{mark:?}"
            );
        }
        assert!(shows(Idea::ClosedEdges, |e| matches!(e, Event::Blocked { .. })));
    }
}
