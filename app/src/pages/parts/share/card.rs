//! The picture that is shared. Its board is the goal, or lies face down, so it gives no board away.

use race::{Token, record::Kind};
use web_sys::HtmlCanvasElement;

use super::boast::Boast;
use crate::{
    platform::canvas::{Area, Canvas, Type},
    text,
    ui::token_ground,
};

/// Chats show this shape whole.
const WIDTH: u32 = 1_200;
const HEIGHT: u32 = 630;
const TRAY: Area = Area { x: 64.0, y: 92.0, width: 474.0, height: 474.0 };
const TEXT_X: f64 = 592.0;
const TEXT_WIDTH: f64 = 544.0;

// The picture leaves the device, so it has the dark theme's colours whatever the player's preferences.
const PAPER: &str = "#15131f";
const INK: &str = "#f4f0e8";
const SOFT: &str = "#aaa5bd";
const ON_TILE: &str = "#1e1b30";
const ROWS: [&str; 6] = ["#ff8552", "#ffd95a", "#62b8f6", "#efecfa", "#b673b0", "#509572"];

const LOUD: &str = "italic 900";

/// Draws the picture on an element, or else out of sight.
pub fn draw(boast: &Boast, on: Option<HtmlCanvasElement>) -> Option<Canvas> {
    let canvas = Canvas::new(on, WIDTH, HEIGHT)?;
    canvas.fill(Area { x: 0.0, y: 0.0, width: WIDTH.into(), height: HEIGHT.into() }, 0.0, PAPER);
    draw_flag(&canvas);
    draw_board(&canvas, boast);
    draw_words(&canvas, boast);
    Some(canvas)
}

fn square(x: f64, y: f64, side: f64) -> Area {
    Area { x, y, width: side, height: side }
}

/// A chequered finish line, along the top.
fn draw_flag(canvas: &Canvas) {
    const SIDE: u32 = 15;
    for column in 0..WIDTH / SIDE {
        canvas.fill(square((column * SIDE).into(), (column % 2 * SIDE).into(), SIDE.into()), 0.0, INK);
    }
}

/// A tile, or a button: a face over a darker edge.
fn draw_slab(canvas: &Canvas, area: Area, radius: f64, colour: &str) -> Area {
    let face = Area { height: area.height * 0.93, ..area };
    canvas.fill(area, radius, colour);
    canvas.fill(area, radius, "#1e1b3040");
    canvas.fill(face, radius, colour);
    face
}

fn draw_board(canvas: &Canvas, boast: &Boast) {
    const MARGIN: f64 = 12.0;
    canvas.fill(TRAY, 30.0, "#08070e");
    let side = boast.size.side();
    let step = (TRAY.width - 2.0 * MARGIN) / side as f64;
    for index in 0..side * side - 1 {
        let (row, column) = (index / side, index % side);
        let [x, y] =
            [(TRAY.x, column), (TRAY.y, row)].map(|(edge, nth)| edge + MARGIN + (nth as f64 + 0.035) * step);
        let tile = square(x, y, step * 0.93);
        if boast.time_ms.is_none() {
            canvas.fill(tile, step * 0.14, "#3a3556");
            continue;
        }
        let face = draw_slab(canvas, tile, step * 0.14, ROWS[row]);
        canvas.write_centred(
            &(index + 1).to_string(),
            face,
            Type { style: "800", size: step * 0.44, colour: ON_TILE },
        );
    }
}

fn draw_words(canvas: &Canvas, boast: &Boast) {
    let words = boast.words();
    let line = |y, height| Area { x: TEXT_X, y, width: TEXT_WIDTH, height };
    let after = |area: Area, width: f64| area.split(width).1;
    canvas.write(&words.brand, line(92.0, 40.0), Type { style: LOUD, size: 36.0, colour: SOFT });

    let mut headline = line(150.0, 84.0);
    if let Some(token) = boast.token.or_else(|| boast.name.as_deref().map(Token::of_name)) {
        let (mark, _) = headline.split(headline.height);
        canvas.fill(mark, 24.0, token_ground(token));
        let face = Type { style: "400", size: 54.0, colour: ON_TILE };
        canvas.write_centred(token.animal.emoji(), Area { y: mark.y + 4.0, ..mark }, face);
        headline = after(headline, mark.width + 18.0);
    }
    canvas.write(&words.headline, headline, Type { style: LOUD, size: 68.0, colour: INK });
    canvas.write(&words.big, line(248.0, 132.0), Type { style: LOUD, size: 128.0, colour: ROWS[1] });

    let figures = line(384.0, 44.0);
    let moves =
        canvas.write(&text::moves(boast.moves), figures, Type { style: "600", size: 36.0, colour: INK });
    if let Some(figure) = boast.figure {
        let colour = if figure.kind == Kind::Fewest { "#5ddc8f" } else { SOFT };
        canvas.write(
            &text::figure(figure),
            after(figures, moves + 28.0),
            Type { style: "800", size: 36.0, colour },
        );
    }
    if let Some(story) = &words.story {
        canvas.write(story, line(430.0, 40.0), Type { style: "400", size: 30.0, colour: SOFT });
    }
    let button = draw_slab(canvas, line(488.0, 78.0), 20.0, ROWS[0]);
    canvas.write_centred(&words.call, button, Type { style: LOUD, size: 36.0, colour: ON_TILE });
}
