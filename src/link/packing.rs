//! Packs a maze or a set into a link's value: a version, a dot and the compressed bytes. `docs/web.md` has the format.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{
    deflate::{
        self,
        core::{
            CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
        },
    },
    inflate,
};

use crate::{
    level::Problem,
    puzzle::{Maze, Tile},
};

const VERSION: u32 = 1;
const COMPRESSION_LEVEL: u8 = 9;
/// The size of the largest maze before compression, in bytes: two for its rows and columns, and one for each cell.
pub(super) const LARGEST_MAZE: usize = 2 + Maze::MAX_SIDE * Maze::MAX_SIDE;
const MAZE: Packing = Packing { what: "maze", length_bytes: 2, most_unpacked: LARGEST_MAZE, limit: "100×100" };

/// The way in which one kind of value is packed.
pub(super) struct Packing {
    /// The name of the value in messages.
    pub(super) what: &'static str,
    /// The size of the length that comes first in the header. The rest of the header is a CRC-32.
    pub(super) length_bytes: usize,
    pub(super) most_unpacked: usize,
    /// The limit that `most_unpacked` comes from, in words.
    pub(super) limit: &'static str,
}

pub(super) fn pack(maze: &Maze) -> String {
    MAZE.pack(&bytes_of(maze))
}

pub(super) fn unpack(value: &str) -> Result<Maze, Problem> {
    maze_of(&MAZE.unpack(value)?)
}

impl Packing {
    pub(super) fn pack(&self, plain: &[u8]) -> String {
        // Looking for repeats can lengthen a jumble of moves. With Huffman codes alone a cell never takes over five bits.
        let packed =
            std::cmp::min_by_key(deflate::compress_to_vec(plain, COMPRESSION_LEVEL), huffman_only(plain), Vec::len);
        let length = &(packed.len() as u32).to_be_bytes()[size_of::<u32>() - self.length_bytes..];
        let bytes = [length, &crc32fast::hash(&packed).to_be_bytes(), &packed].concat();
        format!("{VERSION}.{}", BASE64URL_NOPAD.encode(&bytes))
    }

    pub(super) fn unpack(&self, value: &str) -> Result<Vec<u8>, Problem> {
        let (what, (version, text)) = (self.what, value.split_once('.').unwrap_or((value, "")));
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(newer @ 1..) => {
                return Err(Problem::new(format!("this link is version {newer}, and needs a newer maze-tac-toe"))
                    .help(format!("this program reads version {VERSION}")));
            }
            _ if value.is_empty() => return Err(self.cut_short()),
            _ => return Err(damaged(&format!("its {what} does not begin with a version, such as `1.`"))),
        }
        if let Some(stray) = text.chars().find(|&letter| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)) {
            return Err(damaged(&format!("its {what} has a stray `{}`", stray.escape_debug())));
        }
        inflate::decompress_to_vec_with_limit(&self.checked(text)?, self.most_unpacked).map_err(|error| {
            if error.status == inflate::TINFLStatus::HasMoreOutput {
                Problem::new(format!("this link's {what} is larger than the limit of {}", self.limit))
            } else {
                damaged("its cells cannot be unpacked")
            }
        })
    }

    /// Decodes the Base64 `text`, checks it against its header's length and checksum, and returns the compressed bytes.
    fn checked(&self, text: &str) -> Result<Vec<u8>, Problem> {
        let decode = |text: &str| BASE64URL_NOPAD.decode(text.as_bytes()).ok();
        // The first eight characters are six whole bytes, which include the length.
        let start = text.get(..8).and_then(decode).ok_or_else(|| self.cut_short())?;
        let length = start[..self.length_bytes].iter().fold(0_usize, |length, &byte| length << 8 | usize::from(byte));
        let header_bytes = self.length_bytes + size_of::<u32>();
        if length > text.len() || text.len() < BASE64URL_NOPAD.encode_len(header_bytes + length) {
            return Err(self.cut_short());
        }
        let checked = decode(text).and_then(|mut header| {
            let packed = header.split_off(header_bytes);
            let is_whole =
                packed.len() == length && crc32fast::hash(&packed).to_be_bytes() == header[self.length_bytes..];
            is_whole.then_some(packed)
        });
        checked.ok_or_else(|| damaged(&format!("its {} does not match its check value", self.what)))
    }

    fn cut_short(&self) -> Problem {
        Problem::new(format!("this link is cut short: the end of its {} is missing", self.what))
            .help("copy it again, to its very end")
    }
}

/// Compresses `plain` as DEFLATE with Huffman codes alone, without looking for repeated runs.
fn huffman_only(plain: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(COMPRESSION_LEVEL.into(), 0, CompressionStrategy::HuffmanOnly as i32);
    let mut packed = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), plain, TDEFLFlush::Finish, |bytes| {
        packed.extend(bytes);
        true
    });
    packed
}

/// Returns the bytes that [`maze_of`] reads.
pub(super) fn bytes_of(maze: &Maze) -> Vec<u8> {
    let codes = maze.tile_rows().flatten().map(|&tile| tile.code());
    [maze.rows() as u8, maze.columns() as u8].into_iter().chain(codes).collect()
}

/// Builds a maze from its unpacked bytes: the number of rows, the number of columns, and a code for each tile.
pub(super) fn maze_of(plain: &[u8]) -> Result<Maze, Problem> {
    let (columns, codes) = match plain {
        &[rows, columns @ 1..=u8::MAX, ref codes @ ..] if codes.len() == usize::from(rows) * usize::from(columns) => {
            (usize::from(columns), codes)
        }
        _ => return Err(damaged("its cells do not fill its rows")),
    };
    let row = |codes: &[u8]| codes.iter().map(|&code| Tile::from_code(code)).collect::<Option<Vec<_>>>();
    let rows = codes.chunks(columns).map(row).collect::<Option<Vec<_>>>();
    Maze::new(&rows.ok_or_else(|| damaged("it has an unknown tile"))?).map_err(|error| damaged(&error.to_string()))
}

pub(super) fn damaged(how: &str) -> Problem {
    Problem::new(format!("this link is damaged: {how}")).help("copy it again, with nothing added or changed")
}
