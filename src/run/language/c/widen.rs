//! Edits a C or C++ source so that each `int` has 64 bits.
//!
//! The edit need not suit every program: one that no longer builds, or that goes wrong where it was
//! right, only leaves a suspected overflow untested.

use regex::{Captures, regex};

use crate::run::code::Code;

/// One word, so that `int(x)` stays a cast.
const WIDE: &str = "puzzlebench_wide";
/// What comes before the edited source.
pub const START: &str = "typedef long long puzzlebench_wide;\n#line 1\n";

pub fn widen(code: &Code) -> String {
    let word = regex!(
        r"(?x)
        # The language insists on these, and those are no plain `int`.
        \b(?: (?:int|int32_t)\s+main\s*\([^)]*\) | operator\s*(?:\+\+|--)\s*\(\s*int | define\s+int\b
            | (?:long|short)\s+(?:(?:un)?signed\s+)?int\b | int\s+(?:long|short)\b )
        | \b(?<sign>(?:un)?signed)\s+int\b
        | \b(?<name>int|u?int32_t|[as]toi)\b
        | (?<number>(?:\b|\.)\d(?:[eEpP][+-]|[\w.'])*)"
    );
    let edit = |found: Captures| {
        let with = match (found.name("sign"), found.name("name"), found.name("number")) {
            (Some(sign), ..) => format!("{} long long", sign.as_str()),
            (_, Some(name), _) if name.as_str() == "int" => WIDE.to_owned(),
            (_, Some(name), _) => name.as_str().replace("32", "64").replace("toi", "toll"),
            // `max(x, 0)` needs both of one type, and `1 << 40` a wide 1.
            (.., Some(number))
                if regex!(r"^(?:[\d']+|0[xXbB][[:xdigit:]']+)$").is_match(number.as_str()) =>
            {
                format!("{}LL", number.as_str())
            }
            _ => return None,
        };
        Some((found.get_match().range(), with))
    };
    let formats = code.strings.iter().flat_map(|string| {
        let found = regex!(r"%%|%[-+\d]*([diu])").captures_iter(&code.text[string.clone()]);
        let places = found.filter_map(|found| Some(string.start + found.get(1)?.start()));
        places.map(|at| (at..at, "ll".to_owned()))
    });
    let text = code.edited(word.captures_iter(&code.bare).filter_map(edit).chain(formats));
    format!("{START}{text}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widened(text: &str) -> String {
        let code = Code::new(text.to_owned(), super::super::CPP.grammar);
        widen(&code).lines().skip(2).collect::<Vec<_>>().join("\n").replace(WIDE, "W")
    }

    #[test]
    fn types_literals_and_formats_are_widened_together() {
        assert_eq!(
            widened(
                r#"int main(int c) { vector<int> a2(0x1f); printf("%03d%%d int", int(1.5e+3) << 40); }"#
            ),
            r#"int main(int c) { vector<W> a2(0x1fLL); printf("%03lld%%d int", W(1.5e+3) << 40LL); }"#
        );
        assert_eq!(
            widened("unsigned int u = stoi(s); int32_t v = 1'000;"),
            "unsigned long long u = stoll(s); int64_t v = 1'000LL;"
        );
    }

    #[test]
    fn what_must_stay_an_int_stays() {
        let text = "#define int long long\nlong long int a = 1LL; short int b; S operator++(int); // int 1";
        assert_eq!(widened(text), text);
    }
}
