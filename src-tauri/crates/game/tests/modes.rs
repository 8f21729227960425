//! A game does what its mode's value says.

mod common;

use common::{dealt, play, think};
use llk_engine::{Difficulty, Recipe};
use llk_game::{Input, Level, Refusal, Setup, Terms};

fn setups() -> [Setup; 7] {
    let race =
        |items| Setup::Versus { terms: Terms { items, ..Terms::default() }, computers: None };
    [
        Setup::default(),
        Setup::Countdown { difficulty: Difficulty::Easy },
        Setup::Puzzle { recipe: Recipe::default() },
        Setup::Journey { level: Level::all()[0].id.clone() },
        Setup::Daily { date: "2026-01-01".into() },
        race(false),
        race(true),
    ]
}

#[test]
fn what_the_view_allows_is_what_the_game_accepts() {
    for setup in setups() {
        let mut game = dealt(setup.clone(), 1);
        let first = game.board().moves()[0];
        play(&mut game, first, 0);
        think(&mut game, 0);
        let view = game.view(0);
        let answer = |input| game.clone().act(input, 0).map(drop);
        let allows = view.mode.allows;
        for (input, allowed) in
            [(Input::Hint, allows.hint), (Input::Undo, allows.undo), (Input::Reveal, allows.reveal)]
        {
            assert_eq!(
                answer(input) != Err(Refusal::NotInThisMode),
                allowed,
                "{setup:?} {input:?}"
            );
        }
        assert_eq!(answer(Input::Reshuffle).is_ok(), view.can_reshuffle, "{setup:?}");
    }
}

#[test]
fn stars_last_to_the_end_of_their_second() {
    let level = &Level::all()[0];
    let mode = Setup::Journey { level: level.id.clone() }.mode();
    let [three, two] = level.star_seconds.map(|seconds| seconds * 1000 + 999);
    assert_eq!([three, three + 1, two, two + 1].map(|ms| mode.stars(ms)), [3, 2, 2, 1].map(Some));
    assert_eq!(Setup::default().mode().stars(0), None);
}
