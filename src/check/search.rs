//! Looks for a failure: the user's own input, the examples, every small input, then random and
//! extreme inputs of growing size, up to the maximum.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use rand::RngExt;

use super::growth::{self, Growth};
use super::report::{Tally, Usage};
use super::session::{Session, Terms};
use super::trial::{Flaw, Subject, Trial, fingerprint};
use super::{Failure, limits, plan, workload};
use crate::puzzle::{Example, Fault};
use crate::run::Mode;
use crate::spec::Style;
use crate::text::grouped;

/// What a slow solution may spend, at the default number of cases: on all the small inputs, on one
/// size of the ladder, and on the ladder before it starts to skip sizes.
const EXHAUSTIVE_BUDGET: Duration = Duration::from_secs(3);
const SIZE_BUDGET: Duration = Duration::from_millis(300);
const LADDER_BUDGET: Duration = Duration::from_secs(6);

/// With fewer cases than this, none is spared for the puzzle's corners.
const FEW_CASES: usize = 50;

pub enum Searched {
    Failed(Box<Failure>),
    /// `ends` are the smallest and the largest input that passed.
    Passed {
        at_maximum: Option<Usage>,
        growth: Option<Growth>,
        ends: Vec<Subject>,
    },
}

struct Search<'s, 'a> {
    session: &'s mut Session<'a>,
    cases: usize,
    /// How many times the default number of cases was asked for, at least 1.
    scale: u32,
    tried: HashSet<u64>,
    /// The times of passing cases in the usual mode, by size.
    times: BTreeMap<usize, Vec<f64>>,
    at_maximum: Option<Usage>,
    ends: BTreeMap<usize, Subject>,
    was_thinned: bool,
}

type Found = Result<Option<Failure>, Fault>;

/// Runs about `cases` cases, or those asked for, and stops at the first failure.
pub fn search(session: &mut Session, cases: Option<usize>) -> Result<Searched, Fault> {
    let default = plan::default_cases(session.cost(), session.description().style);
    let cases = cases.or(session.options.cases).unwrap_or(default);
    session.tally = Tally::default();
    session.parts = session.checked_parts();
    let mut search = Search {
        session,
        cases,
        scale: u32::try_from(cases.div_ceil(default)).unwrap_or(u32::MAX),
        tried: HashSet::new(),
        times: BTreeMap::new(),
        at_maximum: None,
        ends: BTreeMap::new(),
        was_thinned: false,
    };
    if let Some(failure) = search.run()? {
        return Ok(Searched::Failed(Box::new(failure)));
    }
    if search.was_thinned {
        search.session.note("Cases were slow, so fewer ran than planned.".to_owned());
    }
    let most = *search.session.about().sizes.end();
    if let Some(&reached) = search.times.keys().next_back()
        && reached < most
        && search.at_maximum.is_none()
        && search.session.pinned_size.is_none()
    {
        let [reached, most] = [reached, most].map(|size| search.session.size_words(size));
        search.session.note(format!(
            "No valid input of {most} was found, so the limits were tried only up to {reached}. \
             If larger inputs exist, name a generator that makes them."
        ));
    }
    let (growth, ends) = (search.growth(), search.ends.into_values().collect());
    Ok(Searched::Passed { at_maximum: search.at_maximum, growth, ends })
}

