//! The sentences and the numbers that every explanation shares.

pub use crate::text::Lang;
pub(super) use crate::text::say;

impl Lang {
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

/// A size with its thousands set apart: `100,000`.
pub fn grouped(size: usize) -> String {
    crate::text::grouped(size as u64)
}

/// An English amount: `1 card`, `2 cards`.
pub fn amount(number: impl ToString, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
