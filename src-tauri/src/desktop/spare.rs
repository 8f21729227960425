//! The file that takes what the data folder refuses. It is in the cache folder, and takes its room
//! while there is some: writing over those bytes needs none on a full disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// A game and its replay take about 5 KB.
const RESERVED_BYTES: usize = 512 << 10;

const NAME: &str = "unsaved.json";

/// Blanks fill the rest, which JSON passes over.
pub(super) fn write(folder: &Path, export: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file =
        File::options().create(true).write(true).truncate(false).open(folder.join(NAME))?;
    let mut bytes = export.to_vec();
    bytes.resize(export.len().max(RESERVED_BYTES), b' ');
    file.write_all(&bytes)?;
    file.set_len(bytes.len() as u64)?;
    if export.is_empty() { Ok(()) } else { file.sync_all() }
}

/// Makes the file if it is not there yet.
pub(super) fn read(folder: &Path) -> Option<Vec<u8>> {
    match fs::read(folder.join(NAME)) {
        Ok(bytes) => Some(bytes.trim_ascii().to_vec()).filter(|it| !it.is_empty()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => write(folder, &[]).ok().and(None),
        Err(_) => None,
    }
}

#[test]
fn it_keeps_its_size_whatever_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    let size = || fs::metadata(folder.path().join(NAME)).unwrap().len() as usize;
    assert_eq!((read(folder.path()), size()), (None, RESERVED_BYTES));
    for export in [&b"{\"long\": 1}"[..], b"{}"] {
        write(folder.path(), export).unwrap();
        assert_eq!((read(folder.path()).as_deref(), size()), (Some(export), RESERVED_BYTES));
    }
}
