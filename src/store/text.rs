//! The text of the files that the program writes for itself.

use std::borrow::Cow;

/// An editor may have added a byte-order mark. A bad byte spoils only itself.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_with_bom_removal(bytes).0
}

/// What an editor or a power cut leaves around a line.
pub fn is_padding(c: char) -> bool {
    c == '\0' || c.is_ascii_whitespace()
}
