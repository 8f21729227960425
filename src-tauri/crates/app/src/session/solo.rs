//! One solo game, with what the session keeps beside it.

use llk_coach::Challenge;
use llk_game::{Action, Bests, Event, Game, GameView, Input, Records, Refusal};
use llk_workshop::Drill;

use crate::lesson::Lesson;
use crate::storage::GameInfo;
use crate::update::{ShownGame, Summary, Unfinished};

/// Looking at an untouched board for longer than this is studying it.
const GLANCE_MS: u32 = 3000;

pub(super) struct SoloGame {
    pub(super) about: GameInfo,
    pub(super) game: Game,
    pub(super) lesson: Option<Lesson>,
    /// Whether its file is behind.
    pub(super) has_changed: bool,
    /// A board that is tried from the editor. It replaces no game, and is neither saved nor recorded.
    pub(super) is_trial: bool,
    pub(super) ending: Option<Ending>,
}

/// A finished game's result.
pub(super) struct Ending {
    pub(super) summary: Summary,
    pub(super) challenge: Option<Challenge>,
    /// Everyone's marks to beat and the player's own, as they stood before the game.
    pub(super) bests: [Bests; 2],
    /// The change that has the result in it.
    pub(super) change: u32,
}

impl Ending {
    /// `tried` is the last change that has been taken to the disk.
    pub(super) fn summary(&self, tried: u32) -> Option<Summary> {
        (tried >= self.change).then(|| self.summary.clone())
    }
}

impl SoloGame {
    pub(super) fn new(about: GameInfo, game: Game) -> Self {
        let lesson = game.start().code().filter(|_| about.guided).and_then(Lesson::of);
        Self { about, game, lesson, has_changed: false, is_trial: false, ending: None }
    }

    pub(super) fn act(&mut self, input: Input, now: u64) -> Result<Vec<Event>, Refusal> {
        let selected = self.game.selected();
        let mut events = self.game.act(input, now)?;
        self.mark_answer(selected, &mut events, now);
        match events.first() {
            Some(Event::Blocked { .. } | Event::Mismatched { .. }) => self.about.misses += 1,
            Some(Event::StageBegan) => self.game.begin_dealing(),
            _ => {}
        }
        self.has_changed |= !matches!(events[..], [Event::Selected { .. } | Event::Deselected]);
        Ok(events)
    }

    pub(super) fn is_unfinished(&self) -> bool {
        !self.game.is_over() && !self.is_trial
    }

    /// Whether giving it up would lose anything. This is the one rule for when the player is asked.
    pub(super) fn has_progress(&self) -> bool {
        !self.game.actions().is_empty() || self.about.drill.as_ref().is_some_and(Drill::is_begun)
    }

    pub(super) fn has_a_match(&self) -> bool {
        self.game.actions().iter().any(|(_, it)| matches!(it, Action::Match(_) | Action::Reveal(_)))
    }

    /// Whether all that was done in `other`, a copy of this game, was done here too.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let drills = self.about.drill.as_ref().zip(other.about.drill.as_ref());
        self.game.start().board_name() == other.game.start().board_name()
            && self.game.actions().starts_with(other.game.actions())
            && drills.is_none_or(|(own, others)| own.has_every_slip_of(others))
    }

    /// Whether its player has had more than a glance at the board.
    pub(super) fn is_known(&self) -> bool {
        !self.game.actions().is_empty() || self.game.elapsed_ms() > GLANCE_MS
    }

    pub(super) fn bests(&self, records: &Records, player: &str) -> [Bests; 2] {
        let setup = self.game.start().setup();
        [
            records.bests(setup),
            records.own_best(setup, player).map(|(it, _)| it).unwrap_or_default(),
        ]
    }

    pub(super) fn view(&self, now: u64, records: &Records, player: &str, tried: u32) -> ShownGame {
        let ending = self.ending.as_ref();
        let [bests, own_bests] = ending.map_or_else(|| self.bests(records, player), |it| it.bests);
        ShownGame {
            bests,
            own_bests,
            own_best: records
                .own_best(self.game.start().setup(), player)
                .map(|(_, it)| it.id.clone()),
            boards_cleared: records.boards_cleared(player).all(),
            picture: self.picture(records.boards_cleared(player)),
            summary: ending.and_then(|ending| ending.summary(tried)),
            guide: self.lesson.as_ref().and_then(|lesson| lesson.guide(self.game.board())),
            ghost: self.about.ghost.clone(),
            trial: self.is_trial,
            drill: self.about.drill.as_ref().map(|drill| drill.view(self.game.board())),
            ..ShownGame::of(self.about.id.clone(), self.game.view(now))
        }
    }

    pub(super) fn as_unfinished(&self, began_by: Option<&str>) -> Unfinished {
        let GameView { setup, mode, pairs_total, pairs_cleared, stage, .. } = self.game.view(0);
        let drill = self.about.drill.as_ref().map(|drill| drill.view(self.game.board()));
        Unfinished {
            id: self.about.id.clone(),
            setup,
            mode,
            pairs_left: pairs_total - pairs_cleared,
            pairs_total,
            began_by: began_by.map(str::to_owned),
            words_known: drill.as_ref().map(|it| [it.known, it.total]),
            list_name: drill.map(|it| it.list.name),
            stage: stage.map(|it| it.number + u32::from(it.next.is_some())),
        }
    }
}
