//! Joining errors to their words, which are in the catalogues.

/// Makes an error of a type with a `phrase` method, displayed in English.
macro_rules! error_from_phrase {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.phrase().text($crate::Language::English))
            }
        }

        impl std::error::Error for $type {}
    };
}
pub(crate) use error_from_phrase;
