//! Reading a file, or standard input.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};

/// Hands `parse` up to one byte past `limit`: enough to know that a file is too large.
pub(crate) fn read<T>(
    file: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T>,
) -> Result<T> {
    let from = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        parse(&bytes)
    };
    if file == "-" {
        return from(&mut std::io::stdin()).context("standard input");
    }
    let opened = File::open(file).map_err(anyhow::Error::from);
    opened.and_then(|mut opened| from(&mut opened)).with_context(|| file.display().to_string())
}
