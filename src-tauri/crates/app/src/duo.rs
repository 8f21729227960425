//! Two players at one screen: a race on twin boards, or one board between them. Nothing is recorded.

use llk_engine::{Cell, Finding, Outline, Pair, Shift, Slide};
use llk_game::{
    Attack, DuoChoice, Event, Game, GameView, Input, Item, Outlook, Question, Refusal, Setup,
    SetupError, Start, Status,
};
use serde::{Deserialize, Serialize};
use specta::Type;

const COUNTDOWN_MS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DuoView {
    /// Rises with each new board.
    pub round: u32,
    pub choice: DuoChoice,
    /// One for each side, or one for both.
    pub games: Vec<GameView>,
    /// By game, what has happened since the last update.
    pub events: Vec<Vec<Event>>,
    pub hands: [Hand; 2],
    pub countdown_ms: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Type)]
pub struct Hand {
    pub selected: Option<Cell>,
    pub matched: u32,
    /// Races won since the two sat down.
    pub wins: u32,
}

pub(crate) struct Duo {
    round: u32,
    choice: DuoChoice,
    games: Vec<Game>,
    events: Vec<Vec<Event>>,
    /// A shared game has no selection of its own between two commands.
    hands: [Hand; 2],
    /// By side, the attacks that wait for room on its board.
    owed: [Vec<Attack>; 2],
    starts_at: Option<u64>,
}

impl Duo {
    /// Carries the wins of the one `before` on.
    pub(crate) fn new(
        choice: DuoChoice,
        seed: u64,
        now: u64,
        before: Option<&Self>,
    ) -> Result<Self, SetupError> {
        let DuoChoice { mut terms, together, head_starts, .. } = choice;
        let setup = if together {
            terms.recipe.shift = Shift::None;
            Setup::Relaxed { recipe: terms.recipe }
        } else {
            Setup::Versus { terms, computers: None }
        };
        terms.check()?;
        let start =
            Start::deal(setup.within(choice.outline.as_ref().map(Outline::without_marks)), seed)?;
        let shares = if together { &[0][..] } else { &head_starts };
        let games =
            shares.iter().map(|&share| Game::new(start.clone().with_head_start(share), now));
        let hand =
            |at: usize| Hand { wins: before.map_or(0, |it| it.hands[at].wins), ..Hand::default() };
        let mut duo = Self {
            round: before.map_or(0, |it| it.round + 1),
            games: games.collect(),
            events: vec![Vec::new(); shares.len()],
            hands: [0, 1].map(hand),
            owed: Default::default(),
            starts_at: None,
            choice,
        };
        if !together {
            duo.pause(now);
            duo.resume(now);
        }
        Ok(duo)
    }

    /// Tells whether a clock or the countdown was running.
    pub(crate) fn pause(&mut self, now: u64) -> bool {
        let was_running = self.starts_at.take().is_some() || self.is_playing();
        self.games.iter_mut().for_each(|game| drop(game.act(Input::Pause, now)));
        self.hands.iter_mut().for_each(|hand| hand.selected = None);
        was_running
    }

    /// A race is counted in again, since the hand that resumed it is not on its board.
    pub(crate) fn resume(&mut self, now: u64) {
        if !self.is_playing() && !self.games[0].is_over() {
            self.starts_at.get_or_insert(now + if self.choice.together { 0 } else { COUNTDOWN_MS });
            self.tick(now);
        }
    }

    /// Tells whether the countdown has just ended.
    pub(crate) fn tick(&mut self, now: u64) -> bool {
        let start = self.starts_at.take_if(|at| now >= *at);
        start
            .inspect(|&at| self.games.iter_mut().for_each(|it| drop(it.act(Input::Resume, at))))
            .is_some()
    }

    pub(crate) fn countdown_ms(&self, now: u64) -> Option<u32> {
        self.starts_at.map(|at| at.saturating_sub(now) as u32)
    }

    /// A touch on a shared board has no `side`: nothing says whose finger it was.
    pub(crate) fn pick(&mut self, side: Option<Side>, cell: Cell, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        let side = side.map_or_else(|| self.likeliest_side(cell), |side| side as usize);
        if !self.choice.together {
            return self.act(side, Input::Select(cell), now);
        }
        // The game is lent this side's selection for the one click.
        let game = &mut self.games[0];
        self.hands[side].selected.map(|first| game.act(Input::Select(first), now)).transpose()?;
        let outcome = self.act(side, Input::Select(cell), now);
        self.hands[side].selected = self.games[0].selected();
        self.games[0].selected().map(|it| self.games[0].act(Input::Select(it), now)).transpose()?;
        outcome
    }

