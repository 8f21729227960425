//! Files that the player has picked or dropped. They are read in pieces, when they are needed.

use std::io::{self, BufReader, Read};

use js_sys::Uint8Array;
use llk_app::Incoming;
use send_wrapper::SendWrapper;
use web_sys::{File, FileReaderSync};

const PIECE_BYTES: usize = 1 << 20;

struct Reader {
    file: File,
    at: f64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.file.slice_with_f64_and_f64(self.at, self.at + buffer.len() as f64);
        let read = piece.and_then(|piece| FileReaderSync::new()?.read_as_array_buffer(&piece));
        // A file that has been moved or changed since it was picked cannot be read.
        let bytes = Uint8Array::new(&read.map_err(|_| io::ErrorKind::NotFound)?.into());
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.at += length as f64;
        Ok(length)
    }
}

/// With the name of a `folder`, they are the pictures in it.
pub(super) fn incoming(files: Vec<File>, folder: Option<String>) -> Vec<Incoming> {
    let files = files.into_iter().map(|file| {
        let (name, file) = (file.name(), SendWrapper::new(file));
        let open = move || {
            let reader = Reader { file: (*file).clone(), at: 0.0 };
            Ok(Box::new(BufReader::with_capacity(PIECE_BYTES, reader)) as Box<dyn Read>)
        };
        llk_app::File { name, folder: folder.clone().unwrap_or_default(), open: Box::new(open) }
    });
    match folder {
        Some(_) => vec![Incoming::Folder(files.filter(llk_app::File::is_a_picture).collect())],
        None => files.map(Incoming::File).collect(),
    }
}
