//! Reading addresses, and listening on them.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use ipnet::IpNet;
use tokio::net::TcpListener;

use super::Failure;

pub fn network(text: &str) -> Result<IpNet, &'static str> {
    let parsed = text.trim().parse().or_else(|_| text.trim().parse().map(|ip: IpAddr| ip.into()));
    parsed.map_err(|_| "give an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let on = |ip: Ipv4Addr, port: &str| port.parse().ok().map(|port: u16| SocketAddr::from((ip, port)));
    let parsed = match text.strip_prefix("localhost:") {
        Some(port) => on(Ipv4Addr::LOCALHOST, port),
        None => text.parse().ok().or_else(|| on(Ipv4Addr::UNSPECIFIED, text.trim_start_matches(':'))),
    };
    parsed.ok_or("give an IP address and a port up to 65535, such as 0.0.0.0:8080, or a port alone")
}

pub fn private_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.trim_start_matches(':').parse();
    port.map(|port: u16| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| address(text))
}

pub async fn bind(flag: &str, listen: SocketAddr) -> Result<TcpListener, Failure> {
    TcpListener::bind(listen).await.map_err(|error| cannot_listen(flag, listen, &error))
}

fn cannot_listen(flag: &str, listen: SocketAddr, error: &io::Error) -> Failure {
    let other_port = SocketAddr::new(listen.ip(), if listen.port() == 8081 { 8082 } else { 8081 });
    Failure::CannotRun(match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("port {} is in use: stop what is using it, or add {flag} {other_port}", listen.port())
        }
        io::ErrorKind::PermissionDenied if matches!(listen.port(), 80 | 443) => format!(
            "this user may not listen on {listen}: run it as a service, as the manual says, or try {flag} {other_port}"
        ),
        io::ErrorKind::PermissionDenied => {
            format!("this user may not listen on {listen}: try {flag} {other_port}")
        }
        io::ErrorKind::AddrNotAvailable => {
            format!("{} is not an address of this machine: try {flag} 0.0.0.0:{}", listen.ip(), listen.port())
        }
        _ => format!("cannot listen on {listen} ({error}): choose another address with {flag}"),
    })
}
