#![no_main]

use llk_workshop::{Table, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(preview) = Table::from_bytes(bytes).and_then(|table| table.preview(None)) {
        // Whatever is previewed can be kept.
        assert!(preview.pairs.is_empty() || WordList::new("", preview.pairs).checked().is_ok());
    }
});
