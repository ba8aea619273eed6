//! What phones and the server send each other.

use race::{
    Command, MemberId, Millis, Refusal, View,
    protocol::{ClientMessage, Poll, ServerMessage},
    scene::{Changes, Held, Polled},
    table::Order,
};

/// A phone gives each socket that it opens a new number.
pub type Socket = u32;

#[derive(Clone)]
pub enum ToServer {
    /// It carries the id of the tab that opens the socket.
    Open(Socket, Millis),
    Say(Socket, ClientMessage),
    Close(Socket),
    /// It carries the time by the phone's clock.
    Join(Millis),
    /// Its refusal goes to the client, as that of `submit_result` does.
    Command(Command),
    /// A button is pressed, and a refusal only shown.
    Press(Press),
    Poll(Poll),
    PollScene(Poll, Held),
}

#[derive(Clone, Debug)]
pub enum Press {
    Command(Command),
    Order(Order),
}

#[derive(Clone)]
pub enum ToPhone {
    Said(Socket, ServerMessage),
    /// It holds changes to a scene.
    Frame(Socket, String),
    Closed(Socket),
    Joined {
        asked: Millis,
        server: Millis,
        you: MemberId,
        view: Box<View>,
    },
    Answer(ServerMessage),
    Acted(Box<Changes>),
    Polled(Result<Vec<ServerMessage>, Refusal>),
    PolledScene(Result<Box<Polled>, Refusal>),
}

impl ToServer {
    /// The socket that carries it. A request and its answer have none.
    pub fn socket(&self) -> Option<Socket> {
        match *self {
            Self::Open(socket, _) | Self::Say(socket, _) | Self::Close(socket) => Some(socket),
            _ => None,
        }
    }
}

impl ToPhone {
    /// The socket that carries it. A request and its answer have none.
    pub fn socket(&self) -> Option<Socket> {
        match *self {
            Self::Said(socket, _) | Self::Frame(socket, _) | Self::Closed(socket) => Some(socket),
            _ => None,
        }
    }
}

/// A packet is from or for one load of one phone's page.
#[derive(Clone, Copy)]
pub struct Page {
    pub phone: usize,
    pub load: u32,
}

pub enum Packet {
    ToServer(Page, ToServer),
    ToPhone(Page, ToPhone),
}
