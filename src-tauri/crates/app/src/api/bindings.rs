//! Writes `ui/src/bindings.ts`: the types of the commands, the queries and their answers.

use llk_engine::{Board, Kind, Mark};
use serde_json::json;

use super::Command;
use super::queries::{Answers, Query};
use crate::update::Failure;

fn bindings() -> String {
    let types = specta::Types::default()
        .register::<Command>()
        .register::<Query>()
        .register::<Answers>()
        .register::<Failure>();
    let constants = json!({
        "BOARD_LIMITS": ([Board::ROWS, Board::COLS].map(|it| [*it.start(), *it.end()])),
        "COMBO_PER_FLOURISH": llk_game::COMBO_PER_FLOURISH,
        "COMBO_PER_ITEM": llk_game::COMBO_PER_ITEM,
        "ENCODINGS": llk_text::ENCODINGS,
        "FIRST_SHAPE": crate::choices::shape_in_turn(llk_engine::Recipe::default(), 0),
        "LANGUAGES": llk_text::LANGUAGES,
        "MARKS": Mark::DEALT,
        "MAX_ITEM_NAME": llk_workshop::MAX_NAME,
        "MAX_KIND": Kind::MAX,
        "MAX_NAME_LENGTH": llk_game::Settings::MAX_NAME_LENGTH,
        "MAX_PAIRS": llk_workshop::WordList::MAX_PAIRS,
        "MAX_SIDE": llk_workshop::WordList::MAX_SIDE,
        "MAX_RACERS": llk_race::MAX_RACERS,
        "PAIRS_PER_BOARD": llk_workshop::WordList::PER_BOARD,
        "RELAXED_PICTURES": llk_game::RELAXED_PICTURES,
        "TARIFF": llk_game::Tariff::STANDARD,
        "URGENT_MS": crate::session::URGENT_MS,
        "VERSION": env!("CARGO_PKG_VERSION"),
    });
    let mut text =
        specta_typescript::Typescript::default().export(&types, specta_serde::Format).unwrap();
    for (name, value) in constants.as_object().unwrap() {
        text += &format!("\nexport const {name} = {value} as const;\n");
    }
    text
}

/// `npm run bindings` rewrites the file.
#[test]
fn the_bindings_are_fresh() {
    let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/bindings.ts");
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(committed, bindings()).unwrap();
    }
    let is_fresh = std::fs::read_to_string(committed).unwrap() == bindings();
    assert!(is_fresh, "ui/src/bindings.ts is stale: run `npm run bindings`");
}
