//! The player model on a Run, through the real game.

use llk_engine::Difficulty;
use llk_game::{Event, Game, Gift, Input, Setup, Start, Status};

use crate::player::{FIRST_LOOK_MS, Player, REORIENT_MS_PER_SLIDE, RESHUFFLE_MS, pace};

/// The ranks, among 101 from the quickest, of the players whom the paces are set for.
pub(crate) const SLOW: u64 = 90;
pub(crate) const FAST: u64 = 10;

/// A search that takes longer than this ends with a hint, if there is one.
const PATIENCE_MS: u64 = 9000;
const FOLLOW_HINT_MS: u64 = 1500;
/// To take in the board after a firecracker.
const AFTER_BANG_MS: u64 = 800;

#[derive(Default)]
pub(crate) struct Outing {
    pub(crate) finished: bool,
    pub(crate) stage: u32,
    pub(crate) score: u32,
    pub(crate) ms: u64,
    pub(crate) empty_bars: u32,
    pub(crate) firecrackers: u32,
}

/// The player takes their `favourite` gift whenever it is offered, and otherwise the first. They set
/// a firecracker off as soon as they have one.
pub(crate) fn run(
    pace_of_run: Difficulty,
    rank: u64,
    favourite: Option<Gift>,
    seed: u64,
) -> Outing {
    let start =
        Start::deal(Setup::Run { pace: pace_of_run, gifts: true }, seed).expect("a Run deals");
    let mut game = Game::new(start, 0);
    let mut player = Player::new(game.board(), seed);
    let (mut outing, mut look_ms) = (Outing::default(), FIRST_LOOK_MS);
    let (mut hints_used, mut is_charged) = (0, false);
    while !game.is_over() {
        let inputs = match player.search(game.board()) {
            Some(_) if std::mem::take(&mut is_charged) => vec![Input::Firecracker],
            Some((pair, search_ms)) => {
                let mut ms = (std::mem::take(&mut look_ms) + search_ms) * pace(rank) / 100;
                // The hint is taken to show the pair that they would have found.
                if ms > PATIENCE_MS + FOLLOW_HINT_MS
                    && game.view(outing.ms).allowance.is_some_and(|it| it.hints > hints_used)
                {
                    (ms, hints_used) = (PATIENCE_MS + FOLLOW_HINT_MS, hints_used + 1);
                }
                outing.ms += ms.min(game.left_ms().map_or(ms, u64::from));
                vec![Input::Select(pair.0), Input::Select(pair.1)]
            }
            None => {
                let offers = game.view(outing.ms).stage.map(|it| it.offers).unwrap_or_default();
                vec![Input::Take(favourite.filter(|it| offers.contains(it)).unwrap_or(offers[0]))]
            }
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
                Event::Charged => is_charged = true,
                Event::Bang => {
                    (look_ms, outing.firecrackers) =
                        (look_ms + AFTER_BANG_MS, outing.firecrackers + 1);
                }
                Event::Reshuffled { automatic: true, .. } => look_ms = RESHUFFLE_MS,
                Event::LifeLost { .. } => {
                    (look_ms, outing.empty_bars) = (RESHUFFLE_MS, outing.empty_bars + 1);
                }
                _ => {}
            }
        }
    }
    let view = game.view(outing.ms);
    Outing {
        finished: view.status == Status::Won,
        stage: view.stage.map_or(0, |it| it.number),
        score: view.score,
        ..outing
    }
}
