/// 128 bits from the operating system, for seeds, links and secrets.
pub fn bits() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the operating system has a source of randomness");
    u128::from_le_bytes(bytes)
}