    /// Uses one of a side's items; with none named, a free reshuffle that is on offer, or else the one
    /// that it has had longest. On a shared board, that is a hint.
    pub(crate) fn use_item(
        &mut self,
        side: Side,
        item: Option<Item>,
        now: u64,
    ) -> Result<(), Refusal> {
        let (side, shared) = (side as usize, self.choice.together.then_some(Item::Hint));
        let next = || {
            let view = self.games[side].view(now);
            let is_offered = view.free_reshuffle && view.outlook != Outlook::Winnable;
            is_offered.then_some(Item::Reshuffle).or(view.items.first().copied())
        };
        let input = match item.or(shared).or_else(next) {
            Some(Item::Hint) => Input::Hint,
            Some(Item::Reshuffle) => Input::Reshuffle,
            Some(Item::Attack(attack)) => Input::Throw(attack),
            _ => return Err(Refusal::NoneLeft),
        };
        self.act(side, input, now)
    }

    /// One side's long rounds must not keep the other waiting.
    pub(crate) fn question(&self) -> Option<Question> {
        self.games.iter().filter_map(Game::question).min_by_key(|question| question.round)
    }

    pub(crate) fn answer(&mut self, question: &Question, finding: &Finding, now: u64) {
        for (game, events) in self.games.iter_mut().zip(&mut self.events) {
            events.extend(game.answer(question, finding.clone(), now));
        }
    }

    pub(crate) fn view(&mut self, now: u64) -> DuoView {
        let mut hands = self.hands.clone();
        if !self.choice.together {
            hands
                .iter_mut()
                .zip(&self.games)
                .for_each(|(hand, game)| hand.selected = game.selected());
        }
        DuoView {
            round: self.round,
            choice: self.choice.clone(),
            games: self.games.iter().map(|game| game.view(now)).collect(),
            events: self.events.iter_mut().map(std::mem::take).collect(),
            hands,
            countdown_ms: self.countdown_ms(now),
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.games[0].status() == Status::Playing
    }

    fn act(&mut self, side: usize, input: Input, now: u64) -> Result<(), Refusal> {
        let own = side.min(self.games.len() - 1);
        let events = self.games[own].act(input, now)?;
        for event in &events {
            match event {
                Event::Matched { path, .. } => {
                    self.hands[side].matched += 1;
                    self.hands[1 - side]
                        .selected
                        .take_if(|it| [path.ends().0, path.ends().1].contains(it));
                }
                Event::Reshuffled { slides, .. } => {
                    self.hands.iter_mut().for_each(|hand| follow(&mut hand.selected, slides));
                }
                Event::Thrown { attack } => self.owed[1 - side].push(*attack),
                Event::Cleared { .. } if !self.choice.together => {
                    self.hands[side].wins += 1;
                    self.events[1 - side].push(self.games[1 - side].concede(now));
                }
                _ => {}
            }
        }
        self.events[own].extend(events);
        for ((game, owed), events) in
            self.games.iter_mut().zip(&mut self.owed).zip(&mut self.events)
        {
            owed.retain(|&it| {
                game.act(Input::Suffer(it), now).map(|new| events.extend(new)).is_err()
            });
        }
        Ok(())
    }

    /// The side whose selection this is, or is a twin of; or else a free one, or else the nearer.
    fn likeliest_side(&self, cell: Cell) -> usize {
        let board = self.games[0].board();
        let distance = |hand: &Hand| match hand.selected {
            Some(own) if own == cell => 0,
            Some(own) if board.path(Pair(own, cell)).is_ok() => 1,
            Some(own) if board.kind_at(own) == board.kind_at(cell) => 2,
            None => 3,
            Some(own) => {
                4 + u64::from(own.row().abs_diff(cell.row()))
                    + u64::from(own.col().abs_diff(cell.col()))
            }
        };
        usize::from(distance(&self.hands[1]) < distance(&self.hands[0]))
    }
}

fn follow(selected: &mut Option<Cell>, slides: &[Slide]) {
    *selected = slides.iter().find(|it| Some(it.from) == *selected).map(|it| it.to).or(*selected);
}
