//! Boards, codes, replays and profiles that the player brings or takes away.

use std::io::{self, ErrorKind};
use std::path::Path;

use llk_engine::{Board, Code, MAX_FILE_BYTES, Phrase, phrase};
use llk_game::{Condition, Profile, Replay, Start, as_utf8};

use crate::launch::Launch;
use crate::storage::{MAX_PROFILE_BYTES, read_at_most, replace};

#[derive(Debug, PartialEq)]
pub(crate) enum Opened {
    Board(Box<Start>),
    Replay(Box<Replay>),
}

impl From<Start> for Opened {
    fn from(start: Start) -> Self {
        Self::Board(start.into())
    }
}

/// What a launch asks for, if it asks for anything.
pub(crate) fn requested(launch: &Launch) -> Option<Result<Opened, Phrase>> {
    launch.file.as_deref().map(file).or_else(|| launch.code.as_deref().map(code))
}

fn file(path: &Path) -> Result<Opened, Phrase> {
    read(path, MAX_FILE_BYTES).and_then(|bytes| contents(&bytes)).map_err(|why| about(path, &why))
}

/// Typed or pasted text: what a file may hold, a code, or a message with a code in it.
pub(crate) fn text(text: &str) -> Result<Opened, Phrase> {
    contents(text.as_bytes()).or_else(|complaint| {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let quoted = words.filter(|word| word.contains('-')).find_map(|word| word.parse().ok());
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match quoted {
            // Boards and replays name their codes too, and a mistake in one must not go unreported.
            _ if text.contains("shift:") || text.contains("[[") => Err(complaint),
            Some(quoted) => Ok(Start::from_code(quoted).into()),
            None if is_one_line && text.len() < 100 && !text.contains('[') => code(text),
            None => Err(complaint),
        }
    })
}

fn code(text: &str) -> Result<Opened, Phrase> {
    text.parse::<Code>().map(|code| Start::from_code(code).into()).map_err(|error| error.phrase())
}

fn contents(bytes: &[u8]) -> Result<Opened, Phrase> {
    if Replay::is_meant(bytes) {
        return Replay::read(bytes)
            .map(|replay| Opened::Replay(replay.into()))
            .map_err(|error| error.phrase());
    }
    let board = Board::from_bytes(bytes).map_err(|error| error.phrase())?;
    if board.pairs_left() == 0 {
        return Err(phrase!(
            "This board has no tiles.",
            "这个棋盘上没有牌。",
            "這個棋盤上沒有牌。"
        ));
    }
    Ok(Start::drawn(board).into())
}

pub(crate) struct Import {
    pub(crate) profile: Profile,
    pub(crate) replays: Vec<Replay>,
    /// Whether all of the profile could be read.
    pub(crate) whole: bool,
}

pub(crate) fn import(path: &Path) -> Result<Import, Phrase> {
    read(path, MAX_PROFILE_BYTES)
        .and_then(|bytes| imported(&bytes))
        .map_err(|why| about(path, &why))
}

fn imported(bytes: &[u8]) -> Result<Import, Phrase> {
    #[derive(Default, serde::Deserialize)]
    struct Extras {
        replays: Vec<Replay>,
    }
    if bytes.len() > MAX_PROFILE_BYTES {
        return Err(phrase!(
            "It is larger than 64 MiB, the limit for a records file.",
            "它超过了纪录文件的上限 64 MiB。",
            "它超過了紀錄檔案的上限 64 MiB。",
        ));
    }
    let (profile, condition) = Profile::read(bytes);
    let whole = condition == Condition::Sound;
    if condition == Condition::Newer {
        return Err(phrase!(
            "It comes from a newer version of the game. Update, then import it.",
            "它来自更新的版本，请先升级游戏再导入。",
            "它來自更新的版本，請先更新遊戲再匯入。",
        ));
    }
    // A replay has a result in it, but a friend's game is no record of the player's.
    let is_a_replay = !whole && Replay::read(bytes).is_ok();
    if !whole && (profile.records.results().is_empty() || is_a_replay) {
        return Err(phrase!(
            "It holds no Lianliankan records.",
            "里面没有连连看的纪录。",
            "裡面沒有連連看的紀錄。"
        ));
    }
    let Extras { replays } = serde_json::from_slice(&as_utf8(bytes)).unwrap_or_default();
    Ok(Import { profile, replays: replays.into_iter().flat_map(Replay::verified).collect(), whole })
}

