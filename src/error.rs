//! Why a solver gave no answer.

use std::io;

use crate::text::{Diagnostic, Words, say};

/// Why a solver gave no answer.
///
/// ```
/// use puzzlebench::{Error, mountain};
///
/// let result = mountain::solve_reader("4\n1 1 2 1\n".as_bytes(), &mountain::Options::new());
/// let Err(Error::Input(fault)) = result else { panic!("a 2 is no top") };
/// assert_eq!((fault.line(), fault.column()), (Some(2), Some(5)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an input of this puzzle, or could be read in two ways.
    #[error(transparent)]
    Input(#[from] Diagnostic),
    /// The input is past a stated limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A limit that keeps time and memory within reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// Enumeration is asked to walk more than 10^8 tilings.
    #[error("this shape has more than 100,000,000 tilings, too many to walk one by one")]
    Tilings,
    /// The exact count is asked for more than 2×10^7 tops.
    #[error("an exact count takes at most 20,000,000 tops")]
    ExactTops,
    /// The memoised recursion is asked for more than 2×10^7 tops.
    #[error("the memo takes at most 20,000,000 tops")]
    MemoTops,
    /// One input has more than 100,000 shapes.
    #[error("one input holds at most 100,000 shapes")]
    Shapes,
    /// The exact answer to part 2 has more than 100,000 digits.
    #[error("part 2 has more than 100,000 digits")]
    Digits,
}

impl Limit {
    pub(crate) fn words(self) -> Words {
        match self {
            Self::Tilings => {
                say!("{self}", "타일링이 100,000,000가지를 넘어서 하나씩 셀 수 없습니다")
            }
            Self::ExactTops => {
                say!("{self}", "정확한 개수는 tops 원소 20,000,000개까지만 구합니다")
            }
            Self::MemoTops => {
                say!("{self}", "메모이제이션은 tops 원소 20,000,000개까지만 다룹니다")
            }
            Self::Shapes => say!("{self}", "입력 하나에는 모양을 100,000개까지만 넣을 수 있습니다"),
            Self::Digits => say!("{self}", "파트 2의 답이 100,000자리를 넘습니다"),
        }
    }
}
