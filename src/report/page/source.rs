//! The solution's source, with what ran and what did not.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::excerpt::{cut_line, kept, marked};
use crate::check::{Report, Verdict};
use crate::report::listing::left_out;
use crate::text::{Lang, Words, say};

/// A source shows whole up to so many lines and bytes.
const WHOLE: (usize, usize) = (600, 40_000);
/// Of a longer one: the lines kept at its start, at its end and around each line of note.
const KEPT_LINES: (usize, usize, usize) = (20, 20, 2);
const MOST_FOLLOWED: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Suspect,
    Untaken,
    Ran,
    Skipped,
}

impl State {
    /// Its class, the sign that tells it without colour, and its meaning.
    fn look(self) -> (&'static str, &'static str, Words) {
        match self {
            Self::Suspect => {
                ("suspect", "▶", say!("only failing cases run it", "틀린 케이스에서만 실행된 줄"))
            }
            Self::Untaken => (
                "untaken",
                "◆",
                say!("has a branch that no case took", "한 번도 타지 않은 분기가 있는 줄"),
            ),
            Self::Ran => ("ran", "●", say!("ran on the failing input", "반례에서 실행된 줄")),
            Self::Skipped => {
                ("skipped", "○", say!("did not run on it", "반례에서 실행되지 않은 줄"))
            }
        }
    }
}

/// By line number, with the code on the line that is meant.
fn states(report: &Report) -> BTreeMap<usize, (State, &str)> {
    let mut states = BTreeMap::new();
    if let Some(lines) = report.counterexample.as_ref().and_then(|it| it.why.lines.as_ref()) {
        let state = |has_run| if has_run { State::Ran } else { State::Skipped };
        states.extend(lines.run.iter().map(|(&line, &it)| (line, (state(it), ""))));
        states.extend(lines.suspects.iter().map(|it| (it.0, (State::Suspect, it.1.as_str()))));
    }
    if let Some(unreached) = report.unreached.as_ref().filter(|_| report.verdict == Verdict::Pass) {
        let branches = unreached.branches.iter();
        states.extend(branches.map(|it| (it.line, (State::Untaken, it.text.as_str()))));
    }
    states
}

pub fn render(source: Option<&str>, report: &Report, lang: Lang) -> Markup {
    let Some(source) = source.filter(|it| !it.is_empty()) else { return html! {} };
    let (lines, states) = (Vec::from_iter(source.lines()), states(report));
    let mut notable =
        Vec::from_iter(states.iter().map(|(line, it)| (it.0, line.saturating_sub(1))));
    notable.sort_unstable();
    let is_long = lines.len() > WHOLE.0 || source.len() > WHOLE.1;
    let followed = notable.iter().take(MOST_FOLLOWED).map(|it| it.1);
    let runs = kept(0..lines.len(), followed, is_long.then_some(KEPT_LINES));
    let line = |index: usize| {
        let (text, state) = (lines[index], states.get(&(index + 1)));
        let code = state.map(|it| it.1).filter(|it| !it.is_empty() && *it != text.trim());
        let mark = code.and_then(|code| text.find(code).map(|at| at..at + code.len()));
        let look = state.map(|it| it.0.look());
        html! {
            div class=[look.as_ref().map(|it| it.0)] data-line=(index + 1) {
                @match &look {
                    Some((_, sign, meaning)) => {
                        i role="img" aria-label=(meaning.get(lang)) { (sign) }
                    },
                    None => i {},
                }
                span {
                    @if is_long { (cut_line(text, mark.as_slice(), lang)) }
                    @else { (marked(text, 0..text.len(), mark.as_slice())) }
                    "\n"
                }
            }
        }
    };
    html! {
        @if !states.is_empty() {
            ul.key {
                @for state in BTreeSet::from_iter(notable.iter().map(|it| it.0)) {
                    @let (class, sign, meaning) = state.look();
                    li class=(class) { i { (sign) } " " (meaning.get(lang)) }
                }
            }
        }
        div.code {
            @for (number, run) in runs.iter().enumerate() {
                @if number > 0 { p.gap { (left_out(run.start - runs[number - 1].end).get(lang)) } }
                @for index in run.clone() { (line(index)) }
            }
        }
    }
}
