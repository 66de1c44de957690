//! Finds the size at which a slow or hungry solution breaks its limit.
//!
//! Every run that breaks the time limit takes all of it, so bisecting would take minutes. Instead,
//! short runs measure the growth, and the one long run is at the size that the growth predicts.

use std::time::Duration;

use super::growth::{Growth, Law};
use super::report::Usage;
use super::session::{Answers, Session, Terms};
use super::trial::{Flaw, Trial};
use super::{Failure, plan, shrink};
use crate::puzzle::Fault;
use crate::run::{Cost, Limits, Mode};
use crate::spec::Style;

/// Less than this above the smallest run is noise.
const TIME_FLOOR: f64 = 0.002;
const MEMORY_FLOOR: f64 = 4e6;

/// How far past a limit a prediction must be to be worth the long run.
const MARGIN: f64 = 1.2;

/// Passing runs on inputs of one style, in order of size, each in a process of its own.
#[derive(Clone, Debug)]
pub struct Series {
    pub style: Style,
    pub runs: Vec<Usage>,
}

impl Series {
    /// The growth of the time, in seconds.
    pub fn time(&self) -> Option<Growth> {
        self.fit(|run| Some(run.time.as_secs_f64()), TIME_FLOOR)
    }

    /// The growth of the memory, in bytes.
    pub fn memory(&self) -> Option<Growth> {
        self.fit(|run| Some(run.memory? as f64), MEMORY_FLOOR)
    }

    pub fn least_memory(&self) -> Option<u64> {
        self.runs.iter().filter_map(|run| run.memory).min()
    }

    fn fit(&self, cost: impl Fn(&Usage) -> Option<f64>, floor: f64) -> Option<Growth> {
        let fixed = self.runs.iter().filter_map(&cost).min_by(f64::total_cmp)?;
        let beyond = |run: &Usage| Some((run.size, cost(run)? - fixed));
        Growth::fit(
            &self.runs.iter().filter_map(beyond).collect::<Vec<_>>(),
            floor.max(fixed / 3.0),
        )
    }

    /// Whether the last run cost no more than starting does.
    fn is_flat(&self) -> bool {
        let (Some(first), Some(last)) = (self.runs.first(), self.runs.last()) else { return true };
        let grown = last.memory.zip(first.memory).map_or(0, |(a, b)| a.saturating_sub(b));
        last.time < first.time.mul_f64(1.3) + Duration::from_secs_f64(TIME_FLOOR / 4.0)
            && (grown as f64) < MEMORY_FLOOR / 2.0
    }
}

/// Either a run of the suspect that passed after all, or the failure.
type Located = Result<Result<Trial, Box<Failure>>, Fault>;

/// Follows up a case that outlasted the session's patience or ran out of memory.
pub fn locate(session: &mut Session, suspect: Trial) -> Located {
    let can_vary = session.pinned_size.is_none()
        && session.cost() != Cost::Rebuild
        && suspect.size > *session.about().sizes.start();
    if can_vary && let Some(style) = costly_style(session, &suspect)? {
        let mut climb = Climb {
            rungs: plan::ladder(&session.about().sizes),
            series: Series { style, runs: Vec::new() },
            session,
        };
        if let Some(trial) = climb.run()? {
            let series = trial.hit_limit().then_some(climb.series);
            return Ok(Err(Box::new(Failure { series, ..Failure::new(trial) })));
        }
    }
    settle(session, suspect)
}

/// As [`locate`], for an input that is to be judged itself.
pub fn confirm(session: &mut Session, suspect: Trial) -> Result<Option<Failure>, Fault> {
    let trial = session.run(&suspect.subject, session.strict())?;
    Ok((!trial.passed()).then(|| Failure::new(trial)))
}

/// No growth explains the suspect, so it is shrunk like any failure and given the whole limit.
fn settle(session: &mut Session, suspect: Trial) -> Located {
    let is_proved = session.tally.exhaustive_through.map_or(0, |size| size + 1) >= suspect.size;
    let mut candidates = vec![suspect];
    if !is_proved && session.patience < session.limits().time {
        candidates.extend(shrink::shrink(session, &candidates[0])?.pop());
    }
    let mut passed = None;
    for candidate in candidates.iter().rev() {
        let size = session.size_words(candidate.size);
        session.tell(&format!("waiting for an answer at {size}"));
        let trial = session.run(&candidate.subject, session.strict())?;
        if !trial.passed() {
            return Ok(Err(Box::new(Failure::new(trial))));
        }
        passed = Some(trial);
    }
    session.patience = session.limits().time;
    Ok(Ok(passed.unwrap_or_else(|| candidates.remove(0))))
}

