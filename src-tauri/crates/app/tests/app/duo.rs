//! Two at one screen.

use llk_app::{Command, DuoView, Side};
use llk_engine::{Board, Cell, Pair, Recipe, Rules, Shift, solve};
use llk_game::{DuoChoice, Event, Item, Status, Terms};

use crate::computer::*;

fn seated(recipe: Recipe, together: bool, head_starts: [u8; 2], items: bool) -> Computer {
    let mut pc = Computer::playing(TINY);
    let choice = DuoChoice {
        terms: Terms { recipe, items },
        outline: None,
        together,
        head_starts,
        surprise: false,
        ..DuoChoice::default()
    };
    pc.run(Command::StartDuo { choice }).unwrap();
    pc
}

fn view(pc: &Computer) -> DuoView {
    pc.look().duo.unwrap()
}

fn solution(pc: &Computer, game: usize) -> Vec<Pair> {
    let game = &view(pc).games[game];
    let board = Board::new(&game.grid, Rules { shift: game.shift, paths: game.paths }).unwrap();
    solve(&board, || false).solution().unwrap().to_vec()
}

fn pick(pc: &mut Computer, side: impl Into<Option<Side>>, cell: Cell) -> DuoView {
    pc.run(Command::PickInDuo { side: side.into(), cell }).unwrap().duo.unwrap()
}

#[test]
fn twin_boards_are_raced_click_by_click_and_nothing_is_recorded() {
    let mut pc = seated(small(), false, [0, 0], false);
    assert!(pc.run(Command::PickInDuo { side: Some(Side::Left), cell: Cell::new(0, 0) }).is_err());
    pc.wait(3000);
    assert_eq!(view(&pc).games[0].grid, view(&pc).games[1].grid);
    let moves = solution(&pc, 0);
    for cell in moves[..5].iter().flat_map(|it| [it.0, it.1]) {
        for side in [Side::Left, Side::Right] {
            pick(&mut pc, side, cell);
        }
    }
    pc.app.set_focused(false);
    pc.app.set_focused(true);
    assert!(
        why(pc.paste(TINY)).contains("Leave the race")
            && view(&pc).games[1].status == Status::Paused
    );
    pc.run(Command::Resume).unwrap();
    pc.wait(3000);
    pick(&mut pc, Side::Right, moves[5].0);
    pick(&mut pc, Side::Left, moves[5].0);
    let end = pick(&mut pc, Side::Right, moves[5].1);
    assert_eq!([end.games[0].status, end.games[1].status], [Status::Lost, Status::Won]);
    let again = pc.run(Command::StartDuo { choice: end.choice }).unwrap().duo.unwrap();
    assert_eq!(again.hands.map(|it| it.wins), [0, 1]);
    assert_eq!(pc.run(Command::EndDuo).unwrap().sitting.unwrap().game.pairs_left, 2);
    assert_eq!(pc.games_played(), 0);
}

#[test]
fn a_head_start_leaves_a_smaller_board_that_can_be_won() {
    let pc = seated(Recipe { shift: Shift::Down, ..Recipe::default() }, false, [45, 0], false);
    assert_eq!([0, 1].map(|game| solution(&pc, game).len()), [22, 40]);
}

#[test]
fn an_attack_lands_on_the_other_board_and_costs_no_selection() {
    let mut pc = seated(Recipe::default(), false, [0, 0], true);
    pc.wait(3000);
    let moves = solution(&pc, 0);
    pick(&mut pc, Side::Right, moves[0].0);
    for cell in moves[..12].iter().flat_map(|it| [it.0, it.1]) {
        pick(&mut pc, Side::Left, cell);
    }
    let mut items = view(&pc).games[0].items.clone().into_iter();
    let item =
        items.find(|it| matches!(it, Item::Attack(attack) if *attack != llk_game::Attack::Pairs));
    let after = pc.run(Command::UseInDuo { side: Side::Left, item }).unwrap().duo.unwrap();
    assert!(matches!(after.events[1][..], [Event::Fogged | Event::Mirrored { .. }]));
    assert!(after.hands[1].selected.is_some() && after.games[0].items.len() == 2);
    assert!(pc.run(Command::UseInDuo { side: Side::Right, item: None }).is_err());
}

#[test]
fn on_one_board_each_has_a_selection_that_the_other_leaves_alone() {
    let recipe = Recipe {
        kinds: 40,
        shift: Shift::Down,
        difficulty: llk_engine::Difficulty::Easy,
        ..Recipe::default()
    };
    let mut pc = seated(recipe, true, [30, 0], true);
    let board = Board::new(&view(&pc).games[0].grid, Rules::default()).unwrap();
    let [a, b, c, d, ..] = board.moves()[..] else { panic!("too few pairs") };
    pick(&mut pc, Side::Left, a.0);
    assert_eq!(pick(&mut pc, Side::Right, a.1).games[0].pairs_left, 40);
    pick(&mut pc, Side::Right, b.0);
    assert_eq!(pick(&mut pc, Side::Left, a.1).hands.map(|it| it.selected), [None, Some(b.0)]);
    pick(&mut pc, Side::Left, b.0);
    assert_eq!(
        pick(&mut pc, Side::Right, b.1).hands.map(|it| (it.selected, it.matched)),
        [(None, 1); 2]
    );

    for cell in [c.0, d.0, c.1, d.1] {
        pick(&mut pc, None, cell);
    }
    assert_eq!(view(&pc).games[0].pairs_left, 36);

    let (cell, kind) =
        Board::new(&view(&pc).games[0].grid, Rules::default()).unwrap().tiles().next().unwrap();
    pick(&mut pc, Side::Left, cell);
    let after = pc
        .run(Command::UseInDuo { side: Side::Right, item: Some(Item::Reshuffle) })
        .unwrap()
        .duo
        .unwrap();
    let now = after.hands[0].selected.unwrap();
    assert_eq!(after.games[0].grid[now.row() as usize][now.col() as usize], kind.number() as i8);
}

#[test]
fn a_surprise_is_another_of_the_shapes_on_offer_in_every_round() {
    let choices = Computer::new().app.call("list_choices", <_>::default()).unwrap();
    let choices: serde_json::Value = serde_json::from_str(choices.get()).unwrap();
    let shapes = choices["shapes"].as_array().unwrap().iter();
    let offered: Vec<Recipe> =
        shapes.map(|it| serde_json::from_value(it["recipe"].clone()).unwrap()).collect();
    for together in [false, true] {
        let mut pc = seated(Recipe::default(), together, [0, 0], false);
        let mut choice = DuoChoice { surprise: true, ..view(&pc).choice };
        for _ in 0..20 {
            let last = choice.terms.recipe;
            let duo = pc.send(Command::StartDuo { choice }).unwrap().duo.unwrap();
            choice = duo.choice;
            let recipe = choice.terms.recipe;
            assert!(recipe.shape != last.shape && offered.contains(&recipe), "{recipe:?}");
            assert_eq!(duo.games[0].pairs_left, recipe.shape.unwrap().tiles() / 2);
        }
    }
}
