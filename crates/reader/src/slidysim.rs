//! Slidysim's replay links, which hold a whole solve: JSON, packed by zlib, in base64. None is ever fetched.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use puzzle::{Board, Route, Size};
use serde_json::{Value, json};

use crate::{Found, ReadError, Source, moves::undo};

/// What one link may unpack to. The longest route that is read, with all its times, takes under half of it.
pub const MOST_UNPACKED_BYTES: usize = 2 << 20;

const ADDRESS: &str = "https://slidysim.github.io/replay";
/// A list of this many items is the long form, whose solve is packed a second time.
const LONG_FORM_ITEMS: usize = 10;

/// The link that replays `route` on `board`. `times` has each move's time in milliseconds.
pub fn link(board: Board, route: &Route, times: &[u32]) -> String {
    // Slidysim's clock starts with the first move.
    let start = times.first().copied().unwrap_or(0);
    let times: Vec<u32> = times.iter().map(|time| time.saturating_sub(start)).collect();
    let took = times.last().copied().unwrap_or(0).max(1);
    let pace = route.len() as u64 * 1_000_000 / u64::from(took);
    let replay = json!([route, pace, board, times]).to_string();
    let packed = STANDARD.encode(compress_to_vec_zlib(replay.as_bytes(), 9));
    format!("{ADDRESS}?r={}", utf8_percent_encode(&packed, NON_ALPHANUMERIC))
}

/// The packed part of a replay link, if the line has one.
pub(crate) fn packed_part(line: &str) -> Option<&str> {
    let (_, address) = line.split_once("slidysim")?;
    let (_, packed) = address.split_once("?r=").or_else(|| address.split_once("&r="))?;
    packed.split(|c: char| !c.is_ascii_alphanumeric() && !"%+/=".contains(c)).next()
}

fn unpack(packed: &str) -> Result<String, ReadError> {
    let zlib = STANDARD_NO_PAD.decode(packed.trim_end_matches('=')).map_err(|_| ReadError::DamagedLink)?;
    let bytes = decompress_to_vec_zlib_with_limit(&zlib, MOST_UNPACKED_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            ReadError::LinkTooLarge
        } else {
            ReadError::DamagedLink
        }
    })?;
    String::from_utf8(bytes).map_err(|_| ReadError::DamagedLink)
}

/// Reads a link's solve. `size` serves only if the link names neither a board nor a size.
pub(crate) fn read(packed: &str, size: Option<Size>) -> Result<Found, ReadError> {
    let json = unpack(&percent_decode_str(packed).decode_utf8_lossy())?;
    let items: Vec<Value> = serde_json::from_str(&json).map_err(|_| ReadError::DamagedLink)?;
    let text = |nth: usize| items.get(nth).and_then(Value::as_str).ok_or(ReadError::DamagedLink);
    if items.len() < LONG_FORM_ITEMS {
        let solution: Route = text(0)?.parse()?;
        let Some(board) = text(2).ok().filter(|board| !board.is_empty()) else {
            return undo(&solution, size);
        };
        return Ok(Found {
            board: board.parse()?,
            source: Source::Solution(solution),
            is_size_assumed: false,
        });
    }
    let solve = unpack(text(1)?)?;
    let solutions = solve.split(';').next().unwrap_or_default();
    if solutions.contains(',') {
        return Err(ReadError::Several(solutions.split(',').count()));
    }
    undo(&solutions.parse()?, stated_size(&items[0])?.or(size))
}

fn stated_size(about: &Value) -> Result<Option<Size>, ReadError> {
    let (Some(width), Some(height)) = (about["width"].as_u64(), about["height"].as_u64()) else {
        return Ok(None);
    };
    let size = Size::ALL.into_iter().find(|size| size.side() as u64 == width && width == height);
    size.map(Some).ok_or(ReadError::Shape { width: width as usize, height: height as usize })
}
