//! Actions: the only changes to a game, and the same in play as in restoring one.

use llk_engine::{Board, Mark, Pair, Slide, State, Verdict};

use super::stages::StageProgress;
use super::{Game, Tool};
use crate::event::{Event, Mishap, Refusal};
use crate::recording::{Action, Arrangement};
use crate::records::Outcome;
use crate::scoring::{Allowance, Combo};
use crate::start::fingerprint;
use crate::timeline::Position;
use crate::versus::Item;

/// Who makes a match.
#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Player,
    Solution,
    Firecracker,
}

impl Game {
    pub(super) fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let allows = self.mode.allows;
        let burst_left = std::mem::take(&mut self.firecrackers.burst_left);
        let events = match action {
            Action::NextStage => vec![self.next_stage(None)?],
            Action::Take(gift) => vec![self.next_stage(Some(gift))?],
            _ if self.is_between_stages() => return Err(Refusal::Paused),
            Action::Throw(_) | Action::Suffer(_) if !allows.items => {
                return Err(Refusal::NotInThisMode);
            }
            Action::Throw(attack) => vec![self.throw(attack)?],
            Action::Suffer(attack) => vec![self.suffer(attack)?],
            Action::Match(pair) => self.play(pair, Hand::Player)?,
            Action::Firecracker { shakes } => self.light(shakes)?,
            Action::Burst(pair) => {
                self.firecrackers.burst_left =
                    burst_left.checked_sub(1).ok_or(Refusal::NoneLeft)?;
                self.play(pair, Hand::Firecracker)?
            }
            Action::Reveal(_) if !allows.reveal => return Err(Refusal::NotInThisMode),
            Action::Reveal(pair) => self.play(pair, Hand::Solution)?,
            Action::Hint(pair) => vec![self.sell_hint(pair)?],
            Action::UnprovedHint(pair) => vec![self.give_guess(pair)?],
            Action::Reshuffle => {
                self.allow(Tool::Reshuffle).and_then(|()| self.sell_reshuffle())?
            }
            Action::Undo(steps) => {
                self.allow(Tool::Undo)?;
                if !(1..=self.timeline.room().0).contains(&(steps as usize)) {
                    return Err(Refusal::NothingToUndo);
                }
                self.help.undos += 1;
                self.timeline.step(-(steps as isize));
                self.combo = Combo::default();
                vec![Event::Undone]
            }
            Action::Redo => {
                self.allow(Tool::Redo)?;
                self.timeline.step(1);
                vec![Event::Redone]
            }
        };
        self.actions.push((self.clock.played_ms(), action));
        if matches!(action, Action::Match(_) | Action::Burst(_) | Action::Redo | Action::Undo(_)) {
            self.split_ms = self.elapsed_ms();
        }
        // After a hint too: a leftover selection would pair with the wrong one of the hinted tiles.
        // An attack comes between two clicks, and must not cost the first.
        if !matches!(action, Action::Throw(_) | Action::Suffer(_)) {
            (self.selected, self.misses, self.hint_pending) = (None, 0, false);
        }
        Ok(events)
    }

    pub(super) fn allowance(&self) -> Option<Allowance> {
        if self.mode.raced {
            let [hints, reshuffles] =
                [Item::Hint, Item::Reshuffle].map(|item| self.items.count(item));
            return Some(Allowance { hints, reshuffles });
        }
        Some(Allowance {
            hints: self.hints_earned()?.saturating_sub(self.help.hints),
            reshuffles: 0,
        })
    }

    /// Help is refused rather than allowed to end the game.
    pub(super) fn afford(&self, cost_ms: u32) -> Result<(), Refusal> {
        if self.left_ms().is_some_and(|left| left <= cost_ms) {
            return Err(Refusal::NotEnoughTime);
        }
        Ok(())
    }

    fn sell_reshuffle(&mut self) -> Result<Vec<Event>, Refusal> {
        let is_free = self.timeline.now().has_free_reshuffle;
        if !is_free && self.stages.is_some() {
            self.help.reshuffles += 1;
            return Ok(vec![self.lose_life(Mishap::Reshuffle)]);
        }
        let (position, slides) = self.reshuffled()?.ok_or(Refusal::NoArrangement)?;
        self.timeline.push(position);
        if !is_free {
            self.help.reshuffles += 1;
            self.items.spend(Item::Reshuffle);
        }
        Ok(vec![Event::Reshuffled { slides, automatic: false }])
    }

    fn play(&mut self, pair: Pair, hand: Hand) -> Result<Vec<Event>, Refusal> {
        let mut board = self.board().clone();
        let played = board.play(pair).map_err(|_| Refusal::IllegalMove)?;
        let (tariff, now) = (self.tariff(), self.clock.played_ms());
        // A firecracker's matches score as the combo stands, and keep it going, but add nothing to it.
        let length = match hand {
            Hand::Firecracker => self.combo.hold(now, &tariff),
            _ => self.combo.extend(now, &tariff),
        };
        let points = tariff.points_per_pair * length.clamp(1, tariff.max_multiplier.max(1));
        let combo = if hand == Hand::Firecracker { 1 } else { length };
        self.revealed |= hand == Hand::Solution;
        self.longest_combo = self.longest_combo.max(combo);
        self.timeline.push(self.timeline.now().followed_by(pair, board, points));

        let (path, kind, slides) = (played.path, played.kind, played.slides);
        let mut events = vec![Event::Matched { path, kind, points, combo, slides }];
        events
            .extend((!played.lifted.is_empty()).then_some(Event::Lifted { marks: played.lifted }));
        self.stages.iter_mut().for_each(|stages| stages.reward_match(self.clock.played_ms()));
        events.extend(self.charge(combo));
        if self.board().state() == State::Won {
            let bonus = self.left_ms().unwrap_or(0) / 1000 * tariff.points_per_second_left;
            self.timeline.now_mut().score += bonus;
            self.bonus = bonus;
            if self.stages.as_mut().is_some_and(StageProgress::clear) {
                events.push(Event::StageCleared { bonus });
                return Ok(events);
            }
            self.end(if self.revealed { Outcome::Revealed } else { Outcome::Won });
            events.push(Event::Cleared { bonus });
            return Ok(events);
        }
        events.extend(self.earn(combo));
        events.extend(self.burn_out());
        if self.board().state() == State::Playing && self.board().moves().is_empty() {
            events.push(self.get_unstuck()?);
        }
        Ok(events)
    }

    fn burn_out(&mut self) -> Option<Event> {
        let now = self.timeline.now_mut();
        let (burnt, others): (Vec<_>, Vec<_>) =
            now.board.marks().into_iter().partition(|it| it.moves == Some(0));
        burnt.first()?;
        match now.board.clone().with_marks(&others) {
            Ok(board) if self.mode.gentle => *now = Position::new(board, now.score, None),
            _ => now.verdict = Some(Verdict::Lost),
        }
        Some(Event::BurntOut { cells: burnt.iter().map(|it| it.cell).collect() })
    }

    /// The reshuffle replaces the dead position, so one undo takes back the move that led there.
    fn get_unstuck(&mut self) -> Result<Event, Refusal> {
        if self.stages.as_ref().is_some_and(|stages| stages.gifts.is_none()) {
            return Ok(self.lose_life(Mishap::NoMove));
        }
        while self.mode.allows.reshuffle {
            if let Some((position, slides)) = self.reshuffled()? {
                *self.timeline.now_mut() = position;
                return Ok(Event::Reshuffled { slides, automatic: true });
            }
            self.reshuffles.push(None);
            // Where there is no way back, or must be no dead end, the walls come down.
            let bare =
                without_walls(self.board()).filter(|_| self.mode.gentle || !self.mode.allows.undo);
            let Some(bare) = bare else { break };
            self.timeline.now_mut().board = bare;
        }
        self.timeline.now_mut().verdict = Some(Verdict::Lost);
        Ok(Event::Stuck)
    }

    pub(super) fn reshuffled(&mut self) -> Result<Option<(Position, Vec<Slide>)>, Refusal> {
        let now = self.timeline.now();
        let seed = fingerprint(&now.board).wrapping_add(self.shuffles.into());
        let Some((board, solution)) = self.reshuffler.next(&now.board, seed)? else {
            return Ok(None);
        };
        self.shuffles += 1;
        self.reshuffles.push(Some(Arrangement::of(&board)));
        let slides = flights(&now.board, &board);
        Ok(Some((Position::new(board, now.score, solution), slides)))
    }
}

