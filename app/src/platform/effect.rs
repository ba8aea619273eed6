//! Starts Leptos's effects.

use leptos::{prelude::Effect, reactive::effect::EffectFunction};

/// Does what `Effect::new` does. That compiles a whole task for each closure, where this has one for them all,
/// which a first visit downloads once.
pub fn effect<T: 'static, Marker>(mut function: impl EffectFunction<T, Marker> + 'static) {
    let mut last = None;
    let boxed: Box<dyn FnMut()> = Box::new(move || last = Some(function.run(last.take())));
    Effect::new(boxed);
}
