//! Races against the computer, and rooms on the local network.

use llk_game::{Attack, Input, Terms, VersusChoice};
use llk_race::{Order, Seat};

use super::{Reply, Shared};

/// Opens no socket.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn race_computers(hub: Shared, seq: u32, choice: VersusChoice) -> Reply {
    hub.command(seq, |session, now| session.race_computers(choice, now))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn host_room(hub: Shared, seq: u32, terms: Terms) -> Reply {
    hub.command(seq, |session, now| session.host_room(terms, now))
}

/// Starts or stops asking the network for rooms. Those that answer arrive in updates.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn seek_rooms(hub: Shared, seq: u32, seeking: bool) -> Reply {
    hub.command(seq, |session, _| session.seek_rooms(seeking))
}

/// What comes of it arrives as an update.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn join_room(hub: Shared, seq: u32, address: String, code: String) -> Reply {
    hub.command(seq, |session, now| session.join_room(&address, &code, now))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn order_room(hub: Shared, seq: u32, order: Order) -> Reply {
    hub.command(seq, |session, _| session.racer().map(|player| player.order(order)))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn leave_room(hub: Shared, seq: u32) -> Reply {
    hub.command(seq, |session, now| {
        session.leave_room(now);
        Ok(())
    })
}

/// Chooses whom attacks go to. With nobody chosen, they go to the leading rival.
#[tauri::command(async)]
#[specta::specta]
pub(super) fn aim(hub: Shared, seq: u32, target: Option<Seat>) -> Reply {
    hub.command(seq, |session, _| session.racer().map(|player| player.aim(target)))
}

#[tauri::command(async)]
#[specta::specta]
pub(super) fn attack(hub: Shared, seq: u32, attack: Attack) -> Reply {
    hub.command(seq, |session, now| session.act(Input::Throw(attack), now))
}
