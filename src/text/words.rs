//! Text in English and Korean, written side by side so that neither can be forgotten.
//!
//! A Korean particle such as 은/는 depends on the sound before it. So a value is followed by a
//! counter (개, 장, 번), a noun, a colon, or a particle that has one form (에, 의, 도, 보다, 까지).
//! Backticks mark code.

use std::borrow::Borrow;
use std::cell::Cell;
use std::fmt;
use std::ops::{Add, AddAssign};
use std::thread::LocalKey;

use super::printable::{grouped, plural};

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
}

/// One text in both languages. No string converts to it, so a sentence with no translation does not
/// compile.
///
/// Inside a [`say!`] it displays in the language of the sentence that holds it. Anywhere else it
/// displays, and is serialized, in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Words {
    english: Box<str>,
    /// None if it is the same, so that a long input is held once.
    korean: Option<Box<str>>,
}

/// `say!("english {x}", "korean {x}")` gives [`Words`]. Any `name = value` after the two is
/// evaluated once, and either sentence may use it.
///
/// `say!(lang, "english", "korean")` gives one of them as a `String`.
macro_rules! say {
    ($english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($name,)*) => {
                $crate::text::Words::formatted(format_args!($english), format_args!($korean))
            }
        }
    };
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            lang @ $crate::text::Lang::English => lang.format(format_args!($english)),
            lang @ $crate::text::Lang::Korean => lang.format(format_args!($korean)),
        }
    };
}
pub(crate) use say;

thread_local! {
    /// The language of the sentence that is being formatted.
    static SPOKEN: Cell<Lang> = const { Cell::new(Lang::English) };
    static IS_UNREAD: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with this setting of the thread, and then puts the old one back.
fn with<V: Copy, T>(setting: &'static LocalKey<Cell<V>>, value: V, work: impl FnOnce() -> T) -> T {
    struct Restore<V: Copy + 'static>(&'static LocalKey<Cell<V>>, V);
    impl<V: Copy> Drop for Restore<V> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    let _outer = Restore(setting, setting.replace(value));
    work()
}

/// Runs a test whose complaints nobody reads, such as a generator's on each draw. Meanwhile
/// [`say!`] formats nothing.
pub fn unworded(test: impl FnOnce() -> bool) -> bool {
    with(&IS_UNREAD, true, test)
}

impl Lang {
    /// Formats a sentence with any [`Words`] in it in this language.
    pub fn format(self, sentence: fmt::Arguments) -> String {
        with(&SPOKEN, self, || fmt::format(sentence))
    }
}

impl Words {
    /// Text that no language changes: somebody else's words, a name, code or a number.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self { english: text.into().into(), korean: None }
    }

    /// What [`say!`] expands to.
    pub fn formatted(english: fmt::Arguments, korean: fmt::Arguments) -> Self {
        if IS_UNREAD.get() {
            return Self::default();
        }
        Self::each(|lang| lang.format(lang.pick(english, korean)))
    }

    /// The text that `make` gives for each language.
    pub fn each(make: impl Fn(Lang) -> String) -> Self {
        let (english, korean) = (make(Lang::English), make(Lang::Korean));
        let korean = (korean != english).then(|| korean.into());
        Self { english: english.into(), korean }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.english, self.korean.as_ref().unwrap_or(&self.english))
    }

    pub fn english(&self) -> &str {
        &self.english
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty() && self.korean.is_none()
    }

    /// Edits each language's text in the same way.
    pub fn map(&self, edit: impl Fn(&str) -> String) -> Self {
        Self::each(|lang| edit(self.get(lang)))
    }

    /// `separator` is punctuation or white space.
    pub fn join(items: impl IntoIterator<Item: Borrow<Self>>, separator: &str) -> Self {
        let items = Vec::from_iter(items);
        Self::each(|lang| {
            Vec::from_iter(items.iter().map(|it| it.borrow().get(lang))).join(separator)
        })
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.get(SPOKEN.get()))
    }
}

impl std::error::Error for Words {}

impl serde::Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english)
    }
}

impl Add for Words {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::join([self, other], "")
    }
}

impl AddAssign for Words {
    fn add_assign(&mut self, other: Self) {
        *self = Self::join([&*self, &other], "");
    }
}

/// "1 case", "1,000 cases", "케이스 1,000개". The Korean ends in 개, so any particle may follow.
pub fn counted(count: usize, noun: Words) -> Words {
    let (english, number) = (plural(count as u64, noun.english()), grouped(count as u64));
    say!("{english}", "{noun} {number}개")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(words: &Words) -> [&str; 2] {
        [Lang::English, Lang::Korean].map(|lang| words.get(lang))
    }

    #[test]
    fn a_sentence_takes_its_parts_in_its_own_language() {
        let cases = counted(1200, say!("case", "케이스"));
        let whole = say!("{name} passed {cases}", "{name}: {cases} 통과", name = "a.py");
        assert_eq!(both(&whole), ["a.py passed 1,200 cases", "a.py: 케이스 1,200개 통과"]);
        assert_eq!(say!(Lang::Korean, "in {cases}", "{cases} 중"), "케이스 1,200개 중");
    }

    #[test]
    fn outside_a_sentence_and_in_json_it_is_english() {
        let word = say!("input", "입력");
        assert_eq!(word.to_string(), "input");
        assert_eq!(serde_json::json!(word), "input");
    }

    #[test]
    fn a_complaint_that_nobody_reads_is_not_formatted() {
        assert!(unworded(|| say!("input", "입력").is_empty()));
        assert!(!say!("input", "입력").is_empty());
    }

    #[test]
    fn joining_keeps_the_languages_apart() {
        let joined = Words::join([say!("input", "입력"), Words::verbatim("3")], " ");
        assert_eq!(both(&(joined + Words::verbatim("."))), ["input 3.", "입력 3."]);
        assert_eq!(say!("3", "3"), Words::verbatim("3"));
        assert!(Words::default().is_empty() && !say!("", "개").is_empty());
    }
}
