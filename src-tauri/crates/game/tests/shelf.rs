//! The second Journey's place beside the first, and what accumulates.

use llk_game::{Feat, GameResult, Grade, Level, Moment, Next, Records, Setup, Shelf, Start};
use serde_json::{Value, from_value, json};

const NOW: Moment = Moment { at: 1_800_000_000, offset: 0 };

/// Wins of Nai's without help, in 50 s unless `more` says otherwise.
fn records(games: impl IntoIterator<Item = (Setup, Value)>) -> Records {
    let result = |((setup, more), number): ((Setup, Value), u32)| {
        let mut json = json!({
            "id": number.to_string(), "finished": number, "player": "Nai", "setup": setup, "outcome": "won",
            "timeMs": 50_000, "score": 100, "help": {"hints": 0, "reshuffles": 0, "undos": 0},
        });
        json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        from_value::<GameResult>(json).unwrap()
    };
    games.into_iter().zip(1..).map(result).collect::<Vec<_>>().into()
}

fn level(level: &Level) -> (Setup, Value) {
    (Setup::Journey { level: level.id.clone() }, json!({"timeMs": 1000}))
}

fn earned(shelf: &Shelf) -> Vec<(Feat, &str)> {
    shelf.achievements.iter().filter_map(|it| Some((it.feat, it.earned_by.as_deref()?))).collect()
}

#[test]
fn both_journeys_are_open_and_each_leads_to_its_end() {
    let first = Start::deal(level(&Level::wonders()[0]).0, 0).unwrap();
    assert!(Records::default().admit(first, "Nai", NOW).is_ok());
    for levels in [Level::all(), Level::wonders()] {
        let next = |at: &Level| level(at).0.mode().next_level.map(|it| it.id);
        assert!(levels.iter().map_while(next).eq(levels[1..].iter().map(|it| it.id.clone())));
        assert_eq!(
            [8, 9, 59].map(|at| level(&levels[at]).0.mode().next),
            [Next::Level, Next::Chapter, Next::Ending]
        );
    }
}

#[test]
fn achievements_follow_from_one_players_results_and_name_the_game_that_earned_them() {
    let classic = |more| (Setup::default(), more);
    let lost = [classic(json!({"outcome": "abandoned"}))];
    let slow = || (0..9).map(|_| classic(json!({"timeMs": 200_000})));
    let last = [classic(json!({"practised": true})), classic(json!({"timeMs": 100_000}))];
    let records = records(slow().chain(lost).chain(last));
    let shelf = shelf_of(records.clone());
    assert_eq!(earned(&shelf), [(Feat::FirstWin, "1"), (Feat::Unaided, "11"), (Feat::Quick, "12")]);
    assert_eq!(shelf.achievements.iter().find(|it| it.feat == Feat::Unbeaten).unwrap().count, 9);
    assert_eq!(earned(&llk_game::Collector::default().shelf(&records, "Sun", NOW)), []);
}

#[test]
fn every_achievement_can_be_earned() {
    let setup = |json| from_value::<Setup>(json).unwrap();
    let recipe = json!({"rows": 16, "cols": 30, "kinds": 42, "shift": "none", "paths": "outside", "difficulty": "hard"});
    let terms = json!({"recipe": recipe, "items": false});
    let others = [
        json!({"mode": "classic", "recipe": recipe}),
        json!({"mode": "puzzle", "recipe": recipe}),
        json!({"mode": "relaxed", "recipe": recipe}),
        json!({"mode": "countdown", "difficulty": "easy"}),
        json!({"mode": "versus", "terms": terms, "computers": "master"}),
        json!({"mode": "versus", "terms": terms}),
    ];
    let days = (1..=4).flat_map(|month| {
        (1..=28).map(move |day| Setup::Daily { date: format!("2026-{month:02}-{day:02}") })
    });
    let games =
        others.iter().cycle().take(300).cloned().map(setup).chain(days).map(|it| (it, json!({})));
    let run = (setup(json!({"mode": "run", "pace": "hard"})), json!({"stage": 13}));
    let levels = Level::all().iter().chain(Level::wonders()).map(level);
    let shelf = shelf_of(records(games.chain([run]).chain(levels)));
    assert_eq!((earned(&shelf).len(), shelf.achievements.len()), (30, 30));
    assert_eq!(
        (shelf.headway.stars, shelf.headway.furthest_stage, shelf.headway.relaxed_boards),
        (360, 13, 50)
    );
}

#[test]
fn a_months_medal_counts_each_day_once() {
    let month = |month: u32, days: u32| {
        (1..=days)
            .chain([1])
            .map(move |day| (Setup::Daily { date: format!("2024-{month:02}-{day:02}") }, json!({})))
    };
    let shelf = shelf_of(records(
        [(1, 9), (2, 29), (3, 30), (4, 10)].into_iter().flat_map(|(it, days)| month(it, days)),
    ));
    let medals: Vec<_> = shelf.medals.iter().map(|it| (&*it.month, it.grade)).collect();
    let grades = [Some(Grade::Bronze), Some(Grade::Silver), Some(Grade::Gold), None];
    assert_eq!(
        medals,
        ["2024-04", "2024-03", "2024-02", "2024-01"].into_iter().zip(grades).collect::<Vec<_>>()
    );
}

fn shelf_of(records: Records) -> Shelf {
    llk_game::Collector::default().shelf(&records, "Nai", NOW)
}
