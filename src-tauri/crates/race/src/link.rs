//! One end of a connection between a room and a player. It never blocks.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::protocol::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Break {
    /// The peer has gone, or does not keep up.
    Gone,
    /// A frame was too long, or no message.
    Rubbish,
}

pub(crate) type Link<In, Out> = Box<dyn Wire<In, Out>>;

pub(crate) trait Wire<In, Out>: Send {
    /// A failure shows at the next [`receive`](Self::receive).
    fn send(&mut self, message: Out);

    /// The next message, if a whole one has come.
    fn receive(&mut self) -> Result<Option<In>, Break>;

    fn is_remote(&self) -> bool {
        false
    }

    /// Sends what is left and throws away what comes. Tells whether the peer has hung up too.
    fn wind_down(&mut self) -> bool {
        true
    }
}

/// Both ends of a connection within this program.
pub(crate) fn pair<In: Message, Out: Message>() -> (Link<In, Out>, Link<Out, In>) {
    let ((to_near, near), (to_far, far)) = (mpsc::channel(), mpsc::channel());
    (Box::new((near, to_far)), Box::new((far, to_near)))
}

impl<In: Message, Out: Message> Wire<In, Out> for (Receiver<In>, Sender<Out>) {
    fn send(&mut self, message: Out) {
        drop(self.1.send(message));
    }

    fn receive(&mut self) -> Result<Option<In>, Break> {
        match self.0.try_recv() {
            Err(TryRecvError::Disconnected) => Err(Break::Gone),
            message => Ok(message.ok()),
        }
    }
}
