//! The journal in IndexedDB. Each function is one transaction, so tabs can share it.

use std::collections::HashMap;

use api::JournalCopy;
use journal::{Entry, EntryId, Summary};
use race::Code;

use crate::platform::{
    database::{Transaction, Unusable},
    random::random_bits,
};

const NAME: &str = "tilerace.journal.1";
/// Each entry's JSON, by its id.
const ENTRIES: &str = "entries";
/// A summary's line for each change of an entry, in numbered pages. A few long texts are read far faster than many
/// records, and a tab need read only what has been added.
const PAGES: &str = "pages";
/// The ids of the entries that the server's copy may lack.
const UNSENT: &str = "unsent";
const NOTES: &str = "notes";
/// This note is a random text, which tells a journal from the one that was here before a deletion.
const EDITION: &str = "edition";
/// This note names the server's copy, and the revision of it that has been taken in.
const REACHED: &str = "reached";
const STORES: &[&str] = &[ENTRIES, PAGES, UNSENT, NOTES];
const PAGE_BYTES: usize = 16 << 10;

async fn reading() -> Result<Transaction, Unusable> {
    Transaction::begin(NAME, STORES, false).await
}

async fn writing() -> Result<Transaction, Unusable> {
    Transaction::begin(NAME, STORES, true).await
}

fn page_key(nth: usize) -> String {
    format!("{nth:08}")
}

fn decode(json: &str) -> Option<Entry> {
    json::read(json.as_bytes()).ok()
}

fn ids_of(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.summary.id.to_string()).collect()
}

async fn append(shelf: &Transaction, summaries: impl Iterator<Item = Summary>) -> Result<(), Unusable> {
    let pages = shelf.keys(PAGES, u32::MAX).await?.len();
    if pages == 0 {
        shelf.put(NOTES, EDITION, &Code::from_random(random_bits()).to_string())?;
    }
    let mut nth = pages.saturating_sub(1);
    let mut page = shelf.get(PAGES, &page_key(nth)).await?.unwrap_or_default();
    for summary in summaries {
        if page.len() >= PAGE_BYTES {
            shelf.put(PAGES, &page_key(nth), &std::mem::take(&mut page))?;
            nth += 1;
        }
        page += &format!("{summary}\n");
    }
    shelf.put(PAGES, &page_key(nth), &page)
}

/// Gives the entries that were new or have changed.
async fn merge_into(shelf: &Transaction, entries: &[Entry]) -> Result<Vec<Entry>, Unusable> {
    let mut changed: Vec<Entry> = Vec::new();
    let mut places: HashMap<EntryId, usize> = HashMap::new();
    for (entry, stored) in entries.iter().zip(shelf.get_each(ENTRIES, &ids_of(entries)).await?) {
        if let Some(&place) = places.get(&entry.summary.id) {
            changed[place] = changed[place].clone().merge(entry.clone());
            continue;
        }
        let stored = stored.as_deref().and_then(decode);
        let merged = stored.iter().cloned().fold(entry.clone(), Entry::merge);
        if stored.as_ref() != Some(&merged) {
            places.insert(entry.summary.id, changed.len());
            changed.push(merged);
        }
    }
    for entry in &changed {
        shelf.put(ENTRIES, &entry.summary.id.to_string(), &json::write(entry).expect("it is plain data"))?;
    }
    if !changed.is_empty() {
        append(shelf, changed.iter().map(|entry| entry.summary)).await?;
    }
    Ok(changed)
}

/// Merges in all of these entries or none, and says how many were new or have changed.
pub async fn merge(entries: &[Entry]) -> Result<usize, Unusable> {
    let shelf = writing().await?;
    let changed = merge_into(&shelf, entries).await?;
    ids_of(&changed).iter().try_for_each(|id| shelf.put(UNSENT, id, ""))?;
    shelf.commit().await?;
    Ok(changed.len())
}

/// The entry at each of these ids.
pub async fn get(ids: &[EntryId]) -> Result<Vec<Option<Entry>>, Unusable> {
    let keys: Vec<String> = ids.iter().map(EntryId::to_string).collect();
    let stored = reading().await?.get_each(ENTRIES, &keys).await?;
    Ok(stored.iter().map(|json| decode(json.as_ref()?)).collect())
}

pub async fn clear() -> Result<(), Unusable> {
    let shelf = writing().await?;
    STORES.iter().try_for_each(|store| shelf.clear(store))?;
    shelf.commit().await
}

/// How far the summaries have been read.
#[derive(Clone, Default)]
pub struct Bookmark {
    pub edition: Option<String>,
    page: usize,
    bytes: usize,
}

/// Reads the summaries after a bookmark, or all of them if it is of another edition.
pub async fn read_on(bookmark: &Bookmark) -> Result<(Vec<Summary>, Bookmark), Unusable> {
    let shelf = reading().await?;
    let edition = shelf.get(NOTES, EDITION).await?;
    let start = if edition == bookmark.edition { bookmark.clone() } else { Bookmark::default() };
    let pages = shelf.get_from(PAGES, &page_key(start.page)).await?;
    let lines = pages.concat();
    let summaries =
        lines.get(start.bytes..).unwrap_or_default().lines().filter_map(Summary::from_line).collect();
    let page = start.page + pages.len().saturating_sub(1);
    Ok((summaries, Bookmark { edition, page, bytes: pages.last().map_or(0, String::len) }))
}

/// Gives the revision of this copy that has been taken in. If it is another copy than the last, or the server has gone
/// back to a backup, then everything must be traded again.
pub async fn begin_trading(copy: JournalCopy) -> Result<u64, Unusable> {
    let shelf = writing().await?;
    let note = shelf.get(NOTES, REACHED).await?;
    let reached = note.and_then(|note| json::read::<(Code, u64)>(note.as_bytes()).ok());
    if let Some((_, revision)) = reached.filter(|&(id, revision)| id == copy.id && revision <= copy.revision)
    {
        return Ok(revision);
    }
    shelf.keys(ENTRIES, u32::MAX).await?.iter().try_for_each(|id| shelf.put(UNSENT, id, ""))?;
    note_reached(&shelf, copy.id, 0)?;
    shelf.commit().await?;
    Ok(0)
}

fn note_reached(shelf: &Transaction, copy: Code, revision: u64) -> Result<(), Unusable> {
    shelf.put(NOTES, REACHED, &json::write(&(copy, revision)).expect("it is plain data"))
}

/// Some of the entries that the server may lack.
pub async fn unsent(most: usize) -> Result<Vec<Entry>, Unusable> {
    let shelf = reading().await?;
    let ids = shelf.keys(UNSENT, most as u32).await?;
    Ok(shelf.get_each(ENTRIES, &ids).await?.iter().filter_map(|json| decode(json.as_ref()?)).collect())
}

/// Notes that the server has the entries that were `sent`, unless they have changed since, and merges in its own.
pub async fn end_trade(sent: &[Entry], received: &[Entry], copy: Code, reached: u64) -> Result<(), Unusable> {
    let shelf = writing().await?;
    let ids = ids_of(sent);
    for ((entry, id), stored) in sent.iter().zip(&ids).zip(shelf.get_each(ENTRIES, &ids).await?) {
        if stored.as_deref().and_then(decode).as_ref() == Some(entry) {
            shelf.delete(UNSENT, id)?;
        }
    }
    merge_into(&shelf, received).await?;
    note_reached(&shelf, copy, reached)?;
    shelf.commit().await
}
