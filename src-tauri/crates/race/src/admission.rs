//! What a connection must pass to come into a room, and to stay there.

use std::collections::VecDeque;
use std::net::IpAddr;

use crate::protocol::{Hello, Reason, VERSION};

/// Wrong codes from one address within [`GUESS_WINDOW_MS`]. No count is shared between addresses, or
/// one guesser could lock everyone out.
const MAX_GUESSES: usize = 5;
const GUESS_WINDOW_MS: u64 = 60_000;
const MAX_REMEMBERED_GUESSES: usize = 4096;

/// A guest who comes back sends a whole race's actions at once.
const BURST: u64 = 600;
const MS_PER_MESSAGE: u64 = 8;

pub(crate) struct Admission {
    code: Option<String>,
    wrong_guesses: VecDeque<(IpAddr, u64)>,
}

impl Admission {
    pub(crate) fn new(code: Option<&str>) -> Self {
        Self { code: code.map(plain_code), wrong_guesses: VecDeque::new() }
    }

    /// Someone who `holds_seat` has given the code before.
    pub(crate) fn check(
        &mut self,
        hello: &Hello,
        from: IpAddr,
        holds_seat: bool,
        now: u64,
    ) -> Result<(), Reason> {
        if hello.protocol != VERSION {
            return Err(Reason::Version);
        }
        let Some(code) = self.code.as_ref().filter(|_| !holds_seat) else { return Ok(()) };
        let guesses = &mut self.wrong_guesses;
        guesses.retain(|&(_, at)| now < at + GUESS_WINDOW_MS);
        if guesses.iter().filter(|guess| guess.0 == from).count() >= MAX_GUESSES {
            return Err(Reason::TooManyGuesses);
        }
        if plain_code(&hello.code) == *code {
            return Ok(());
        }
        if guesses.len() == MAX_REMEMBERED_GUESSES {
            guesses.pop_front();
        }
        guesses.push_back((from, now));
        Err(Reason::WrongCode)
    }
}

/// Case, spaces and an input method's full-width forms do not matter.
fn plain_code(code: &str) -> String {
    crate::names::plain(code).to_uppercase()
}

/// Caps the rate of one connection's messages.
#[derive(Default)]
pub(crate) struct Throttle {
    /// When the messages so far will have been paid for.
    clear_at: u64,
}

impl Throttle {
    pub(crate) fn allows(&mut self, now: u64) -> bool {
        self.clear_at = self.clear_at.max(now) + MS_PER_MESSAGE;
        self.clear_at <= now + BURST * MS_PER_MESSAGE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Trouble;

    #[test]
    fn guesses_lock_one_address_out_for_a_minute() {
        let mut admission = Admission::new(Some("12ab"));
        let mut knock = |code: &str, last: u8, holds_seat, now| {
            let hello = Hello::new("", code);
            admission.check(&hello, IpAddr::from([127, 0, 0, last]), holds_seat, now)
        };
        assert_eq!([0; 5].map(|now| knock("0", 2, false, now)), [Err(Reason::WrongCode); 5]);
        assert_eq!(knock("12ab", 2, false, 59_999), Err(Reason::TooManyGuesses));
        assert_eq!(knock("", 2, true, 59_999), Ok(()));
        assert_eq!(knock("１２ AB", 3, false, 59_999), Ok(()));
        assert_eq!(knock("12ab", 2, false, 60_000), Ok(()));
    }

    #[test]
    fn a_guest_of_another_version_is_turned_away_and_the_older_side_is_told_to_update() {
        let old = r#"{"game": "lianliankan", "protocol": 1, "newest": 2}"#;
        let knock =
            |hello: &Hello| Admission::new(None).check(hello, [127, 0, 0, 1].into(), false, 0);
        assert_eq!(knock(&serde_json::from_str(old).unwrap()), Err(Reason::Version));
        assert_eq!(knock(&Hello::new("", "")), Ok(()));
        // A host of version 1 answers with 2 when its room is on a shape.
        let told = [1, 2, VERSION + 1].map(|host| Trouble::of(Reason::Version, host));
        assert_eq!(told, [Trouble::HostIsOlder, Trouble::HostIsOlder, Trouble::HostIsNewer]);
    }

    #[test]
    fn a_burst_passes_once_and_a_steady_hundred_a_second_for_ever() {
        let mut throttle = Throttle::default();
        assert!((0..10_000).all(|message| throttle.allows(message * 10)));
        assert_eq!((0..1000).filter(|_| throttle.allows(200_000)).count(), 600);
    }
}
