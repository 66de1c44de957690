//! Tells which of the files that a run wrote holds its answer, if any does.
//!
//! Some contests name both files, as in `sum.in` and `sum.out`. But a program may also write a log
//! or a table beside the answer that it prints, so each file is weighed against standard output.

use std::path::{Path, PathBuf};

use regex::regex;

use super::answers::{self, Likeness, Sample, likeness};
use super::sandbox::Written;
use crate::run::program::Output;
use crate::run::{Probe, names};

/// The files that a contest would pair with `output`: `sum.in` for `sum.out`, and `input.txt` for
/// `output.txt`.
pub fn inputs_for(output: &Path) -> Vec<PathBuf> {
    let name = output.file_name().unwrap_or_default().to_string_lossy();
    let Some(found) = regex!("(?i)out").find_iter(&name).last() else { return Vec::new() };
    let spellings = match found.as_str() {
        "OUT" => ["IN", "INP"],
        "Out" => ["In", "Inp"],
        _ => ["in", "inp"],
    };
    let (before, after) = (&name[..found.start()], &name[found.end()..]);
    let spellings = &spellings[..if after.is_empty() { 2 } else { 1 }];
    spellings.iter().map(|word| output.with_file_name(format!("{before}{word}{after}"))).collect()
}

/// The file with the answer to `probe`. `is_input` says whether the source names a file as such.
pub fn choose<'a>(
    written: &'a [Written],
    output: &Output,
    probe: &Probe,
    parts: usize,
    is_input: &dyn Fn(&Path) -> bool,
) -> Option<&'a Written> {
    let shows_an_answer = |text: &str| {
        let output = Output { standard: text.into(), ..Output::default() };
        answers::shows_an_answer(&Sample { probe: probe.clone(), is_full: true, output })
    };
    let printed = likeness(&output.standard, &probe.answers);
    let weigh = |file: &'a Written| {
        let is_twin = |input: &PathBuf| input.file_stem() == file.path.file_stem();
        let is_paired = inputs_for(&file.path).iter().any(|it| is_twin(it) && is_input(it));
        let (is_named, like) =
            (names::says_answer(&file.path), likeness(&file.text, &probe.answers));
        let is_right = shows_an_answer(&file.text);
        // Some programs print their answers on standard error.
        let is_silent =
            printed == Likeness::None && likeness(&output.errors, &probe.answers) == Likeness::None;
        let wins = if is_paired && parts == 1 {
            true
        } else if names::is_log(&file.path) {
            false
        } else if is_named && parts == 1 {
            like == Likeness::SameShape || like >= printed && !shows_an_answer(&output.standard)
        } else if is_named {
            is_silent
                || is_right
                    && !shows_an_answer(&output.standard)
                    && !shows_an_answer(&output.errors)
        } else {
            is_silent && like > Likeness::None || printed == Likeness::None && is_right
        };
        wins.then_some(((is_paired, is_named, is_right, like), file))
    };
    written.iter().filter_map(weigh).max_by_key(|(rank, _)| *rank).map(|(_, file)| file)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The right answer is `42`, and the source names `sum.in` and `log.in`.
    fn chosen(printed: &str, files: &[(&str, &str)]) -> Option<String> {
        let written =
            |(name, text): &(&str, &str)| Written { path: name.into(), text: (*text).into() };
        let written: Vec<_> = files.iter().map(written).collect();
        let probe =
            Probe { values: Vec::new(), text: String::new(), size: 9, answers: vec!["42".into()] };
        let output = Output { standard: printed.into(), ..Output::default() };
        let is_input = |file: &Path| file == "sum.in" || file == "log.in";
        choose(&written, &output, &probe, 1, &is_input).map(|it| it.path.display().to_string())
    }

    #[test]
    fn the_file_of_a_contest_wins_even_if_only_the_prints_are_right() {
        for (name, text) in [("sum.out", ""), ("log.out", "41"), ("output.txt", "41")] {
            assert_eq!(chosen("42", &[("debug.txt", "42"), (name, text)]).unwrap(), name);
        }
        assert_eq!(chosen("Done.", &[("mine.txt", "42")]).unwrap(), "mine.txt");
        assert_eq!(chosen("", &[("mine.txt", "41")]).unwrap(), "mine.txt");
    }

    #[test]
    fn a_log_or_a_table_is_no_answer() {
        for name in ["debug.txt", "run.log", "debug_output.txt", "err.txt", "trace.out"] {
            assert_eq!(chosen("", &[(name, "42")]), None, "{name}");
        }
        assert_eq!(chosen("41", &[("work.txt", "42")]), None);
        assert_eq!(chosen("Total: 42", &[("output.txt", "1 2\n3 42")]), None);
    }

    #[test]
    fn an_output_leads_to_its_input() {
        assert_eq!(
            inputs_for("a/route.out".as_ref()),
            ["a/route.in", "a/route.inp"].map(Path::new)
        );
        assert_eq!(inputs_for("OUTPUT.TXT".as_ref()), [Path::new("INPUT.TXT")]);
        assert!(inputs_for("table.txt".as_ref()).is_empty());
    }
}
