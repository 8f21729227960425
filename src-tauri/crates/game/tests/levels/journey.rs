use llk_engine::{Code, Recipe, Shift};
use llk_game::{Idea, Level};

use crate::player::Times;
use crate::{assert_won_in_its_shape, distinct};

#[test]
fn every_level_is_won_in_its_shape() {
    Level::all().iter().for_each(|level| assert_won_in_its_shape(level.code));
}

#[test]
fn six_chapters_have_ten_shapes_each() {
    let levels = Level::all();
    assert_eq!(levels.len(), 60);
    assert_eq!(distinct(levels.iter().map(|level| &level.id)), 60);
    assert!(distinct(levels.iter().map(|level| level.shape)) >= 30);
    assert_eq!(distinct(levels.iter().map(|level| &level.chapter.id)), 6);
    for chapter in levels.chunks(10) {
        assert_eq!(distinct(chapter.iter().map(|level| &level.chapter.id)), 1);
        assert_eq!(distinct(chapter.iter().map(|level| level.shape)), 10, "{}", chapter[0].id);
    }
}

#[test]
fn every_idea_comes_alone_and_is_practised() {
    let levels = Level::all();
    assert!(levels[..4].iter().all(|level| level.ideas.is_empty()));
    for pair in levels.windows(2) {
        assert!(pair[0].ideas.len() + pair[1].ideas.len() <= 1, "{} is crowded", pair[1].id);
    }
    let taught: Vec<Idea> = levels.iter().flat_map(|level| level.ideas.clone()).collect();
    assert!(taught.contains(&Idea::Walls) && taught.contains(&Idea::ClosedEdges));
    for &shift in Shift::ALL.iter().filter(|&&shift| shift != Shift::None) {
        let first = levels.iter().position(|level| level.ideas == [Idea::Shift { shift }]);
        let first = first.unwrap_or_else(|| panic!("no level brings in {shift:?}"));
        assert_eq!(levels[first + 1].code.recipe().shift, shift, "after {}", levels[first].id);
    }
}

#[test]
fn the_model_takes_two_to_three_minutes_on_the_default_board() {
    let board = Code::new(Recipe::default(), 1).unwrap().deal().board;
    assert!((120_000..180_000).contains(&Times::of(&board, 0).unwrap().median_ms()));
}

#[test]
fn the_curve_rises_without_spikes_and_sets_the_stars() {
    let mut medians = Vec::new();
    for Level { id, code, star_seconds, .. } in Level::all() {
        let times = Times::of(&code.deal().board, 0).expect(id);
        assert_eq!(star_seconds.map(u64::from), times.star_seconds(), "{id} needs calibrating");
        let median = times.median_ms();
        if let Some(&last) = medians.last() {
            assert!((last..=last * 112 / 100).contains(&median), "{id}: {last} to {median} ms");
        }
        medians.push(median);
    }
    assert!((27_000..33_000).contains(&medians[0]));
    assert!((340_000..380_000).contains(medians.last().unwrap()));
}
