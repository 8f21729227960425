//! A challenge that has come in. It is shown first, and no clock runs until it is accepted.

use llk_coach::{Challenge, Claim};
use llk_game::{Mode, Setup, Start};
use serde::Serialize;

use super::pictures::outline_of;
use super::{NewGame, Session};
use crate::messages::Problem;
use crate::update::Failure;

pub(crate) struct OpenChallenge {
    pub(super) view: ChallengeView,
    game: NewGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, specta::Type)]
pub struct ChallengeView {
    pub sender: Claim,
    /// The time that it replies to, or else the player's own on this board.
    pub rival: Option<Claim>,
    pub setup: Setup,
    pub mode: Mode,
    /// The board's rows, with 1 for every tile.
    pub outline: Vec<Vec<i8>>,
}

impl Session {
    pub(super) fn show_challenge(&mut self, mut challenge: Challenge) -> Result<(), Problem> {
        self.outside_rooms()?;
        self.pause();
        let start = Start::shared(challenge.code);
        let own = self.records().first_win(self.player(), &start.board_name());
        let own = own.map(|it| Claim { name: it.player.clone(), time_ms: it.time_ms });
        let sender = challenge.claim();

        let view = ChallengeView {
            rival: challenge.answers.take().or(own.filter(|own| *own != sender)),
            sender,
            setup: start.setup().clone(),
            mode: start.setup().mode(),
            outline: outline_of(start.board()),
        };
        let game = NewGame { ghost: Some(challenge.into()), ..start.into() };
        self.challenge = Some(OpenChallenge { view, game });
        Ok(())
    }

    pub(crate) fn accept_challenge(&mut self) -> Result<(), Failure> {
        let open = self.challenge.take().ok_or(Failure::NoGame)?;
        Ok(self.begin_anyway(open.game)?)
    }
}
