//! Bytes to text, whichever way an editor saved them.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Diagnostic, MAX_BYTES, Problem};

/// A file's text, with every line end as `\n`.
pub(crate) struct Source {
    name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        Self::decode_within(MAX_BYTES, bytes, name)
    }

    /// `limit` is a whole number of MiB.
    pub(crate) fn decode_within(limit: usize, bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        if bytes.len() > limit {
            return Err(Problem::new(format!("this is larger than the limit of {} MiB", limit >> 20)).in_file(name));
        }
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let bytes = &bytes[mark_length..];
        let encoding = if encoding == UTF_8 && str::from_utf8(bytes).is_err() { WINDOWS_1252 } else { encoding };
        let (text, _) = encoding.decode_without_bom_handling(bytes);
        if text.contains('\0') {
            return Err(Problem::new("this is not a text file")
                .help("save it as plain text or CSV, in UTF-8")
                .in_file(name));
        }
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Ok(Self { name: name.to_owned(), text })
    }

    pub(crate) fn error(&self, problem: Problem) -> Diagnostic {
        problem.in_text(&self.name, &self.text)
    }
}
