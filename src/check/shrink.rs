//! Makes a failure small, and makes sure of it.
//!
//! The puzzle proposes simpler inputs. One gate serves every proposal: a candidate must be no
//! larger, valid, not yet tried, and fail in the same way.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::session::{Answers, Session, Terms};
use super::trial::{Flaw, Subject, Trial, fingerprint};
use super::{Failure, plan};
use crate::puzzle::Fault;
use crate::run::{Cost, Mode};
use crate::spec::{Style, Value};

/// What slow runs may add up to in one job.
const BUDGET: Duration = Duration::from_secs(5);

/// From this size on, generating smaller inputs beats cutting pieces out of a large one.
const LARGE: usize = 64;

/// Values that all the candidates together may hold, counted by size.
const VOLUME: usize = 1_500_000;

/// However large the input, the volume allows this many candidates, which bisect its size.
const BISECTIONS: usize = 24;

/// An input that bisecting leaves this large is not cut up too: that holds several copies of it.
const HUGE: usize = 200_000;

/// Shrinks the failure and confirms it in a fresh process. Returns false if it does not repeat there.
pub fn settle(session: &mut Session, failure: &mut Failure) -> Result<bool, Fault> {
    if !failure.trial.hit_limit() {
        isolate_part(session, &mut failure.trial)?;
        if failure.trial.mode != Mode::FreshProcess || session.key.is_program() {
            session.tell("confirming the failure");
            let fresh = session.run(&failure.trial.subject, session.strict())?;
            if !fresh.passed() {
                failure.trial = fresh;
            } else if session.mode == Mode::Warm {
                return Ok(false);
            } else {
                session.note("It does not fail on this input in every run.".to_owned());
            }
        }
    }
    if !failure.is_simplest && !failure.trial.hit_limit() {
        // The smallest that also fails in a fresh process, as undefined behaviour may not.
        let trail = shrink(session, &failure.trial)?;
        for candidate in trail.iter().rev().take(6) {
            let fresh = session.run(&candidate.subject, session.strict())?;
            if fresh.flaw == failure.trial.flaw {
                failure.trial = fresh;
                break;
            }
        }
    }
    failure.is_minimal = try_all_smaller(session, failure)?;
    Ok(true)
}

/// Narrows the session to the part at fault. A crash in a later part may hide a wrong earlier one.
fn isolate_part(session: &mut Session, trial: &mut Trial) -> Result<(), Fault> {
    let Some(part) = trial.failing_part() else { return Ok(()) };
    if trial.crash().is_some() && part != session.parts[0] {
        session.parts.retain(|&earlier| earlier < part);
        let earlier = session.run(&trial.subject, session.quick())?;
        if let Some(Flaw::Wrong { part }) = earlier.flaw {
            session.parts = vec![part];
            *trial = earlier;
            return Ok(());
        }
    }
    session.parts = vec![part];
    Ok(())
}

/// Ever smaller trials that fail as this one does.
pub fn shrink(session: &mut Session, trial: &Trial) -> Result<Vec<Trial>, Fault> {
    let is_deep = trial.flaw == Some(Flaw::StackOverflow) && trial.size >= LARGE;
    let is_wrong = matches!(trial.flaw, Some(Flaw::Wrong { .. }));
    let mut terms = session.quick();
    if !is_wrong {
        terms.answers = Answers::Unneeded;
    }
    // A warm compiler changes the size of stack frames.
    let mut cost = session.cost();
    if is_deep {
        terms.mode = Mode::FreshProcess;
        cost = cost.max(Cost::VirtualMachine);
    } else if trial.flaw == Some(Flaw::Time) {
        terms.limits.time = terms.limits.time.min(Duration::from_millis(400));
    } else if !is_wrong {
        // A crash may take the runtime with it.
        cost = cost.max(Cost::Interpreter);
    }
    let mut gate = Gate {
        deadline: session.spent() + BUDGET,
        runs_left: plan::extra_runs(cost),
        volume_left: VOLUME.max(trial.size.saturating_mul(BISECTIONS)),
        tried: HashSet::from([fingerprint(&trial.subject.input)]),
        trail: vec![trial.clone()],
        fault: None,
        terms,
        session,
    };
    let has_descended = gate.descend(trial.subject.style, is_deep)?;
    if !(has_descended && (is_deep || gate.bulk(gate.best().size) > HUGE)) {
        let (puzzle, input) = (gate.session.puzzle, gate.best().subject.input.to_vec());
        puzzle.shrink(input, &mut |candidate| gate.admits(candidate));
    }
    gate.fault.map_or(Ok(gate.trail.split_off(1)), Err)
}

struct Gate<'s, 'a> {
    session: &'s mut Session<'a>,
    terms: Terms,
    deadline: Duration,
    runs_left: usize,
    volume_left: usize,
    tried: HashSet<u64>,
    /// The original, then each accepted candidate.
    trail: Vec<Trial>,
    fault: Option<Fault>,
}

impl Gate<'_, '_> {
    fn best(&self) -> &Trial {
        &self.trail[self.trail.len() - 1]
    }

