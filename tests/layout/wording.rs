//! Finds what the compiler lets pass: Korean that is no translation, and English that goes around
//! `say!`.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use regex::regex;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, LitStr};

use crate::imports::{head, is_test};

/// Items whose English is never on a Korean screen.
const ENGLISH_ITEMS: [&str; 8] = [
    // clap's English help, and its errors for commands other than `check`.
    "PROJECTS",
    "solution_help",
    "parse_part",
    "parse_modulus",
    "whole_number",
    // What `list` and `solve` print.
    "BUILT_IN",
    "bar",
    // The regex crate's messages, to be recognised.
    "REGEX_FAULTS",
];

/// The string literals of one file, outside its tests and attributes.
#[derive(Default)]
pub struct Literals {
    /// The English and the Korean of each `say!`.
    pub pairs: Vec<[String; 2]>,
    pub others: Vec<String>,
}

/// Each file of this folder of `src/` that is not a test, by its path from `src/`.
pub fn files(folder: &str) -> Vec<(String, Literals)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = walkdir::WalkDir::new(src.join(folder)).sort_by_file_name().into_iter();
    let names =
        paths.map(|it| it.unwrap().path().strip_prefix(&src).unwrap().display().to_string());
    let read = |name: String| {
        let literals = Literals::of(&std::fs::read_to_string(src.join(&name)).unwrap());
        (name, literals)
    };
    names.filter(|name| name.ends_with(".rs") && !name.contains("tests")).map(read).collect()
}

impl Literals {
    pub fn of(source: &str) -> Self {
        let mut literals = Self::default();
        literals.visit_file(&syn::parse_file(source).unwrap());
        literals
    }

    /// A macro's arguments have no grammar, so the macros among them are found by their `!`.
    fn add_macro(&mut self, name: &str, tokens: TokenStream) {
        let (mut sides, mut word, mut is_macro) = (Vec::new(), String::new(), false);
        for token in tokens.into_iter().filter(|_| name != "regex") {
            match &token {
                TokenTree::Ident(ident) => word = ident.to_string(),
                TokenTree::Group(group) => {
                    self.add_macro(if is_macro { &word } else { "" }, group.stream());
                }
                TokenTree::Literal(_) => match syn::parse2::<LitStr>(token.clone().into()) {
                    Ok(text) if name == "say" && sides.len() < 2 => sides.push(text.value()),
                    Ok(text) => self.others.push(text.value()),
                    Err(_) => {}
                },
                TokenTree::Punct(_) => {}
            }
            is_macro = matches!(token, TokenTree::Punct(mark) if mark.as_char() == '!');
        }
        self.pairs.extend(<[String; 2]>::try_from(sides));
    }
}

impl Visit<'_> for Literals {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = head(item);
        let before = self.others.len();
        if !is_test(attributes) {
            visit::visit_item(self, item);
        }
        if name.is_some_and(|name| ENGLISH_ITEMS.iter().any(|it| name == it)) {
            self.others.truncate(before);
        }
    }

    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_lit_str(&mut self, text: &LitStr) {
        self.others.push(text.value());
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = call.path.segments.last().unwrap().ident.to_string();
        self.add_macro(&name, call.tokens.clone());
    }
}

fn has_hangul(text: &str) -> bool {
    regex!(r"\p{Hangul}").is_match(text)
}

/// The flags and the code in backticks.
fn code(text: &str) -> BTreeSet<&str> {
    regex!(r"```|`[^`]+`|--[a-z][a-z-]*").find_iter(text).map(|it| it.as_str()).collect()
}

/// What is left without code, commands and placeholders, each of which becomes a `_`.
fn prose(text: &str) -> String {
    let others = regex!(r"`[^`]+`|--[a-z][a-z-]*|\{[^{}]*\}|puzzlebench [a-z]+.*|\w+\(\S*\)");
    others.replace_all(text, "_").into_owned()
}

/// What is wrong with a `say!`, if anything.
pub fn fault([english, korean]: &[String; 2]) -> Option<&'static str> {
    // Korean says these with a comma, a sign, or the ending of a part that it nests.
    let joining = regex!(r"\b(?:and|[Ww]ith|from|to|is|has|the|before|differs)\b");
    let has_words = |text: &str| regex!("[A-Za-z]{2}").is_match(text);
    let is_worded =
        has_words(&joining.replace_all(&prose(english), "")) || has_words(&prose(korean));
    if is_worded && !has_hangul(korean) {
        Some("its Korean has no Hangul")
    } else if code(english) != code(korean) {
        Some("its sides differ in flags or code")
    } else if regex!(r"은\(는\)|이\(가\)|을\(를\)|[와과]\([와과]\)|\(으\)로").is_match(korean)
    {
        Some("it leaves a particle open")
    } else {
        None
    }
}

/// Whether it has two English words in a row.
pub fn is_english_sentence(text: &str) -> bool {
    !has_hangul(text) && regex!(r"\b[A-Za-z]+[,:;]? [a-z]{2,}\b").is_match(&prose(text))
}

#[test]
fn slips_are_found() {
    let found = Literals::of(
        r#"fn f() {
            print(say!("no answer", "no answer"), vec![say!(lang, "add --save", "--safe 추가")]);
            say!("{n} is odd", "{n}은(는) 홀수", n = format!("the {} answer is", 1));
            say!("{a} and {b}", "{a}, {b}");
            say!("use `{key}`", "`{key}` 키를 쓰세요");
            (json!({ "time_limit": 1 }), "puzzlebench explain {name}", "cannot read it")
        }"#,
    );
    let faults = Vec::from_iter(found.pairs.iter().map(|pair| fault(pair).is_some()));
    assert_eq!(faults, [true, true, true, false, false]);
    let sentences = Vec::from_iter(found.others.iter().filter(|it| is_english_sentence(it)));
    assert_eq!(sentences, ["the {} answer is", "cannot read it"]);
}
