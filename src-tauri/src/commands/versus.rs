//! Races against the computer, two at one screen, and rooms on the local network.

use llk_app::{Command, DuoChoice, Side};
use llk_engine::{Cell, Outline};
use llk_game::{Attack, Item, Terms, VersusChoice};
use llk_race::{Order, Seat};

use super::{Reply, Shared};

delegate! {
    /// Opens no socket. With an `outline`, the terms must have its size.
    race_computers(choice: VersusChoice, outline: Option<Outline>) => RaceComputers;
    host_room(terms: Terms, outline: Option<Outline>, surprise: Option<bool>) => HostRoom;
    /// Starts or stops asking the network for rooms. Those that answer arrive in updates.
    seek_rooms(seeking: bool) => SeekRooms;
    /// What comes of it arrives as an update.
    join_room(address: String, code: String) => JoinRoom;
    order_room(order: Order) => OrderRoom;
    leave_room() => LeaveRoom;
    /// Chooses whom attacks go to. With nobody chosen, they go to the leading rival.
    aim(target: Option<Seat>) => Aim;
    attack(attack: Attack) => Attack;
    /// Deals for two at one screen. `pause` and `resume` then act on both.
    start_duo(choice: DuoChoice) => StartDuo;
    /// Without a side, the tile goes to the selection that it suits.
    pick_in_duo(side: Option<Side>, cell: Cell) => PickInDuo;
    /// Without an item, the one that the side has had longest.
    use_in_duo(side: Side, item: Option<Item>) => UseInDuo;
    end_duo() => EndDuo;
}
