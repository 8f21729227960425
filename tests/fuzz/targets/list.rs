#![no_main]

use llk_workshop::{Preview, Reading, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let preview = Preview::of(bytes, &Reading::default());
    // Whatever is previewed can be kept.
    assert!(preview.fault.is_some() || WordList::new("", preview.pairs).checked().is_ok());
});
