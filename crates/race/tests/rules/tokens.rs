use std::collections::HashSet;

use race::{Animal, Colour, MemberId, Name, PlayerId, Token};

const FOX: Token = Token { animal: Animal::Fox, colour: Colour::Orange };

fn kinds<T: Eq + std::hash::Hash>(tokens: &[Token], of: fn(&Token) -> T) -> usize {
    tokens.iter().map(of).collect::<HashSet<_>>().len()
}

#[test]
fn those_who_all_want_one_token_are_told_apart() {
    let tokens = Token::told_apart([FOX; 240]);
    assert_eq!(tokens[0], FOX);
    assert_eq!(kinds(&tokens[..10], |token| token.colour), 10);
    assert_eq!(kinds(&tokens[..24], |token| token.animal), 24);
    assert_eq!(kinds(&tokens, |token| *token), 240);
    assert!(tokens.iter().all(|token| token.animal != Animal::Robot));
}

#[test]
fn a_newcomer_changes_nobodys_token() {
    let wishes: Vec<Token> = (0..40).map(|nth| Token::of_name(&format!("Player {nth}"))).collect();
    let all = Token::told_apart(wishes.clone());
    for count in 0..wishes.len() {
        assert_eq!(Token::told_apart(wishes[..count].to_vec()), all[..count]);
    }
}

#[test]
fn a_made_up_name_has_its_animal_where_an_old_phone_has_a_picture_of_it() {
    let names = (0..24).map(|animal| Name::friendly(PlayerId([animal; 16])).to_string());
    let animal_of =
        |ending| names.clone().find(|name| name.ends_with(ending)).map(|name| Token::of_name(&name).animal);
    let found = ["Owl", "Puffin", "Koala", "Hare"].map(animal_of);
    assert_eq!(found, [Animal::Owl, Animal::Penguin, Animal::Koala, Animal::Hare].map(Some));
    assert_ne!(Token::of_name("Mr Robot").animal, Animal::Robot);
    assert_eq!([Animal::Owl, Animal::Buffalo, Animal::Robot].map(Animal::emoji), ["🦉", "🐃", "🤖"]);
}

#[test]
fn only_a_computer_is_a_robot_and_a_ghost_has_its_senders_token() {
    let at = |name, is_person, chosen| Token::at_race(&[(MemberId(0), name, is_person)], &|_| chosen)[0].1;
    assert_eq!(at("Computer 3", false, Some(FOX)), Token::COMPUTER);
    assert_ne!(at("Computer 3", true, None).animal, Animal::Robot);
    assert_eq!(at("Ada’s ghost", false, None), Token::of_name("Ada"));
    assert_eq!(at("Ada’s ghost", false, Some(FOX)), FOX);
    assert_eq!(kinds(&Token::told_apart([Token::COMPUTER; 5]), |token| token.colour), 5);
}

#[test]
fn a_token_is_written_in_words() {
    let json = r#"{"animal":"fox","colour":"orange"}"#;
    assert_eq!(serde_json::to_string(&FOX).unwrap(), json);
    assert_eq!(serde_json::from_str::<Token>(json).unwrap(), FOX);
    assert!(serde_json::from_str::<Token>(&json.replace("fox", "wolf")).is_err());
}
