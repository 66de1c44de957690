//! The text of an input, which may be too long to hold beside its values.

use std::io::{self, Write};

pub trait Text {
    fn as_str(&self) -> &str;

    /// Gives the same bytes, and need not hold them all at once.
    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.as_str().as_bytes())
    }
}

impl Text for String {
    fn as_str(&self) -> &str {
        self
    }
}

impl Text for &str {
    fn as_str(&self) -> &str {
        self
    }
}
