//! Gives several programs, one after another, the same standard input.

use std::io::{self, Read, Write};
use std::process::ChildStdin;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

/// Ours is read only as far as a program takes it, so one that is endless or silent holds nothing up.
#[derive(Clone, Default)]
pub struct SharedInput {
    seen: Arc<Mutex<Vec<u8>>>,
    /// Whether the input has ended. Its lock is held while waiting for more.
    ended: Arc<Mutex<bool>>,
}

impl SharedInput {
    /// Feeds `pipe` from the start of the input, until either ends.
    pub fn feed(&self, mut pipe: ChildStdin) {
        let input = self.clone();
        thread::spawn(move || {
            let mut position = 0;
            while let Some(bytes) = input.seen_from(position).or_else(|| input.wait_for(position)) {
                if pipe.write_all(&bytes).is_err() {
                    return;
                }
                position += bytes.len();
            }
        });
    }

    fn seen_from(&self, position: usize) -> Option<Vec<u8>> {
        let seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        (position < seen.len()).then(|| seen[position..].to_vec())
    }

    fn wait_for(&self, position: usize) -> Option<Vec<u8>> {
        let mut ended = self.ended.lock().unwrap_or_else(PoisonError::into_inner);
        // The feeder of an earlier program may have read more in the meantime.
        if !*ended && self.seen_from(position).is_none() {
            let mut buffer = [0; 1 << 16];
            let count = io::stdin().read(&mut buffer).unwrap_or(0);
            self.seen.lock().unwrap_or_else(PoisonError::into_inner).extend(&buffer[..count]);
            *ended = count == 0;
        }
        self.seen_from(position)
    }
}
