//! Locking, for state that a check's threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one thread is reported there, and need not spread to the others.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
