//! Tells which inputs are like those that cost too much.

use crate::check::trial::{RunConfig, TestCase, widest};

/// The size and the widest number of each input that cost too much.
#[derive(Default)]
pub struct Costly(Vec<(usize, u32)>);

impl Costly {
    pub fn add(&mut self, config: RunConfig, case: &TestCase) {
        self.0.push((config.size_of(case), widest(&case.input)));
    }

    /// Forgets those that this one, which was cheap, shows to have been costly for another reason.
    pub fn excuse(&mut self, config: RunConfig, case: &TestCase) {
        let (size, width) = (config.size_of(case), widest(&case.input));
        self.0.retain(|it| it.0 > size || it.1 > width);
    }

    /// Whether two of them are no larger than this one. One may be chance.
    pub fn has_like(&self, config: RunConfig, case: &TestCase) -> bool {
        let (size, width) = (config.size_of(case), widest(&case.input));
        self.0.iter().filter(|it| it.0 <= size && it.1 <= width).nth(1).is_some()
    }
}
