//! Telling whoever started the server where to find it.

use std::io::{self, IsTerminal, Write};

use fast_qr::{ECL, QRBuilder};

use crate::{server::Server, store::Database};

pub fn announce(server: &Server, database: &Database, has_proxy: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Tilerace is at {}", server.local_url())?;
    writeln!(out, "Races are kept in {database}")?;
    let Some(url) = server.shared_url() else {
        let advice = if has_proxy {
            "Players reach it through your proxy."
        } else {
            "Only this machine can reach it. For phones, join a network and listen on 0.0.0.0."
        };
        return writeln!(out, "{advice}");
    };
    writeln!(out, "On a phone, open {url} or scan this:")?;
    let picture = QRBuilder::new(url).ecl(ECL::M).build().expect("a link is short").to_str();
    // Its own margin is too thin for some cameras.
    let margin = "█".repeat(picture.lines().next().unwrap_or_default().chars().count());
    let rows = [&margin[..]; 2].into_iter().chain(picture.lines().skip(1)).chain([&margin[..]]);
    // It is white on black whatever the terminal's theme, since not every camera reads an inverted code.
    let (colours, reset) = if out.is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    rows.into_iter().try_for_each(|row| writeln!(out, "{colours}███{row}███{reset}"))
}
