//! Games of word pairs.

use std::collections::BTreeSet;

use llk_app::Command;
use llk_engine::{Cell, Pair};
use llk_game::Event;
use llk_workshop::{DrillView, WordList};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::computer::*;

fn numbered(count: usize) -> Vec<[String; 2]> {
    (0..count).map(|n| [format!("word {n}"), format!("字{n}")]).collect()
}

/// Six pairs to a board.
pub(crate) fn list_of(count: usize) -> WordList {
    WordList { per_board: 6, ..WordList::new("Week 1", numbered(count)) }
}

fn playing(pairs: Vec<[String; 2]>, per_board: u32) -> Computer {
    let mut pc = Computer::new();
    let list = WordList { per_board, ..WordList::new("Week 1", pairs) };
    pc.run(Command::PlayList { list }).unwrap();
    pc
}

fn drill(pc: &Computer) -> DrillView {
    pc.sitting().drill.unwrap()
}

fn tile(pc: &Computer, word: &str) -> Cell {
    let DrillView { list, faces, .. } = drill(pc);
    let sides = list
        .pairs
        .iter()
        .zip(1..)
        .flat_map(|([front, back], kind)| [(front, kind), (back, kind + 42)]);
    let face = sides.into_iter().find(|it| it.0 == word).unwrap().1;
    let at = faces.concat().iter().position(|&it| it == face).unwrap();
    Cell::new((at / faces[0].len()) as i32, (at % faces[0].len()) as i32)
}

/// Goes on to the next board, if there is one.
fn go_on(pc: &mut Computer) -> bool {
    let next = pc.look().unfinished.first().map(|game| game.id.clone());
    next.map(|id| pc.run(Command::ContinueGame { id }).unwrap()).is_some()
}

#[test]
fn a_wrong_pair_is_on_the_next_board_and_is_named_at_the_end() {
    let mut pc = playing(numbered(20), 6);
    let same_side = pc.play(Pair(tile(&pc, "word 0"), tile(&pc, "word 1")));
    assert!(matches!(same_side.events[..], [Event::Selected { .. }]));
    let wrong = pc.run(Command::SelectTile { cell: tile(&pc, "字2") }).unwrap();
    assert!(matches!(wrong.events[..], [Event::Mismatched { .. }]) && pc.game().selected.is_none());

    let before = drill(&pc);
    pc.kill();
    assert!(go_on(&mut pc) && drill(&pc) == before);
    pc.win(200);
    let named = |pc: &Computer| {
        drill(pc).to_practise.iter().map(|it| it.pair[0].clone()).collect::<Vec<_>>()
    };
    assert!(drill(&pc).known == 4 && named(&pc) == ["word 1", "word 2"]);

    // Between two boards, too, a kill loses nothing.
    pc.kill();
    assert!(go_on(&mut pc));
    let fronts: Vec<_> = drill(&pc).list.pairs.into_iter().map(|[front, _]| front).collect();
    assert_eq!(fronts, [1, 2, 6, 7, 8, 9].map(|n| format!("word {n}")));
    pc.win(200);
    while go_on(&mut pc) {
        pc.win(200);
    }
    assert_eq!((drill(&pc).number, drill(&pc).known), (4, 20));
    assert_eq!(named(&pc), ["word 1", "word 2"]);
    assert!(pc.book().tables.is_empty() && pc.sitting().boards_cleared == 0);
    assert!(pc.app.shelf().achievements.iter().all(|it| it.earned_by.is_none()));
}

#[test]
fn a_hint_counts_as_not_known_and_a_reshuffle_keeps_one_of_each_side() {
    let mut pc = playing(numbered(10), 10);
    pc.run(Command::Hint).unwrap();
    pc.run(Command::Reshuffle).unwrap();
    let faces: BTreeSet<i8> = drill(&pc).faces.concat().into_iter().collect();
    assert!(faces.into_iter().eq((1..=10).chain(43..=52)));
    pc.win(200);
    assert!(go_on(&mut pc));
    // The one that comes back is not alone, where it would give itself away.
    assert_eq!((drill(&pc).known, drill(&pc).list.pairs.len()), (9, 4));
}

#[test]
fn no_board_refuses_an_answer_that_the_list_gives() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for per_board in WordList::PER_BOARD {
        let mut side = |first: &str| format!("{first}{}", rng.random_range(0..45));
        let pairs: Vec<_> = (0..60).map(|n| [side(["w", "W", "字"][n % 3]), side("字")]).collect();
        let same = |a: &String, b: &String| a.eq_ignore_ascii_case(b);
        let is_right = |a: &String, b: &String| {
            same(a, b)
                || pairs.iter().any(|[x, y]| same(x, a) && same(y, b) || same(x, b) && same(y, a))
        };
        let (mut pc, mut seen) = (playing(pairs.clone(), per_board), BTreeSet::new());
        loop {
            let board = drill(&pc).list.pairs;
            for (at, one) in board.iter().enumerate() {
                for other in board[..at].iter().flatten() {
                    assert!(!one.iter().any(|side| is_right(side, other)), "{one:?} {other}");
                }
            }
            seen.extend(board);
            pc.win(0);
            if !go_on(&mut pc) {
                break;
            }
        }
        assert_eq!(seen, pairs.into_iter().collect());
    }
}

#[test]
fn a_board_of_any_number_of_pairs_can_be_won() {
    for count in 1..=21 {
        let mut pc = playing(numbered(count), 21);
        assert_eq!(pc.game().pairs_total as usize, count);
        pc.win(0);
        assert!(!go_on(&mut pc) && drill(&pc).to_practise.is_empty());
    }
}

#[test]
fn a_list_between_two_boards_is_asked_about() {
    let mut pc = playing(numbered(20), 6);
    pc.win(0);
    let asked = pc.run(Command::PlayList { list: list_of(3) }).unwrap().replacing.unwrap();
    assert_eq!(asked.words_known, Some([6, 20]));
}

#[test]
fn a_kill_at_any_step_after_a_word_board_is_won_loses_no_list() {
    let mut boards = BTreeSet::new();
    for steps in 1..16 {
        let mut pc = playing(numbered(20), 6);
        pc.advance(5, 0);
        let Pair(a, b) = board_of(&pc.game()).moves()[0];
        pc.run(Command::SelectTile { cell: a }).unwrap();
        pc.disk.die_after(steps);
        pc.run(Command::SelectTile { cell: b }).unwrap();
        pc.disk.mend();
        pc.kill();
        assert_eq!(pc.unfinished().len(), 1, "{steps}");
        boards.insert(drill(&pc).number);
    }
    assert_eq!(boards, [1, 2].into());
}
