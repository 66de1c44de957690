//! Where the reader puts tops.

use super::Stretch;
use crate::arithmetic::Modulo;
use crate::mountain::tops::unpack;
use crate::{Error, Limit};

/// Takes the tops of one shape after another.
pub trait Sink {
    /// What it makes of one shape.
    type Output;

    /// The modulus, if a product of tops serves as well as the tops themselves.
    fn folds_modulo(&self) -> Option<Modulo>;
    fn push(&mut self, top: bool) -> Result<(), Limit>;
    fn push_stretch(&mut self, stretch: Stretch) -> Result<(), Limit>;
    /// Ends a shape; the next top starts another.
    fn finish(&mut self) -> Result<Self::Output, Error>;
}

impl Sink for Vec<bool> {
    type Output = Self;

    fn folds_modulo(&self) -> Option<Modulo> {
        None
    }

    fn push(&mut self, top: bool) -> Result<(), Limit> {
        Vec::push(self, top);
        Ok(())
    }

    fn push_stretch(&mut self, stretch: Stretch) -> Result<(), Limit> {
        self.extend(unpack(&stretch.words));
        Ok(())
    }

    fn finish(&mut self) -> Result<Self, Error> {
        Ok(std::mem::take(self))
    }
}
