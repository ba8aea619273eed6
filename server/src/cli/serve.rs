use std::{
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr},
};

use qrcode::{QrCode, render::unicode::Dense1x2};
use race::Terms;

use super::{Failure, tables::TableArgs};
use crate::{Config, PublicUrl, Server};

#[derive(clap::Args)]
pub struct Args {
    /// An address and port, or a port alone
    #[arg(long, env = "TILERACE_LISTEN", default_value = "0.0.0.0:8080", value_name = "ADDR", value_parser = address)]
    listen: SocketAddr,
    /// The address for shared links, such as https://race.example.org [default: the page's own]
    #[arg(long, env = "TILERACE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// How long a finish may take to arrive at no cost to its time
    #[arg(long, env = "TILERACE_ALLOWANCE_MS", default_value_t = Terms::default().allowance_ms, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=60_000))]
    allowance_ms: u32,
    /// A finish that averages more moves a second than this is unrated
    #[arg(long, env = "TILERACE_SPEED_LIMIT", default_value_t = Terms::default().speed_limit, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    speed_limit: u32,
    #[command(flatten)]
    tables: TableArgs,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let on = |ip: Ipv4Addr, port: &str| port.parse().ok().map(|port: u16| SocketAddr::from((ip, port)));
    let parsed = match text.strip_prefix("localhost:") {
        Some(port) => on(Ipv4Addr::LOCALHOST, port),
        None => text.parse().ok().or_else(|| on(Ipv4Addr::UNSPECIFIED, text.trim_start_matches(':'))),
    };
    parsed.ok_or("give an IP address and a port up to 65535, such as 0.0.0.0:8080, or a port alone")
}

fn cannot_listen(listen: SocketAddr, error: &io::Error) -> Failure {
    let other_port = SocketAddr::new(listen.ip(), if listen.port() == 8081 { 8082 } else { 8081 });
    Failure::CannotRun(match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("port {} is in use: stop what is using it, or add --listen {other_port}", listen.port())
        }
        io::ErrorKind::PermissionDenied => {
            format!("this user may not listen on {listen}: try --listen {other_port}")
        }
        io::ErrorKind::AddrNotAvailable => {
            format!(
                "{} is not an address of this machine: try --listen 0.0.0.0:{}",
                listen.ip(),
                listen.port()
            )
        }
        _ => format!("cannot listen on {listen} ({error}): choose another address with --listen"),
    })
}

fn announce(server: &Server) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Tilerace is at {}", server.local_url())?;
    let Some(url) = server.shared_url() else {
        return writeln!(
            out,
            "Only this machine can reach it. For phones, join a network and listen on 0.0.0.0."
        );
    };
    writeln!(out, "On a phone, open {url} or scan this:")?;
    let code = QrCode::new(url).expect("a link is short");
    let picture = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    // White on black whatever the terminal's theme, since not every camera reads an inverted code.
    let (colours, reset) = if out.is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    picture.lines().try_for_each(|line| writeln!(out, "{colours}{line}{reset}"))
}

#[tokio::main]
pub async fn run(args: Args) -> Result<(), Failure> {
    let terms = Terms { allowance_ms: args.allowance_ms, speed_limit: args.speed_limit, ..Terms::default() };
    let config =
        Config { listen: args.listen, public_url: args.public_url, terms, large_tables: args.tables.cache() };
    let server = Server::bind(config).await.map_err(|error| cannot_listen(args.listen, &error))?;
    // The game is served whether or not anybody reads this.
    announce(&server).ok();
    Ok(server.run().await?)
}
