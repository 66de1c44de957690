//! Strings that are records or commands, such as `"kim lee"` or `"U 2"`.

use super::describer::Describer;
use crate::import::fact::Place;

impl Describer<'_> {
    /// The form of the strings at `place`, if the examples show them to have parts.
    pub(super) fn record(&mut self, _place: &Place) -> Option<String> {
        None
    }
}
