//! The memory under the tables.

use std::ops::{Deref, DerefMut};

/// Look-ups land anywhere in 100 MiB, so on Linux we ask for huge pages, which spare nearly every
/// one of them a walk through the page tables.
#[cfg(target_os = "linux")]
pub(super) struct Words(memmap2::MmapMut);

#[cfg(not(target_os = "linux"))]
pub(super) struct Words(Vec<u64>);

impl Words {
    #[cfg(target_os = "linux")]
    pub fn zeroed(words: usize) -> Self {
        let map =
            memmap2::MmapMut::map_anon(words * size_of::<u64>()).expect("there is memory for the tables");
        // Without them it is only slower.
        map.advise(memmap2::Advice::HugePage).ok();
        Self(map)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn zeroed(words: usize) -> Self {
        Self(vec![0; words])
    }
}

impl Deref for Words {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}
