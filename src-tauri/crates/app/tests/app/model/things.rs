//! Boards, lists and albums are made, deleted and brought back.

use llk_app::{Change, Command, Craft, Update};
use llk_workshop::{Sketch, WordList};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::Model;
use crate::drills::list_of;
use crate::workshop::{picture, sketch};

impl Model {
    pub(super) fn change_workshop(&mut self) {
        // Each check reads the whole workshop, so it stays small.
        let has_room = self.things.len() < 8;
        let (app, id) = (&self.pc.app, format!("{:016x}", self.rng.random::<u64>()));
        let album = app.albums().items.choose(&mut self.rng).map(|it| it.id.clone());
        let change = match (self.rng.random_range(0..9), album) {
            (0, _) if has_room => {
                let sketch = Sketch { name: id.clone(), ..sketch("ooo\nooo") };
                Change::KeepBoard { id: id.clone(), sketch }
            }
            (1, _) if has_room => Change::KeepList {
                id: id.clone(),
                list: WordList { name: id.clone(), ..list_of(2) },
            },
            (2 | 3, None) if has_room => return self.add_album(&id),
            (2 | 3, Some(album)) => return drop(self.pc.set(json!({"album": album}))),
            (4, Some(id)) => {
                let Some(album) = app.album(&id) else { return };
                let crops =
                    album.pictures.iter().zip(0..).map(|(it, at)| (at > 0).then_some(it.crop));
                Change::KeepAlbum { id, name: album.name.clone(), crops: crops.collect() }
            }
            (5, Some(id)) => Change::Delete { craft: Craft::Album, id },
            (6, _) => match (app.boards().items.pop(), app.lists().items.swap_remove(0)) {
                (Some(board), _) => Change::Delete { craft: Craft::Board, id: board.id },
                (_, list) => Change::Delete { craft: Craft::List, id: list.id },
            },
            _ => match app.deleted().items.choose(&mut self.rng) {
                Some(thing) => Change::BringBack { id: thing.id.clone() },
                None => return,
            },
        };
        let is_new = matches!(change, Change::KeepBoard { .. } | Change::KeepList { .. });
        if self.pc.run(Command::ChangeWorkshop { change }).is_ok() && is_new {
            self.things.insert(id);
        }
    }

    fn add_album(&mut self, name: &str) {
        let paths = [0, 1].map(|number| format!("{name}/{name}{number}.png"));
        paths.iter().for_each(|path| self.pc.disk.put(path, picture(self.rng.random())));
        self.pc.drop_files(&paths.each_ref().map(String::as_str));
        self.pc.settle();
        let albums = self.pc.app.albums().items.into_iter();
        self.things.extend(albums.flat_map(|it| it.cover.pictures).map(|it| it.name));
    }

    pub(super) fn check_workshop(&mut self, update: &Update) {
        let app = &self.pc.app;
        if !self.things.is_empty() {
            // Whatever file a thing is in, kept or deleted, has its name.
            let stored =
                self.pc.disk.names("workshop/").into_iter().filter(|it| it.ends_with(".json"));
            let stored: Vec<_> = stored
                .map(|it| String::from_utf8(self.pc.disk.get(&it).unwrap()).unwrap())
                .collect();
            for name in &self.things {
                let named = format!("\"name\":\"{name}\"");
                assert!(stored.iter().any(|it| it.contains(&named)), "{name} is gone");
            }
        }
        let Some(shown) = update.sitting.as_ref().filter(|it| it.game.pictured) else { return };
        let Some(game) = self.games.get_mut(&shown.id) else { return };
        let faces = app.faces().iter().map(|it| it.as_ref().map(|it| it.key())).collect();
        assert!(
            game.faces.as_ref().is_none_or(|old| *old == faces),
            "{} has other faces",
            shown.id
        );
        if update.unsaved.is_none() {
            game.faces = Some(faces);
        }
    }
}