    /// About how many values an input of this size holds.
    fn bulk(&self, size: usize) -> usize {
        if self.session.about().is_size_a_value { 1 } else { size }
    }

    fn admits(&mut self, candidate: &[Value]) -> bool {
        self.judge(candidate, || Subject::new(candidate.to_vec())).unwrap_or_else(|fault| {
            self.fault = Some(fault);
            false
        })
    }

    fn judge_generated(&mut self, size: usize, style: Style) -> Result<bool, Fault> {
        let input = self.session.generate(size, style, 0)?.input;
        let subject = || Subject { input: Rc::clone(&input), ..Subject::new(Vec::new()) };
        Ok(input == self.best().subject.input || self.judge(&input, subject)?)
    }

    /// `subject` is only made for a candidate that is worth a run.
    fn judge(
        &mut self,
        candidate: &[Value],
        subject: impl FnOnce() -> Subject,
    ) -> Result<bool, Fault> {
        if self.fault.is_some() || self.runs_left == 0 || self.session.spent() > self.deadline {
            return Ok(false);
        }
        let size = self.session.puzzle.size(candidate);
        if size > self.best().size
            || self.bulk(size) > self.volume_left
            || self.session.pinned_size.is_some_and(|pinned| size != pinned)
            || !self.tried.insert(fingerprint(candidate))
            || self.session.puzzle.broken_constraint(candidate)?.is_some()
        {
            return Ok(false);
        }
        self.runs_left -= 1;
        self.volume_left -= self.bulk(size);
        self.session.tell(&format!("shrinking: {}", self.session.size_words(self.best().size)));
        let trial = self.session.run(&subject(), self.terms)?;
        let fails_alike = trial.flaw == self.best().flaw;
        if fails_alike {
            // Only the last few are ever confirmed, and each may be large.
            self.trail.push(trial);
            let bytes = |trail: &[Trial]| trail.iter().map(|it| it.text.len()).sum::<usize>();
            while self.trail.len() > if bytes(&self.trail[1..]) > 1 << 20 { 2 } else { 9 } {
                self.trail.remove(1);
            }
        }
        Ok(fails_alike)
    }

    /// Bisects the size with generated inputs. The depth at which a stack runs out varies a little
    /// from run to run, so `is_rough` stops at two significant digits. Returns whether it could.
    fn descend(&mut self, style: Option<Style>, is_rough: bool) -> Result<bool, Fault> {
        let size = self.best().size;
        if size < LARGE || self.session.pinned_size.is_some() || (style.is_none() && !is_rough) {
            return Ok(false);
        }
        for style in [Some(Style::Min), Some(Style::Max), style].into_iter().flatten() {
            if !self.judge_generated(size, style)? {
                continue;
            }
            let (mut low, mut high) = (self.session.about().sizes.start().saturating_sub(1), size);
            loop {
                let middle = low.midpoint(high);
                let unit = if is_rough { 10_usize.pow(middle.max(10).ilog10() - 1) } else { 1 };
                let middle = middle / unit * unit;
                if middle <= low {
                    return Ok(true);
                }
                if self.judge_generated(middle, style)? { high = middle } else { low = middle }
            }
        }
        Ok(false)
    }
}

/// Whether every input of a smaller size passes, trying those that the search did not, if they are
/// few. One that fails in the same way takes the failure's place.
fn try_all_smaller(session: &mut Session, failure: &mut Failure) -> Result<bool, Fault> {
    let sizes = &session.about().sizes;
    let is_wrong = matches!(failure.trial.flaw, Some(Flaw::Wrong { .. }));
    // With one size only, being of the smallest size would say nothing.
    if session.pinned_size.is_some() || sizes.start() == sizes.end() {
        return Ok(failure.is_simplest);
    }
    let is_trusted = !is_wrong || session.tally.unverified == 0;
    let through = session.tally.exhaustive_through.filter(|_| is_trusted);
    let untried = through.map_or(*sizes.start(), |size| size + 1)..failure.trial.size;
    if untried.is_empty() || failure.trial.hit_limit() {
        return Ok(untried.is_empty());
    }

    let mut inputs = Vec::new();
    let most = plan::extra_runs(session.cost());
    for size in untried.clone() {
        match session.puzzle.enumerate(size, most.saturating_sub(inputs.len()))? {
            Some(more) if untried.len() <= most => inputs.extend(more),
            _ => return Ok(false),
        }
    }
    session.tell("trying every smaller input");
    let deadline = session.spent() + BUDGET;
    for input in inputs {
        let trial = session.run(&Subject::new(input), session.quick())?;
        if !trial.passed() {
            let fresh = session.run(&trial.subject, session.strict())?;
            let fails_alike = fresh.flaw == failure.trial.flaw;
            if fails_alike {
                failure.trial = fresh;
            }
            return Ok(fails_alike);
        }
        if session.spent() > deadline || (is_wrong && !trial.is_verified()) {
            return Ok(false);
        }
    }
    Ok(true)
}
