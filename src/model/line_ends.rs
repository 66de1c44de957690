//! How an input's text ends its lines.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineEnds {
    pub has_crlf: bool,
    pub has_final_newline: bool,
}

impl LineEnds {
    pub const USUAL: Self = Self { has_crlf: false, has_final_newline: true };

    pub const OTHERS: [Self; 3] = [
        Self { has_crlf: false, has_final_newline: false },
        Self { has_crlf: true, has_final_newline: true },
        Self { has_crlf: true, has_final_newline: false },
    ];

    pub fn of(text: &str) -> Self {
        Self { has_crlf: text.contains("\r\n"), has_final_newline: text.ends_with('\n') }
    }

    /// Rewrites text that has the usual line ends.
    pub fn apply(self, mut text: String) -> String {
        if !self.has_final_newline && text.ends_with('\n') {
            text.pop();
        }
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_passes_its_line_ends_on() {
        for (own, rewritten) in [("x\r\ny", "a\r\nb"), ("x\ny", "a\nb"), ("x\r\n", "a\r\nb\r\n")] {
            assert_eq!(LineEnds::of(own).apply("a\nb\n".to_owned()), rewritten);
        }
    }
}
