//! Which address a friend's phone should be given.

use std::{
    collections::VecDeque,
    fmt::Write,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    str::FromStr,
    sync::Mutex,
};

use api::{Invite, QrCode, Reach};
use axum::http::{HeaderMap, HeaderName, header};
use fast_qr::{ECL, QRBuilder};
use routes::Page;
use url::{Host, Url};

/// DNS allows no longer name. It also keeps a link within what a QR code holds.
const MOST_HOST_BYTES: usize = 253;
const INVITES_KEPT: usize = 32;

/// The address that players type: a scheme, a host and perhaps a port.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https") && has_sane_host(url));
        let url = url.ok_or("give a whole address, such as https://race.example.org")?;
        if url.as_str() != format!("{}/", origin(&url)) {
            return Err("the game is served from the root, so leave out any path, query or user");
        }
        Ok(Self(url))
    }
}

impl PublicUrl {
    pub(super) fn is_origin_of(&self, url: &Url) -> bool {
        self.0.origin() == url.origin()
    }
}

fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}

fn has_sane_host(url: &Url) -> bool {
    url.host_str().is_some_and(|host| host.len() <= MOST_HOST_BYTES)
}

/// Gives the origin of the page that made the request. Where none is named, the Host stands in.
/// It only shapes the answer to that same request, so it need not be trusted.
pub fn page_origin(headers: &HeaderMap) -> Option<Url> {
    let text = |name| headers.get(name)?.to_str().ok();
    let web_url = |text: &str| Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let scheme =
        if text(HeaderName::from_static("x-forwarded-proto")) == Some("https") { "https" } else { "http" };
    text(header::ORIGIN).and_then(web_url).or_else(|| web_url(&format!("{scheme}://{}", text(header::HOST)?)))
}

pub struct Links {
    public: Option<PublicUrl>,
    listening: SocketAddr,
    /// This is asked each time, since a laptop changes networks.
    network_address: fn() -> Option<Ipv4Addr>,
    /// The latest are kept, since a table asks for one link together and a QR code is slow to draw.
    invites: Mutex<VecDeque<Invite>>,
}

impl Links {
    pub fn new(public: Option<PublicUrl>, listening: SocketAddr) -> Self {
        Self { public, listening, network_address, invites: Mutex::default() }
    }

    /// Says where a browser on this machine finds the game.
    pub fn local(&self) -> String {
        if self.listening.ip().is_unspecified() {
            return format!("http://localhost:{}", self.listening.port());
        }
        format!("http://{}", self.listening)
    }

    /// Says where another device finds the game, if one can.
    pub fn shared(&self) -> Option<String> {
        let (site, reach) = self.site(None);
        (reach != Reach::ThisDevice).then_some(site)
    }

    /// Gives the public URL, else the page's own origin, and in place of localhost the network address.
    fn site(&self, page: Option<&Url>) -> (String, Reach) {
        let page = page.filter(|page| has_sane_host(page));
        let public = self.public.as_ref().map(|public| &public.0);
        if let Some(url) = public.or(page.filter(|page| reach(page) != Reach::ThisDevice)) {
            return (origin(url), reach(url));
        }
        match self.ip_for_others() {
            Some(ip) => (format!("http://{}", SocketAddr::new(ip, self.listening.port())), reach_of_ip(ip)),
            None => (page.map_or_else(|| self.local(), origin), Reach::ThisDevice),
        }
    }

    /// Gives the address at which other devices can reach the listener, if they can.
    fn ip_for_others(&self) -> Option<IpAddr> {
        let ip = self.listening.ip();
        if ip.is_unspecified() {
            return (self.network_address)().map(IpAddr::V4);
        }
        (!ip.is_loopback()).then_some(ip)
    }

    /// Gives the start of any link in the answer to this request.
    pub fn site_of(&self, request: &HeaderMap) -> String {
        self.site(page_origin(request).as_ref()).0
    }

    /// Makes a link to a page, for a player whose own page is at `origin`.
    pub fn invite(&self, origin: Option<&Url>, page: &Page) -> Invite {
        let (site, reach) = self.site(origin);
        let url = format!("{site}{page}");
        let invites = || self.invites.lock().expect("no holder panics");
        if let Some(known) = invites().iter().find(|known| known.url == url) {
            return known.clone();
        }
        let invite = Invite { qr: qr_code(&url), url, reach };
        let mut invites = invites();
        invites.truncate(INVITES_KEPT - 1);
        invites.push_front(invite.clone());
        invite
    }
}

