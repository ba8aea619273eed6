//! The database: one race and its table, as text.

use race::{Code, Command, Event, PlayerId, Race, RaceId, Sitting, table::Table};

use crate::plan::Plan;

pub fn player(phone: usize) -> PlayerId {
    PlayerId([phone as u8; 16])
}

#[derive(Clone)]
pub struct Stored {
    race: String,
    table: String,
}

impl Stored {
    pub fn of(sitting: &Sitting) -> Self {
        let race = serde_json::to_string(sitting.race()).expect("a race is plain data");
        Self { race, table: serde_json::to_string(&sitting.own_table()).expect("a table is plain data") }
    }

    /// A new table's first lobby.
    pub fn first_lobby(plan: &Plan) -> Self {
        let race = Race::new(RaceId::from_random(1), Code::from_random(2), plan.terms.clone());
        let table = if plan.leading.is_some() {
            Table::led(&race, plan.epoch)
        } else {
            Table::open(&race, plan.epoch)
        };
        Self::lobby(Sitting::new(race, Some(table)), plan)
    }

    /// A lobby that the plan's players have joined, with its settings and its board.
    pub fn lobby(mut sitting: Sitting, plan: &Plan) -> Self {
        let joins = (0..plan.players.len()).map(|phone| Event::Command(player(phone), Command::Join(None)));
        let settings = Event::Command(player(0), Command::Configure(plan.terms.settings));
        for event in joins.chain([settings, Event::Dealt(plan.deal.clone())]) {
            sitting.apply(event, plan.epoch).answer.expect("a lobby takes these");
        }
        Self::of(&sitting)
    }

    pub fn load(&self) -> Sitting {
        let race = serde_json::from_str(&self.race).expect("a stored race can be read");
        Sitting::new(race, serde_json::from_str(&self.table).expect("a stored table can be read"))
    }
}
