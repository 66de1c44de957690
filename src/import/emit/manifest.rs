//! The text of a drafted `puzzle.toml`.

use crate::import::settings::{InPlace, Settings};
use crate::puzzle::folder::{GUESSED, UNREAD};
use crate::text::{Words, printable};

const HEADER: &str = "\
# Drafted from the statement's constraints and examples. Of its story, only promises were read.
# A comment marked UNREAD is a line that `input` does not say, or not all of.
# One marked GUESSED is something that `input` says and the statement may not.
# Correct `input`, perhaps with a line such as `where a < b`, and delete each mark that you deal with.
";

pub struct DraftManifest<'a> {
    pub title: &'a str,
    pub input: &'a str,
    /// The lines of the constraints that `input` says in full, and the others.
    pub read: Vec<String>,
    pub unread: Vec<Words>,
    /// Guesses about the statement's text.
    pub guesses: &'a [Words],
    pub settings: &'a Settings,
}

impl DraftManifest<'_> {
    pub fn text(&self) -> String {
        let string = |text: &str| toml::Value::from(text).to_string();
        let comments = |marker: &str, lines: &[String]| -> String {
            lines.iter().map(|line| format!("{marker} {}\n", as_comment(line))).collect()
        };
        let mut text = format!("{HEADER}\ntitle = {}\n", string(&printable(self.title)));
        let Settings {
            judge,
            time_limit,
            memory_limit,
            modulus,
            tolerance,
            compare,
            many_answers,
            in_place,
            ..
        } = self.settings;
        text.extend(judge.map(|judge| format!("judge = {}\n", string(judge.name()))));
        text.extend(modulus.map(|modulus| format!("modulus = {modulus}\n")));
        text.extend(time_limit.map(|seconds| format!("time_limit = {seconds}\n")));
        text.extend(memory_limit.map(|mebibytes| format!("memory_limit = {mebibytes}\n")));
        text.extend(tolerance.map(|error| format!("tolerance = {error:e}\n")));
        text.extend((!compare.is_empty()).then(|| format!("compare = {compare:?}\n")));
        if let Some(InPlace { argument, returns_length }) = in_place {
            text += &format!("in_place = {}\n", string(argument));
            text.extend(returns_length.then_some("returns_length = true\n"));
        }
        if let Some(sentence) = many_answers {
            text += &format!(
                "\n{}many_answers = true\n",
                comments("#", std::slice::from_ref(sentence))
            );
        }
        text += "\n# A brute force or an accepted solution, in this folder; or give `check` --reference.\n";
        text += "# reference = \"brute.py\"\n\n";
        if !self.read.is_empty() {
            text += &format!("# Read in full:\n{}", comments("#  ", &self.read));
        }
        text += &format!("input = {}\n", string(self.input));
        let english = |marks: &[Words]| Vec::from_iter(marks.iter().map(|it| it.english().into()));
        text + &comments(GUESSED, &english(self.guesses))
            + &comments(UNREAD, &english(&self.unread))
    }
}

/// A line as it stands after a `#`.
pub fn as_comment(line: &str) -> String {
    printable(&line.trim().replace('\t', " | ")).into_owned()
}
