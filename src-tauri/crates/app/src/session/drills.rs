//! Games of word pairs: a wrong answer, and the step from one board to the next.

use llk_engine::{Cell, Pair};
use llk_game::{Event, Game, Input, Setup, Start};
use llk_workshop::Drill;

use super::solo::SoloGame;
use super::{NewGame, Session};
use crate::messages::Problem;
use crate::storage::{GameInfo, derived_id};

impl NewGame {
    /// The board that `drill` is at.
    pub(crate) fn drilling(drill: Drill, seed: u64) -> Result<Self, Problem> {
        let setup = Setup::Words { pairs: drill.pairs_on_board(), clock: drill.has_clock() };
        let mut new = Self::from(Start::deal(setup, seed).map_err(Problem::Setup)?);
        new.drill = Some(drill);
        Ok(new)
    }
}

impl SoloGame {
    /// Notes the pairs that were got wrong or hinted at. `first` was selected before these events.
    /// A second click on the same side is only a change of mind.
    pub(super) fn mark_answer(&mut self, first: Option<Cell>, events: &mut Vec<Event>, now: u64) {
        let (Some(drill), board) = (&mut self.about.drill, self.game.board()) else { return };
        let pair = match (first, events.last()) {
            (Some(first), Some(&Event::Selected { cell }))
                if drill.is_back(board, first) != drill.is_back(board, cell) =>
            {
                Pair(first, cell)
            }
            (_, Some(Event::Hinted { path, .. })) => path.ends(),
            _ => return,
        };
        [pair.0, pair.1]
            .iter()
            .flat_map(|&it| board.kind_at(it))
            .for_each(|it| drill.note_wrong(it));
        self.has_changed = true;
        if self.game.selected().is_some() && self.game.act(Input::Select(pair.1), now).is_ok() {
            *events = vec![Event::Mismatched { pair }];
        }
    }
}

impl Session {
    /// Deals the board after `cleared`, and keeps it paused. So a list is never between two games,
    /// where closing the window would lose it. Its id follows from the cleared board's, so a launch
    /// can tell whether a kill came before it was saved, and deal it again.
    pub(super) fn deal_next_words(&mut self, cleared: &GameInfo) {
        let id = derived_id(("next board", &cleared.id));
        if self.history.has(&id) || self.find_game(&id).is_some() {
            return;
        }
        let next = cleared.drill.as_ref().and_then(|drill| drill.next(self.random()));
        let Some(Ok(new)) = next.map(|drill| NewGame::drilling(drill, self.seed())) else { return };
        let mut game = Game::new(new.start, self.now.ms);
        game.act(Input::Pause, self.now.ms).expect("a new game can be paused");
        let order = self.next_order().max(cleared.order);
        let about = GameInfo {
            id,
            order,
            drill: new.drill,
            left: None,
            after: None,
            misses: 0,
            ..cleared.clone()
        };
        self.kept.push(SoloGame { has_changed: true, ..SoloGame::new(about, game) });
    }
}
