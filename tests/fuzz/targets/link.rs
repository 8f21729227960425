#![no_main]

use llk_workshop::Pack;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    if let Some(Ok(file)) = Pack::find(&format!("#pack1-{text}")) {
        assert!(file.len() <= Pack::MAX_BYTES);
    }
    // A checksum stops most made-up links, so the same bytes also go in as a sound link's file.
    let Ok(end) = Pack::write(bytes) else { return };
    assert_eq!(Pack::find(&end), Some(Ok(bytes.into())));
    assert!(!matches!(Pack::find(&end[..bytes.len() % end.len()]), Some(Ok(_))));
    llk_app::fuzz("", format!("https://example.org/{end}").as_bytes(), false);
});
