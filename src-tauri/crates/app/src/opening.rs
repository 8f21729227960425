//! Where each thing goes that a player brings, once it is known what it is.

use llk_text::say;
use llk_workshop::{ListFile, Picture, Table};

use crate::app::App;
use crate::identify::{Playable, Thing, identify};
use crate::incoming::{File, Incoming};
use crate::messages::Problem;
use crate::ports::Wanted;
use crate::workshop::Target;

/// The things of one drop, as far as they have been gone through.
#[derive(Default)]
struct Haul {
    pictures: Vec<File>,
    /// Whether one of them has taken the screen.
    is_showing: bool,
}

impl App {
    /// Opens what a second launch or the system has handed over. That may be nothing.
    pub fn open(&self, incoming: Vec<Incoming>) {
        // The desktop may be slow to let the window come forward.
        self.session().note_handover();
        if let Some(pending) = self.pending.lock().as_mut() {
            return pending.extend(incoming);
        }
        self.take_all(incoming, None);
    }

    /// Takes what was dropped on the window. What comes of it is an update.
    pub fn bring(&self, incoming: Vec<Incoming>) {
        // macOS gives no path for a drag that only promises a file.
        if incoming.is_empty() {
            self.session().tell(Problem::EmptyDrop);
        }
        self.take_all(incoming, self.target());
    }

    pub(crate) fn paste(&self, text: &str) -> Result<(), Problem> {
        self.take(File::of_text(text.to_owned()), self.target().as_ref(), &mut Haul::default())
    }

    /// Asks for files that suit the screen on show, or for a folder.
    pub(crate) fn choose_files(&self, is_folder: bool) {
        let (kind, endings) = match self.target() {
            Some(Target::Lists) => {
                (say!("filter-lists"), [&Table::ENDINGS[..], &[ListFile::ENDING]].concat())
            }
            Some(Target::Pictures { .. }) => (say!("filter-pictures"), Picture::ENDINGS.into()),
            _ => (
                say!("filter-boards"),
                [&["llk", "llkr", ListFile::ENDING, "json"][..], &Table::ENDINGS].concat(),
            ),
        };
        let chosen =
            self.shell.choose(&Wanted { kind: kind.text(self.language()), endings, is_folder });
        self.take_all(chosen, self.target());
    }

    /// Each thing is taken, or else named in a notice.
    pub(crate) fn take_all(&self, incoming: Vec<Incoming>, target: Option<Target>) {
        self.settle_albums();
        let (mut haul, mut problems) = (Haul::default(), Vec::new());
        for one in incoming {
            let file = match one {
                Incoming::File(file) => file,
                Incoming::Text(text) => File::of_text(text),
                Incoming::Folder(pictures) => {
                    problems.extend(pictures.is_empty().then_some(Problem::NoPictures));
                    haul.pictures.extend(pictures);
                    continue;
                }
            };
            let name = file.name.clone();
            problems.extend(
                self.take(file, target.as_ref(), &mut haul).err().map(|it| it.in_file(&name)),
            );
        }
        if !haul.pictures.is_empty() {
            let album = if let Some(Target::Pictures { album }) = target { album } else { None };
            problems.extend(self.add_pictures(haul.pictures, album).err());
        }
        self.settle_albums();
        let mut session = self.session();
        // One notice, since the page shows only the last few.
        if !problems.is_empty() {
            session.tell(Problem::Several(problems));
        }
        self.send(&mut session);
    }

    fn take(&self, file: File, target: Option<&Target>, haul: &mut Haul) -> Result<(), Problem> {
        // A stray paste or a double-clicked file must not cost a race, or everyone their room.
        self.session().outside_rooms()?;
        let thing =
            identify(&file.name, |limit| file.read(limit), matches!(target, Some(Target::Lists)))?;
        let mut take_screen = || match std::mem::replace(&mut haul.is_showing, true) {
            true => Err(Problem::OneAtATime),
            false => Ok(()),
        };
        match thing {
            Thing::Picture => {
                haul.pictures.push(file);
                Ok(())
            }
            Thing::Records => self.import(&file),
            Thing::ListFile(list) => self.add_list_file(list),
            Thing::Drawing(drawing) if matches!(target, Some(Target::Boards)) => {
                self.add_board(*drawing, file.stem())
            }
            Thing::Table(bytes) => take_screen().map(|()| self.show_table(bytes, file.stem())),
            Thing::Drawing(drawing) => {
                let playable = Playable::of(*drawing)?;
                take_screen().and_then(|()| self.session().open(playable))
            }
            Thing::Playable(playable) => take_screen().and_then(|()| self.session().open(playable)),
        }
    }
}
