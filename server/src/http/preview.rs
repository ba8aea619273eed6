//! What a chat shows for a link.
//!
//! A preview says only what the link's holder would be shown anyway. A short code can be guessed, so it is
//! never looked up here, where no guess is counted.

use std::time::Duration;

use race::{Ghost, Name, Occasion, View};
use routes::{Page, Section};
use tokio::time::timeout;

use super::site::Site;

/// A player who opens the link waits for the same answer, so a slow look-up is given up.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Debug, PartialEq)]
pub struct Preview {
    title: String,
    /// With none, the page keeps the game's own description.
    description: Option<String>,
}

impl Preview {
    /// What can be said of any link in a section.
    pub fn of_section(section: Option<Section>) -> Self {
        let title = match section {
            Some(Section::Race) => "Race me at Tilerace!",
            Some(Section::Ghost) => "Beat my run at Tilerace!",
            Some(Section::Daily) => "Today’s board at Tilerace",
            Some(Section::Board) => "Can you solve this board?",
            _ => "Tilerace",
        };
        Self { title: title.into(), description: None }
    }

    /// Whether [`Self::look_up`] may find more to say of this page.
    pub fn can_look_up(page: &Page) -> bool {
        matches!(page, Page::Race(_) | Page::Table(_) | Page::Ghost(_) | Page::Best(_))
    }

    /// What can be said of this race or challenge, if it is found in good time.
    pub async fn look_up(site: &Site, page: &Page) -> Option<Self> {
        let finding = async {
            match *page {
                Page::Race(id) => Self::of_race(&site.races.read(id).await.ok()?.view()),
                // A chat keeps a preview for good, while the link goes on from race to race.
                Page::Table(id) => Self::of_table(
                    &site.races.read(site.modes.table.follow(id).await.ok()?).await.ok()?.view(),
                ),
                Page::Ghost(id) => Some(Self::of_ghost(&site.store.ghost(id).await.ok()??.0)),
                Page::Best(id) => Some(Self::of_ghost(&site.store.best_solve(id).await.ok()??.0)),
                _ => None,
            }
        };
        timeout(PATIENCE, finding).await.ok()?
    }

    fn of_table(view: &View) -> Option<Self> {
        Some(Self {
            title: format!("{} invites you to a race", isolated(view.name(view.host?)?)),
            description: Some(format!(
                "A {} sliding puzzle. Same board, first in order wins.",
                view.settings.size
            )),
        })
    }

    fn of_race(view: &View) -> Option<Self> {
        // A daily attempt is closed to all but its player, and the other occasions invite nobody.
        if view.occasion != Occasion::Table {
            return None;
        }
        let Some(results) = view.results() else { return Self::of_table(view) };
        let mut firsts = results.standings.iter().filter(|standing| standing.place == Some(1));
        let first = firsts.next().filter(|_| firsts.next().is_none())?;
        let seat = view.seat(first.seat).filter(|seat| seat.person)?;
        if seat.name == Name::former().to_string() {
            return None;
        }
        let size = view.settings.size;
        Some(Self {
            title: format!("{} won in {}", isolated(&seat.name), seconds(first.finish?.time_ms)),
            description: Some(format!(
                "A {size} race of {}. See how it went, or join the next.",
                view.seats.len()
            )),
        })
    }

    fn of_ghost(ghost: &Ghost) -> Self {
        let name = isolated(&ghost.name.to_string());
        let practice = if ghost.practice.is_some() { ", in practice" } else { "" };
        Self {
            title: format!("{name} solved it in {}{practice}", seconds(ghost.log.last_time())),
            description: Some(format!(
                "A {} sliding puzzle. You get the same board: can you beat that?",
                ghost.deal.board.size()
            )),
        }
    }

    /// Writes the preview into the app's page. `site` is what every link starts with.
    pub fn fill_in(&self, html: &str, site: &str, page: Option<&Page>) -> String {
        let mut html = with_content(html, "og:title", &self.title);
        if let Some(description) = &self.description {
            html = with_content(&html, "og:description", description);
        }
        let path = page.map_or_else(|| "/".into(), Page::to_string);
        html = with_content(&html, "og:url", &format!("{site}{path}"));
        with_content(&html, "og:image", &format!("{site}/preview.png"))
    }
}

/// Sets what the `meta` tag of this property holds.
fn with_content(html: &str, property: &str, text: &str) -> String {
    let opening = format!(r#""{property}" content=""#);
    let Some((before, rest)) = html.split_once(&opening) else { return html.into() };
    let after = rest.split_once('"').map_or("", |(_, after)| after);
    let text = text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;");
    format!("{before}{opening}{text}\"{after}")
}

/// The marks keep a right-to-left name from turning its sentence round.
fn isolated(name: &str) -> String {
    if name.is_ascii() { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}

/// `24.48 s`, or `1:02.34` from a minute on. It is cut, and never rounded up.
fn seconds(ms: u32) -> String {
    let hundredths = ms / 10 % 100;
    match ms / 60_000 {
        0 => format!("{}.{hundredths:02} s", ms / 1_000),
        minutes => format!("{minutes}:{:02}.{hundredths:02}", ms / 1_000 % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_cut() {
        assert_eq!([24_489, 59_999, 62_349].map(seconds), ["24.48 s", "59.99 s", "1:02.34"]);
    }

    #[test]
    fn a_text_cannot_leave_its_tag_or_pass_for_another() {
        let html = r#"<meta property="og:title" content="x" /><meta property="og:url" content="/" />"#;
        let preview = Preview { title: r#""og:url" content="><b>&"#.into(), description: None };
        assert_eq!(
            preview.fill_in(html, "https://a.example", Some(&Page::Help)),
            concat!(
                r#"<meta property="og:title" content="&quot;og:url&quot; content=&quot;&gt;&lt;b&gt;&amp;" />"#,
                r#"<meta property="og:url" content="https://a.example/help" />"#
            )
        );
    }
}
