//! Text as people save it: decoding, buffered reading, positions and error spans. And the
//! type of every message, which holds it in English and Korean.

mod decode;
mod diagnostic;
mod printable;
mod progress;
mod skim;
mod source;
mod system;
#[cfg(test)]
pub mod testing;
mod tuning;
mod words;

pub use decode::{decode, decode_fragment, first_char, is_invisible, to_plain};
pub use diagnostic::{Diagnostic, EXCERPT_BYTES, Place, Warnings};
pub use printable::{grouped, plural, printable, printable_lines, quoted, shell_word};
pub use progress::{Progress, Stage};
pub use skim::Pattern;
pub use source::{Origin, SLACK, Source};
pub use system::system_reason;
pub use tuning::Tuning;
pub(crate) use words::say;
pub use words::{Lang, Words, counted, unworded};

#[cfg(test)]
pub use tuning::tests::every_tuning;
