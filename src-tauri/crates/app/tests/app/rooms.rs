//! Races against the computer, and in a room on loopback.

mod wire;

use std::net::Ipv4Addr;
use std::time::Duration;

use llk_app::{Clock, Command, Link, Update};
use llk_engine::{Language, solve};
use llk_game::{Input, Outcome, Status, Terms};
use llk_race::{Host, Order, Phase, Plan, Player, Presence};

use crate::computer::*;
use wire::Wire;

pub(crate) fn poll_until(pc: &Computer, wanted: impl Fn(&Update) -> bool) {
    for _ in 0..3000 {
        pc.wait(10);
        pc.app.poll();
        if wanted(&pc.look()) {
            return;
        }
    }
    panic!("the room never came to that");
}

pub(crate) fn start_race(pc: &mut Computer) {
    pc.run(Command::RaceComputers { choice: pc.look().settings.versus, outline: None }).unwrap();
    poll_until(pc, is_racing);
}

fn is_racing(update: &Update) -> bool {
    let game = update.sitting.as_ref().map(|sitting| &sitting.game);
    game.is_some_and(|game| game.mode.raced && game.status == Status::Playing)
}

/// A friend who hosts, and the game as their guest.
struct Visit {
    pc: Computer,
    wire: Wire,
    friend: Player,
    room: Host,
}

impl Visit {
    /// Both are ready, and the countdown has begun.
    fn new() -> Self {
        let plan = Plan::new(Terms { recipe: small(), items: false }, Language::English).unwrap();
        let (room, mut friend) =
            Host::listen(plan, "Sun", (Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        friend.order(Order::Ready { ready: true });
        let wire = Wire::to(room.addresses[0]);
        let mut visit = Self { pc: Computer::new(), wire, friend, room };
        visit.join();
        visit.until(|it| matches!(it.link(), Some(Link::Seated)));
        visit.pc.run(Command::OrderRoom { order: Order::Ready { ready: true } }).unwrap();
        visit.until(|it| it.pc.look().sitting.is_some());
        visit
    }

    fn join(&mut self) {
        let address = self.wire.address.to_string();
        self.pc.run(Command::JoinRoom { address, code: String::new() }).unwrap();
    }

    fn until(&mut self, wanted: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            self.pc.app.poll();
            self.pc.wait(10);
            self.room.step(self.pc.clock.steady_ms());
            self.friend.poll(self.pc.clock.steady_ms());
            if wanted(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("the room never came to that");
    }

    fn link(&self) -> Option<Link> {
        self.pc.look().versus.map(|versus| versus.link)
    }

    /// Lets the race begin, and cuts the wire until both sides have noticed.
    fn drop_out(&mut self) {
        self.until(|it| is_racing(&it.pc.look()));
        self.wire.cut();
        self.until(|it| {
            let guest = &it.friend.room().unwrap().racers[1];
            guest.presence == Presence::Away && matches!(it.link(), Some(Link::Returning))
        });
    }

    /// The friend clears their board at `ms` on the race's clock.
    fn friend_clears(&mut self, ms: u64) {
        self.until(|it| it.friend.game().is_some_and(|game| game.status() == Status::Playing));
        let now = self.pc.clock.steady_ms();
        let then = now + ms - self.friend.clock(now);
        let verdict = solve(self.friend.game().unwrap().board(), || false);
        for cell in verdict.solution().unwrap().iter().flat_map(|pair| [pair.0, pair.1]) {
            self.friend.act(Input::Select(cell), then).unwrap();
        }
        self.until(|it| it.friend.room().unwrap().standings[0].pairs_left == 0);
    }
}

/// As when the program is stopped, or the computer sleeps.
fn suspend(pc: &Computer, ms: u64) {
    *pc.clock.steady_ms.lock() += ms;
    pc.app.pulse();
}

#[test]
fn a_guest_who_clears_first_while_cut_off_wins_and_nobody_is_told_otherwise() {
    let mut visit = Visit::new();
    visit.drop_out();
    visit.pc.advance(usize::MAX, 0);
    visit.friend_clears(600_000);
    assert_eq!((visit.friend.outcome(), visit.pc.games_played()), (None, 0));
    visit.wire.mend();
    visit.until(|it| it.friend.outcome().is_some() && it.pc.games_played() == 1);
    assert_eq!(visit.friend.outcome(), Some(Outcome::Lost));
    assert_eq!(visit.pc.sitting().summary.unwrap().result.outcome, Outcome::Won);
}

#[test]
fn a_race_that_was_left_unheard_cannot_be_taken_up_again_and_is_recorded_once() {
    let mut visit = Visit::new();
    visit.drop_out();
    visit.pc.run(Command::LeaveRoom).unwrap();
    visit.wire.mend();
    visit.join();
    visit.until(|it| it.link().is_none());
    assert!(visit.pc.told().contains("You have left this race"));
    visit.friend_clears(600_000);
    visit.until(|it| it.friend.outcome().is_some());
    assert_eq!((visit.friend.outcome(), visit.pc.games_played()), (Some(Outcome::Won), 1));
}

#[test]
fn clearing_alone_after_the_only_rival_left_in_the_countdown_is_no_win() {
    let mut visit = Visit::new();
    visit.pc.run(Command::LeaveRoom).unwrap();
    visit.friend_clears(600_000);
    visit.until(|it| it.friend.room().unwrap().phase == Phase::Lobby);
    assert_eq!((visit.friend.outcome(), visit.pc.games_played()), (Some(Outcome::Undecided), 0));
}

#[test]
fn sleep_counts_in_a_race_and_not_in_the_solo_game_afterwards() {
    let mut pc = Computer::playing(TINY);
    start_race(&mut pc);
    let before = pc.game().elapsed_ms;
    suspend(&pc, 15_000);
    assert_eq!((pc.game().elapsed_ms - before, pc.game().status), (15_000, Status::Playing));
    pc.run(Command::LeaveRoom).unwrap();
    pc.run(Command::Resume).unwrap();
    suspend(&pc, 15_000);
    assert_eq!((pc.game().elapsed_ms, pc.game().status), (0, Status::Paused));
}

#[test]
fn a_surprise_against_the_computer_is_on_a_shape() {
    let mut pc = Computer::new();
    let mut choice = pc.look().settings.versus;
    choice.surprise = true;
    pc.run(Command::RaceComputers { choice, outline: None }).unwrap();
    poll_until(&pc, |update| update.sitting.is_some());
    let shape = pc.look().versus.unwrap().room.unwrap().terms.recipe.shape.unwrap();
    assert_eq!(pc.game().pairs_left, shape.tiles() / 2);
}

#[test]
fn a_race_keeps_other_games_out_and_leaving_it_is_a_loss() {
    let mut pc = Computer::playing(TINY);
    start_race(&mut pc);
    assert_eq!(why(pc.paste("3 3\n4 4")), "Leave the race first.");
    pc.run(Command::LeaveRoom).unwrap();
    let tally = pc.app.records().tally;
    assert_eq!((tally.played, tally.won), (1, 0));
    assert_eq!((pc.game().status, pc.game().pairs_left), (Status::Paused, 2));
}
