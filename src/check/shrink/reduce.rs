//! Looks for smaller inputs that fail in the same way.
//!
//! The puzzle proposes simpler inputs. One gate serves every proposal: a candidate must be no
//! larger, valid, not yet tried, and fail in the same way.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::budget::Budget;
use crate::check::findings::{Activity, CheckError, Note, Result, Stage};
use crate::check::plan;
use crate::check::trial::{Flaw, RunConfig, TestCase, Tester, Trial, fingerprint, if_generated};
use crate::model::{Cost, Value};
use crate::run::Mode;
use crate::spec::{Decision, Style};

/// The share of the time that one job may take. Each run that is too slow takes all that it is
/// allowed, and says little, so those get less.
const SHARE: f64 = 0.6;
const SHARE_IF_SLOW: f64 = 0.1;

/// From this size on, generating smaller inputs beats cutting pieces out of a large one.
const LARGE: usize = 64;

/// Values that all the candidates together may hold, counted by size.
const VOLUME: usize = 1_500_000;

/// However large the input, the volume allows this many candidates, which bisect its size.
const BISECTIONS: usize = 24;

/// An input that bisecting leaves this large is not cut up too: that holds several copies of it.
const HUGE: usize = 200_000;

/// Ever smaller trials that fail as this one does.
pub fn reduce(tester: &mut Tester, config: RunConfig, trial: &Trial) -> Result<Vec<Trial>> {
    reduce_among(tester, config, trial, None)
}

/// The last of `trials` that also fails in a fresh process, as undefined behaviour may not.
pub fn confirmed(
    tester: &mut Tester,
    config: RunConfig,
    trials: &[Trial],
) -> Result<Option<Trial>> {
    confirmed_by(tester, config, trials, |candidate, fresh| fresh.flaw == candidate.flaw)
}

/// The same, where `is_repeated` says whether a candidate's fresh run fails as it should.
pub fn confirmed_by(
    tester: &mut Tester,
    config: RunConfig,
    trials: &[Trial],
    is_repeated: impl Fn(&Trial, &Trial) -> bool,
) -> Result<Option<Trial>> {
    let config = config.strict().finishing();
    for candidate in trials.iter().rev().take(6) {
        let fresh = config.budget.unless_halted(tester.run(config, &candidate.case))?;
        let Some(fresh) = fresh else { break };
        if is_repeated(candidate, &fresh) {
            return Ok(Some(fresh));
        }
    }
    Ok(None)
}

type Filter<'f> = &'f dyn Fn(&[Value]) -> Result<bool>;

/// As [`reduce`], through none but the inputs that `is_wanted`.
pub fn reduce_among(
    tester: &mut Tester,
    config: RunConfig,
    trial: &Trial,
    is_wanted: Option<Filter>,
) -> Result<Vec<Trial>> {
    let is_deep = trial.flaw == Some(Flaw::StackOverflow) && trial.size >= LARGE;
    let is_wrong = matches!(trial.flaw, Some(Flaw::Wrong { .. }));
    // Whatever the failure, no step may be onto an input that is disputed or dropped.
    let may_object = tester.answers().has_several() || tester.answers().drops_inputs();
    let usual = if is_wrong || may_object { config } else { config.unverified() };
    let (runs, least_cost) = match trial.flaw {
        // A warm compiler changes the size of stack frames.
        _ if is_deep => (RunConfig { mode: Mode::FreshProcess, ..usual }, Cost::VirtualMachine),
        Some(Flaw::Time) => {
            (usual.with_time(usual.allowed.time.min(Duration::from_millis(400))), Cost::Call)
        }
        Some(Flaw::Wrong { .. }) => (usual, Cost::Call),
        // A crash may take the runtime with it.
        _ => (usual, Cost::Interpreter),
    };
    let mut gate = Gate {
        share: config.budget.bounded_share(if trial.hit_limit() { SHARE_IF_SLOW } else { SHARE }),
        runs_left: plan::extra_runs(tester.cost(config).max(least_cost)),
        volume_left: VOLUME.max(trial.size.saturating_mul(BISECTIONS)),
        tried: HashSet::from([fingerprint(&trial.case.input)]),
        trail: vec![trial.clone()],
        error: None,
        config: runs,
        is_wanted,
        tester,
    };
    let descended = if_generated(gate.descend(trial.case.style, is_deep));
    let has_descended = config.budget.unless_halted(descended)?.unwrap_or(true);
    let (bulk, share) = (config.puzzle.cases.bulk(gate.best().size), gate.share);
    if bulk <= plan::LARGEST_SHRUNK && !(has_descended && (is_deep || bulk > HUGE)) {
        let input = gate.best().case.input.to_vec();
        config.puzzle.format.shrink(input, &|| share.is_over(), &mut |it| gate.decide(it));
    }
    config.budget.unless_halted(gate.error.map_or(Ok(()), Err))?;
    if gate.share.is_over() && !trial.hit_limit() {
        gate.tester.log().note(Note::CutShort(gate.share.cutoff(), Stage::Shrinking));
    }
    Ok(gate.trail.split_off(1))
}

