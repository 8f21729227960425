//! The search behind hints, on a computer that is too slow for it.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use llk_app::{App, Clock, Command, Loaded, Ports, Side};
use llk_engine::{Language, Pair, Recipe, Shift};
use llk_game::{DuoChoice, Item, Moment, Outlook, Terms};

use crate::computer::*;

/// Moves on by `step_ms` whenever it is read, as a search does at each of its steps.
#[derive(Default)]
struct Hurried {
    ms: AtomicU64,
    step_ms: AtomicU64,
}

impl Clock for Hurried {
    fn steady_ms(&self) -> u64 {
        self.ms.fetch_add(self.step_ms.load(Relaxed), Relaxed)
    }

    fn moment(&self) -> Moment {
        Moment { at: MONDAY, offset: 0 }
    }
}

fn slow_computer(step_ms: u64) -> (Computer, Arc<Hurried>) {
    let (mut pc, clock) = (Computer::new(), Arc::new(Hurried::default()));
    clock.step_ms.store(step_ms, Relaxed);
    let mut draws = 1..;
    let ports = Ports {
        clock: clock.clone(),
        random: Box::new(move || draws.next().unwrap()),
        shell: pc.window.clone(),
        system_language: Language::English,
        region: None,
        web_address: None,
    };
    pc.app = App::new(Loaded::read(pc.disk.clone(), "".into()), ports, Vec::new());
    pc.look();
    (pc, clock)
}

#[test]
fn the_search_goes_on_in_longer_rounds_until_a_free_hint_is_proved() {
    let (mut pc, clock) = slow_computer(10);
    pc.send(Command::OpenText { text: fixture!("unproved-hint.llk").into() }).unwrap();
    pc.send(Command::Hint).unwrap();
    let seconds = [(); 3].map(|()| {
        let before = clock.ms.load(Relaxed);
        pc.app.search();
        (clock.ms.load(Relaxed) - before) / 1000
    });
    let game = pc.game();
    assert_eq!((seconds, game.outlook, game.hint_unproved), ([2, 4, 8], Outlook::Unknown, true));

    pc.send(Command::Pause).unwrap();
    assert!(!pc.app.search());
    clock.step_ms.store(0, Relaxed);
    pc.run(Command::Resume).unwrap();
    let game = pc.game();
    assert_eq!((game.outlook, game.hint_unproved, game.help.hints), (Outlook::Winnable, false, 0));
    assert!(game.hint.is_some());
}

#[test]
fn at_one_screen_each_side_gets_its_search_and_the_item_key_takes_the_free_reshuffle() {
    let (mut pc, clock) = slow_computer(0);
    let recipe = Recipe { rows: 9, cols: 16, kinds: 24, shift: Shift::Down, ..Recipe::default() };
    let terms = Terms { recipe, items: true };
    let choice = DuoChoice {
        terms,
        outline: None,
        together: false,
        head_starts: [0, 0],
        surprise: false,
        ..DuoChoice::default()
    };
    let game = |pc: &Computer, side: Side| pc.look().duo.unwrap().games.remove(side as usize);
    // Each side plays on until it has earned a hint and left the known solution, if this deal lets it.
    let reaches_doubt = |pc: &mut Computer, side: Side| loop {
        let view = game(pc, side);
        if view.outlook == Outlook::Searching && view.items.contains(&Item::Hint) {
            return true;
        }
        let moves = board_of(&view).moves();
        let chosen = if side == Side::Left { moves.first() } else { moves.last() };
        let Some(&Pair(a, b)) = chosen.filter(|_| view.pairs_left > 40) else { return false };
        for cell in [a, b] {
            pc.send(Command::PickInDuo { side: Some(side), cell }).unwrap();
        }
    };
    let is_set_up = (0..50).any(|_| {
        pc.send(Command::StartDuo { choice: choice.clone() }).unwrap();
        clock.step_ms.store(1000, Relaxed);
        while pc.look().duo.unwrap().countdown_ms.is_some() {
            pc.app.pulse();
        }
        clock.step_ms.store(0, Relaxed);
        reaches_doubt(&mut pc, Side::Left) && reaches_doubt(&mut pc, Side::Right)
    });
    assert!(is_set_up);
    clock.step_ms.store(1000, Relaxed);
    assert!(pc.app.search() && pc.app.search());
    for side in [Side::Left, Side::Right] {
        let before = game(&pc, side);
        for item in [Some(Item::Hint), None] {
            pc.send(Command::UseInDuo { side, item }).unwrap();
        }
        let after = game(&pc, side);
        assert_eq!((before.outlook, after.outlook), (Outlook::Unknown, Outlook::Winnable));
        assert_eq!(after.items, before.items);
    }
}