fn reach(url: &Url) -> Reach {
    const HOME_SUFFIXES: [&str; 5] = [".local", ".lan", ".home", ".home.arpa", ".internal"];
    match url.host() {
        Some(Host::Ipv4(ip)) => reach_of_ip(ip.into()),
        Some(Host::Ipv6(ip)) => reach_of_ip(ip.into()),
        Some(Host::Domain(name)) if name != "localhost" && !name.ends_with(".localhost") => {
            let is_at_home = !name.contains('.') || HOME_SUFFIXES.iter().any(|suffix| name.ends_with(suffix));
            if is_at_home { Reach::ThisNetwork } else { Reach::Anywhere }
        }
        _ => Reach::ThisDevice,
    }
}

fn reach_of_ip(ip: IpAddr) -> Reach {
    if ip.is_loopback() || ip.is_unspecified() {
        return Reach::ThisDevice;
    }
    // Carriers and some VPNs use 100.64.0.0/10.
    let is_shared = |ip: Ipv4Addr| matches!(ip.octets(), [100, 64..128, ..]);
    let is_local = match ip {
        IpAddr::V4(ip) => ip.is_private() || ip.is_link_local() || is_shared(ip),
        IpAddr::V6(ip) => ip.is_unique_local() || ip.is_unicast_link_local(),
    };
    if is_local { Reach::ThisNetwork } else { Reach::Anywhere }
}

fn network_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    likeliest(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((&*interface.name, interface.is_oper_up(), ip)),
        IpAddr::V6(_) => None,
    }))
}

/// Picks the address that a phone on the same Wi-Fi is likeliest to reach, from (name, is up, address).
fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, bool, Ipv4Addr)>) -> Option<Ipv4Addr> {
    const VIRTUAL: [&str; 13] = [
        "docker",
        "br-",
        "bridge",
        "veth",
        "vEthernet",
        "virbr",
        "vmnet",
        "vboxnet",
        "tun",
        "utun",
        "wg",
        "tailscale",
        "zt",
    ];
    let drawbacks = |&(name, is_up, ip): &(&str, bool, Ipv4Addr)| {
        (VIRTUAL.iter().any(|prefix| name.starts_with(prefix)), !is_up, ip.is_link_local(), !ip.is_private())
    };
    interfaces.filter(|(.., ip)| !ip.is_loopback()).min_by_key(drawbacks).map(|(.., ip)| ip)
}

fn qr_code(url: &str) -> QrCode {
    let code = QRBuilder::new(url).ecl(ECL::M).build().expect("a link is short");
    let mut path = String::new();
    for y in 0..code.size {
        let mut x = 0;
        for stretch in code[y].chunk_by(|a, b| a.value() == b.value()) {
            if stretch[0].value() {
                write!(path, "M{x} {y}h{0}v1h-{0}z", stretch.len()).expect("a string takes any text");
            }
            x += stretch.len();
        }
    }
    QrCode { side: code.size, path }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(public: Option<&str>, listening: &str, page: &str) -> (String, Reach) {
        let links = Links {
            public: public.map(|url| url.parse().unwrap()),
            listening: listening.parse().unwrap(),
            network_address: || Some(Ipv4Addr::new(192, 168, 1, 20)),
            invites: Mutex::default(),
        };
        links.site(Some(&page.parse().unwrap()))
    }

    #[test]
    fn a_link_uses_the_public_url_then_the_page_then_the_network_address() {
        let any = "0.0.0.0:8080";
        for (public, listening, page, expected, reach) in [
            (
                Some("https://race.example.org/"),
                any,
                "http://localhost:8080",
                "https://race.example.org",
                Reach::Anywhere,
            ),
            (None, any, "https://game.example.org", "https://game.example.org", Reach::Anywhere),
            (None, any, "http://10.0.0.5:8080", "http://10.0.0.5:8080", Reach::ThisNetwork),
            (None, any, "http://laptop.local:8080", "http://laptop.local:8080", Reach::ThisNetwork),
            (None, any, "http://localhost:8080", "http://192.168.1.20:8080", Reach::ThisNetwork),
            (None, any, "http://[::1]:8080", "http://192.168.1.20:8080", Reach::ThisNetwork),
            (None, "127.0.0.1:8080", "http://localhost:8080", "http://localhost:8080", Reach::ThisDevice),
        ] {
            assert_eq!(site(public, listening, page), (expected.into(), reach));
        }
    }

    #[test]
    fn wi_fi_is_preferred_to_containers_and_tunnels() {
        let all =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.20")];
        let among =
            |count| likeliest(all[..count].iter().map(|(name, ip)| (*name, true, ip.parse().unwrap())));
        assert_eq!((among(4), among(1)), (Some(Ipv4Addr::new(192, 168, 1, 20)), None));
    }
}
