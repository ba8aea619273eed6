use std::{
    io::{self, Read, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream},
    time::Duration,
};

use super::{Failure, place::PlaceArgs};

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    place: PlaceArgs,
}

fn is_alive(address: SocketAddr) -> io::Result<bool> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    Ok(&status == b"HTTP/1.1 200")
}

pub fn run(Args { place }: Args) -> Result<(), Failure> {
    let mut address = if place.domain.is_some() { place.redirect_listen } else { place.listen()? };
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    match is_alive(address) {
        Ok(true) => Ok(writeln!(io::stdout(), "Tilerace is alive at {address}")?),
        Ok(false) => Err(Failure::CannotRun(format!("what answers at {address} is not a healthy Tilerace"))),
        Err(error) => Err(Failure::CannotRun(format!("nothing answers at {address}: {error}"))),
    }
}
