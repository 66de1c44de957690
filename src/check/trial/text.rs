//! The text of a case, printed only for those who need it.

use std::fmt;
use std::io::{self, Write};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::model::{LineEnds, Text};
use crate::puzzle::{Input, InputFormat, Puzzle};

/// In bytes.
const EXCERPT: usize = 1 << 10;

#[derive(Clone)]
pub struct CaseText {
    format: Arc<dyn InputFormat>,
    input: Arc<Input>,
    line_ends: LineEnds,
    whole: OnceLock<String>,
}

impl CaseText {
    /// It is `given`, or else what the puzzle prints, with these line ends.
    pub fn new(
        puzzle: &Puzzle,
        input: &Arc<Input>,
        given: Option<String>,
        line_ends: LineEnds,
    ) -> Self {
        let whole = given.map_or_else(OnceLock::new, OnceLock::from);
        Self { format: puzzle.format.clone(), input: input.clone(), line_ends, whole }
    }

    /// As much of its start as a screen could show.
    pub fn excerpt(&self) -> String {
        let mut start = io::Cursor::new([0; EXCERPT]);
        // It fails once the buffer is full.
        let _ = self.write_to(&mut start);
        String::from_utf8_lossy(&start.get_ref()[..start.position() as usize]).into_owned()
    }
}

impl Text for CaseText {
    fn as_str(&self) -> &str {
        self.whole.get_or_init(|| self.line_ends.apply(self.format.print(&self.input)))
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.whole.get() {
            None if self.line_ends == LineEnds::USUAL => self.format.write(&self.input, out),
            _ => out.write_all(self.as_bytes()),
        }
    }
}

impl Deref for CaseText {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Debug for CaseText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.excerpt().fmt(f)
    }
}
