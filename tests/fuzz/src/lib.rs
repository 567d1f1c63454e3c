//! What the targets share.

use std::time::{Duration, Instant};

/// What `read` gives. It panics if that takes over 100 ms three times running, since once may be the machine's doing.
pub fn quickly<T>(read: impl Fn() -> T) -> T {
    let attempts = (0..3).map(|_| (Instant::now(), read()));
    let mut quick = attempts.filter(|(began, _)| began.elapsed() <= Duration::from_millis(100));
    quick.next().map(|(_, read)| read).expect("an input that is read within 100 ms")
}
