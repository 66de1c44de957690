//! A program that asks on standard input for the name of its input file.

use regex::regex;

use super::missing;
use super::sandbox::{Invocation, TYPED_NAME, TYPED_OUTPUT};
use super::search::RouteSearch;
use super::study::{Attempt, words};
use crate::run::program::ProgramRun;
use crate::run::{InputChannel, SetupError};

impl RouteSearch<'_> {
    /// The attempt with a file's name on standard input, if the program is seen to open that file.
    ///
    /// It has to come first. Given a case there, such a program takes the first line for the name,
    /// and would seem to read a file that is called so.
    pub fn attempt_with_typed_name(&mut self) -> Result<Option<Attempt>, SetupError> {
        let is_possible = self.sources.is_empty()
            || self.sources.iter().any(|source| source.reads_stdin())
                && self.sources.iter().any(|source| source.opens_a_variable());
        let folder = self.folders[0].clone();
        let mut invocation = Invocation::new(folder, Vec::new());
        if !is_possible || !self.channels(&invocation, false).contains(&InputChannel::Stdin) {
            return Ok(None);
        }
        let study = self.study(self.clues.clone())?;
        invocation.asks_for_output = true;
        let (_, written) =
            self.collect(&invocation, &[InputChannel::Prompt], study.first_text())?;
        invocation.asks_for_output = written.iter().any(|file| file.path.ends_with(TYPED_OUTPUT));
        let mut run = |text| {
            self.sandbox.run_collecting(&invocation, &[(&InputChannel::Prompt, text)], &self.limits)
        };
        let ((without, unread), (with, written)) = (run(None)?, run(Some(study.first_text()))?);
        // It may add a folder or an extension to the name.
        let is_missed = missing::files(&without.output).iter().any(|it| it.contains(TYPED_NAME));
        if words(&with) == words(&without) && written == unread && !is_missed {
            return Ok(None);
        }
        invocation.prompt = Some(question(&with.output.standard, &without.output.standard).into());
        Ok(match self.attempt(&mut invocation, self.clues.clone(), false)? {
            Attempt::Fails(_, ran) if wants_more_typed(&ran) => None,
            Attempt::IgnoresInput(_) => None,
            attempt => Some(attempt),
        })
    }
}

/// Whether it went on to ask for something else, which nothing here can answer.
fn wants_more_typed(ran: &ProgramRun) -> bool {
    let said = ran.crash().and_then(|crash| crash.reason.text());
    said.is_some_and(|said| regex!("EOFError|No line found|ReadAfterEOF").is_match(said))
}

/// The question that two outputs both start with. It is no part of the answer.
fn question<'a>(one: &'a str, other: &str) -> &'a str {
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    let shared = &one[..shared.map(|(c, _)| c.len_utf8()).sum()];
    let asks =
        regex!(r"\A(?:(?s:.*?)(?i:file|name|path|input)[^\n:?>]*[:?>\n]|[^\n#:?>]*[:?>])[:?>]*\s*");
    asks.find(shared).map_or("", |found| found.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_question_ends_where_the_answer_begins() {
        assert_eq!(question("File name: 0.5\n", "File name: 0\n"), "File name: ");
        assert_eq!(
            question("Hi!\nType a path\nYES\n1", "Hi!\nType a path\nYES\n"),
            "Hi!\nType a path\n"
        );
        assert_eq!(question("파일? 7", "파일? "), "파일? ");
        assert_eq!(question("Case #1: 7", "Case #1: 0"), "");
    }
}