impl Search<'_, '_> {
    fn run(&mut self) -> Found {
        let mut slow_own = None;
        if let Some(own) = self.session.own.clone() {
            let trial = self.case(&own, self.session.quick(), |tally| &mut tally.own)?;
            if trial.hit_limit() {
                slow_own = Some(trial);
            } else if !trial.passed() {
                return Ok(Some(Failure::new(trial)));
            }
        }

        // A failing example waits: a smaller input may fail too, and is the better report.
        let (suspect, off_layout) = self.examples()?;
        if let Some(failure) = self.exhaustive(suspect.as_ref().map(|trial| trial.size))? {
            return Ok(Some(failure));
        }
        if let Some(trial) = suspect
            && let Some(failure) = self.judge(trial)?
        {
            return Ok(Some(failure));
        }

        let heavy = workload::inputs(self.session, self.cases);
        let mut corners = self.session.puzzle.corners();
        if self.session.pinned_size.is_some() || self.cases < FEW_CASES {
            corners.clear();
        }
        if let Some(failure) = self.ladder(heavy.len() + corners.len())? {
            return Ok(Some(failure));
        }
        for input in corners {
            let trial =
                self.case(&Subject::new(input), self.session.quick(), |it| &mut it.extreme)?;
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        let pace = match workload::raise(self.session, heavy)? {
            Ok(pace) => pace,
            Err(trial) => return Ok(Some(Failure::new(*trial))),
        };
        if let Some(trial) = slow_own
            && !workload::excuses(self.session, pace, &trial)
            && let Some(failure) = limits::confirm(self.session, trial)?
        {
            return Ok(Some(failure));
        }
        if let Some(example) = off_layout {
            self.session.note(format!(
                "fixed-layout: it fails {example}, whose layout no real input has, and is right on \
                 every case in the real layout."
            ));
        }
        Ok(None)
    }

    /// Returns the first example that fails, and the name of one that may fail without blame.
    fn examples(&mut self) -> Result<(Option<Trial>, Option<String>), Fault> {
        let mut off_layout = None;
        for example in &self.session.about().examples {
            let size = self.session.puzzle.size(&example.input);
            if self.session.pinned_size.is_some_and(|pinned| pinned != size) {
                continue;
            }
            let subject = self.subject_of(example);
            let trial = self.case(&subject, self.session.quick(), |tally| &mut tally.examples)?;
            if !trial.passed() && !example.is_off_layout {
                return Ok((Some(trial), None));
            } else if !trial.passed() {
                off_layout = Some(example.name.clone());
            }
        }
        Ok((None, off_layout))
    }

    fn subject_of(&self, example: &Example) -> Subject {
        let text = example.text.as_ref().map(|text| text.replace("\r\n", "\n"));
        Subject {
            text: text.map(|text| self.session.form.apply(text)),
            name: Some(example.name.clone()),
            answers: Some(example.answers.clone()).filter(|answers| !answers.is_empty()),
            ..Subject::new(example.input.clone())
        }
    }

    /// Whole sizes, while they fit in four fifths of the cases.
    fn exhaustive(&mut self, through: Option<usize>) -> Found {
        if self.session.pinned_size.is_some() {
            return Ok(None);
        }
        let sizes = self.session.about().sizes.clone();
        let deadline = self.session.spent() + EXHAUSTIVE_BUDGET * self.scale;
        for size in *sizes.start()..=through.unwrap_or(*sizes.end()).min(*sizes.end()) {
            let room = (self.cases - self.cases / 5).saturating_sub(self.session.tally.cases());
            let inputs = self.session.puzzle.enumerate(size, room)?;
            // The count of sizes is bounded too, since some may have no input at all.
            let Some(inputs) = inputs.filter(|_| size - sizes.start() <= self.cases) else { break };
            for input in inputs {
                if self.session.spent() > deadline {
                    self.was_thinned = true;
                    return Ok(None);
                }
                let terms = self.terms(size, self.at_maximum.is_none());
                let trial = self.case(&Subject::new(input), terms, |it| &mut it.exhaustive)?;
                if let Some(mut failure) = self.judge(trial.clone())? {
                    failure.is_simplest = failure.trial.subject.input == trial.subject.input;
                    return Ok(Some(failure));
                }
            }
            self.session.tally.exhaustive_through = Some(size);
        }
        Ok(None)
    }

    fn ladder(&mut self, reserved: usize) -> Found {
        let about = self.session.about();
        let own_size = self.session.own.as_ref().map(|own| self.session.puzzle.size(&own.input));
        let real = about.real_sizes.iter().map(|real| *real.start()).chain(about.usual_size());
        let favoured: Vec<usize> =
            real.chain(own_size.filter(|_| about.real_sizes.is_some())).collect();
        let mut sizes = [plan::ladder(&about.sizes), favoured.clone()].concat();
        sizes.retain(|&size| Some(size) > self.session.tally.exhaustive_through);
        sizes.sort_unstable();
        sizes.dedup();
        let sizes = self.session.pinned_size.map_or(sizes, |pinned| vec![pinned]);

        let cases = self.cases.saturating_sub(self.session.tally.cases() + reserved);
        let deadline = self.session.spent() + LADDER_BUDGET * self.scale;
        let mut last_run = 0;
        let shares = plan::share(cases, &sizes, &favoured);
        for (&(size, count), first) in shares.iter().zip(plan::first_styles(&shares)) {
            let is_last = Some(&size) == sizes.last();
            if !is_last && self.session.spent() > deadline && size < last_run * 4 {
                self.was_thinned = true;
                continue;
            }
            last_run = size;
            if let Some(failure) = self.rung(size, first..first + count, is_last)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn rung(&mut self, size: usize, indices: std::ops::Range<usize>, is_last: bool) -> Found {
        let (least, budget) = if is_last { (3, SIZE_BUDGET * 6) } else { (1, SIZE_BUDGET) };
        let deadline = self.session.spent() + budget * self.scale;
        for (done, index) in indices.enumerate() {
            if done >= least && self.session.spent() > deadline {
                self.was_thinned = true;
                break;
            }
            let near = self.near(size, index);
            let is_corner = is_last || (done == 0 && size == 10_usize.pow(size.max(1).ilog10()));
            let mut size = if is_corner { size } else { near };
            let mut subject = self.session.generate(size, plan::style(index), index)?;
            if self.tried.contains(&fingerprint(&subject.input)) {
                size = near;
                subject = self.session.generate(size, Style::Random, index + (1 << 23))?;
            }
            if self.tried.contains(&fingerprint(&subject.input)) {
                continue;
            }
            let kind: fn(&mut Tally) -> &mut usize = match subject.style {
                _ if size == *self.session.about().sizes.end() => |tally| &mut tally.maximum,
                Some(Style::Random | Style::Mixed | Style::Few | Style::Small) => {
                    |tally| &mut tally.random
                }
                _ => |tally| &mut tally.extreme,
            };
            let trial = self.case(&subject, self.terms(size, done < least), kind)?;
            if let Some(failure) = self.judge(trial)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// A size between this rung and the one below, where the rung itself would be the input: else
    /// every large number tried would be round.
    fn near(&self, size: usize, index: usize) -> usize {
        let about = self.session.about();
        if !about.is_size_a_value || self.session.pinned_size.is_some() {
            return size;
        }
        let least = (size - size / 5).max(*about.sizes.start()).min(size);
        self.session.rng(size, index).random_range(least..=size)
    }

    /// The first cases of the maximum size get a process each, as they would from a judge.
    fn terms(&self, size: usize, is_among_first: bool) -> Terms {
        let is_measured = is_among_first && size == *self.session.about().sizes.end();
        let quick = self.session.quick();
        if is_measured { Terms { mode: Mode::FreshProcess, ..quick } } else { quick }
    }

    fn case(
        &mut self,
        subject: &Subject,
        terms: Terms,
        kind: fn(&mut Tally) -> &mut usize,
    ) -> Result<Trial, Fault> {
        let size = self.session.size_words(self.session.puzzle.size(&subject.input));
        let (done, planned) = (self.session.tally.cases() as u64, self.cases as u64);
        let planned = grouped(planned.max(done + 1));
        self.session.tell(&format!("case {} of {planned}: {size}", grouped(done + 1)));

        let trial = self.session.run(subject, terms)?;
        self.tried.insert(fingerprint(&subject.input));
        *kind(&mut self.session.tally) += 1;
        if trial.passed() {
            self.session.tally.unverified += usize::from(!trial.is_verified());
            self.record(&trial);
        }
        Ok(trial)
    }

    fn record(&mut self, trial: &Trial) {
        let usage = trial.usage();
        self.ends.entry(trial.size).or_insert_with(|| trial.subject.clone());
        if let [_, middle, _] = self.ends.keys().copied().collect::<Vec<_>>()[..] {
            self.ends.remove(&middle);
        }
        if trial.mode == self.session.mode {
            self.times.entry(trial.size).or_default().push(usage.time.as_secs_f64());
        }
        if trial.mode == Mode::FreshProcess && trial.size >= *self.session.about().sizes.end() {
            let most = self.at_maximum.get_or_insert(usage);
            most.time = most.time.max(usage.time);
            most.memory = most.memory.max(usage.memory);
        }
    }

    /// Turns a trial into a failure, unless it passed or was only slow.
    fn judge(&mut self, trial: Trial) -> Found {
        match trial.flaw {
            None => Ok(None),
            Some(Flaw::Time | Flaw::Memory) => match limits::locate(self.session, trial)? {
                Ok(slow) => {
                    self.record(&slow);
                    Ok(None)
                }
                Err(failure) => Ok(Some(*failure)),
            },
            Some(_) => Ok(Some(Failure::new(trial))),
        }
    }

    fn growth(&self) -> Option<Growth> {
        let typical = |times: &Vec<f64>| growth::median(times.iter().copied());
        let points: Vec<(usize, f64)> =
            self.times.iter().filter_map(|(&size, times)| Some((size, typical(times)?))).collect();
        let fixed = points.iter().map(|point| point.1).min_by(f64::total_cmp)?;
        let beyond: Vec<_> = points.iter().map(|&(size, time)| (size, time - fixed)).collect();
        Growth::fit(&beyond, (fixed / 2.0).max(20e-6)).filter(Growth::outlasts_noise)
    }
}
