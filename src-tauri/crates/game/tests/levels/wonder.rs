use llk_engine::{Code, Mark, Shift};
use llk_game::{Idea, Level};

use crate::player::Times;
use crate::{assert_won_in_its_shape, distinct};

#[test]
fn every_level_is_won_with_the_marks_that_it_was_drawn_with_and_has_a_code() {
    assert_eq!(
        distinct(
            Level::wonders()
                .iter()
                .map(|level| level.shape.name().text(llk_engine::Language::English))
        ),
        60
    );
    for Level { id, code, shape, .. } in Level::wonders() {
        assert_won_in_its_shape(*code);
        let marks = code.deal().board.marks();
        assert!(marks.iter().map(|it| it.mark).eq(shape.marks().iter().flatten().copied()), "{id}");
        assert_eq!(code.to_string().parse::<Code>(), Ok(*code));
        assert!(Level::all().iter().all(|level| level.id != *id));
    }
}

#[test]
fn each_chapter_brings_in_one_tile_alone_and_then_mixes_it() {
    for (number, (chapter, &mark)) in Level::wonders().chunks(10).zip(Mark::DEALT).enumerate() {
        assert_eq!(
            (&chapter[0].ideas[..], chapter[0].code.marks().iter().count()),
            (&[Idea::Mark { mark }][..], 1)
        );
        for Level { id, code, ideas, .. } in chapter {
            assert!(code.marks().iter().last() == Some(mark) && ideas.len() <= 1, "{id}");
        }
        assert!(chapter.iter().any(|level| level.code.recipe().shift != Shift::None));
        assert!(
            number == 0
                || chapter.iter().filter(|level| level.code.marks().iter().count() > 1).count()
                    >= 3
        );
    }
}

#[test]
fn each_chapter_rises_without_spikes_to_its_set_piece_and_the_model_sets_the_stars() {
    let median = |Level { id, code, star_seconds, .. }: &Level| {
        let times = Times::of(&code.deal().board, 0).expect(id);
        assert_eq!(star_seconds.map(u64::from), times.star_seconds(), "{id} needs calibrating");
        assert!(times.has_fair_fuses(), "{id}");
        times.median_ms()
    };
    let medians: Vec<u64> = Level::wonders().iter().map(median).collect();
    for chapter in medians.chunks(10) {
        assert!(
            chapter.is_sorted_by(|&last, next| (last..=last * 118 / 100).contains(next)),
            "{chapter:?}"
        );
    }
    assert!(medians.chunks(10).is_sorted_by(|last, next| last[0] < next[0] && last[9] < next[9]));
}
