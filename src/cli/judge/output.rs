//! Collects a program's output in bounded memory: its answer, its number of lines, and its beginning and end.

use std::{collections::VecDeque, io};

use crate::level::printable;

/// The number of bytes that are kept from the start of a program's output, and again from its end.
const KEPT_BYTES: usize = 4096;
/// The number of lines that a report shows from the start of a long output, and again from its end.
const SHOWN_LINES: usize = 12;
/// The length at which a line of output is cut off. A line this long is never taken for the answer.
const LONGEST_LINE: usize = 200;

/// A summary of one output stream or file of a program, which stays small however much the program writes.
#[derive(Default)]
pub(super) struct Output {
    bytes: u64,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// The current, unfinished line. Each run of spaces is cut down to one, so that a padded number still fits.
    line: Vec<u8>,
    answer: Option<i128>,
    /// The number of finished lines that are not blank.
    lines: usize,
}

/// Returns the number on the last line of `bytes` that is only a whole number, or `None` if there is no such line.
pub(super) fn answer_in(bytes: &[u8]) -> Option<i128> {
    let mut output = Output::default();
    output.push(bytes);
    output.answer()
}

impl Output {
    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        self.head.extend(bytes.iter().take(KEPT_BYTES - self.head.len()));
        self.tail.extend(&bytes[bytes.len().saturating_sub(KEPT_BYTES)..]);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT_BYTES));
        for &byte in bytes {
            match byte {
                b'\n' | b'\r' => self.end_line(),
                b' ' | b'\t' if self.line.last().is_none_or(u8::is_ascii_whitespace) => {}
                _ if self.line.len() < LONGEST_LINE => self.line.push(byte),
                _ => {}
            }
        }
    }

    fn end_line(&mut self) {
        let number = str::from_utf8(&self.line).ok().filter(|line| line.len() < LONGEST_LINE);
        self.answer = number.and_then(|line| line.trim_start_matches('\u{FEFF}').trim().parse().ok()).or(self.answer);
        self.lines += usize::from(!self.line.is_empty());
        self.line.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Returns the number on the last line that is only a whole number, or `None` if there is no such line.
    pub(super) fn answer(&mut self) -> Option<i128> {
        self.end_line();
        self.answer
    }

    pub(super) fn lines(&mut self) -> usize {
        self.end_line();
        self.lines
    }

    /// Returns the first and last lines of the output, escaped so that they are safe to print on a terminal. Both ends
    /// are kept, because a compiler's first error and a traceback's last line both matter.
    pub(super) fn excerpt(&self) -> String {
        let lines = |bytes: &[u8]| -> Vec<String> {
            let line =
                |line: &str| printable(&line.replace('\t', "    ").chars().take(LONGEST_LINE).collect::<String>());
            String::from_utf8_lossy(bytes).trim_matches(['\n', '\r']).lines().map(line).collect()
        };
        let (head, tail) = (lines(&self.head), lines(&Vec::from(self.tail.clone())));
        if self.bytes <= KEPT_BYTES as u64 && head.len() <= 2 * SHOWN_LINES {
            return head.join("\n");
        }
        [&head[..head.len().min(SHOWN_LINES)], &["…".to_owned()], &tail[tail.len().saturating_sub(SHOWN_LINES)..]]
            .concat()
            .join("\n")
    }
}

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
