//! How an input's text ends its lines.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    has_crlf: bool,
    has_final_newline: bool,
}

impl Form {
    pub const USUAL: Self = Self { has_crlf: false, has_final_newline: true };

    pub const OTHERS: [Self; 3] = [
        Self { has_crlf: false, has_final_newline: false },
        Self { has_crlf: true, has_final_newline: true },
        Self { has_crlf: true, has_final_newline: false },
    ];

    pub fn of(text: &str) -> Self {
        Self { has_crlf: text.contains("\r\n"), has_final_newline: text.ends_with('\n') }
    }

    /// Rewrites text that is in the usual form.
    pub fn apply(self, mut text: String) -> String {
        if !self.has_final_newline && text.ends_with('\n') {
            text.pop();
        }
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    pub fn describe(self) -> &'static str {
        match (self.has_crlf, self.has_final_newline) {
            (false, true) => "LF line ends and a final newline",
            (false, false) => "no final newline",
            (true, true) => "CRLF line ends",
            (true, false) => "CRLF line ends and no final newline",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_passes_its_form_on() {
        for (own, rewritten) in [("x\r\ny", "a\r\nb"), ("x\ny", "a\nb"), ("x\r\n", "a\r\nb\r\n")] {
            assert_eq!(Form::of(own).apply("a\nb\n".to_owned()), rewritten);
        }
    }
}
