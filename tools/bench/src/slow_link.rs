//! A way to a local socket that is as slow as a network.

use std::{
    io::{self, Read, Write},
    net::TcpListener,
    os::unix::net::UnixStream,
    path::PathBuf,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

/// A round trip takes twice this. The timers of tokio are too coarse for it, so each way has threads of its own.
const EACH_WAY: Duration = Duration::from_millis(1);

fn pass_on(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static) {
    let (sender, on_the_way) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut bytes = vec![0; 64 << 10];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            sender.send((Instant::now() + EACH_WAY, bytes[..count].into())).ok();
        }
    });
    thread::spawn(move || {
        on_the_way.into_iter().try_for_each(|(due, bytes)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}

/// Gives a port on loopback that leads to the socket, for as long as the process lasts.
pub fn open(socket: PathBuf) -> io::Result<u16> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    thread::spawn(move || -> io::Result<()> {
        loop {
            let (near, far) = (listener.accept()?.0, UnixStream::connect(&socket)?);
            near.set_nodelay(true)?;
            pass_on(near.try_clone()?, far.try_clone()?);
            pass_on(far, near);
        }
    });
    Ok(port)
}
