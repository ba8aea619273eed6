//! Messages are checked, and filled in.

use catalog::{Source, Value, made_up};

const ENGLISH: &str = "
moves = { $moves ->
    [0] no moves
   *[other] { $moves } moves
    [one] { $moves } move
}
won = { $name } won in { moves }.
";

fn english_form(number: i64) -> String {
    if number == 1 { "one" } else { "other" }.into()
}

fn won(translation: &str, moves: i64, plural_form: fn(i64) -> String) -> Result<String, String> {
    let catalog = Source::parse(translation)?.compile(&Source::parse(ENGLISH)?)?;
    Ok(catalog.format(1, &[Value::Text("Ada".into()), Value::Number(moves)], plural_form))
}

#[test]
fn a_number_chooses_its_own_variant_then_its_plural_form_then_the_default() {
    let said = [0, 1, 2].map(|moves| won(ENGLISH, moves, english_form).unwrap());
    assert_eq!(said, ["Ada won in no moves.", "Ada won in 1 move.", "Ada won in 2 moves."]);
    assert_eq!(won(ENGLISH, 2, |_| "few".into()).unwrap(), "Ada won in 2 moves.");
}

#[test]
fn a_translation_has_its_own_order_and_its_own_forms() {
    let russian =
        "moves = { $moves } { $moves ->\n [few] хода\n *[many] ходов\n}\nwon = { moves }{ \": \" }{ $name }";
    assert_eq!(won(russian, 3, |_| "few".into()).unwrap(), "3 хода: Ada");
}

#[test]
fn a_faulty_language_is_refused_with_the_key_and_the_cause() {
    for (text, cause) in [
        ("moves = { $moves }", "won is missing"),
        (
            "moves = { $moves }\nwon = { $name }",
            r#"won has the placeholders ["name"], and must have ["name", "moves"]"#,
        ),
        ("moves = { $count }", r#"moves has the placeholders ["count"], and must have ["moves"]"#),
        ("moves = a\nmoves = b", "moves is there twice"),
        ("moves = { other }", "moves: other is missing"),
        ("moves = { moves }", "moves: it quotes itself"),
        ("moves = { NUMBER($moves) }", "moves: functions and terms are not supported"),
        ("moves = a\nwon { $name }", r#"in the line "won { $name }""#),
    ] {
        let refusal = won(text, 1, english_form).unwrap_err();
        assert!(refusal.ends_with(cause), "{refusal}");
    }
}

#[test]
fn the_made_up_language_changes_every_letter_but_those_that_fill_a_placeholder() {
    let english = Source::parse(ENGLISH).unwrap();
    let catalog = made_up(english.compile(&english).unwrap());
    let said = catalog.format(1, &[Value::Text("Ada".into()), Value::Number(1)], english_form);
    assert_eq!(said, "Ada ŵóóñ ííñ 1 ɱóóṽéé.");
}

#[test]
fn one_message_can_be_said_by_its_key() {
    let english = Source::parse(ENGLISH).unwrap();
    assert_eq!(english.say("won", &[("moves", "3"), ("name", "Ada")]).unwrap(), "Ada won in 3 moves.");
    assert_eq!(english.say("won", &[("name", "Ada")]).unwrap_err(), "won needs a text for moves");
}
