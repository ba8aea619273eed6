//! What this CPU can do beyond its architecture's baseline. All of the crate's `unsafe` is here.
#![allow(unsafe_code)]

/// Runs `work` compiled for the bit and vector instructions that the CPU has. Only what is inlined
/// into `work` gains, so hot code is marked `#[inline(always)]`.
#[inline(always)]
pub(super) fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_extensions<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        use std::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the CPU has just said that it has every feature that the function enables.
            return unsafe { with_extensions(work) };
        }
    }
    work()
}

/// Starts to bring a word into the cache.
#[inline(always)]
pub(super) fn prefetch(words: &[u64], index: usize) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has SSE, and a prefetch cannot fault, whatever its address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(words.as_ptr().wrapping_add(index).cast()) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (words, index);
}
