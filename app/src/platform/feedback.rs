//! Quiet sounds and vibration, each if the player has left it on.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::feature;
use crate::preferences;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

#[derive(Clone, Copy)]
pub enum Cue {
    Slide,
    Count,
    Go,
    Done,
}

fn audio() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
}

/// Opening the audio device is slow, so it is done before the first move and not in it.
pub fn warm_up() {
    if preferences::now().sound {
        audio();
    }
}

pub fn cue(cue: Cue) {
    // Pitches in hertz, each note's length in seconds, and the vibration in milliseconds.
    let (pitches, length, buzz): (&[f32], f64, u32) = match cue {
        Cue::Slide => (&[330.0], 0.035, 6),
        Cue::Count => (&[440.0], 0.15, 20),
        Cue::Go => (&[880.0], 0.3, 60),
        Cue::Done => (&[523.0, 659.0, 784.0, 1047.0], 0.12, 80),
    };
    let preferences = preferences::now();
    if preferences.vibration && feature("vibrate").is_some() {
        window().navigator().vibrate_with_duration(buzz);
    }
    if let Some(audio) = preferences.sound.then(audio).flatten() {
        // Until the player has touched the page it stays suspended, and notes would pile up.
        if audio.state() != AudioContextState::Running {
            audio.resume().ok();
            return;
        }
        for (nth, &pitch) in (0..).zip(pitches) {
            note(&audio, pitch, audio.current_time() + f64::from(nth) * length * 0.7, length).ok();
        }
    }
}

fn note(audio: &AudioContext, pitch: f32, start: f64, length: f64) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.07, start)?.exponential_ramp_to_value_at_time(0.001, start + length)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
