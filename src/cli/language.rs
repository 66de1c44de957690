//! The values of `--lang`.

use clap::ValueEnum;

use crate::text::Lang;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Korean (한국어)
    Ko,
}

pub fn lang_of(given: Option<Language>) -> Lang {
    match given {
        None | Some(Language::En) => Lang::English,
        Some(Language::Ko) => Lang::Korean,
    }
}
