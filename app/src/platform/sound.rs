//! Quiet notes, and vibration.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{document::has_touch, feature};

const VOLUME: f32 = 0.07;
/// How far through a note the next one starts.
const OVERLAP: f64 = 0.7;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Opens the audio device, and starts it if the browser lets it. Gives it only once it is running, since
/// notes would pile up before that.
pub fn open() -> Option<AudioContext> {
    let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())?;
    if audio.state() == AudioContextState::Running {
        return Some(audio);
    }
    audio.resume().ok();
    None
}

/// Plays notes of these pitches in hertz, one after another, each for `seconds`.
pub fn play(pitches: &[f32], seconds: f64) {
    let Some(audio) = open() else { return };
    for (nth, &pitch) in (0..).zip(pitches) {
        let start = audio.current_time() + f64::from(nth) * seconds * OVERLAP;
        note(&audio, pitch, start, start + seconds).ok();
    }
}

fn note(audio: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let tone = audio.create_oscillator()?;
    tone.frequency().set_value(pitch);
    let volume = audio.create_gain()?;
    volume.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

/// Whether the device can shake. A desk's browser has the call, and no motor.
pub fn can_vibrate() -> bool {
    feature("vibrate").is_some() && has_touch()
}

/// Shakes the device, if it can.
pub fn vibrate(ms: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(ms);
    }
}
