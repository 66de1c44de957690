//! The two-state loop: the recurrence as the module's documentation states it. O(n) additions.

use crate::arithmetic::Arithmetic;

/// The ways to tile a prefix of the shape.
pub struct Ways<A: Arithmetic> {
    arithmetic: A,
    /// Those that leave the next upward triangle free.
    pub free: A::Number,
    /// Those whose last downward triangle paired right.
    pub taken: A::Number,
}

impl<A: Arithmetic> Ways<A> {
    /// The one way to tile nothing.
    pub fn new(arithmetic: A) -> Self {
        Self { arithmetic, free: arithmetic.number(1), taken: arithmetic.number(0) }
    }

    /// Adds a downward triangle.
    #[inline]
    pub fn step(&mut self, top: bool) {
        // Any way so far may be followed by pairing right.
        self.arithmetic.add(&mut self.taken, &self.free);
        let any_way = &self.taken;
        // The free ways, already in `free`, may pair left; any way may stay alone, or pair up.
        self.arithmetic.add(&mut self.free, any_way);
        if top {
            self.arithmetic.add(&mut self.free, any_way);
        }
    }

    pub fn total(mut self) -> A::Number {
        self.arithmetic.add(&mut self.free, &self.taken);
        self.free
    }
}
