//! A game does what its mode's value says.

mod common;

use common::{dealt, play, think};
use llk_engine::{Difficulty, Paths, Recipe, Shape, Shift};
use llk_game::{Event, Game, Input, Level, Outlook, Refusal, Setup, Terms};

fn setups() -> [Setup; 9] {
    let race =
        |items| Setup::Versus { terms: Terms { items, ..Terms::default() }, computers: None };
    [
        Setup::default(),
        Setup::Countdown { difficulty: Difficulty::Easy },
        Setup::Puzzle { recipe: Recipe::default() },
        Setup::Journey { level: Level::all()[0].id.clone() },
        Setup::Daily { date: "2026-01-01".into() },
        Setup::Run { pace: Difficulty::Easy, gifts: true },
        Setup::Relaxed { recipe: Recipe::default() },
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
        assert_eq!(
            answer(Input::Reshuffle).is_ok(),
            view.can(llk_game::Tool::Reshuffle),
            "{setup:?}"
        );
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

#[test]
fn no_shape_can_strand_a_racer_or_a_relaxed_player() {
    for (shape, (&shift, seed)) in Shape::all().zip(Shift::ALL.iter().cycle().zip(0..)) {
        let kinds = (shape.tiles() / 2).min(42);
        let recipe =
            Recipe { kinds, shift, paths: Paths::Inside, ..Recipe::default() }.shaped(shape);
        let race = Setup::Versus { terms: Terms { recipe, items: true }, computers: None };
        for setup in [race, Setup::Relaxed { recipe }] {
            let mut game = dealt(setup, seed);
            while let Some(&pair) = game.board().moves().last() {
                play(&mut game, pair, 0);
            }
            assert!(game.is_over(), "{recipe:?}");
            assert_eq!(Game::restore(&game.recording()).unwrap().board(), game.board());
        }
    }
}

#[test]
fn on_a_dead_end_a_relaxed_hint_still_shows_a_pair() {
    let recipe = Recipe { rows: 4, cols: 6, kinds: 6, shift: Shift::Down, ..Recipe::default() };
    let lost = (0..300).find_map(|seed| {
        let mut game = dealt(Setup::Relaxed { recipe }, seed);
        while let Some(&pair) = game.board().moves().first() {
            play(&mut game, pair, 0);
            think(&mut game, 0);
            if game.view(0).outlook == Outlook::Lost {
                return Some(game);
            }
        }
        None
    });
    assert!(matches!(
        lost.unwrap().act(Input::Hint, 0).unwrap()[..],
        [Event::Hinted { proven: false, .. }]
    ));
}

#[test]
fn a_tool_is_refused_exactly_when_its_offer_says_so() {
    use llk_game::{Refusal, Tool};
    use rand::{RngExt, SeedableRng};

    let recipe = llk_engine::Recipe { rows: 4, cols: 4, kinds: 4, ..Default::default() };
    let setups = [
        Setup::Classic { recipe, limit: Some(60) },
        Setup::Puzzle { recipe },
        Setup::Relaxed { recipe },
        Setup::Run { pace: llk_engine::Difficulty::Easy, gifts: true },
        Setup::Versus { terms: llk_game::Terms { recipe, items: true }, computers: None },
    ];
    let (mut rng, mut refusals) = (rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for setup in setups.iter().cycle().take(20) {
        let mut game = dealt(setup.clone(), rng.random_range(0..1000));
        for _ in 0..30 {
            if let Some(pair) = game.board().moves().first().filter(|_| rng.random_bool(0.3)) {
                [pair.0, pair.1]
                    .into_iter()
                    .for_each(|cell| drop(game.act(Input::Select(cell), 0)));
            }
            let (tool, input) = Tool::ALL[rng.random_range(0..Tool::ALL.len())];
            let offer = game.view(0).offers.into_iter().find(|it| it.tool == tool);
            let refusal = game.act(input, 0).err();
            assert_eq!(
                refusal,
                offer.map_or(refusal.or(Some(Refusal::NotInThisMode)), |it| it.refusal)
            );
            refusals.extend(refusal.filter(|it| !refusals.contains(it)));
        }
    }
    assert!(refusals.len() >= 6, "{refusals:?}");
}
