//! The queries: calls that take no number, and may be answered in any order.

use llk_coach::{Card, Habits, Sort};
use llk_game::{Calendar, Contents, Detail, Idea, Progress, Setup, Shelf};
use llk_text::Phrase;
use llk_workshop::{Album, Picture, Preview, Sketch, Table, WordList};

use super::{Answer, json};
use crate::app::App;
use crate::choices::{Choices, choices};
use crate::demo::{Frame, frames};
use crate::links::{Linked, qr_code};
use crate::session::Action;
use crate::storage::{Draft, ListDraft};
use crate::update::Greeting;
use crate::workshop::{DeletedThing, Judgement, Kept, OwnAlbum, OwnBoard, OwnList, samples};

macro_rules! queries {
    ($app:ident; $($(#[$doc:meta])* $name:ident($($arg:ident: $type:ty),*) -> $answer:ty = $body:expr;)+) => {
        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),+];

        #[derive(serde::Deserialize, specta::Type)]
        #[serde(tag = "command")]
        #[allow(non_camel_case_types)]
        pub(super) enum Query {
            $($(#[$doc])* $name { $($arg: $type),* },)+
        }

        /// What each query is answered with.
        #[cfg(test)]
        #[derive(serde::Serialize, specta::Type)]
        pub(super) struct Answers {
            $($name: $answer,)+
        }

        impl App {
            pub(super) fn answer(&self, query: Query) -> Answer {
                let $app = self;
                match query {
                    $(Query::$name { $($arg),* } => json(&std::convert::identity::<$answer>($body)),)+
                }
            }
        }
    };
}

queries! {
    app;
    /// Everything that a page needs when it loads, in mid-game too.
    start() -> Greeting = app.greet();
    /// What is wrong with a setup, if anything.
    check_setup(setup: Setup) -> Option<Phrase> = setup.check().err().map(|error| error.phrase());
    /// The shapes and shifts to set a game up with.
    list_choices() -> Choices = choices();
    /// A few moves on a small board that show a rule at work.
    demonstrate(idea: Idea) -> Vec<Frame> = frames(idea);
    list_records() -> Contents = app.records();
    read_table(setup: Setup) -> Option<llk_game::Table> = app.table(&setup);
    list_series(setup: Setup) -> Vec<(Setup, Vec<Detail>)> = app.series(&setup);
    /// For each pair, the time or the score that the finished game `id` had by then.
    read_pace(id: String, pairs: u32) -> Vec<u32> = app.pace(&id, pairs);
    /// What can be done with the finished games that have these ids.
    list_actions(ids: Vec<String>) -> Vec<Action> = app.actions_for(&ids);
    list_levels() -> Progress = app.levels();
    list_days() -> Calendar = app.days();
    /// The player's achievements and medals.
    list_shelf() -> Shelf = app.shelf();
    /// The sorts of pair that the player is slow to see.
    list_habits() -> Habits = app.habits();
    /// Positions for a minute of eye training.
    deal_cards(sort: Sort) -> Vec<Card> = app.cards(sort);
    list_boards() -> Kept<OwnBoard> = app.boards();
    /// Boards that come with the game, to show what the editor can do.
    list_samples() -> Vec<(Phrase, OwnBoard)> = samples();
    list_albums() -> Kept<OwnAlbum> = app.albums();
    list_lists() -> Kept<OwnList> = app.lists();
    list_deleted() -> Kept<DeletedThing> = app.deleted();
    read_album(id: String) -> Option<Album> = app.album(&id);
    /// By kind, the player's own pictures for the game on screen.
    read_faces() -> Vec<Option<Picture>> = app.faces();
    read_draft() -> Draft = app.draft();
    /// Whether a board in the editor can be won. A later call cuts this one's search short.
    judge_sketch(sketch: Sketch) -> Judgement = app.judge(&sketch);
    read_list(id: String) -> Option<WordList> = app.list(&id);
    /// The word pairs in a draft's file or text.
    preview_list(list: ListDraft) -> Preview = list.preview();
    /// The rows of text that is pasted into a list, or none if there are too many.
    split_cells(text: String) -> Option<Vec<Vec<String>>> = Table::cells(&text).ok();
    /// A link that opens a board or a list, unless it would be too long.
    make_link(thing: Linked) -> Option<String> = app.link_to(thing);
    draw_qr_code(link: String) -> Option<Vec<Vec<bool>>> = qr_code(&link);

    // Each of these opens a file dialog. What comes of it arrives as an update.
    open_file() -> () = app.choose_files(false);
    open_folder() -> () = app.choose_files(true);
    import_profile() -> () = app.import_profile();
    export_profile() -> () = app.export_profile();
    export_replay(id: String) -> () = app.export_replay(&id);
    /// Writes the picture of a result that the page has drawn.
    export_card(png: Vec<u8>) -> () = app.export_card(&png);
    export_board(id: String) -> () = app.export_board(&id);
    export_list(list: WordList) -> () = app.export_list(list);
}
