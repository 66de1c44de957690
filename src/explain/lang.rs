//! The languages of an explanation.
//!
//! Each sentence is written in English and Korean side by side, so neither can be forgotten. A
//! Korean particle depends on the sound before it, so a number is always followed by a counter
//! word (개, 장, 가지, 번) and never by a particle. Backticks mark code.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Korean,
}

impl Lang {
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }

    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// How a terminal's reader gets what was left out.
    pub fn see_all(self) -> &'static str {
        self.pick("Add `--all` to see everything.", "전부 보려면 `--all`을 붙여 실행하세요.")
    }

    /// How a page's reader gets what was left out.
    pub fn see_all_elsewhere(self) -> &'static str {
        self.pick(
            "To see everything, run the command with `--all` in place of `-o`.",
            "전부 보려면 `-o` 대신 `--all`을 붙여 실행하세요.",
        )
    }

    /// The note under a table that holds a rounded number.
    pub fn rounding(self) -> &'static str {
        self.pick(
            "Long numbers are rounded: 1.5e12 stands for about 1.5 × 10^12.",
            "긴 수는 반올림했습니다. 1.5e12는 약 1.5 × 10^12을 뜻합니다.",
        )
    }
}

/// Formats the English or the Korean sentence.
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            $crate::explain::Lang::English => format!($english),
            $crate::explain::Lang::Korean => format!($korean),
        }
    };
}
pub(super) use say;

/// A size with its thousands set apart: `100,000`.
pub fn grouped(size: usize) -> String {
    crate::text::grouped(size as u64)
}

/// An English amount: `1 card`, `2 cards`.
pub fn amount(number: impl ToString, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
