//! Hosting, finding and joining rooms on the local network.

use std::net::Ipv4Addr;

use llk_engine::Outline;
use llk_game::Terms;
use llk_race::{DEFAULT_PORT, Finder, Host, Player};

use super::Session;
use crate::messages::Problem;

impl Session {
    pub(crate) fn host_room(
        &mut self,
        terms: Terms,
        outline: Option<Outline>,
        surprise: bool,
    ) -> Result<(), Problem> {
        let mut plan = self.plan(terms, outline, surprise)?;
        let code = format!("{:04}", self.random() % 10_000);
        plan.code = Some(code.clone());
        let name = &self.profile.settings.player;
        let listen = |port| Host::listen(plan.clone(), name, (Ipv4Addr::UNSPECIFIED, port).into());
        let (host, player) =
            listen(DEFAULT_PORT).or_else(|_| listen(0)).map_err(Problem::CannotOpenRoom)?;
        self.enter(Some(host), player, Some(code));
        Ok(())
    }

    pub(crate) fn join_room(&mut self, address: &str, code: &str) -> Result<(), Problem> {
        self.outside_rooms()?;
        self.enter(None, Player::join(address, &self.profile.settings.player, code), None);
        Ok(())
    }

    pub(crate) fn seek_rooms(&mut self, seeking: bool) -> Result<(), Problem> {
        self.finder = seeking.then(Finder::start).transpose().map_err(Problem::Room)?;
        self.nearby.clear();
        Ok(())
    }
}
