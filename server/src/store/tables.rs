//! Saving, finding and expiring tables.

use std::collections::{BTreeMap, HashMap};

use race::{
    Code, Millis, PlayerId, Race, RaceId, TableId,
    table::{Membership, Table, TableSummary},
};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError, owners, races,
    sql::{Rows, decode, encode, hex, parsed},
};

/// A player's list holds the tables that have raced latest, up to so many.
const MOST_LISTED: i64 = 20;

/// Whether a table is in a person's list, and the name that replaces theirs in its results.
type Listing = (i64, Option<String>);

/// Writes each table, unless this revision or a later one is stored. It says how many it wrote.
pub(super) async fn write(transaction: &mut AnyConnection, tables: &[&Table]) -> Result<usize> {
    // One statement may touch a row only once, and a fixed order keeps two from waiting for each other.
    let mut latest: BTreeMap<String, &Table> = BTreeMap::new();
    for &table in tables {
        let kept = latest.entry(table.code().to_string()).or_insert(table);
        *kept = std::cmp::max_by_key(*kept, table, |table| table.revision());
    }
    let mut rows = Rows::default();
    for (code, table) in &latest {
        rows.row().bind(table.id().to_string()).bind(code.clone()).bind(table.race().to_string());
        rows.bind(table.revision() as i64).bind(table.raced_at()).bind(i64::from(table.lasts()));
        rows.bind(table.host().map(hex)).bind(encode(&table.summary())).bind(encode(table));
    }
    let statement =
        "INSERT INTO tables (id, code, race, revision, raced_at, lasts, host, summary, state) VALUES {}
        ON CONFLICT (code) DO UPDATE SET race = excluded.race, revision = excluded.revision,
            raced_at = excluded.raced_at, lasts = excluded.lasts, host = excluded.host,
            summary = excluded.summary, state = excluded.state
        WHERE tables.id = excluded.id AND tables.revision < excluded.revision
        RETURNING code";
    let written: Vec<(String,)> = rows.fetch(statement, transaction).await?;
    let written: Vec<&Table> = written.iter().filter_map(|(code,)| latest.get(code).copied()).collect();
    write_people(transaction, &written).await?;
    Ok(written.len())
}

/// Writes only the rows that differ, since a crowd changes by a few people at a time.
async fn write_people(transaction: &mut AnyConnection, tables: &[&Table]) -> Result<()> {
    let statement = "SELECT table_id, player, listed, corrected_name FROM table_people WHERE table_id IN {}";
    let ids = Rows::list(tables.iter().map(|table| table.id().to_string()));
    let rows: Vec<(String, String, i64, Option<String>)> = ids.fetch(statement, transaction).await?;
    let mut stored: HashMap<(String, String), Listing> =
        rows.into_iter().map(|(table, player, listed, name)| ((table, player), (listed, name))).collect();

    let mut changed = Rows::default();
    for table in tables {
        let id = table.id().to_string();
        let mut corrected: HashMap<_, _> = table.corrected_names().collect();
        for (player, is_listed) in table.players() {
            let listing = (i64::from(is_listed), corrected.remove(&player).map(String::from));
            let person = (id.clone(), hex(player));
            if stored.remove(&person).as_ref() == Some(&listing) {
                continue;
            }
            if let Some(name) = &listing.1 {
                correct_name(transaction, table.code(), &person.1, name).await?;
            }
            changed.row().bind(person.0).bind(person.1).bind(listing.0).bind(listing.1);
        }
    }
    let statement = "INSERT INTO table_people (table_id, player, listed, corrected_name) VALUES {}
        ON CONFLICT (table_id, player) DO UPDATE
        SET listed = excluded.listed, corrected_name = excluded.corrected_name";
    changed.run(statement, transaction).await?;
    for (table, gone) in stored.into_keys() {
        let query = sqlx::query("DELETE FROM table_people WHERE table_id = $1 AND player = $2");
        query.bind(table).bind(gone).execute(&mut *transaction).await?;
    }
    Ok(())
}

/// The results outlive the table, so a name that the host has taken away must go from them too.
async fn correct_name(transaction: &mut AnyConnection, code: Code, player: &str, name: &str) -> Result<()> {
    for statement in [
        "UPDATE seats SET name = $1 WHERE player = $2 AND race IN (SELECT id FROM results WHERE code = $3)",
        "UPDATE hosts SET name = $1 WHERE player = $2 AND race IN (SELECT id FROM results WHERE code = $3)",
    ] {
        let query = sqlx::query(statement).bind(name.to_owned()).bind(player.to_owned());
        query.bind(code.to_string()).execute(&mut *transaction).await?;
    }
    Ok(())
}

