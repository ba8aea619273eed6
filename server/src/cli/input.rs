//! A batch of boards, from a stream that any program may have written.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use puzzle::{Board, BoardReader, ReadBoard};

const MOST_LINE_BYTES: usize = 64 << 10;

/// A board, or a message that names the line and the cause.
pub type Entry = Result<Board, String>;

fn entry(ReadBoard { first_line, last_line, board }: ReadBoard) -> Entry {
    board.map_err(|cause| {
        if first_line == last_line {
            format!("line {first_line}: {cause}")
        } else {
            format!("lines {first_line} to {last_line}: {cause}")
        }
    })
}

/// Hands over each board as soon as it is whole, until the stream ends or `take` gives `None`.
pub fn read_boards(stream: impl Read, mut take: impl FnMut(Entry) -> Option<()>) -> io::Result<()> {
    // Windows often writes UTF-16, which a byte order mark announces.
    let mut lines =
        Lines { stream: BufReader::new(DecodeReaderBytesBuilder::new().build(stream)), after_return: false };
    let mut reader = BoardReader::default();
    for number in 1.. {
        let line = lines.next()?;
        let entries: Vec<Entry> = match &line {
            None => reader.end().into_iter().map(entry).collect(),
            Some(line) if line.len() > MOST_LINE_BYTES => {
                let refusal = Err(format!("line {number}: a line may have at most 64 KiB"));
                [reader.end(), reader.line("")].concat().into_iter().map(entry).chain([refusal]).collect()
            }
            Some(line) => reader.line(&String::from_utf8_lossy(line)).into_iter().map(entry).collect(),
        };
        if entries.into_iter().try_for_each(&mut take).is_none() || line.is_none() {
            break;
        }
    }
    Ok(())
}

/// Lines that end in LF, CRLF or CR.
struct Lines<R> {
    stream: R,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// Keeps one byte more than a line may have, and drops the rest.
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in (&mut self.stream).bytes() {
            let byte = byte?;
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ => {
                    if line.len() <= MOST_LINE_BYTES {
                        line.push(byte);
                    }
                }
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
