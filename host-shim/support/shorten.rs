//! Cuts text that is too long to show.

/// Keeps at most `bytes` of the text, and adds `…` if that left anything out.
pub fn shorten(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.into();
    }
    format!("{}…", &text[..text.floor_char_boundary(bytes)])
}
