//! The flags that say where a server listens, which `serve` and `health` share.

use std::net::{Ipv4Addr, SocketAddr};

use url::Host;

use super::{Failure, listening::address, platform::PlatformArgs};

#[derive(clap::Args)]
pub struct PlaceArgs {
    /// An address and port, or a port alone [default: 0.0.0.0:8080, or port 443 with --domain]
    #[arg(long, env = "TILERACE_LISTEN", value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    pub platform: PlatformArgs,
    /// Serve HTTPS at this name, with a certificate from Let's Encrypt, whose terms you thereby accept
    #[arg(long, env = "TILERACE_DOMAIN", value_name = "NAME", value_parser = domain, help_heading = "HTTPS")]
    pub domain: Option<String>,
    /// With --domain, where plain HTTP is answered with a redirect
    #[arg(long, env = "TILERACE_REDIRECT_LISTEN", default_value = "0.0.0.0:80", value_name = "ADDR")]
    #[arg(value_parser = address, help_heading = "HTTPS")]
    pub redirect_listen: SocketAddr,
}

/// Reads a domain name, and forgives an address that was copied from a browser.
fn domain(text: &str) -> Result<String, &'static str> {
    let lower = text.trim().to_lowercase();
    let name =
        lower.trim_start_matches("https://").trim_start_matches("http://").trim_end_matches(['/', '.']);
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match Host::parse(name) {
        Ok(Host::Domain(name))
            if name.len() <= 253 && name.contains('.') && name.split('.').all(is_label) =>
        {
            Ok(name)
        }
        _ => Err("give one name that leads to this machine, such as race.example.org, with no port or path"),
    }
}

impl PlaceArgs {
    /// Says where the game is served.
    pub fn listen(&self) -> Result<SocketAddr, Failure> {
        let port = match (self.listen, &self.domain, self.platform.variable("PORT")) {
            (Some(listen), ..) => return Ok(listen),
            (None, Some(_), _) => 443,
            (None, None, None) => 8080,
            (None, None, Some(port)) => port.trim().parse().map_err(|_| {
                Failure::BadInput(
                    "the variable PORT must be a number up to 65535, or else add --listen".into(),
                )
            })?,
        };
        Ok((Ipv4Addr::UNSPECIFIED, port).into())
    }
}

#[test]
fn a_name_is_read_as_people_type_it() {
    for typed in ["race.example.org", " Race.Example.ORG. ", "https://race.example.org/"] {
        assert_eq!(domain(typed).as_deref(), Ok("race.example.org"));
    }
    assert_eq!(domain("bücher.example").as_deref(), Ok("xn--bcher-kva.example"));
    for typed in
        ["localhost", "10.0.0.1", "a.example:443", "a.example/race", "*.example.org", "a.org,b.org", ""]
    {
        assert!(domain(typed).is_err(), "{typed}");
    }
}
