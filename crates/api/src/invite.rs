use serde::{Deserialize, Serialize};

/// A race's link, as a friend's phone needs it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub url: String,
    pub reach: Reach,
    /// Drawn by the server, which spares the app an encoder.
    pub qr: QrCode,
}

/// Where a link works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Anywhere,
    ThisNetwork,
    ThisDevice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// In modules, without a margin.
    pub side: usize,
    /// The dark modules, as an SVG path to fill.
    pub path: String,
}
