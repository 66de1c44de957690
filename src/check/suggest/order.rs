//! Which edits are worth trying, and in which order.

use std::collections::BTreeSet;

use crate::check::trial::{RunConfig, Trial, widest};
use crate::check::why::Coverage;
use crate::puzzle::compare;
use crate::run::{Edit, EditKind, Editor, Facts};

const MOST_WORDS: usize = 8;
const MOST_SPELLINGS: usize = 200;
/// How many edits get a build of their own, where that compiles and where it does not.
const MOST_COMPILED: usize = 20;
const MOST_INTERPRETED: usize = 300;
/// With narrower numbers in its input and its answers, a failure is unlikely to be an overflow.
const WIDE_BITS: u32 = 15;

/// The edits that can share builds, and those that cannot, each with the likeliest first.
pub fn edits(
    config: RunConfig,
    editor: &Editor,
    coverage: Option<&Coverage>,
    failing: &Trial,
) -> (Vec<Edit>, Vec<Edit>) {
    let mut edits = editor.edits(&facts(config));
    if let Some(coverage) = coverage {
        let lines = editor.lines_run(|spot| coverage.has_run(spot));
        edits.retain(|edit| match edit.spot {
            Some(spot) => coverage.has_run(spot),
            None => lines.get(&edit.line) != Some(&false),
        });
        let rank = |edit: &Edit| edit.spot.map_or(0, |it| (coverage.suspicion(it) * 100.0) as u32);
        edits.sort_by_cached_key(|edit| (edit.kind, !rank(edit)));
    }
    let (shared, mut alone): (_, Vec<_>) =
        edits.into_iter().partition(|it| it.spot.is_some() && coverage.is_some());
    let may_overflow = may_overflow(failing);
    alone.retain(|it| may_overflow || it.kind != EditKind::WiderType);
    // What else is in no spot, such as a loop's step, is seldom the slip.
    let is_declared = |it: &Edit| {
        use EditKind::{Constant, Doubling, Modulus, OffByOne, WiderType, Word};
        matches!(it.kind, Constant | Doubling | Modulus | OffByOne | WiderType | Word)
    };
    alone.retain(|it| is_declared(it) || !editor.is_compiled() || coverage.is_none());
    alone.sort_by_key(|it| it.kind != EditKind::WiderType);
    alone.truncate(if editor.is_compiled() { MOST_COMPILED } else { MOST_INTERPRETED });
    (shared, alone)
}

fn facts(config: RunConfig) -> Facts {
    let words = |texts: Vec<String>, most| {
        let words = texts.iter().flat_map(|it| it.split_whitespace());
        let words = BTreeSet::from_iter(words.filter(|it| it.chars().all(char::is_alphabetic)));
        words.into_iter().take(most).map(str::to_owned).collect()
    };
    let (puzzle, examples) = (config.puzzle, &config.puzzle.cases.examples);
    Facts {
        modulus: puzzle.hints.modulus,
        words: words(
            examples.iter().flat_map(|it| &it.answers).map(compare::text).collect(),
            MOST_WORDS,
        ),
        spellings: words(
            examples.iter().map(|it| puzzle.format.print(&it.input)).collect(),
            MOST_SPELLINGS,
        ),
    }
}

fn may_overflow(trial: &Trial) -> bool {
    let answers =
        trial.parts.iter().flat_map(|&it| trial.expected(it).into_iter().chain(trial.actual(it)));
    let is_wide = |text: String| text.split(|it: char| !it.is_ascii_digit()).any(|it| it.len() > 8);
    widest(&trial.case.input) > WIDE_BITS || answers.map(compare::text).any(is_wide)
}
