//! Links: what they carry, and what becomes of one that a stranger or a chat program has been at.

use llk_app::{Arrival, Command, Failure, Linked};
use llk_engine::{Drawing, Language};
use llk_game::Setup;
use llk_workshop::{ListFile, Pack, Sketch, WordList};
use serde_json::{Value, json};

use crate::computer::*;

const ADDRESS: &str = "https://example.org/llk/";
const CUT: &str = "This link is cut short";

fn online() -> Computer {
    let mut pc = Computer::new();
    *pc.window.web_address.lock() = Some(ADDRESS.into());
    pc.kill();
    pc
}

/// Pairs that pack about as badly as real words do.
fn list(pairs: u32) -> WordList {
    let mix = |n: u32| n.wrapping_mul(2_654_435_761).rotate_left(13).wrapping_mul(40_503);
    let hanzi = |n: u32| char::from_u32(0x4e00 + mix(n) % 3000).unwrap();
    let pair = |n: u32| [format!("{:x}", mix(n)), format!("{}{}", hanzi(n), hanzi(n + 9999))];
    WordList::new("<b>第三课</b>", (0..pairs).map(pair).collect())
}

fn refusal(pc: &mut Computer, text: &str) -> String {
    match pc.paste(text) {
        Err(Failure::Invalid { message }) => message.text(Language::English),
        other => panic!("{text} gave {:?}", other.map(|it| it.arrival)),
    }
}

fn kept_list(pc: &mut Computer, text: &str) -> WordList {
    let Some(Arrival::List { id }) = pc.paste(text).unwrap().arrival else { panic!("{text}") };
    pc.app.list(&id).unwrap()
}

#[test]
fn without_an_address_there_is_no_link() {
    let mut pc = Computer::new();
    pc.deal(Setup::default());
    let summary = pc.win(1000);
    assert_eq!((summary.link, pc.app.link_to(Linked::List { list: list(3) })), (None, None));
    assert!(summary.challenge.unwrap().contains("into the game.\nLLK1"));
}

#[test]
fn a_challenge_goes_as_a_link_and_its_reply_comes_back_as_one() {
    let (mut here, mut there) = (online(), online());
    here.deal(Setup::default());
    let sent = here.win(2000);
    let link = sent.link.unwrap();
    assert!(link.starts_with(&format!("{ADDRESS}#LLK1")));
    assert!(sent.challenge.unwrap().ends_with(&format!("?\n{link}")));

    there.paste(&link).unwrap();
    there.start(Command::AcceptChallenge).unwrap();
    let reply = there.win(1000);
    for text in [reply.link.unwrap(), reply.challenge.unwrap()] {
        let shown = here.paste(&text).unwrap().challenge.unwrap();
        let times = (shown.sender.time_ms, shown.rival.unwrap().time_ms);
        assert_eq!(times, (reply.result.time_ms, sent.result.time_ms));
    }
    for length in ADDRESS.len()..link.len() {
        let said = refusal(&mut there, &link[..length]);
        assert!(said.starts_with(CUT) || said.contains("a missing character"), "{length}: {said}");
    }
}

#[test]
fn a_codes_link_deals_its_board_and_asks_before_it_replaces_a_game() {
    let mut pc = Computer::new();
    pc.deal(Setup::default());
    let (code, grid) = (pc.game().code.unwrap(), pc.game().grid);
    let link = format!("http://192.168.1.20:8080/lianliankan-0.3.0/?from=groupmessage#{code}");
    for text in [link.clone(), format!("{link}%E3%80%82"), format!("来玩这盘：{link}。")] {
        assert_eq!(Computer::playing(&text).game().grid, grid, "{text}");
    }
    assert!(refusal(&mut pc, &link[..link.len() - 4]).starts_with(CUT));

    pc.deal(Setup::default());
    pc.advance(2, 500);
    assert_eq!(pc.run(Command::OpenText { text: link }).unwrap().replacing.unwrap().pairs_left, 38);
}

#[test]
fn a_lists_link_gives_the_list_whatever_a_chat_or_a_mail_does_around_it() {
    let link = online().app.link_to(Linked::List { list: list(40) }).unwrap();
    let lines: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    let mut pc = Computer::new();
    for text in [
        link.clone(),
        format!("Homework, for Monday: <{link}>\nSent from my phone, today"),
        format!("> {}", lines.join("\r\n> ")),
        format!("{link}%E3%80%82"),
        link.to_lowercase(),
    ] {
        assert_eq!(kept_list(&mut pc, &text), list(40));
    }
    // A list of the same name is kept beside it, and an equal one is not kept twice.
    let other = online().app.link_to(Linked::List { list: list(5) }).unwrap();
    assert_eq!(kept_list(&mut pc, &other), list(5));
    assert_eq!(pc.app.lists().items.iter().filter(|it| it.shipped.is_none()).count(), 2);
}

#[test]
fn a_link_of_version_1_opens() {
    let stored = ListFile::read(fixture!("words-1.llkw").as_bytes()).unwrap();
    assert_eq!(kept_list(&mut Computer::new(), fixture!("link-1.txt")), stored);
}

#[test]
fn an_own_boards_link_keeps_its_faces_its_marks_and_its_shift() {
    let text = "name: LLK1 #pack1-\nshift: down\n3 1 1 4 3\n5d 2g 2 4 5";
    let sketch = Sketch::from(Drawing::from_bytes(text.as_bytes()).unwrap());
    let link = online().app.link_to(Linked::Board { sketch }).unwrap();
    assert_eq!(
        board_of(&Computer::playing(&link).game()),
        board_of(&Computer::playing(text).game())
    );
}

#[test]
fn a_pack_that_is_cut_or_changed_anywhere_says_so() {
    let (mut pc, link) = (online(), fixture!("link-1.txt").trim());
    for at in ADDRESS.len()..link.len() {
        assert!(refusal(&mut pc, &link[..at]).starts_with(CUT), "{at}");
    }
    let letters = link.rfind('-').unwrap() + 1;
    for at in letters..link.len() - 1 {
        let other = if &link[at..=at] == "Q" { "B" } else { "Q" };
        let changed = [&link[..at], other, &link[at + 1..]].concat();
        // A few changes are only another way to pack the same bytes.
        if Pack::find(&changed) != Pack::find(link) {
            assert!(refusal(&mut pc, &changed).starts_with(CUT), "{at}");
        }
    }
    assert!(refusal(&mut pc, &link.replace("pack1", "pack2")).contains("newer version"));
    assert_eq!((pc.app.lists().items.len(), pc.look().sitting.is_none()), (3, true));
}

#[test]
fn a_link_is_bounded_and_cannot_bring_records() {
    let mut pc = online();
    let mut other = Computer::playing(TINY);
    other.win(100);
    let export = Pack::write(other.export().as_bytes()).unwrap();
    refusal(&mut pc, &format!("{ADDRESS}{export}"));
    assert_eq!(pc.games_played(), 0);
    assert!(refusal(&mut pc, &format!("{ADDRESS}#pack1-64001-A")).contains("more than a link may"));
}

#[test]
fn a_long_list_has_no_code_and_a_longer_one_no_link() {
    let pc = online();
    let squares = |pairs| {
        let link = pc.app.link_to(Linked::List { list: list(pairs) })?;
        let args = json!({"link": link}).as_object().unwrap().clone();
        let rows: Value =
            serde_json::from_str(pc.app.call("draw_qr_code", args).unwrap().get()).unwrap();
        Some(rows.as_array().map(Vec::len))
    };
    assert!(squares(60).unwrap().is_some_and(|side| side <= 117));
    assert_eq!((squares(200), squares(5000)), (Some(None), None));
}
