//! Packs a maze into a link's `maze` value: a version, a dot and the compressed cells. `docs/web.md` has the format.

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
    puzzle::{Maze, Move, Tile},
};

const VERSION: u32 = 1;
/// The size of the header before the compressed cells, which holds their length and their CRC-32.
const HEADER_BYTES: usize = size_of::<u16>() + size_of::<u32>();
/// The size of the largest maze before compression, in bytes: two for its rows and columns, and one for each cell.
const MOST_UNPACKED: usize = 2 + Maze::MAX_SIDE * Maze::MAX_SIDE;
const COMPRESSION_LEVEL: u8 = 9;

/// Returns every kind of tile. A tile's index in this order is its code in a link.
fn tiles() -> impl Iterator<Item = Tile> {
    [Tile::Wall, Tile::Floor, Tile::Start].into_iter().chain(Move::all().map(Tile::Move))
}

pub(super) fn pack(maze: &Maze) -> String {
    let code = |cell| tiles().position(|tile| tile == maze.tile(cell)).expect("every tile has a code");
    let plain: Vec<_> =
        [maze.rows(), maze.columns()].into_iter().chain(maze.cells().map(code)).map(|byte| byte as u8).collect();
    // Looking for repeats can lengthen a jumble of moves. With Huffman codes alone a cell never takes over five bits.
    let cells =
        std::cmp::min_by_key(deflate::compress_to_vec(&plain, COMPRESSION_LEVEL), huffman_only(&plain), Vec::len);
    let bytes = [&(cells.len() as u16).to_be_bytes()[..], &crc32fast::hash(&cells).to_be_bytes(), &cells].concat();
    format!("{VERSION}.{}", BASE64URL_NOPAD.encode(&bytes))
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

pub(super) fn unpack(value: &str) -> Result<Maze, Problem> {
    let (version, text) = value.split_once('.').unwrap_or((value, ""));
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(newer @ 1..) => {
            return Err(Problem::new(format!("this link is version {newer}, and needs a newer maze-tac-toe"))
                .help(format!("this program reads version {VERSION}")));
        }
        _ if value.is_empty() => return Err(cut_short()),
        _ => return Err(damaged("its maze does not begin with a version, such as `1.`")),
    }
    if let Some(stray) = text.chars().find(|&letter| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)) {
        return Err(damaged(&format!("its maze has a stray `{}`", stray.escape_debug())));
    }
    let plain = inflate::decompress_to_vec_with_limit(&checked_cells(text)?, MOST_UNPACKED).map_err(|error| {
        if error.status == inflate::TINFLStatus::HasMoreOutput {
            Problem::new(format!("this link's maze is larger than the limit of {0}×{0}", Maze::MAX_SIDE))
        } else {
            damaged("its cells cannot be unpacked")
        }
    })?;
    maze_of(&plain)
}

/// Decodes the Base64 `text`, checks it against its header's length and checksum, and returns the compressed cells.
fn checked_cells(text: &str) -> Result<Vec<u8>, Problem> {
    let decode = |text: &str| BASE64URL_NOPAD.decode(text.as_bytes()).ok();
    let header = text.get(..BASE64URL_NOPAD.encode_len(HEADER_BYTES)).and_then(decode).ok_or_else(cut_short)?;
    let length = usize::from(u16::from_be_bytes([header[0], header[1]]));
    if text.len() < BASE64URL_NOPAD.encode_len(HEADER_BYTES + length) {
        return Err(cut_short());
    }
    decode(text)
        .map(|mut bytes| bytes.split_off(HEADER_BYTES))
        .filter(|cells| cells.len() == length && crc32fast::hash(cells).to_be_bytes() == header[2..])
        .ok_or_else(|| damaged("its maze does not match its check value"))
}

/// Builds a maze from its unpacked bytes: the number of rows, the number of columns, and a code for each tile.
fn maze_of(plain: &[u8]) -> Result<Maze, Problem> {
    let (columns, codes) = match plain {
        &[rows, columns @ 1..=u8::MAX, ref codes @ ..] if codes.len() == usize::from(rows) * usize::from(columns) => {
            (usize::from(columns), codes)
        }
        _ => return Err(damaged("its cells do not fill its rows")),
    };
    let row = |codes: &[u8]| codes.iter().map(|&code| tiles().nth(code.into())).collect::<Option<Vec<_>>>();
    let rows = codes.chunks(columns).map(row).collect::<Option<Vec<_>>>();
    Maze::new(&rows.ok_or_else(|| damaged("it has an unknown tile"))?).map_err(|error| damaged(&error.to_string()))
}

fn cut_short() -> Problem {
    Problem::new("this link is cut short: the end of its maze is missing").help("copy it again, to its very end")
}

pub(super) fn damaged(how: &str) -> Problem {
    Problem::new(format!("this link is damaged: {how}")).help("copy it again, with nothing added or changed")
}
