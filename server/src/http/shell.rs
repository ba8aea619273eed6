//! Writes what is particular to one link into the app's page.

/// The app's page, as the build has made it for one language.
pub struct Shell(pub String);

impl Shell {
    /// Sets what the `meta` tag of this property holds.
    pub fn set_meta(&mut self, property: &str, text: &str) {
        self.replace_between(&format!(r#""{property}" content=""#), '"', text);
    }

    /// Sets the line that a guest reads while the app loads.
    pub fn set_invitation(&mut self, text: &str) {
        self.replace_between(r#"<span id="invitation">"#, '<', text);
    }

    fn replace_between(&mut self, opening: &str, closing: char, text: &str) {
        if let Some(start) = self.0.find(opening).map(|at| at + opening.len())
            && let Some(length) = self.0[start..].find(closing)
        {
            self.0.replace_range(start..start + length, &html_escape::encode_double_quoted_attribute(text));
        }
    }
}

#[test]
fn a_text_cannot_leave_its_place_or_pass_for_another() {
    let page = r#"<meta "og:title" content="x" /><meta "og:url" content="/" /><span id="invitation"></span>"#;
    let mut shell = Shell(page.into());
    shell.set_meta("og:title", r#""og:url" content="><b>&"#);
    shell.set_meta("og:url", "/help");
    shell.set_invitation("</span>");
    assert_eq!(
        shell.0,
        concat!(
            r#"<meta "og:title" content="&quot;og:url&quot; content=&quot;&gt;&lt;b&gt;&amp;" />"#,
            r#"<meta "og:url" content="/help" /><span id="invitation">&lt;/span&gt;</span>"#
        )
    );
}
