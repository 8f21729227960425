use llk_engine::{Board, Pair};
use llk_game::{Game, Input, Replay};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn random(seed: u64) -> Xoshiro256PlusPlus {
    SeedableRng::seed_from_u64(seed)
}

/// Plays what `choose` says, after the time that it says, until the game is over.
pub(crate) fn played(
    mut game: Game,
    name: &str,
    mut choose: impl FnMut(&Board) -> (Option<Pair>, u64),
) -> Replay {
    let mut now = 0;
    while !game.is_over() {
        let (pair, ms) = choose(game.board());
        now += ms;
        let inputs =
            pair.map_or(vec![Input::Undo], |Pair(a, b)| vec![Input::Select(a), Input::Select(b)]);
        inputs.into_iter().for_each(|input| drop(game.act(input, now)));
    }
    Replay::new(&game, game.result("1".into(), name.into(), 0).unwrap())
}
