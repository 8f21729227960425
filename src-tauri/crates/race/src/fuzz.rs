//! For `cargo fuzz` and the tests alone: what a peer's bytes can reach.

use std::net::Ipv4Addr;

use llk_engine::{Language, Recipe};
use llk_game::{Strength, Terms};

use crate::bot::Bot;
use crate::player::Player;
use crate::protocol::{Hello, Message, Order, ToGuest, ToHost};
use crate::room::{Plan, Room};
use crate::view::Seat;

/// Gives each line of `bytes` that is a message to a room in mid-race, or to a guest who plays on.
/// Returns how many were. Whatever they say, the room must stay one that its guests accept.
pub fn hear(bytes: &[u8]) -> usize {
    let from = Ipv4Addr::LOCALHOST.into();
    let recipe = Recipe { rows: 4, cols: 4, kinds: 2, ..Recipe::default() };
    let mut plan =
        Plan::new(Terms { recipe, items: true }, Language::English).expect("sound terms");
    // The board of the recorded race, so that its moves are legal here.
    plan.seed = Some(5);
    let mut room = Room::new(plan, 0);
    let hello = Hello::new("", "");
    for _ in 0..2 {
        let seat = room.admit(&hello, from).expect("a free seat");
        room.order(seat, Order::Ready { ready: true }).expect("anyone may be ready");
    }
    room.tick(0);
    let (mut host, link) = crate::link::pair();
    let (mut guest, mut bot) = (Player::hosting(link, ""), Bot::new(Strength::Master, 0).paced(0));

    let mut messages = 0;
    for (frame, now) in bytes.split(|&byte| byte == b'\n').zip((3000..).step_by(500)) {
        if let Some(message) = ToHost::decode(frame) {
            messages += 1;
            // A refusal is a fine answer.
            let _ = match message {
                ToHost::Hello(hello) => room.admit(&hello, from).map(drop),
                ToHost::Order { order } => room.order(Seat(1), order),
                ToHost::Act { round, ms, action, target } => {
                    room.act(Seat(1), round, (ms, action), target, now)
                }
                ToHost::Pong { .. } => {
                    room.hear(Seat(1), now);
                    Ok(())
                }
                ToHost::Bye => Ok(()),
            };
            room.tick(now);
            assert!(room.view(now).is_sound());
        }
        if let Some(message) = ToGuest::decode(frame) {
            messages += 1;
            host.send(message);
            guest.poll(now);
            let inputs = guest.game().map(|game| bot.inputs(game, guest.clock(now)));
            inputs.into_iter().flatten().for_each(|input| drop(guest.act(input, now)));
        }
    }
    messages
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    const CONVERSATION: &[u8] = include_bytes!("../../../../tests/fixtures/protocol.jsonl");

    #[test]
    fn every_line_of_a_recorded_race_is_understood() {
        let lines = CONVERSATION.trim_ascii_end().split(|&byte| byte == b'\n');
        assert_eq!(super::hear(CONVERSATION), lines.count());
    }

    #[test]
    fn no_damage_to_it_breaks_a_room_or_a_guest() {
        let (mut rng, whole) = (Xoshiro256PlusPlus::seed_from_u64(1), super::hear(CONVERSATION));
        let refused = (0..400).filter(|_| {
            let mut damaged = CONVERSATION.to_vec();
            let digits: Vec<_> =
                (0..damaged.len()).filter(|&at| damaged[at].is_ascii_digit()).collect();
            for _ in 0..rng.random_range(1..6) {
                damaged[*digits.choose(&mut rng).unwrap()] =
                    *b"0123456789-\x1b".choose(&mut rng).unwrap();
            }
            super::hear(&damaged) < whole
        });
        assert!((1..400).contains(&refused.count()));
    }
}
