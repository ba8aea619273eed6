//! The player behind one request, and all that the server functions may do for them.
//!
//! Each trait of [`api::backend`] is implemented in the module of its name.

mod players;
mod races;
mod results;

use std::sync::{Arc, OnceLock};

use api::{Invite, backend::Players};
use race::{Name, PlayerId, Refusal};
use routes::Page;
use url::Url;

use super::{cookie::Secret, site::Site, storing::Storing};
use crate::limits::Address;

/// Holds a player to their limits, and passes each call on to the part of the server whose job it is.
pub struct Visitor {
    pub site: Arc<Site>,
    pub storing: Storing,
    pub player: PlayerId,
    pub address: Address,
    /// The page that made the request is at this origin.
    pub origin: Option<Url>,
    /// This is set if the request makes the browser another player.
    pub new_secret: OnceLock<Secret>,
}

impl Visitor {
    fn check_name(&self, name: Option<&Name>) -> Result<(), Refusal> {
        if name.is_some_and(|name| name.chars() > self.name_limit()) {
            return Err(Refusal::NameTooLong);
        }
        Ok(())
    }

    /// Counts a call that costs the server much, against the same allowance as tries at a code.
    fn count_costly_call(&self) -> Result<(), Refusal> {
        self.site.gate.count_code_try(self.address).map_err(|_| Refusal::TooFast)
    }

    fn invite_to(&self, page: Page) -> Invite {
        self.site.links.invite(self.origin.as_ref(), &page)
    }
}
