//! Reviews and challenges, as a player comes to them.

use llk_app::{Command, ReviewView};
use llk_game::{Outlook, Setup};

use crate::computer::*;

fn review(pc: &mut Computer, id: &str) -> ReviewView {
    pc.run(Command::ReviewGame { id: id.into() }).unwrap();
    pc.look().review.unwrap()
}

#[test]
fn a_review_has_the_best_game_beside_it_and_leads_into_practice() {
    let mut pc = Computer::new();
    pc.deal(classic());
    let best = pc.win(400).result.id;
    assert!(review(&mut pc, &best).best.is_none());
    pc.run(Command::Restart).unwrap();
    let slow = pc.win(1000).result.id;
    pc.deal(classic());
    pc.advance(1, 200);
    pc.quit();
    assert_eq!(review(&mut pc, &best).best.unwrap().result.id, slow);
    let view = review(&mut pc, &slow);
    assert_eq!(view.best.unwrap().ms, [400; 6]);
    assert!(
        view.percent.is_none()
            && view.moves.iter().all(|it| (it.ms, it.verdict) == (1000, Outlook::Winnable))
    );

    let shown = pc.run(Command::ShowMove { index: 4 }).unwrap().review.unwrap().position.unwrap();
    pc.run(Command::TryFromMove { index: 4 }).unwrap();
    pc.kill();
    assert_eq!(
        (pc.game().setup, pc.game().grid, pc.unfinished()),
        (Setup::Practice, shown.grid, vec![2, 5])
    );
    pc.run(Command::Resume).unwrap();
    assert!(pc.win(200).challenge.is_none());
    assert_eq!((pc.games_played(), pc.book().tables.len()), (2, 1));
}

#[test]
fn an_analysis_that_is_stopped_says_not_known() {
    let mut pc = Computer::playing("1 2 . 3 3\n2 1 . 4 4\n. . . 5 5");
    for row in 0..3 {
        pc.play(pair((row, 3), (row, 4)));
    }
    let id = pc.win(200).result.id;
    assert!(
        pc.send(Command::ReviewGame { id: id.clone() }).unwrap().review.unwrap().percent.is_some()
    );
    pc.run(Command::StopAnalysis).unwrap();
    let stopped = pc.look().review.unwrap();
    assert!(stopped.percent.is_none() && stopped.moves[0].verdict == Outlook::Unknown);
    assert_eq!(review(&mut pc, &id).moves[4].verdict, Outlook::Winnable);
}

#[test]
fn a_game_without_a_replay_is_reviewed_from_its_result() {
    let mut pc = Computer::new();
    pc.deal(Setup::Relaxed { recipe: small() });
    let summary = pc.win(200);
    assert!(summary.challenge.is_none() && review(&mut pc, &summary.result.id).moves.len() == 6);
}

#[test]
fn a_pasted_challenge_starts_its_board_against_the_friend_and_enters_no_table() {
    let (mut here, mut there) = (Computer::new(), Computer::new());
    here.become_player("奶奶");
    here.deal(classic());
    let (grid, text) = (here.game().grid, here.win(1000).challenge.unwrap());
    there.paste(&format!("“{}”\nGood luck", text.replace('\n', "\n> "))).unwrap();
    there.run(Command::AcceptChallenge).unwrap();
    there.kill();
    there.run(Command::Resume).unwrap();
    let ghost = there.sitting().ghost.unwrap();
    assert!(ghost.challenger && ghost.player == "奶奶" && there.game().grid == grid);
    let reply = there.win(400).challenge.unwrap();
    assert_eq!(there.sitting().ghost.unwrap().splits[5] - there.game().split_ms, 3600);
    assert_eq!((there.book().tables[0].top.len(), there.names()), (1, vec![String::new()]));
    here.paste(&reply).unwrap();
    here.run(Command::AcceptChallenge).unwrap();
    assert!(here.game().practised && here.sitting().ghost.unwrap().splits[5] == 2400);
    assert!(why(here.paste(&text[..text.len() - 2])).contains("missing character"));
    let code = here.game().code.unwrap();
    here.paste(&format!("LLK {code} is the board that I told you about")).unwrap();
}

#[test]
fn habits_count_the_players_own_timed_games() {
    let mut pc = Computer::new();
    for setup in [Setup::default(), Setup::Relaxed { recipe: Default::default() }, Setup::default()]
    {
        pc.deal(setup);
        pc.win(0);
    }
    assert_eq!(pc.app.habits().wanting, 3);
    pc.become_player("Mei");
    assert_eq!(pc.app.habits().wanting, 5);
}
