//! Tells a fault from an assumption about the layout of the input.
//!
//! Where each solver has one input of their own, a program may count on its size or its line ends
//! and still be right for that input. A few runs suggest such an assumption here, as a
//! [`Hypothesis`]. The caller then searches among inputs that keep to it. If they all pass, the
//! cause is `fixed-layout`; if one fails, that failure may be the one worth showing.

use crate::check::findings::{Assumption, Note, Oddity, Result, SizeBound};
use crate::check::plan;
use crate::check::trial::{Failure, Flaw, RunConfig, TestCase, Tester, Trial};
use crate::model::{Cost, LineEnds};
use crate::run::InputMethod;
use crate::spec::Style;

/// How many passes on inputs like real ones are worth a note.
const LIKE_REAL: usize = 12;

pub struct Hypothesis<'a> {
    /// It keeps every case to the assumption.
    pub config: RunConfig<'a>,
    /// How many cases must pass to prove it.
    pub cases: usize,
    /// What to say if one of them fails.
    pub if_refuted: Option<Note>,
    /// Whether that failure is then a better one to show than the first.
    pub prefers_new_failure: bool,
    suspicion: Suspicion,
}

enum Suspicion {
    Known(Assumption),
    /// Inputs of this style pass at the size `home`, and fail at `failing`.
    Size {
        home: usize,
        failing: usize,
        style: Style,
    },
}

type Proposed<'a> = Result<Option<Hypothesis<'a>>>;

/// Each proposes a hypothesis, in the order in which to test them.
pub const PROPOSERS: [for<'a> fn(&mut Tester, RunConfig<'a>, &Trial) -> Proposed<'a>; 3] =
    [tidy_text, other_line_ends, one_size];

/// Whether this failure could come from an assumption.
pub fn applies(tester: &Tester, config: RunConfig, failure: &Failure) -> bool {
    let has_one_input = config.puzzle.cases.real_sizes.is_some()
        || (config.own.is_some() && tester.description().method == InputMethod::Project);
    has_one_input && !failure.trial.hit_limit() && config.pinned_size.is_none()
}

fn default_cases(tester: &Tester, config: RunConfig) -> usize {
    plan::default_cases(tester.cost(config), InputMethod::Project)
}

/// The user's file may have CRLF line ends or a stray blank line that their program cannot take.
fn tidy_text<'a>(tester: &mut Tester, config: RunConfig<'a>, trial: &Trial) -> Proposed<'a> {
    let plain = config.puzzle.format.print(&trial.case.input);
    let oddity = if config.own.is_none() || *trial.text == plain {
        return Ok(None);
    } else if *trial.text == config.line_ends.apply(plain) {
        Oddity::LineEnds(config.line_ends)
    } else if trial.text.lines().any(|line| line.trim().is_empty()) {
        Oddity::BlankLine
    } else {
        Oddity::Spacing
    };
    let config = RunConfig { own: None, line_ends: LineEnds::USUAL, ..config };
    let tidy = tester.run(config, &TestCase { text: None, ..trial.case.clone() })?;
    Ok(tidy.passed().then(|| Hypothesis {
        config,
        cases: default_cases(tester, config).min(60),
        if_refuted: Some(Note::OddOwnInput(oddity)),
        prefers_new_failure: false,
        suspicion: Suspicion::Known(Assumption::Tidy(oddity)),
    }))
}

/// With no input of the user's to go by, the program may expect any line ends.
fn other_line_ends<'a>(
    tester: &mut Tester,
    config: RunConfig<'a>,
    failing: &Trial,
) -> Proposed<'a> {
    if config.own.is_some() || config.line_ends != LineEnds::USUAL {
        return Ok(None);
    }
    let seen = tester.description().works_on.as_deref().map(LineEnds::of);
    let mut found = seen.filter(|&line_ends| line_ends != LineEnds::USUAL);
    let case = TestCase { text: None, ..failing.case.clone() };
    for line_ends in LineEnds::OTHERS {
        if found.is_none() {
            let trial = tester.run(RunConfig { line_ends, ..config }, &case)?;
            let stops_crashing =
                failing.crash().is_some() && matches!(trial.flaw, Some(Flaw::Wrong { .. }));
            found = (trial.passed() || stops_crashing).then_some(line_ends);
        }
    }
    Ok(found.map(|line_ends| Hypothesis {
        config: RunConfig { line_ends, ..config },
        cases: default_cases(tester, config).min(300),
        if_refuted: Some(Note::AssumedLineEnds(line_ends)),
        prefers_new_failure: true,
        suspicion: Suspicion::Known(Assumption::LineEnds(line_ends)),
    }))
}