impl Store {
    /// Stores a new race, and its table as being at it. `from` is the race that the table leaves, and the epoch in
    /// which this node of a cluster owns that.
    pub(crate) async fn insert_at_table(
        &self,
        race: &Race,
        table: &Table,
        from: Option<(RaceId, i64)>,
        now: Millis,
    ) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        if let Some((from, epoch)) = from {
            owners::hold(&mut transaction, from, epoch).await?;
        }
        races::insert(&mut transaction, race, now).await?;
        if write(&mut transaction, &[table]).await? == 0 {
            return Err(StoreError::TakenOver);
        }
        Ok(transaction.commit().await?)
    }

    /// Gives the table that has this code, as it was last stored.
    pub async fn table_at(&self, code: Code) -> Result<Option<Table>> {
        let query = sqlx::query_scalar("SELECT state FROM tables WHERE code = $1").bind(code.to_string());
        let state: Option<String> = query.fetch_optional(&self.reads).await?;
        state.as_deref().map(decode).transpose()
    }

    /// Finds the code behind a table's link. A table that has expired, or was never stored, has that of its first race.
    pub(crate) async fn code_of(&self, table: TableId) -> Result<Option<Code>> {
        let query = sqlx::query_scalar(
            "SELECT code FROM tables WHERE id = $1
             UNION ALL SELECT code FROM races WHERE id = $1 UNION ALL SELECT code FROM results WHERE id = $1",
        );
        let code: Option<String> = query.bind(table.to_string()).fetch_optional(&self.reads).await?;
        code.as_deref().map(parsed).transpose()
    }

    /// Lists the tables that a player can come back to, latest first.
    pub(crate) async fn tables_of(&self, player: PlayerId) -> Result<Vec<TableSummary>> {
        let query = sqlx::query_as(
            "SELECT summary, host FROM table_people JOIN tables ON id = table_id
             WHERE player = $1 AND listed = 1 ORDER BY raced_at DESC LIMIT $2",
        );
        let rows: Vec<(String, Option<String>)> =
            query.bind(hex(player)).bind(MOST_LISTED).fetch_all(&self.reads).await?;
        let summary = |(summary, host): (String, Option<String>)| {
            let mut summary: TableSummary = decode(&summary)?;
            summary.host.take_if(|_| host == Some(hex(player)));
            Ok(summary)
        };
        rows.into_iter().map(summary).collect()
    }

    /// Lists the codes of all the tables that remember a player.
    pub(crate) async fn codes_with(&self, player: PlayerId) -> Result<Vec<Code>> {
        let query = sqlx::query_scalar(
            "SELECT code FROM table_people JOIN tables ON id = table_id WHERE player = $1",
        );
        let codes: Vec<String> = query.bind(hex(player)).fetch_all(&self.reads).await?;
        codes.iter().map(|code| parsed(code)).collect()
    }

    pub(super) async fn export_tables(&self, player: PlayerId) -> Result<Vec<Membership>> {
        let mut memberships = Vec::new();
        for code in self.codes_with(player).await? {
            memberships.extend(self.table_at(code).await?.and_then(|table| table.membership(player)));
        }
        Ok(memberships)
    }

    /// Drops the tables at which nobody has raced since `before`, and those that do not last and whose lobby has
    /// expired. One whose race has changed since `unused_since` stays for now, since people may be at it.
    pub async fn expire_tables(&self, before: Millis, unused_since: Millis) -> Result<()> {
        loop {
            let query = sqlx::query_scalar(
                "SELECT id FROM tables
                 WHERE ((lasts = 1 AND raced_at < $1) OR (lasts = 0 AND raced_at < $2))
                     AND NOT EXISTS (SELECT 1 FROM races WHERE races.id = tables.race AND saved_at >= $2)
                 LIMIT 200",
            );
            let old: Vec<String> = query.bind(before).bind(unused_since).fetch_all(&self.reads).await?;
            if old.is_empty() {
                return Ok(());
            }
            let mut transaction = self.writes.begin().await?;
            Rows::list(old.clone()).run("DELETE FROM tables WHERE id IN {}", &mut transaction).await?;
            Rows::list(old).run("DELETE FROM table_people WHERE table_id IN {}", &mut transaction).await?;
            transaction.commit().await?;
        }
    }
}
