//! What a file or a paste is. This is decided here alone, wherever it has landed.

use llk_coach::{Challenge, Fault};
use llk_engine::{Code, CodeError, Drawing, Mark};
use llk_game::{Replay, Start};
use llk_text::{Source, decode};
use llk_workshop::Fault::{LinkCut, NoPairs, NotText, OneColumn};
use llk_workshop::{ListFile, Pack, Picture, Preview, Reading, Sketch, Table};

use crate::incoming::has_ending;
use crate::messages::Problem;
use crate::transfer;

/// Enough to know a picture or an export by. Those may be large, and are read later.
pub(crate) const HEAD_BYTES: usize = 200;

pub(crate) enum Thing {
    Picture,
    /// An export, or a data folder's profile.
    Records,
    ListFile(llk_workshop::WordList),
    /// Rows of words, as a spreadsheet, Anki or an editor saves them.
    Table(Vec<u8>),
    Drawing(Box<Drawing>),
    Playable(Playable),
}

pub(crate) enum Playable {
    Board(Box<Start>),
    Replay(Box<Replay>),
    Challenge(Challenge),
    Outline(Box<Sketch>),
    /// A grid that reads both as an outline and as a board with these faces. The player is asked.
    Either(Box<Sketch>),
}

/// `read` gives at most one byte more than it is asked for. `name` is empty for a paste. Rows of
/// numbers can be a board or a list of sums, and are a list where a list `is_expected`.
pub(crate) fn identify(
    name: &str,
    read: impl Fn(usize) -> Result<Vec<u8>, Problem>,
    is_list_expected: bool,
) -> Result<Thing, Problem> {
    let head = read(HEAD_BYTES)?;
    if Picture::is_meant(&head) || has_ending(name, &Picture::ENDINGS) {
        return Ok(Thing::Picture);
    }
    if transfer::is_meant(&head) {
        return Ok(Thing::Records);
    }
    let bytes = &read(Replay::MAX_BYTES.max(Table::MAX_BYTES))?;
    if ListFile::is_meant(bytes) {
        return Ok(Thing::ListFile(ListFile::read(bytes)?));
    }
    if Replay::is_meant(bytes) {
        let replay = Replay::read(bytes).map_err(Problem::Replay)?;
        return Ok(Thing::Playable(Playable::Replay(replay.into())));
    }
    // The preview lets the player choose another encoding, separator or sheet, which may mend these.
    let table = |preview: Preview| match preview.fault {
        None | Some(NotText | NoPairs | OneColumn) => Ok(Thing::Table(bytes.clone())),
        Some(fault) => Err(fault.into()),
    };
    if Table::is_spreadsheet(bytes) {
        return table(Preview::of(bytes, &Reading::default()));
    }
    let is_named_a_board = has_ending(name, &["llk"]);
    let is_list_expected = is_list_expected && !is_named_a_board;
    // A whole board is one, whatever its name or its notes say.
    let board_error = match Drawing::from_bytes(bytes) {
        Ok(drawing) => match drawing.board.as_ref().err().filter(|_| !drawing.is_outline) {
            Some(error) => Some(error.clone()),
            None if is_list_expected => None,
            None => return Ok(Thing::Drawing(drawing.into())),
        },
        Err(error) => Some(error),
    };
    let text = decode(bytes, Source::Editor).0;
    if let Some(file) = Pack::find(&text).filter(|_| !is_named_a_board) {
        return packed(&file?);
    }
    let is_a_broken_board = is_named_a_board || is_drawn(&text) && !is_list_expected;
    match (bytes.len() <= Challenge::MAX_BYTES).then(|| Challenge::find(&text)) {
        None | Some(Err(Fault::NoChallenge)) => {}
        Some(Err(Fault::Garbled)) if is_drawn(&text) || is_list_expected => {}
        Some(found) => {
            return Ok(Thing::Playable(Playable::Challenge(found.map_err(Problem::Coach)?)));
        }
    }
    // A board names its code too, and a mistake in its rows must not go unreported.
    if let Some(error) = board_error.clone().filter(|_| is_a_broken_board) {
        return Err(Problem::Board(error));
    }
    let no_code = match code(&text) {
        Ok(code) => return Ok(Thing::Playable(Playable::Board(Start::shared(code).into()))),
        Err(Problem::SeveralCodes) => return Err(Problem::SeveralCodes),
        Err(newer @ Problem::Code(CodeError::NewerGenerator)) => newer,
        Err(_) if is_a_link(&text) => return Err(LinkCut.into()),
        Err(problem) => problem,
    };
    // A sentence with a comma in it is one pair, so it takes two to make a list.
    let preview = Preview::of(bytes, &Reading::default());
    if is_list_expected || preview.pairs.len() >= 2 || has_ending(name, &Table::ENDINGS) {
        return table(preview);
    }
    Err(board_error.filter(|_| !name.is_empty()).map_or(no_code, Problem::Board))
}

