//! Huge pages speed the large tables, but round the heap up by over 30 MiB.

/// Runs `work` with them on or off for the whole process. Where they began off, they stay off.
#[cfg(target_os = "linux")]
pub fn with_huge_pages<T>(wanted: bool, work: impl FnOnce() -> T) -> T {
    use std::sync::LazyLock;

    use rustix::thread::{disable_transparent_huge_pages as set_off, transparent_huge_pages_are_disabled};

    fn are_off() -> bool {
        transparent_huge_pages_are_disabled().unwrap_or(true)
    }
    static BEGAN_OFF: LazyLock<bool> = LazyLock::new(are_off);

    if *BEGAN_OFF {
        return work();
    }
    let were_off = are_off();
    set_off(!wanted).ok();
    let done = work();
    set_off(were_off).ok();
    done
}

#[cfg(not(target_os = "linux"))]
pub fn with_huge_pages<T>(_wanted: bool, work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::with_huge_pages;

    #[test]
    fn each_call_puts_back_what_it_found() {
        let are_off = || rustix::thread::transparent_huge_pages_are_disabled().unwrap();
        let began_off = are_off();
        let seen = with_huge_pages(false, || [are_off(), with_huge_pages(true, are_off), are_off()]);
        assert_eq!((seen, are_off()), ([true, began_off, true], began_off));
    }
}