fn one_size<'a>(tester: &mut Tester, config: RunConfig<'a>, trial: &Trial) -> Proposed<'a> {
    // Such a puzzle has no other input of the size of the user's.
    if config.puzzle.is_inferred() {
        return Ok(None);
    }
    let failing = trial.size;
    // The plainest input shows an assumption best: there, nothing but the size can be wrong.
    let is_plain_right = tester.probe(config, failing, Style::Min, 0)?.passed();
    let style = if is_plain_right { Style::Random } else { Style::Min };
    let Some(home) = home_size(tester, config, failing, style)? else { return Ok(None) };
    // Being right on a small input of the user's is no excuse for failing before the real sizes.
    let real = config.puzzle.cases.real_sizes.as_ref();
    if real.is_some_and(|real| (home..=*real.start()).contains(&failing)) {
        return Ok(None);
    }
    for index in 0..3 {
        if is_plain_right && tester.probe(config, failing, style, index)?.passed() {
            return Ok(None);
        }
    }
    let prefers_new_failure = !is_plain_right && failing < home;
    Ok(Some(Hypothesis {
        config: RunConfig { pinned_size: Some(home), ..config },
        cases: default_cases(tester, config).min(80) / 2,
        if_refuted: prefers_new_failure.then_some(Note::AssumedSize { home, failing }),
        prefers_new_failure,
        suspicion: Suspicion::Size { home, failing, style },
    }))
}

/// A real size at which inputs of this style pass.
fn home_size(
    tester: &mut Tester,
    config: RunConfig,
    failing: usize,
    style: Style,
) -> Result<Option<usize>> {
    let format = &config.puzzle.format;
    let seen = tester.description().works_on.as_ref();
    let seen = seen.and_then(|text| format.read(text).ok()).map(|input| format.size(&input));
    let real = config.puzzle.cases.real_sizes.clone().into_iter().flatten();
    let can_scan = style == Style::Min && tester.cost(config) < Cost::VirtualMachine;
    let candidates: Vec<usize> = match config.own_size() {
        Some(own) => vec![own],
        None => seen.into_iter().chain(real.take(if can_scan { 64 } else { 1 })).collect(),
    };
    for size in candidates {
        if size != failing && tester.probe(config, size, style, 0)?.passed() {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

impl Hypothesis<'_> {
    /// What exactly the program assumes, once every case has passed. A bound on the size is bisected
    /// between one that passes and one that fails.
    pub fn assumption(&self, tester: &mut Tester) -> Result<Assumption> {
        let (home, failing, style) = match self.suspicion {
            Suspicion::Known(assumption) => return Ok(assumption),
            Suspicion::Size { home, failing, style } => (home, failing, style),
        };
        let config = RunConfig { pinned_size: None, only_part: None, ..self.config };
        let (mut good, mut bad) = (home, failing);
        let mut next = if failing < home { home - 1 } else { home + 1 };
        while good.abs_diff(bad) > 1 {
            if tester.probe(config, next, style, 0)?.passed() {
                good = next
            } else {
                bad = next
            }
            next = good.midpoint(bad);
        }
        let other_side = if failing < home { home + 1 } else { home.saturating_sub(1) };
        let is_exact = good == home
            && (!config.puzzle.cases.sizes.contains(&other_side)
                || !tester.probe(config, other_side, Style::Random, 0)?.passed());
        let bound = match (is_exact, failing < home) {
            (true, _) => SizeBound::Exactly(good),
            (false, true) => SizeBound::AtLeast(good),
            (false, false) => SizeBound::AtMost(good),
        };
        Ok(Assumption::Size { bound, home, failing })
    }
}

/// After a pass on the user's own line ends: whether the usual ones pass too.
pub fn own_line_ends(tester: &mut Tester, config: RunConfig) -> Result<Option<Note>> {
    if config.line_ends == LineEnds::USUAL {
        return Ok(None);
    }
    let usual = RunConfig { line_ends: LineEnds::USUAL, ..config };
    let takes_usual =
        tester.probe(usual, config.own_size().unwrap_or(0), Style::Random, 0)?.passed();
    Ok(Some(Note::OwnLineEnds { line_ends: config.line_ends, takes_usual }))
}

/// A note, if the failure needs an input unlike real ones, such as one where nothing scores.
pub fn rarity(
    tester: &mut Tester,
    config: RunConfig,
    failure: &Failure,
    has_own: bool,
) -> Result<Option<Note>> {
    let Some(usual) = config.puzzle.cases.usual_size() else { return Ok(None) };
    if failure.origin.is_some() || failure.trial.hit_limit() || tester.cost(config) == Cost::Rebuild
    {
        return Ok(None);
    }
    for index in 0..LIKE_REAL {
        if !tester.probe(config, usual, Style::Random, index)?.passed() {
            return Ok(None);
        }
    }
    let size = config.pinned_size.unwrap_or(usual);
    Ok(Some(Note::RareFailure { inputs: LIKE_REAL, size, has_own }))
}
