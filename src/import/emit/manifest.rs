//! The text of a drafted `puzzle.toml`.

use crate::import::markup::Line;
use crate::import::pattern::pattern;
use crate::model::Value;
use crate::puzzle::folder::{GUESSED, UNREAD};
use crate::text::printable;

const HEADER: &str = "\
# Drafted from the statement's constraints and examples; its story was not read.
# A comment marked UNREAD is a line that `input` does not say, or not all of.
# One marked GUESSED is something that `input` says and the statement may not.
# Correct `input` where it needs it, and delete each mark that you have dealt with.
";

pub struct DraftManifest<'a> {
    pub title: &'a str,
    pub input: &'a str,
    /// The lines of the constraints that `input` says in full, and the others.
    pub read: Vec<String>,
    pub unread: Vec<String>,
    /// Guesses about the statement's text.
    pub guesses: &'a [String],
    pub modulus: Option<u64>,
    pub time_limit: Option<u32>,
}

impl DraftManifest<'_> {
    pub fn text(&self) -> String {
        let string = |text: &str| toml::Value::from(text).to_string();
        let comments = |marker: &str, lines: &[String]| -> String {
            let comment = |line: &String| {
                format!("{marker} {}\n", printable(&line.trim().replace('\t', " | ")))
            };
            lines.iter().map(comment).collect()
        };
        let mut text = format!("{HEADER}\ntitle = {}\n", string(&printable(self.title)));
        text.extend(self.modulus.map(|modulus| format!("modulus = {modulus}\n")));
        text.extend(self.time_limit.map(|seconds| format!("time_limit = {seconds}\n")));
        text += "\n# A brute force or an accepted solution, in this folder; or give `check` --reference.\n";
        text += "# reference = \"brute.py\"\n\n";
        if !self.read.is_empty() {
            text += &format!("# Read in full:\n{}", comments("#  ", &self.read));
        }
        text += &format!("input = {}\n", string(self.input));
        text + &comments(GUESSED, self.guesses) + &comments(UNREAD, &self.unread)
    }
}

/// The number that the statement asks for the answer modulo, if the results agree.
pub fn modulus<'a>(lines: impl Iterator<Item = &'a Line>, results: &[Value]) -> Option<u64> {
    let asked = pattern!(concat!(
        r"(?:^|[^0-9,+^ ],?) *([0-9][0-9,]{3,}) *(?:\([^()]*\) *)?(?:으로|로) *나눈 *나머지(?: *값)?[을를] *(?:return|리턴|반환|구)",
        r"|(?i:return).*modulo ([0-9][0-9,]{2,}[0-9])(?:\.?$|\. )"
    ));
    let found = lines.filter_map(|line| asked.captures(&line.text)).next()?;
    let modulus: i64 = found.get(1).or(found.get(2))?.as_str().replace(',', "").parse().ok()?;
    let is_reduced = |result: &Value| result.as_int().is_some_and(|result| result < modulus);
    (modulus >= 2 && results.iter().all(is_reduced)).then_some(modulus as u64)
}