struct Gate<'s, 'a> {
    tester: &'s mut Tester<'a>,
    config: RunConfig<'s>,
    is_wanted: Option<Filter<'s>>,
    share: Budget,
    runs_left: usize,
    volume_left: usize,
    tried: HashSet<u64>,
    /// The original, then each accepted candidate.
    trail: Vec<Trial>,
    error: Option<CheckError>,
}

impl Gate<'_, '_> {
    fn best(&self) -> &Trial {
        &self.trail[self.trail.len() - 1]
    }

    fn is_spent(&self) -> bool {
        self.runs_left == 0 || self.share.is_over()
    }

    fn decide(&mut self, candidate: &[Value]) -> Decision {
        match self.judge(candidate) {
            Ok(_) if self.is_spent() => Decision::Stop,
            Ok(fails_alike) => Decision::keep_if(fails_alike),
            Err(error) => {
                self.error = Some(error);
                Decision::Stop
            }
        }
    }

    fn judge_generated(&mut self, size: usize, style: Style) -> Result<bool> {
        let input = self.config.generate(size, style, 0)?.input;
        Ok(input == self.best().case.input || self.judge(&input)?)
    }

    fn judge(&mut self, candidate: &[Value]) -> Result<bool> {
        if self.is_spent() {
            return Ok(false);
        }
        let cases = &self.config.puzzle.cases;
        let size = self.config.puzzle.format.size(candidate);
        if size > self.best().size
            || cases.bulk(size) > self.volume_left
            || self.config.pinned_size.is_some_and(|pinned| size != pinned)
            || !self.tried.insert(fingerprint(candidate))
            || self.config.puzzle.format.violation(candidate)?.is_some()
        {
            return Ok(false);
        }
        self.runs_left -= 1;
        self.volume_left -= cases.bulk(size);
        self.tester.log().tell(Activity::Shrinking { size: self.best().size });
        let trial = self.tester.run(self.config, &TestCase::new(candidate.to_vec()))?;
        let fails_alike = trial.flaw == self.best().flaw
            && self.is_wanted.map_or(Ok(true), |is_wanted| is_wanted(candidate))?;
        if fails_alike {
            if self.is_wanted.is_none() && !trial.hit_limit() {
                self.tester.log().announce(trial.as_failing());
            }
            // Only the last few are ever confirmed, and each may be large.
            self.trail.push(trial);
            let bulk = |trail: &[Trial]| trail.iter().map(|it| cases.bulk(it.size)).sum::<usize>();
            while self.trail.len() > if bulk(&self.trail[1..]) > HUGE { 2 } else { 9 } {
                self.trail.remove(1);
            }
        }
        Ok(fails_alike)
    }

    /// Bisects the size with generated inputs. The depth at which a stack runs out varies a little
    /// from run to run, so `is_rough` stops at two significant digits. Returns whether it could.
    fn descend(&mut self, style: Option<Style>, is_rough: bool) -> Result<bool> {
        let size = self.best().size;
        if size < LARGE || self.config.pinned_size.is_some() || (style.is_none() && !is_rough) {
            return Ok(false);
        }
        for style in [Some(Style::Min), Some(Style::Max), style].into_iter().flatten() {
            if !self.judge_generated(size, style)? {
                continue;
            }
            let (mut low, mut high) =
                (self.config.puzzle.cases.sizes.start().saturating_sub(1), size);
            loop {
                let middle = low.midpoint(high);
                let unit = if is_rough { 10_usize.pow(middle.max(10).ilog10() - 1) } else { 1 };
                let middle = middle / unit * unit;
                if middle <= low || self.is_spent() {
                    return Ok(true);
                }
                if self.judge_generated(middle, style)? { high = middle } else { low = middle }
            }
        }
        Ok(false)
    }
}
