//! A text of any number of boards, with whatever stands between them.

use puzzle::{Board, BoardError, Route};

use crate::{
    Found, Goal, Options, ReadError, Source,
    ahead::{as_row, is_header, too_large, wrapped_list},
    goal::opposite,
    line::{Line, classify},
    moves::{scramble, undo},
    rows::{Block, Rows},
    slidysim,
    tiles::{Tiles, not_a_tile},
    words::{self, Row},
};

/// The reader looks this many lines ahead at most.
const MOST_LINES_AHEAD: usize = 40;

/// A board or why there is none, and the lines that it was on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line that it starts on, counted from 1.
    pub first_line: usize,
    /// The line that it ends on.
    pub last_line: usize,
    /// What those lines were read as.
    pub found: Result<Found, ReadError>,
}

/// Reads every board of a whole text.
pub fn read_boards(text: &str, options: Options) -> Vec<Entry> {
    let text = text.replace("\r\n", "\n");
    let mut reader = Reader::new(options);
    let mut entries = reader.read(&text.split(['\n', '\r']).collect::<Vec<_>>());
    entries.extend(reader.end());
    entries
}

/// Reads a text that should hold one board. Whatever `Board`'s `FromStr` reads, this reads the same.
pub fn read_board(text: &str, options: Options) -> Result<Found, ReadError> {
    if let Ok(board) = text.parse::<Board>() {
        return of_tiles(board.tiles(), options).and_then(|found| check_size(found, options));
    }
    let entries = read_boards(text, options).into_iter().map(|entry| entry.found);
    let mut boards = entries.collect::<Result<Vec<_>, _>>()?;
    if boards.len() > 1 {
        return Err(ReadError::Several(boards.len()));
    }
    boards.pop().ok_or(BoardError::Squares(0).into())
}

fn of_tiles(tiles: &[u8], options: Options) -> Result<Found, ReadError> {
    Ok(Found { board: options.goal.board(tiles)?, source: Source::Tiles, is_size_assumed: false })
}

fn check_size(found: Found, options: Options) -> Result<Found, ReadError> {
    match options.size {
        Some(stated) if stated != found.board.size() => {
            Err(ReadError::OtherSize { stated, found: found.board.size() })
        }
        _ => Ok(found),
    }
}

/// Finds the boards in a text that arrives bit by bit, and gives each as soon as it is whole.
#[derive(Default)]
pub struct Reader {
    options: Options,
    /// The number of the line in hand.
    line: usize,
    rows: Rows,
    /// The entries that the call in hand will give.
    ready: Vec<Entry>,
    /// How many entries there have been.
    count: usize,
    /// The first title, as the fault that it is if no board ever comes.
    first_title: Option<Entry>,
    has_seen_title: bool,
    /// The line of the last entry, if that took just one.
    last_lone_line: Option<usize>,
    /// The last board that was written as tiles, whose solution may follow it.
    last_board: Option<Board>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Takes the next lines, and gives whatever they complete. Pass all the lines that have arrived, since a
    /// later one can show what an earlier one is. Call [`end`](Self::end) after the last.
    pub fn read(&mut self, lines: &[&str]) -> Vec<Entry> {
        let lines: Vec<String> = lines.iter().map(|line| words::plain(line)).collect();
        let mut rest = &lines[..];
        while !rest.is_empty() {
            self.line += 1;
            let taken = self.take(&rest[..rest.len().min(MOST_LINES_AHEAD)]);
            self.line += taken - 1;
            rest = &rest[taken..];
        }
        std::mem::take(&mut self.ready)
    }

    /// Gives what is left when the text ends or breaks off.
    pub fn end(&mut self) -> Vec<Entry> {
        self.end_rows();
        if self.count == 0 {
            self.ready.extend(self.first_title.take());
        }
        std::mem::take(&mut self.ready)
    }

    /// Deals with the first of `lines`, and says how many of them that took.
    fn take(&mut self, lines: &[String]) -> usize {
        let text = &lines[0];
        match self.classify(lines) {
            Line::Blank => {
                if self.rows.is_ended_by_blank(text) {
                    self.end_rows();
                }
            }
            Line::Rule => {}
            Line::Row(row) => self.take_row(row, lines),
            // One bad tile must not cut a list in two.
            Line::Text(word) if self.is_inside_list(lines) => {
                self.take_row(Row { words: vec![word], ..Row::default() }, lines);
            }
            Line::Text(word) => {
                self.end_rows();
                let is_prose = text.contains([':', '=']) || text.trim_end().ends_with(['.', '!', '?']);
                self.take_title(self.line, not_a_tile(&word.text), is_prose);
            }
            Line::Boards(boards) => return self.take_boards(boards, lines),
            Line::Moves { route, is_solution } => self.take_moves(route, is_solution),
            Line::Link(packed) => {
                self.end_rows();
                let found = match self.options.goal {
                    Goal::GapLast => slidysim::read(&packed, self.options.size),
                    Goal::GapFirst => Err(ReadError::LinkGoal),
                };
                self.give(self.line, self.line, found);
            }
        }
        1
    }

