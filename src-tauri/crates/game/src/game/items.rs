//! Earning, throwing and suffering a race's items.

use llk_engine::{Mirror, Slide, add_pair};

use super::Game;
use crate::event::{Event, Refusal};
use crate::start::fingerprint;
use crate::timeline::{Hint, Position};
use crate::versus::{Attack, COMBO_PER_ITEM, Item};

const FOG_MS: u32 = 3000;

#[derive(Clone, Debug, Default)]
pub(super) struct Items {
    earned: usize,
    pub(super) held: Vec<Item>,
    pub(super) fog_ends_ms: u32,
    pub(super) pairs_added: usize,
}

impl Items {
    pub(super) fn count(&self, item: Item) -> u32 {
        self.held.iter().filter(|held| **held == item).count() as u32
    }

    /// Tells whether there was one.
    pub(super) fn spend(&mut self, item: Item) -> bool {
        self.held.iter().position(|held| *held == item).map(|at| self.held.remove(at)).is_some()
    }
}

impl Game {
    pub(super) fn earn(&mut self, combo: u32) -> Option<Event> {
        (self.mode.allows.items && combo.is_multiple_of(COMBO_PER_ITEM)).then(|| {
            let item = Item::drawn(&self.start.board, self.items.earned);
            self.items.earned += 1;
            self.items.held.push(item);
            Event::Earned { item }
        })
    }

    pub(super) fn throw(&mut self, attack: Attack) -> Result<Event, Refusal> {
        let was_held = self.items.spend(Item::Attack(attack));
        was_held.then_some(Event::Thrown { attack }).ok_or(Refusal::NoneLeft)
    }

    /// Each attack maps a solution of the board to one of the new board, so none can lose a game.
    pub(super) fn suffer(&mut self, attack: Attack) -> Result<Event, Refusal> {
        let now = self.timeline.now();
        let mut hint = None;
        let (board, solution, event) = match attack {
            Attack::Fog => {
                self.items.fog_ends_ms = self.clock.played_ms().saturating_add(FOG_MS);
                return Ok(Event::Fogged);
            }
            Attack::Mirror => {
                let mirror = Mirror::of(&now.board).ok_or(Refusal::NotInThisMode)?;
                let slides =
                    now.board.tiles().map(|(from, _)| Slide { from, to: mirror.cell(from) });
                let solution = now
                    .solution()
                    .map(|moves| moves.iter().map(|&pair| mirror.pair(pair)).collect());
                self.selected = self.selected.map(|cell| mirror.cell(cell));
                hint = now.hint.map(|it| Hint { pair: mirror.pair(it.pair), ..it });
                (mirror.board(&now.board), solution, Event::Mirrored { slides: slides.collect() })
            }
            Attack::Pairs => {
                let add = |board| add_pair(board, fingerprint(board)).ok_or(Refusal::NoRoom);
                let (between, first) = add(&now.board)?;
                let (board, second) = add(&between)?;
                let solution = now.solution().map(|moves| [&[second, first], moves].concat());
                self.items.pairs_added += 2;
                self.shuffles += 1;
                (
                    board,
                    solution,
                    Event::PairsAdded { cells: vec![first.0, first.1, second.0, second.1] },
                )
            }
        };
        let position = Position {
            was_hinted: now.was_hinted,
            has_free_reshuffle: now.has_free_reshuffle,
            hint,
            ..Position::new(board, now.score, solution)
        };
        *self.timeline.now_mut() = position;
        Ok(event)
    }
}
