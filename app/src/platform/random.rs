//! Randomness that cannot be guessed.

use leptos::prelude::window;

/// Fresh bits from the system.
pub fn random_bits() -> u128 {
    let mut bytes = [0; 16];
    let filled = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser has it");
    u128::from_le_bytes(bytes)
}