    /// Says what the first of `lines` is, in the light of the rows beside it.
    fn classify(&self, lines: &[String]) -> Line {
        let line = classify(&lines[0], self.count + 1);
        // A lone `l` among tiles is a mistyped 1, and no scramble.
        if let Line::Moves { route: Ok(route), .. } = &line
            && route.len() == 1
            && (!self.rows.is_empty() || lines.get(1).is_some_and(|next| as_row(next).is_some()))
            && let Some(word) = words::all(&words::rows(&lines[0])).next()
        {
            return Line::Text(word.clone());
        }
        // A `#` among tiles is the gap if that makes its row as long as the one beside it.
        if let Line::Row(cut) = &line
            && lines[0].contains('#')
            && let Some(whole) = as_row(&lines[0].replace('#', "_"))
            && whole.words.iter().all(|word| word.is_tile())
        {
            let next_width = || Some(as_row(lines.get(1)?)?.words.len());
            let width = self.rows.last_width().or_else(next_width);
            if width == Some(whole.words.len()) && width != Some(cut.words.len()) {
                return Line::Row(whole);
            }
        }
        line
    }

    /// Whether the first of `lines` has tiles of a list before it, and after it.
    fn is_inside_list(&self, lines: &[String]) -> bool {
        let is_tile = |next: &String| as_row(next).is_some_and(|row| row.words.len() == 1);
        let is_heading = lines[0].contains(':');
        self.rows.len() > 1 && self.rows.is_list() && !is_heading && lines.get(1).is_some_and(is_tile)
    }

    fn take_row(&mut self, row: Row, lines: &[String]) {
        if self.rows.is_list() && row.words.len() > 1 {
            self.end_rows();
        }
        if self.rows.is_empty() && is_header(&row, &lines[1..]) {
            return;
        }
        for block in self.rows.push(self.line, row) {
            self.give_block(block);
        }
    }

    fn take_boards(&mut self, boards: Vec<Result<Tiles, ReadError>>, lines: &[String]) -> usize {
        self.end_rows();
        if let Some((taken, tiles)) = wrapped_list(lines).or_else(|| too_large(lines)) {
            self.give_block(Block { first_line: self.line, last_line: self.line + taken - 1, tiles });
            return taken;
        }
        for tiles in boards {
            self.give_block(Block { first_line: self.line, last_line: self.line, tiles });
        }
        1
    }

    fn take_moves(&mut self, route: Result<Route, ReadError>, is_solution: bool) {
        self.end_rows();
        if let (Some(board), Ok(route)) = (self.last_board, &route) {
            let solves = |route: &Route| board.is_solved_by(route);
            if is_solution || solves(route) || solves(&opposite(route)) {
                self.last_board = None;
                return;
            }
        }
        let size = self.options.size;
        let found = route.and_then(|route| {
            if is_solution {
                undo(&route, size)
            } else {
                scramble(&route, size).or_else(|_| undo(&route, size))
            }
        });
        self.give(self.line, self.line, found);
    }

    /// A title is passed over. But in a plain list of one board a line, a stray word is a board gone wrong.
    fn take_title(&mut self, line: usize, fault: ReadError, is_prose: bool) {
        if !is_prose && !self.has_seen_title && self.last_lone_line == Some(line - 1) {
            return self.give(line, line, Err(fault));
        }
        self.has_seen_title = true;
        self.first_title.get_or_insert(Entry { first_line: line, last_line: line, found: Err(fault) });
    }

    fn end_rows(&mut self) {
        // A number by itself is a size, a count or a heading.
        let is_lone_number = self.rows.is_list() && self.rows.len() == 1;
        for block in self.rows.end() {
            match block.tiles {
                Err(fault) if is_lone_number => self.take_title(block.first_line, fault, false),
                _ => self.give_block(block),
            }
        }
    }

    fn give_block(&mut self, block: Block) {
        let found = block.tiles.and_then(|tiles| of_tiles(&tiles, self.options));
        self.give(block.first_line, block.last_line, found);
    }

    fn give(&mut self, first_line: usize, last_line: usize, found: Result<Found, ReadError>) {
        let found = found.and_then(|found| check_size(found, self.options));
        self.count += 1;
        self.last_lone_line = (first_line == last_line).then_some(last_line);
        self.last_board =
            found.as_ref().ok().filter(|found| found.source == Source::Tiles).map(|found| found.board);
        self.ready.push(Entry { first_line, last_line, found });
    }
}