pub(crate) fn export(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    replace(path, bytes).map_err(|error| {
        let cause = cause(&error);
        let [en, simplified, traditional] = cause.each();
        about(
            path,
            &phrase!(
                "Cannot write it: {en}.",
                "无法写入：{simplified}。",
                "無法寫入：{traditional}。"
            ),
        )
    })
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Phrase> {
    read_at_most(path, limit).map_err(|error| {
        let cause = cause(&error);
        let [en, simplified, traditional] = cause.each();
        phrase!("Cannot read it: {en}.", "无法读取：{simplified}。", "無法讀取：{traditional}。")
    })
}

fn about(path: &Path, why: &Phrase) -> Phrase {
    let name = path.file_name().unwrap_or(path.as_os_str()).display();
    let [en, simplified, traditional] = why.each();
    phrase!("{name} – {en}", "{name}：{simplified}", "{name}：{traditional}")
}

/// The usual causes in the player's words, and the system's own for the rest.
pub(crate) fn cause(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => phrase!("it does not exist", "文件不存在", "檔案不存在"),
        ErrorKind::IsADirectory => phrase!("it is a folder", "这是文件夹", "這是資料夾"),
        ErrorKind::PermissionDenied => phrase!("permission is denied", "没有权限", "沒有權限"),
        ErrorKind::ReadOnlyFilesystem => {
            phrase!("the disk is read-only", "磁盘是只读的", "磁碟是唯讀的")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            phrase!("the disk is full", "磁盘已满", "磁碟已滿")
        }
        _ => phrase!("{error}", "{error}", "{error}"),
    }
}

#[cfg(test)]
mod tests {
    use llk_engine::Recipe;

    use super::*;
    use crate::storage::render;

    fn complaint<T>(outcome: Result<T, Phrase>) -> String {
        outcome.err().unwrap().each()[0].to_owned()
    }

    #[test]
    fn pasted_text_may_be_a_board_a_code_or_a_message_with_a_code() {
        let code = Code::new(Recipe::default(), 5).unwrap();
        for pasted in
            [code.to_string().replace('-', " "), format!("试试这局：{code} [微笑]\nGood luck!")]
        {
            assert_eq!(text(&pasted), Ok(Start::from_code(code).into()));
        }
        assert_eq!(text("[[1,1],[2,2]]"), Ok(Start::drawn("1 1\n2 2".parse().unwrap()).into()));
        assert!(complaint(text("1000-0000-0000")).contains("typing mistake"));
        assert!(
            complaint(text(&format!("code: {code}\nshift: up\n1 1\n2 x"))).starts_with("Line 4")
        );
        assert!(complaint(text(". .\n. #")).contains("no tiles"));
    }

    #[test]
    fn an_exported_profile_imports_and_other_files_say_why_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("纪录.json");
        assert_eq!(complaint(import(&path)), "纪录.json – Cannot read it: it does not exist.");
        let profile = Profile::read(include_bytes!("../../tests/fixtures/profile-1.json")).0;
        let replay = include_str!("../../tests/fixtures/replay-1.llkr");
        let replays = [Replay::read(replay.as_bytes()).unwrap()];
        export(&path, &render(&profile, &replays)).unwrap();
        assert_eq!(import(&path).unwrap().replays, replays);
        assert!(import(&path).is_ok_and(|import| import.whole && import.profile == profile));
        let text = format!("\u{feff}{}", std::fs::read_to_string(&path).unwrap());
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&path, utf16).unwrap();
        assert_eq!(import(&path).unwrap().replays, replays);
        std::fs::write(&path, &render(&profile, &[])[..900]).unwrap();
        assert!(matches!(import(&path), Ok(Import { whole: false, .. })));
        for (content, cause) in [
            ("{\"version\": 9}", "newer version"),
            ("1 1\n2 2", "no Lianliankan"),
            (replay, "no Lianliankan"),
        ] {
            std::fs::write(&path, content).unwrap();
            assert!(complaint(import(&path)).contains(cause));
        }
    }
}
