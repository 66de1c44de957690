//! Tells a fault from an assumption about the shape of the input.
//!
//! Where each solver has one input of their own, a program may count on its size or its line ends
//! and still be right for that input. The proof is a second search that keeps to that shape. If it
//! passes, the cause is `fixed-layout`; if it fails, that failure is the one worth showing.

use super::form::Form;
use super::report::Cause;
use super::search::Searched;
use super::session::Session;
use super::trial::{Flaw, Subject};
use super::{Failure, hunt, plan};
use crate::puzzle::Fault;
use crate::run::{self, Cost};
use crate::spec::Style;

/// How many passes on inputs like real ones are worth a note.
const LIKE_REAL: usize = 12;

const TRIM: &str = "Trim the text, and split lines in a way that takes both LF and CRLF.";

pub enum Reviewed {
    /// The layout has nothing to do with it.
    Unchanged,
    Assumption(Cause),
    /// It fails on the shape that it assumes as well.
    Deeper(Box<Failure>),
}

pub fn applies(session: &Session) -> bool {
    session.about().real_sizes.is_some()
        || (session.own.is_some() && session.description().style == run::InputMethod::Project)
}

pub fn review(session: &mut Session, failure: &Failure) -> Result<Reviewed, Fault> {
    if failure.trial.hit_limit() || !applies(session) || session.pinned_size.is_some() {
        return Ok(Reviewed::Unchanged);
    }
    let (tally, parts) = (session.tally, session.parts.clone());
    session.tell("looking for an assumption about the layout");
    let reviewed = match review_form(session, failure)? {
        Reviewed::Unchanged => {
            session.parts.clone_from(&parts);
            review_size(session, failure)?
        }
        reviewed => reviewed,
    };
    if !matches!(reviewed, Reviewed::Deeper(_)) {
        (session.tally, session.parts, session.pinned_size) = (tally, parts, None);
    }
    Ok(reviewed)
}

/// After a pass on the user's own line ends, says so if the usual ones fail.
pub fn note_form(session: &mut Session) -> Result<(), Fault> {
    let own = session.form;
    if own == Form::USUAL {
        return Ok(());
    }
    session.form = Form::USUAL;
    let size = session.own.as_ref().map_or(0, |own| session.puzzle.size(&own.input));
    let is_tolerant = session.probe(size, Style::Random, 0)?.passed();
    session.form = own;
    let (own, usual) = (own.describe(), Form::USUAL.describe());
    session.note(if is_tolerant {
        format!("Cases have {own}, as your input does.")
    } else {
        format!("fixed-layout: cases have {own}, as your input does. With {usual} it fails.")
    });
    Ok(())
}

/// Says so if a failure needs an input unlike real ones, such as one where nothing scores.
pub fn note_rarity(session: &mut Session, failure: &Failure) -> Result<(), Fault> {
    let Some(usual) = session.about().usual_size() else { return Ok(()) };
    if failure.origin.is_some() || failure.trial.hit_limit() || session.cost() == Cost::Rebuild {
        return Ok(());
    }
    for index in 0..LIKE_REAL {
        if !session.probe(usual, Style::Random, index)?.passed() {
            return Ok(());
        }
    }
    let own = if session.tally.own > 0 { "your own input and on " } else { "" };
    session.note(format!(
        "It is right on {own}{LIKE_REAL} random inputs of {}, so a real input may never show this.",
        session.size_words(session.pinned_size.unwrap_or(usual))
    ));
    Ok(())
}

/// Tries other line ends than those that failed.
fn review_form(session: &mut Session, failure: &Failure) -> Result<Reviewed, Fault> {
    if session.own.is_some() {
        return review_own_form(session, failure);
    } else if session.form != Form::USUAL {
        return Ok(Reviewed::Unchanged);
    }
    let seen = session.description().works_on.as_deref().map(Form::of);
    let mut found = seen.filter(|&form| form != Form::USUAL);
    let subject = Subject { text: None, ..failure.trial.subject.clone() };
    for form in Form::OTHERS {
        if found.is_some() {
            break;
        }
        session.form = form;
        let trial = session.run(&subject, session.quick())?;
        let stops_crashing =
            failure.trial.crash().is_some() && matches!(trial.flaw, Some(Flaw::Wrong { .. }));
        found = (trial.passed() || stops_crashing).then_some(form);
    }
    session.form = found.unwrap_or(Form::USUAL);
    let Some(form) = found else { return Ok(Reviewed::Unchanged) };

    let (assumed, usual) = (form.describe(), Form::USUAL.describe());
    let cases = plan::default_cases(session.cost(), run::InputMethod::Project).min(300);
    Ok(match hunt(session, Some(cases))? {
        Searched::Failed(failure) => {
            session.note(format!("It assumes {assumed}, so cases have that form."));
            Reviewed::Deeper(failure)
        }
        Searched::Passed { .. } => Reviewed::Assumption(Cause {
            name: "fixed-layout",
            evidence: format!(
                "It assumes {assumed}: it is right on all {} cases in that form, and fails with \
                 {usual}.",
                session.tally.cases()
            ),
            advice: TRIM.to_owned(),
        }),
    })
}