/// `None` if it has none.
fn without_walls(board: &Board) -> Option<Board> {
    let mut grid = board.grid();
    grid.iter_mut().flatten().for_each(|square| *square = (*square).max(0));
    let mut marks = board.marks();
    marks.retain(|it| it.mark != Mark::Crate);
    Board::new(&grid, board.rules()).ok()?.with_marks(&marks).ok().filter(|bare| bare != board)
}

/// Sends each tile to a new place of its kind.
fn flights(before: &Board, after: &Board) -> Vec<Slide> {
    let [from, to] = [before, after].map(|board| {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, kind)| kind);
        tiles
    });
    from.into_iter().zip(to).map(|((from, _), (to, _))| Slide { from, to }).collect()
}

#[cfg(test)]
mod tests {
    use llk_engine::{Cell, Recipe};

    use super::*;
    use crate::{Setup, Start, Terms};

    #[test]
    fn walls_that_leave_no_arrangement_fall_only_where_nothing_else_could_help() {
        let race = Setup::Versus { terms: Terms::default(), computers: None };
        let relaxed = Setup::Relaxed { recipe: Recipe::default() };
        for (setup, falls) in [(race, true), (relaxed, true), (Setup::default(), false)] {
            let board = "paths: inside\n1 1 # 2\n# # # #\n2 # 3 #\n# 3 # #".parse().unwrap();
            let mut game = Game::new(Start { setup, ..Start::drawn(board) }, 0);
            game.apply(Action::Match(Pair(Cell::new(0, 0), Cell::new(0, 1)))).unwrap();
            assert_eq!(game.board().moves().is_empty(), !falls);
            let mut copy = Game::at_start_of(&game.recording());
            copy.follow(game.actions[0]).unwrap();
            assert_eq!(copy.board(), game.board());
        }
    }
}
