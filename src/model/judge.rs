//! The online judges whose conditions are known.

/// `docs/judges.md` has the source of each value that depends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Programmers,
    LeetCode,
    AtCoder,
    Codeforces,
    Baekjoon,
    Kattis,
}

impl Judge {
    pub const ALL: [Self; 6] = [
        Self::Programmers,
        Self::LeetCode,
        Self::AtCoder,
        Self::Codeforces,
        Self::Baekjoon,
        Self::Kattis,
    ];

    /// As `puzzle.toml` and `--judge` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Programmers => "programmers",
            Self::LeetCode => "leetcode",
            Self::AtCoder => "atcoder",
            Self::Codeforces => "codeforces",
            Self::Baekjoon => "baekjoon",
            Self::Kattis => "kattis",
        }
    }

    /// Whether it runs an interpreted language on a compiling runtime too, as Python on PyPy.
    pub fn offers_jit(self) -> bool {
        !matches!(self, Self::Programmers | Self::LeetCode)
    }

    /// Whether it runs all cases in one process, with nothing reset between them.
    pub fn keeps_state(self) -> bool {
        self == Self::LeetCode
    }

    /// The error that it allows in a real number, whatever the task.
    pub fn tolerance(self) -> Option<f64> {
        (self == Self::LeetCode).then_some(1e-5)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|judge| judge.name().eq_ignore_ascii_case(name))
    }
}
