//! The player model on a Run, through the real game.

use llk_engine::Difficulty;
use llk_game::{Event, Game, Input, Mishap, Setup, Start, Status};

use crate::player::{FIRST_LOOK_MS, Player, REORIENT_MS_PER_SLIDE, RESHUFFLE_MS, pace};

/// The ranks, among 101 from the quickest, of the players whom the paces are set for.
pub(crate) const SLOW: u64 = 90;
pub(crate) const FAST: u64 = 10;

#[derive(Default)]
pub(crate) struct Outing {
    pub(crate) finished: bool,
    pub(crate) stage: u32,
    pub(crate) ms: u64,
    pub(crate) empty_bars: u32,
    pub(crate) dead_ends: u32,
}

pub(crate) fn run(difficulty: Difficulty, rank: u64, seed: u64) -> Outing {
    let start = Start::deal(Setup::Run { pace: difficulty }, seed).expect("a Run deals");
    let mut game = Game::new(start, 0);
    let mut player = Player::new(game.board(), seed);
    let (mut outing, mut look_ms) = (Outing::default(), FIRST_LOOK_MS);
    while !game.is_over() {
        let inputs = match player.search(game.board()) {
            Some((pair, search_ms)) => {
                let ms = (std::mem::take(&mut look_ms) + search_ms) * pace(rank) / 100;
                outing.ms += ms.min(game.left_ms().map_or(ms, u64::from));
                vec![Input::Select(pair.0), Input::Select(pair.1)]
            }
            None => vec![Input::Resume],
        };
        let events = game.tick(outing.ms).map_or_else(
            || inputs.into_iter().flat_map(|input| game.act(input, outing.ms)).flatten().collect(),
            |life_lost| vec![life_lost],
        );
        for event in events {
            match event {
                Event::Matched { slides, .. } => {
                    look_ms += REORIENT_MS_PER_SLIDE * slides.len() as u64;
                }
                Event::StageBegan => look_ms = FIRST_LOOK_MS,
                Event::LifeLost { cause, .. } => {
                    look_ms = RESHUFFLE_MS;
                    outing.empty_bars += u32::from(cause == Mishap::EmptyBar);
                    outing.dead_ends += u32::from(cause == Mishap::NoMove);
                }
                _ => {}
            }
        }
    }
    let view = game.view(outing.ms);
    Outing {
        finished: view.status == Status::Won,
        stage: view.stage.map_or(0, |it| it.number),
        ..outing
    }
}
