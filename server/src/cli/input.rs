//! A batch of boards, from a stream that any program may have written.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use puzzle::Board;
use reader::{Options, Reader};

use super::{
    complain,
    reading::{assumption, explain},
};

const MOST_LINE_BYTES: usize = 64 << 10;
/// The reader can look ahead only within what one read has brought.
const BUFFER_BYTES: usize = 1 << 20;

/// A board, or a message that names the line and the cause.
pub type Entry = Result<Board, String>;

fn entry(reader::Entry { first_line, last_line, found }: reader::Entry, options: Options) -> Entry {
    let place = || {
        if first_line == last_line {
            format!("line {first_line}")
        } else {
            format!("lines {first_line} to {last_line}")
        }
    };
    let found = found.map_err(|cause| format!("{}: {}", place(), explain(&cause, options)))?;
    if let Some(assumption) = assumption(&found) {
        complain(&format!("{}: {assumption}", place()));
    }
    Ok(found.board)
}

/// Hands over each board as soon as it is whole, until the stream ends or `take` gives `None`.
pub fn read_boards(
    stream: impl Read,
    options: Options,
    mut take: impl FnMut(Entry) -> Option<()>,
) -> io::Result<()> {
    // Windows often writes UTF-16, which a byte order mark announces.
    let stream = BufReader::with_capacity(BUFFER_BYTES, DecodeReaderBytesBuilder::new().build(stream));
    let mut lines = Lines { stream, after_return: false };
    let mut reader = Reader::new(options);
    let mut arrived: Vec<String> = Vec::new();
    for number in 1.. {
        let line = lines.next()?;
        let is_too_long = line.as_ref().is_some_and(|line| line.len() > MOST_LINE_BYTES);
        if let Some(line) = &line {
            arrived.push(if is_too_long { String::new() } else { String::from_utf8_lossy(line).into() });
            if !is_too_long && lines.has_another() {
                continue;
            }
        }
        let mut read = reader.read(&arrived.iter().map(String::as_str).collect::<Vec<_>>());
        arrived.clear();
        if is_too_long || line.is_none() {
            read.extend(reader.end());
        }
        let refusal = is_too_long.then(|| Err(format!("line {number}: a line may have at most 64 KiB")));
        let mut entries = read.into_iter().map(|read| entry(read, options)).chain(refusal);
        if entries.try_for_each(&mut take).is_none() || line.is_none() {
            break;
        }
    }
    Ok(())
}

/// Lines that end in LF, CRLF or CR.
struct Lines<R> {
    stream: BufReader<R>,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    /// Whether another whole line has arrived, so that [`next`](Self::next) will not wait.
    fn has_another(&self) -> bool {
        let buffer = self.stream.buffer();
        let rest = buffer.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(buffer);
        rest.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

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
