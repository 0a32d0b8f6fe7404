//! A maze as the value of `maze`: a version, a dot and the packed cells. `docs/web.md` has the format.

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
/// The bytes before the cells: their length, and their check value.
const HEADER: usize = size_of::<u16>() + size_of::<u32>();
const MOST_UNPACKED: usize = 2 + Maze::MAX_SIDE * Maze::MAX_SIDE;
const EFFORT: u8 = 9;

/// A tile's code is its place here.
fn tiles() -> impl Iterator<Item = Tile> {
    [Tile::Wall, Tile::Floor, Tile::Start].into_iter().chain(Move::all().map(Tile::Move))
}

pub(super) fn pack(maze: &Maze) -> String {
    let code = |cell| tiles().position(|tile| tile == maze.tile(cell)).expect("every tile has a code");
    let plain: Vec<_> =
        [maze.rows(), maze.columns()].into_iter().chain(maze.cells().map(code)).map(|byte| byte as u8).collect();
    // Looking for repeats can lengthen a jumble of moves. Without them a cell never takes over five bits.
    let cells = std::cmp::min_by_key(deflate::compress_to_vec(&plain, EFFORT), without_repeats(&plain), Vec::len);
    let bytes = [&(cells.len() as u16).to_be_bytes()[..], &crc32fast::hash(&cells).to_be_bytes(), &cells].concat();
    format!("{VERSION}.{}", BASE64URL_NOPAD.encode(&bytes))
}

fn without_repeats(plain: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(EFFORT.into(), 0, CompressionStrategy::HuffmanOnly as i32);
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
        _ if value.is_empty() => return Err(cut()),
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

fn checked_cells(text: &str) -> Result<Vec<u8>, Problem> {
    let decode = |text: &str| BASE64URL_NOPAD.decode(text.as_bytes()).ok();
    let header = text.get(..BASE64URL_NOPAD.encode_len(HEADER)).and_then(decode).ok_or_else(cut)?;
    let length = usize::from(u16::from_be_bytes([header[0], header[1]]));
    if text.len() < BASE64URL_NOPAD.encode_len(HEADER + length) {
        return Err(cut());
    }
    decode(text)
        .map(|mut bytes| bytes.split_off(HEADER))
        .filter(|cells| cells.len() == length && crc32fast::hash(cells).to_be_bytes() == header[2..])
        .ok_or_else(|| damaged("its maze does not match its check value"))
}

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

fn cut() -> Problem {
    Problem::new("this link is cut short: the end of its maze is missing").help("copy it again, to its very end")
}

pub(super) fn damaged(how: &str) -> Problem {
    Problem::new(format!("this link is damaged: {how}")).help("copy it again, with nothing added or changed")
}
