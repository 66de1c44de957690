//! What the TOML parser says, in Korean too.

use crate::text::{Lang, Words, say};

/// The start of the parser's message, and its Korean.
const FAULTS: [(&str, &str); 14] = [
    ("duplicate key", "같은 키가 두 번 나옵니다"),
    ("key with no value", "키 뒤에 `=`와 값이 없습니다"),
    ("string values must be quoted", "문자열은 따옴표로 감싸야 합니다"),
    ("invalid basic string", "문자열의 큰따옴표가 닫히지 않았거나 쓸 수 없는 문자가 있습니다"),
    ("invalid literal string", "문자열의 작은따옴표가 닫히지 않았거나 쓸 수 없는 문자가 있습니다"),
    ("invalid multi-line", "여러 줄 문자열이 닫히지 않았거나 쓸 수 없는 문자가 있습니다"),
    ("missing escaped value", "역슬래시 뒤에 올 수 없는 문자입니다"),
    ("missing opening quote", "여는 따옴표가 없습니다"),
    ("missing comma", "원소 사이에 쉼표가 없습니다"),
    ("unclosed array", "배열의 대괄호가 닫히지 않았습니다"),
    ("unclosed table", "테이블 이름의 대괄호가 닫히지 않았습니다"),
    ("unclosed inline table", "중괄호가 닫히지 않았습니다"),
    ("unexpected key or value", "값 뒤에 다른 내용이 더 있습니다"),
    ("invalid unquoted key", "키에 쓸 수 없는 문자가 있습니다"),
];

/// A rare message stays as it is.
pub fn not_toml(message: &str) -> Words {
    let known = FAULTS.iter().find(|(start, _)| message.starts_with(start));
    let korean = known.map_or(message, |it| it.1);
    let fault = Words::each(|lang: Lang| lang.pick(message, korean).into());
    say!("this is not TOML: {fault}", "TOML 문법에 맞지 않습니다: {fault}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_slips_are_translated() {
        let slips = ["a = 1\na = 2", "a", "a = b", "a = \"b", "a = 'b", "a = '''b", "a = [1", "[a"];
        for text in slips.into_iter().chain(["a = \"\\q\"", "a = [\"b\" \"c\"]", "a = 'b' c"]) {
            let error = toml::de::DeTable::parse(text).unwrap_err();
            let said = not_toml(error.message());
            assert!(!said.get(Lang::Korean).contains(error.message()), "{text}: {said}");
        }
    }
}