/// A style that is as costly as the suspect. Extremes come first: they grow most evenly.
fn costly_style(session: &mut Session, suspect: &Trial) -> Result<Option<Style>, Fault> {
    let terms = Terms { answers: Answers::Unneeded, ..session.quick() };
    for style in [Style::Max, suspect.subject.style.unwrap_or(Style::Random)] {
        if suspect.subject.style == Some(style) {
            return Ok(Some(style));
        }
        let trial = session.run(&session.generate(suspect.size, style, 0)?, terms)?;
        if trial.hit_limit() || trial.outcome.time > session.patience / 4 {
            return Ok(Some(style));
        }
    }
    Ok(None)
}

struct Climb<'s, 'a> {
    session: &'s mut Session<'a>,
    rungs: Vec<usize>,
    series: Series,
}

impl Climb<'_, '_> {
    /// Returns the failure at the breaking size. There is none if the maximum size is within the
    /// limits, or if the cost follows no law.
    fn run(&mut self) -> Result<Option<Trial>, Fault> {
        if let Some(trial) = self.measure()? {
            return self.narrow(trial).map(Some);
        }
        while let Some(size) = self.predicted_break() {
            self.session.tell(&format!("trying the limits at {}", self.session.size_words(size)));
            let trial = self.attempt(size, self.session.limits().time)?;
            if !trial.passed() {
                return self.narrow(trial).map(Some);
            }
            if self.rungs.last() == Some(&size) || trial.size < size / 2 {
                break;
            }
        }
        Ok(None)
    }

    /// Climbs while runs are short, and returns any failure but that of patience.
    fn measure(&mut self) -> Result<Option<Trial>, Fault> {
        let mut index = 0;
        while let Some(&size) = self.rungs.get(index) {
            self.session.tell(&format!("measuring growth at {}", self.session.size_words(size)));
            let patience = self.session.patience;
            let trial = self.attempt(size, patience)?;
            match trial.flaw {
                Some(Flaw::Time) => break,
                Some(_) => return Ok(Some(trial)),
                None if trial.outcome.time > patience / 3 && self.series.time().is_some() => break,
                None => index += if self.series.is_flat() { 2 } else { 1 },
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, size: usize, time: Duration) -> Result<Trial, Fault> {
        let subject = self.session.generate(size, self.series.style, 0)?;
        let limits = Limits { time, ..self.session.limits() };
        let terms = Terms { mode: Mode::FreshProcess, limits, answers: Answers::Key };
        let trial = self.session.run(&subject, terms)?;
        if trial.passed() {
            self.series.runs.push(trial.usage());
        }
        Ok(trial)
    }

    /// The first size not yet passed at which a limit should break, or else the maximum size.
    fn predicted_break(&self) -> Option<usize> {
        let limits = self.session.limits();
        let laws = [
            (self.series.time(), limits.time.as_secs_f64()),
            (self.series.memory(), limits.memory as f64),
        ];
        laws.iter().find_map(|(growth, _)| *growth)?;
        let breaks = |size: &usize| {
            laws.iter().any(|(law, limit)| law.is_some_and(|it| it.predict(*size) > limit * MARGIN))
        };
        let mut ahead = self.untried(usize::MAX);
        // An exponential cost can rise a thousandfold between two rungs.
        let is_steep = |it: &Growth| matches!(it.law, Law::Exponential { .. });
        if laws.iter().any(|(law, _)| law.as_ref().is_some_and(is_steep)) {
            let passed = self.series.runs.last()?.size;
            ahead.extend((passed + 1..*ahead.last()?).take(100));
            ahead.sort_unstable();
        }
        ahead.iter().copied().find(breaks).or(ahead.last().copied())
    }

    /// The rungs above every passing run and below `size`.
    fn untried(&self, size: usize) -> Vec<usize> {
        let passed = self.series.runs.last().map(|run| run.size);
        self.rungs.iter().copied().filter(|&rung| Some(rung) > passed && rung < size).collect()
    }

    /// Memory runs out quickly, so there the breaking size can be bisected.
    fn narrow(&mut self, mut failing: Trial) -> Result<Trial, Fault> {
        let limit = self.session.limits().time;
        let mut between = self.untried(failing.size);
        while failing.flaw == Some(Flaw::Memory) && failing.outcome.time < limit / 3 {
            let Some(&size) = between.get(between.len() / 2) else { break };
            let trial = self.attempt(size, limit)?;
            between.retain(|&rung| if trial.passed() { rung > size } else { rung < size });
            if !trial.passed() {
                failing = trial;
            }
        }
        Ok(failing)
    }
}
