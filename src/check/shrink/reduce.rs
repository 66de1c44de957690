//! Looks for smaller inputs that fail in the same way.
//!
//! The puzzle proposes simpler inputs. One gate serves every proposal: a candidate must be no
//! larger, valid, not yet tried, and fail in the same way.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::findings::{Activity, CheckError, Result};
use crate::check::plan;
use crate::check::trial::{Flaw, RunConfig, TestCase, Tester, Trial, fingerprint, if_generated};
use crate::model::{Cost, Value};
use crate::run::Mode;
use crate::spec::{Decision, Style};

/// What slow runs may add up to in one job.
pub const BUDGET: Duration = Duration::from_secs(5);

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
    reduce_among(tester, config, trial, &|_| Ok(true))
}

/// The last of `trials` that also fails in a fresh process, as undefined behaviour may not.
pub fn confirmed(
    tester: &mut Tester,
    config: RunConfig,
    trials: &[Trial],
) -> Result<Option<Trial>> {
    for candidate in trials.iter().rev().take(6) {
        let fresh = tester.run(config.strict(), &candidate.case)?;
        if fresh.flaw == candidate.flaw {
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
    is_wanted: Filter,
) -> Result<Vec<Trial>> {
    let is_deep = trial.flaw == Some(Flaw::StackOverflow) && trial.size >= LARGE;
    let is_wrong = matches!(trial.flaw, Some(Flaw::Wrong { .. }));
    // Several references must agree on each step, whatever the failure.
    let usual =
        if is_wrong || tester.answers().has_several() { config } else { config.unverified() };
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
        deadline: tester.spent() + BUDGET,
        runs_left: plan::extra_runs(tester.cost(config).max(least_cost)),
        volume_left: VOLUME.max(trial.size.saturating_mul(BISECTIONS)),
        tried: HashSet::from([fingerprint(&trial.case.input)]),
        trail: vec![trial.clone()],
        error: None,
        config: runs,
        is_wanted,
        tester,
    };
    let has_descended = if_generated(gate.descend(trial.case.style, is_deep))?;
    if !(has_descended && (is_deep || gate.bulk(gate.best().size) > HUGE)) {
        let input = gate.best().case.input.to_vec();
        config
            .puzzle
            .format
            .shrink(input, &|| false, &mut |candidate| Decision::keep_if(gate.admits(candidate)));
    }
    gate.error.map_or(Ok(gate.trail.split_off(1)), Err)
}

struct Gate<'s, 'a> {
    tester: &'s mut Tester<'a>,
    config: RunConfig<'s>,
    is_wanted: Filter<'s>,
    deadline: Duration,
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

    /// About how many values an input of this size holds.
    fn bulk(&self, size: usize) -> usize {
        if self.config.puzzle.cases.is_size_a_value { 1 } else { size }
    }

    fn admits(&mut self, candidate: &[Value]) -> bool {
        self.judge(candidate, || TestCase::new(candidate.to_vec())).unwrap_or_else(|error| {
            self.error = Some(error);
            false
        })
    }

    fn judge_generated(&mut self, size: usize, style: Style) -> Result<bool> {
        let input = self.config.generate(size, style, 0)?.input;
        let case = || TestCase { input: input.clone(), ..TestCase::new(Vec::new()) };
        Ok(input == self.best().case.input || self.judge(&input, case)?)
    }

    /// `case` is only made for a candidate that is worth a run.
    fn judge(&mut self, candidate: &[Value], case: impl FnOnce() -> TestCase) -> Result<bool> {
        if self.error.is_some() || self.runs_left == 0 || self.tester.spent() > self.deadline {
            return Ok(false);
        }
        let size = self.config.puzzle.format.size(candidate);
        if size > self.best().size
            || self.bulk(size) > self.volume_left
            || self.config.pinned_size.is_some_and(|pinned| size != pinned)
            || !self.tried.insert(fingerprint(candidate))
            || self.config.puzzle.format.violation(candidate)?.is_some()
        {
            return Ok(false);
        }
        self.runs_left -= 1;
        self.volume_left -= self.bulk(size);
        self.tester.log().tell(Activity::Shrinking { size: self.best().size });
        let trial = self.tester.run(self.config, &case())?;
        let fails_alike = trial.flaw == self.best().flaw && (self.is_wanted)(candidate)?;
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
                if middle <= low {
                    return Ok(true);
                }
                if self.judge_generated(middle, style)? { high = middle } else { low = middle }
            }
        }
        Ok(false)
    }
}
