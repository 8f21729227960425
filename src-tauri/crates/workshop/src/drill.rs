//! A way through a list, board by board. Pairs that were got wrong are on the next board again.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use llk_engine::{Board, Cell, Kind};
use llk_text::narrow;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::WordList;

/// A board with fewer pairs could be cleared without knowing any, so it gets some that were done before.
const FEWEST: usize = 4;

/// Pairs are known by their place in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    list: WordList,
    /// Those that are still to come, the next first.
    waiting: Vec<usize>,
    /// Those on the board, by kind; and how many of them, at its end, only fill it up.
    board: Vec<usize>,
    fillers: usize,
    /// A bit for each kind: whether its back comes before its front in reading order.
    flips: u64,
    /// From 1.
    number: u32,
    wrong_now: BTreeSet<usize>,
    /// On how many earlier boards each was got wrong. JSON has only text for keys.
    wrong_before: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    /// With the pairs on the board alone, by kind.
    pub list: WordList,
    /// The grid, with 42 added to each tile that shows a back.
    pub faces: Vec<Vec<i8>>,
    pub number: u32,
    /// Of the list's pairs, those that have gone without a slip.
    pub known: u32,
    pub total: u32,
    /// Once the board is cleared: those that come back; or, at the list's end, all that ever did.
    pub to_practise: Vec<ToPractise>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
pub struct ToPractise {
    pub pair: [String; 2],
    /// On how many boards it was got wrong.
    pub times: u32,
}

impl Drill {
    /// Of a [checked](WordList::checked) list.
    pub fn new(mut list: WordList, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut seen = HashSet::new();
        list.pairs.retain(|pair| seen.insert(pair.clone()));
        let mut waiting: Vec<usize> = (0..list.pairs.len()).collect();
        if list.shuffled {
            waiting.shuffle(&mut rng);
        }
        let mut drill = Self {
            list,
            waiting,
            board: Vec::new(),
            fillers: 0,
            flips: 0,
            number: 0,
            wrong_now: BTreeSet::new(),
            wrong_before: BTreeMap::new(),
        };
        drill.fill_board(&mut rng);
        drill
    }

    /// On the board that follows this one, if any does.
    pub fn next(&self, seed: u64) -> Option<Self> {
        let mut next = Self { wrong_now: BTreeSet::new(), ..self.clone() };
        next.waiting.splice(..0, self.wrong_now.iter().copied());
        for pair in &self.wrong_now {
            *next.wrong_before.entry(pair.to_string()).or_default() += 1;
        }
        next.waiting.first()?;
        next.fill_board(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Some(next)
    }

    /// Whether a board is behind it, or a pair was got wrong.
    pub fn is_begun(&self) -> bool {
        self.number > 1 || !self.wrong_now.is_empty()
    }

    /// `other` is at the same board.
    pub fn has_every_slip_of(&self, other: &Self) -> bool {
        self.wrong_now.is_superset(&other.wrong_now)
    }

    pub fn pairs_on_board(&self) -> u32 {
        self.board.len() as u32
    }

    /// About how many bytes it takes in a saved game.
    pub fn size(&self) -> usize {
        self.list.pairs.iter().map(|[front, back]| front.len() + back.len() + 14).sum()
    }

    pub fn has_clock(&self) -> bool {
        self.list.clock
    }

    /// Whether the tile in `cell` shows its pair's back. A reshuffle keeps twins in their order.
    pub fn is_back(&self, board: &Board, cell: Cell) -> bool {
        let mut tiles = board.tiles().filter(|tile| Some(tile.1) == board.kind_at(cell));
        tiles
            .next()
            .is_some_and(|(first, kind)| (first == cell) == (self.flips >> kind.number() & 1 == 1))
    }

    pub fn note_wrong(&mut self, kind: Kind) {
        self.wrong_now.extend(self.board.get(usize::from(kind.number()) - 1));
    }

    pub fn view(&self, board: &Board) -> DrillView {
        let mut faces = board.grid();
        for (cell, _) in board.tiles().filter(|tile| self.is_back(board, tile.0)) {
            faces[cell.row() as usize][cell.col() as usize] += Kind::MAX as i8;
        }
        let asked = self.board.len().saturating_sub(self.fillers);
        let on_board = board.tiles().map(|tile| usize::from(tile.1.number()) - 1);
        let mut open = self.wrong_now.clone();
        open.extend(on_board.filter(|&at| at < asked).map(|at| self.board[at]));
        let (total, pair) = (self.list.pairs.len(), |at: &usize| self.list.pairs.get(*at).cloned());
        let WordList { ref name, per_board, shuffled, clock, .. } = self.list;
        let pairs = self.board.iter().filter_map(pair).collect();
        DrillView {
            list: WordList { name: name.clone(), per_board, shuffled, clock, pairs },
            faces,
            number: self.number,
            known: total.saturating_sub(self.waiting.len() + open.len()) as u32,
            total: total as u32,
            to_practise: if board.pairs_left() == 0 { self.to_practise() } else { Vec::new() },
        }
    }

    /// Those that were wrong most often come first.
    fn to_practise(&self) -> Vec<ToPractise> {
        let is_last = self.waiting.is_empty() && self.wrong_now.is_empty();
        let entry = |(at, pair): (usize, &[String; 2])| {
            let is_wrong = self.wrong_now.contains(&at);
            let times = self.wrong_before.get(&at.to_string()).unwrap_or(&0) + u32::from(is_wrong);
            (is_wrong || is_last && times > 0).then(|| ToPractise { pair: pair.clone(), times })
        };
        let mut all: Vec<_> = self.list.pairs.iter().enumerate().filter_map(entry).collect();
        all.sort_by_key(|it| std::cmp::Reverse(it.times));
        all
    }

    fn fill_board(&mut self, rng: &mut impl Rng) {
        let answers = Answers::of(&self.list);
        let waiting: HashSet<usize> = self.waiting.iter().copied().collect();
        let mut done: Vec<_> =
            (0..self.list.pairs.len()).filter(|it| !waiting.contains(it)).collect();
        done.shuffle(rng);
        let (mut board, most) = (Vec::new(), self.list.per_board as usize);
        let mut take = |pair: usize, most: usize| {
            let fits = board.len() < most && board.iter().all(|&it| !answers.clash(it, pair));
            board.extend(fits.then_some(pair));
            fits
        };
        self.waiting.retain(|&pair| !take(pair, most));
        self.fillers = done.into_iter().filter(|&pair| take(pair, FEWEST)).count();
        (self.board, self.flips) = (board, rng.next_u64());
        self.number += 1;
    }
}

/// A list's sides as a reader would take them: whatever their case, width and spacing.
struct Answers {
    sides: Vec<[String; 2]>,
    right: HashSet<[String; 2]>,
}

impl Answers {
    fn of(list: &WordList) -> Self {
        let key = |side: &String| {
            side.to_lowercase().chars().filter(|c| !c.is_whitespace()).map(narrow).collect()
        };
        let sides: Vec<[String; 2]> = list.pairs.iter().map(|it| it.each_ref().map(key)).collect();
        Self { right: sides.iter().cloned().collect(), sides }
    }

    /// Whether two pairs share a side, or the list joins a side of one with a side of the other.
    fn clash(&self, a: usize, b: usize) -> bool {
        let is_right = |x: &String, y: &String| self.right.contains(&[x.clone(), y.clone()]);
        let [a, b] = [a, b].map(|at| self.sides.get(at).map_or(&[][..], |sides| &sides[..]));
        a.iter().any(|x| b.iter().any(|y| x == y || is_right(x, y) || is_right(y, x)))
    }
}
