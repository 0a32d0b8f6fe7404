//! What a program prints, in bounded memory: its answer, whether there was more, and how it began and ended.

use std::{collections::VecDeque, io};

use crate::level::printable;

/// The bytes that are kept from each end, and the lines of those that are shown.
const KEPT: (usize, usize) = (4096, 12);
const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub(super) struct Output {
    bytes: u64,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// The line in hand. Spaces are cut down to one, so that no number is lost to its padding.
    line: Vec<u8>,
    answer: Option<i128>,
    /// Those that are not blank.
    lines: usize,
}

pub(super) fn answer_in(bytes: &[u8]) -> Option<i128> {
    let mut output = Output::default();
    output.push(bytes);
    output.answer()
}

impl Output {
    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        self.head.extend(bytes.iter().take(KEPT.0 - self.head.len()));
        self.tail.extend(&bytes[bytes.len().saturating_sub(KEPT.0)..]);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT.0));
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

    /// The last line that is a whole number.
    pub(super) fn answer(&mut self) -> Option<i128> {
        self.end_line();
        self.answer
    }

    pub(super) fn lines(&mut self) -> usize {
        self.end_line();
        self.lines
    }

    /// Its first and last lines, safe for a terminal. A compiler's first error and a traceback's end both matter.
    pub(super) fn excerpt(&self) -> String {
        let lines = |bytes: &[u8]| -> Vec<String> {
            let line =
                |line: &str| printable(&line.replace('\t', "    ").chars().take(LONGEST_LINE).collect::<String>());
            String::from_utf8_lossy(bytes).trim_matches(['\n', '\r']).lines().map(line).collect()
        };
        let (head, tail) = (lines(&self.head), lines(&Vec::from(self.tail.clone())));
        if self.bytes <= KEPT.0 as u64 && head.len() <= 2 * KEPT.1 {
            return head.join("\n");
        }
        [&head[..head.len().min(KEPT.1)], &["…".to_owned()], &tail[tail.len().saturating_sub(KEPT.1)..]]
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