/// The user's file may have CRLF line ends or a stray blank line that their program cannot take.
fn review_own_form(session: &mut Session, failure: &Failure) -> Result<Reviewed, Fault> {
    let (form, trial) = (session.form, &failure.trial);
    let plain = session.puzzle.print(&trial.subject.input);
    if trial.text == plain {
        return Ok(Reviewed::Unchanged);
    }
    let oddity = if trial.text == form.apply(plain) {
        form.describe()
    } else if trial.text.lines().any(|line| line.trim().is_empty()) {
        "a blank line"
    } else {
        "other spacing"
    };
    let own = session.own.take();
    session.form = Form::USUAL;
    let subject = Subject { text: None, ..trial.subject.clone() };
    let is_tidy_right = session.run(&subject, session.quick())?.passed();
    let cases = plan::default_cases(session.cost(), run::InputMethod::Project).min(60);
    let searched = is_tidy_right.then(|| hunt(session, Some(cases))).transpose()?;
    (session.own, session.form) = (own, form);
    let finding = format!("Your input has {oddity}. In the usual form, it is right on this input");
    Ok(match searched {
        Some(Searched::Passed { .. }) => Reviewed::Assumption(Cause {
            name: "fixed-layout",
            evidence: format!("{finding} and on {} others.", session.tally.cases()),
            advice: TRIM.to_owned(),
        }),
        Some(Searched::Failed(_)) => {
            session.note(format!("{finding}, though not on all."));
            Reviewed::Unchanged
        }
        None => Reviewed::Unchanged,
    })
}

fn review_size(session: &mut Session, failure: &Failure) -> Result<Reviewed, Fault> {
    let failing = failure.trial.size;
    // The plainest input shows an assumption best: there, nothing but the size can be wrong.
    let mut style = Style::Min;
    if session.probe(failing, style, 0)?.passed() {
        style = Style::Random;
    }
    let Some(home) = home_size(session, failing, style)? else { return Ok(Reviewed::Unchanged) };
    // Being right on a small input of the user's is no excuse for failing before the real sizes.
    if session
        .about()
        .real_sizes
        .as_ref()
        .is_some_and(|real| (home..=*real.start()).contains(&failing))
    {
        return Ok(Reviewed::Unchanged);
    }
    for index in 0..3 {
        if style == Style::Random && session.probe(failing, style, index)?.passed() {
            return Ok(Reviewed::Unchanged);
        }
    }

    session.pinned_size = Some(home);
    let cases = plan::default_cases(session.cost(), run::InputMethod::Project).min(80) / 2;
    let home_words = session.size_words(home);
    if let Searched::Failed(deeper) = hunt(session, Some(cases))? {
        if style == Style::Random || failing > home {
            return Ok(Reviewed::Unchanged);
        }
        session.note(format!(
            "It also fails on a plain input of {}, so every case keeps {home_words}.",
            session.size_words(failing)
        ));
        return Ok(Reviewed::Deeper(deeper));
    }
    let passed = session.tally.cases();
    session.pinned_size = None;

    let assumption = assumption(session, home, failing, style)?;
    Ok(Reviewed::Assumption(Cause {
        name: "fixed-layout",
        evidence: format!(
            "It assumes {assumption}: it is right on all {passed} cases of {home_words}, and fails \
             on {}.",
            session.size_words(failing)
        ),
        advice: "Take the size from the input, so that it works for anybody's.".to_owned(),
    }))
}

/// A real size at which inputs of this style pass.
fn home_size(session: &mut Session, failing: usize, style: Style) -> Result<Option<usize>, Fault> {
    let size_of = |input: &[_]| session.puzzle.size(input);
    let own = session.own.as_ref().map(|own| size_of(&own.input));
    let seen = session.description().works_on.as_ref();
    let seen = seen.and_then(|text| session.puzzle.read(text).ok()).map(|input| size_of(&input));
    let real = session.about().real_sizes.clone().into_iter().flatten();
    let can_scan = style == Style::Min && session.cost() < Cost::VirtualMachine;
    let candidates: Vec<usize> = match own {
        Some(own) => vec![own],
        None => seen.into_iter().chain(real.take(if can_scan { 64 } else { 1 })).collect(),
    };
    for size in candidates {
        if size != failing && session.probe(size, style, 0)?.passed() {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

/// Bisects between a size that passes and one that fails.
fn assumption(
    session: &mut Session,
    home: usize,
    failing: usize,
    style: Style,
) -> Result<String, Fault> {
    let (mut good, mut bad) = (home, failing);
    let mut next = if failing < home { home - 1 } else { home + 1 };
    while good.abs_diff(bad) > 1 {
        if session.probe(next, style, 0)?.passed() {
            good = next
        } else {
            bad = next
        }
        next = good.midpoint(bad);
    }
    let other_side = if failing < home { home + 1 } else { home.saturating_sub(1) };
    let is_exact = good == home
        && (!session.about().sizes.contains(&other_side)
            || !session.probe(other_side, Style::Random, 0)?.passed());
    let bound = match (is_exact, failing < home) {
        (true, _) => "exactly",
        (false, true) => "at least",
        (false, false) => "at most",
    };
    Ok(format!("{bound} {}", session.size_words(good)))
}
