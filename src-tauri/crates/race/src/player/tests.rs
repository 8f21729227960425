use std::net::Ipv4Addr;

use llk_engine::{Code, Language, Pair, Recipe, Shift, Verdict};
use llk_game::{Item, Strength, Terms};

use super::*;
use crate::protocol::Hello;
use crate::room::{Plan, Room};

/// A room whose countdown began at 0, its end of the line, and a player whose welcome is on the way.
fn counting_down() -> (Room, Link<ToHost, ToGuest>, Player) {
    let mut room = Room::new(Plan::new(Terms::default(), Language::English).unwrap(), 1);
    let seat = room.admit(&Hello::new("", ""), Ipv4Addr::LOCALHOST.into()).unwrap();
    room.order(seat, Order::AddComputer { strength: Strength::Beginner }).unwrap();
    room.order(seat, Order::Ready { ready: true }).unwrap();
    room.tick(0);
    let (mut host, link) = crate::link::pair();
    host.send(room.welcome(seat, 0).unwrap());
    (room, host, Player::hosting(link, ""))
}

#[test]
fn a_clock_that_was_set_by_old_news_catches_up_and_never_goes_back() {
    let (room, mut host, mut player) = counting_down();
    player.poll(15_000);
    assert_eq!(player.countdown_ms(15_000), Some(3000));
    for sent_at in [15_000, 9000] {
        host.send(ToGuest::Room { room: room.view(sent_at) });
        player.poll(15_000);
        assert_eq!((player.countdown_ms(15_000), player.clock(15_000)), (None, 12_000));
    }
}

#[test]
fn a_guest_who_is_back_reports_their_moves_before_they_echo_a_ping() {
    let (room, mut host, mut player) = counting_down();
    player.poll(0);
    player.connection.contact = Contact::Returning;
    let view = room.view(0);
    let pair = Code::new(view.terms.recipe, view.seed.into()).unwrap().deal().solution[0];
    for cell in [pair.0, pair.1] {
        player.act(Input::Select(cell), 4000).unwrap();
    }
    host.send(room.welcome(Seat::HOST, 5000).unwrap());
    host.send(ToGuest::Ping { stamp: 5000 });
    player.poll(5000);
    let said: Vec<_> = std::iter::from_fn(|| host.receive().unwrap()).collect();
    assert!(matches!(
        said[..],
        [ToHost::Hello(_), ToHost::Act { ms: 1000, .. }, ToHost::Pong { stamp: 5000 }]
    ));
}

#[test]
fn the_host_follows_an_unproved_hint_and_its_free_reshuffle() {
    const GO: u64 = 3000;
    let recipe = Recipe { rows: 9, cols: 16, kinds: 24, shift: Shift::Down, ..Recipe::default() };
    let mut room =
        Room::new(Plan::new(Terms { recipe, items: true }, Language::English).unwrap(), 0);
    let [_, seat] = ["Nai", "Mei"].map(|name| {
        let seat = room.admit(&Hello::new(name, ""), Ipv4Addr::LOCALHOST.into()).unwrap();
        room.order(seat, Order::Ready { ready: true }).unwrap();
        seat
    });
    room.tick(0);
    let (mut host, link) = crate::link::pair();
    let mut guest = Player::hosting(link, "Mei");
    host.send(room.welcome(seat, 0).unwrap());
    guest.poll(0);
    while let game = guest.game().unwrap()
        && (game.question().is_none() || !game.view(0).items.contains(&Item::Hint))
    {
        let Pair(a, b) = game.board().moves()[0];
        for cell in [a, b] {
            guest.act(Input::Select(cell), GO).unwrap();
        }
    }
    guest.answer(&guest.game().unwrap().question().unwrap(), &Verdict::Unknown, GO);
    guest.act(Input::Hint, GO).unwrap();
    assert!(matches!(guest.game().unwrap().actions().last(), Some((_, Action::UnprovedHint(_)))));
    guest.act(Input::Reshuffle, GO).unwrap();
    for &step in guest.game().unwrap().actions() {
        room.act(seat, 1, step, None, GO).unwrap();
    }
    let grid = room.view(GO).racer(seat).unwrap().grid.clone();
    assert_eq!(grid, Some(guest.game().unwrap().board().grid()));
}