/// A link holds a list or a board, and nothing that could touch the records.
fn packed(file: &[u8]) -> Result<Thing, Problem> {
    if ListFile::is_meant(file) {
        return Ok(Thing::ListFile(ListFile::read(file)?));
    }
    Ok(Thing::Drawing(Drawing::from_bytes(file).map_err(Problem::Board)?.into()))
}

fn is_a_link(text: &str) -> bool {
    let is_one_word = !text.trim().contains(char::is_whitespace);
    is_one_word && ["http://", "https://"].iter().any(|it| text.trim().starts_with(it))
}

/// Takes any bytes as far as an opened file goes, short of changing anything.
#[cfg(fuzzing)]
pub fn fuzz(name: &str, bytes: &[u8], is_list_expected: bool) {
    let read = |limit: usize| Ok(bytes[..bytes.len().min(limit + 1)].to_vec());
    let problem = match identify(name, read, is_list_expected) {
        Ok(Thing::Drawing(drawing)) => Playable::of(*drawing).err(),
        other => other.err(),
    };
    assert!(problem.is_none_or(|it| !it.phrase().text(llk_text::Language::English).is_empty()));
}

impl Playable {
    pub(crate) fn of(drawing: Drawing) -> Result<Self, Problem> {
        // Dealt with one kind, an outline is the board that it also reads as.
        let may_differ = drawing.is_outline && drawing.outline.kinds() > 1;
        let (has_tiles, sketch) = (drawing.outline.pairs() > 0, Sketch::from(drawing.clone()));
        match drawing.board {
            Ok(_) if !has_tiles => Err(Problem::NoTiles),
            Ok(board) if may_differ => Ok(Self::Either(
                Sketch { grid: board.grid(), marks: board.marks(), ..sketch }.into(),
            )),
            Ok(board) => Ok(Self::Board(Start::drawn(board).into())),
            Err(_) if has_tiles => Ok(Self::Outline(sketch.into())),
            Err(error) => Err(Problem::Board(error)),
        }
    }
}

/// Whether `text` has an array, a rule, or two lines that are mostly cells.
fn is_drawn(text: &str) -> bool {
    let is_a_row = |line: &&str| {
        let fields = line.split(|c: char| c.is_whitespace() || ",;[]，；、".contains(c));
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
        let is_a_cell = |it: &&&str| {
            // With or without a mark, as in 7i or 7f12.
            let kind = it
                .split_once(|c: char| {
                    Mark::from_letter(c.to_ascii_lowercase()).is_some() && c != '%'
                })
                .map_or(**it, |(kind, _)| kind);
            (1..=2).contains(&kind.chars().count())
                && it.len() <= 6
                && kind.chars().all(|c| c.is_numeric() || ".#%-".contains(c))
        };
        let is_packed = |it: &str| it.len() > 2 && it.chars().all(|c| "01oxOX*.-#".contains(c));
        // Sums, Markdown's titles and numbered words have figures too.
        let has_word = line.split(|c: char| !c.is_alphabetic()).any(|it| it.len() > 3);
        let is_of_a_list = has_word || line.contains(['=', '＝', '|']);
        matches!(fields[..], [only] if is_packed(only))
            || !is_of_a_list
                && fields.len() >= 2
                && 2 * fields.iter().filter(is_a_cell).count() >= fields.len()
    };
    text.contains("[[")
        || text.contains("shift:")
        || text.split(['\n', '\r']).filter(is_a_row).count() >= 2
}

/// The one board code in `text`.
fn code(text: &str) -> Result<Code, Problem> {
    let bare = text.parse::<Code>();
    let found = bare.map_or_else(|_| Code::find_all(text), |code| vec![Ok(code)]);
    let is_one_word = !text.trim().contains(char::is_whitespace) && text.is_ascii();
    let mut codes = found.iter().flatten();
    match (codes.next(), found.first().copied().unwrap_or(bare)) {
        (Some(code), _) if codes.any(|other| other != code) => Err(Problem::SeveralCodes),
        (Some(code), _) => Ok(*code),
        (None, Err(error)) if !found.is_empty() || is_one_word => Err(Problem::Code(error)),
        (None, _) => Err(Problem::NoCode),
    }
}
