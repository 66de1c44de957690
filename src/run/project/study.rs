//! Studies one way of running a program: whether it reacts to the input, where its answers are,
//! and which of the channels it really reads.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::answers::{self, Clues, Doubt, Places, Sample};
use super::probe_style::ProbeStyle;
use super::refusal;
use super::route::Route;
use super::sandbox::{Invocation, Sandbox};
use crate::model::Limits;
use crate::run::InputChannel;
use crate::run::language::Source;
use crate::run::program::ProgramRun;
use crate::run::{OwnInput, Probe, ProbeSource, ProjectError, SetupError};

/// What a run may take beyond a few times as long as the first.
const PATIENCE: Duration = Duration::from_secs(1);
/// How long a slow program is given more probes, where the first ones leave its answers unsettled.
const MORE_PROBES: Duration = Duration::from_secs(20);

pub enum Attempt {
    Answers(Box<Route>),
    /// It reads the input, and crashes or breaks a limit on every one.
    Fails(Box<Route>, Box<ProgramRun>),
    /// Nothing changed with the input, or nothing that is an answer.
    IgnoresInput(Box<ProgramRun>),
    Unclear(SetupError),
}

/// A probe, whether it has the usual size, and the program's run on it.
type Run = (Probe, bool, ProgramRun);

pub struct Study<'a> {
    probe_source: &'a dyn ProbeSource,
    clues: Clues,
    limits: Limits,
    style: ProbeStyle,
    probes: Vec<Probe>,
    /// The user's input, on which two parts may differ that are equal on the probes.
    own: Option<Probe>,
    /// Whether the source says where it reads, so that an output which never changes is no sign
    /// that the input missed it.
    pub names_its_input: bool,
}

impl<'a> Study<'a> {
    pub fn new(
        probe_source: &'a dyn ProbeSource,
        clues: Clues,
        limits: Limits,
        own: Option<&OwnInput>,
    ) -> Result<Self, SetupError> {
        let style = ProbeStyle::of(own, probe_source);
        let mut probes = style.probes(probe_source);
        if probes.is_empty() {
            probes = probe_source.examples();
        }
        if probes.is_empty() {
            return Err(ProjectError::NoProbes.into());
        }
        let tells_parts_apart = |it: &Probe| matches!(&it.answers[..], [one, two] if one != two);
        let own = (!probes.iter().any(tells_parts_apart)).then(|| probe_source.own());
        let own = own.flatten().map(|it| style.applied(it));
        let own = own.filter(|own| probes.iter().all(|it| it.text != own.text));
        Ok(Self { probe_source, clues, limits, style, probes, own, names_its_input: false })
    }

    pub fn first_probe(&self) -> &Probe {
        &self.probes[0]
    }

    pub fn first_text(&self) -> &str {
        &self.probes[0].text
    }

    fn is_right(probe: &Probe, ran: &ProgramRun) -> bool {
        ran.ended_well() && answers::shows_an_answer(&sample(probe, true, ran))
    }

    /// Whether the user's input takes it so long that runs on that should be few.
    fn is_slow(&self, ran: &ProgramRun) -> bool {
        self.probe_source.are_cuts() && ran.outcome.time > PATIENCE
    }

    /// Whether anything but noise changes with the input. `first` is its run on the first probe.
    fn reacts(
        &self,
        sandbox: &mut Sandbox,
        invocation: &Invocation,
        channels: &[InputChannel],
        first: &ProgramRun,
    ) -> Result<bool, SetupError> {
        if Self::is_right(&self.probes[0], first) {
            return Ok(true);
        }
        let again = sandbox.run(invocation, channels, self.first_text(), &self.limits)?;
        let (before, after) = (words(first), words(&again));
        let steady: HashSet<&String> = before.intersection(&after).collect();
        let restyled = self.style.with_other_ending().applied(Probe {
            text: format!("{}\n", self.first_text().trim_end_matches(['\r', '\n'])),
            ..self.probes[0].clone()
        });
        let other = &self.probes[self.probes.len() - 1];
        for text in [Some(&*other.text), Some(&restyled.text), Some(""), None] {
            let feed: Vec<_> = channels.iter().map(|channel| (channel, text)).collect();
            let now = words(&sandbox.run_with(invocation, &feed, &self.limits)?);
            if now.len() > before.len().max(after.len())
                || steady.iter().any(|word| !now.contains(*word))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the first style on which it is right, or else the first on which it ends well.
    fn settle_style(
        &mut self,
        sandbox: &mut Sandbox,
        invocation: &Invocation,
        channels: &[InputChannel],
        first: ProgramRun,
        sources: &[Source],
    ) -> Result<ProgramRun, SetupError> {
        let is_unknown = self.probes[0].answers.is_empty();
        let is_enough = first.ended_well() && (is_unknown || self.is_slow(&first));
        if is_enough || Self::is_right(&self.probes[0], &first) {
            return Ok(first);
        }
        let mut best = first;
        let size = self.probes[0].size;
        let mut styles = self.style.others(size, sources);
        if best.crash().is_none() && !best.ended_well() {
            // It broke a limit. Each retry may cost the whole wait, so only small inputs get one.
            styles.retain(|style| style.size.is_some_and(|other| other <= size / 20 + 3));
        }
        for style in styles {
            // A small answer may be right by chance, so it cannot displace a style that works.
            let is_small = |it: usize| best.ended_well() && it < size / 2;
            if style.size.is_some_and(is_small)
                || self.probe_source.probe(0, style.size).is_none_or(|it| is_small(it.size))
            {
                continue;
            }
            let probes = style.probes(self.probe_source);
            let ran = sandbox.run(invocation, channels, &probes[0].text, &self.limits)?;
            let is_right = Self::is_right(&probes[0], &ran);
            if is_right || ran.ended_well() && !best.ended_well() {
                (self.style, self.probes, best) = (style, probes, ran);
            }
            if is_right {
                break;
            }
        }
        Ok(best)
    }

    pub fn conclude(
        &mut self,
        sandbox: &mut Sandbox,
        invocation: &Invocation,
        channels: &[InputChannel],
        first: ProgramRun,
        sources: &[Source],
    ) -> Result<Attempt, SetupError> {
        if first.ended_well() {
            // A probe that is cut from the user's input may be invalid, and make it hang.
            self.limits.time = self.limits.time.min(first.outcome.time * 3 + PATIENCE);
        }
        self.clues.is_whole |= invocation.answer_file.is_some();
        let has_both_files = self.names_its_input && invocation.answer_file.is_some();
        if !has_both_files && !self.reacts(sandbox, invocation, channels, &first)? {
            return Ok(Attempt::IgnoresInput(Box::new(first)));
        }
        let usual = self.style;
        let first = self.settle_style(sandbox, invocation, channels, first, sources)?;
        let mut route = Route::unlearned(invocation.clone(), channels.to_vec());
        route.assumed = self.clues.wanted.into_iter().collect();
        let mut runs = vec![(self.probes[0].clone(), true, first.clone())];
        let learned = self.learn(sandbox, &route, &mut runs)?;
        let shown = runs.iter().find(|(_, _, ran)| ran.ended_well());
        let Some((probe, _, shown)) = shown.filter(|_| first.ended_well() || learned.is_ok())
        else {
            route.failed_on = self.first_text().len();
            route.places = Places::whole(&self.clues);
            let is_read = self.narrow(sandbox, &mut route, &runs[0].0, &first, &runs)?;
            return Ok(match is_read || has_both_files {
                true => Attempt::Fails(Box::new(route), Box::new(first)),
                false => Attempt::IgnoresInput(Box::new(first)),
            });
        };
        match learned {
            Ok(places) => route.places = Some(places),
            Err(doubt) => {
                return Ok(Attempt::Unclear(refusal::unclear(
                    &doubt,
                    probe,
                    shown,
                    &self.clues,
                    &sandbox.workspace,
                )));
            }
        }
        if self.probe_source.are_cuts() && first.ended_well() {
            route.own_output = Some(first.output.clone());
        }
        route.line_ends = self.style.line_ends;
        route.works_on = (self.style != usual).then(|| probe.text.clone());
        route.is_constant = runs.iter().all(|(_, _, ran)| route.reads_the_same(shown, ran));
        route.should_vary = runs.iter().any(|(other, _, _)| match probe.answers.is_empty() {
            true => other.text != probe.text,
            false => other.answers != probe.answers,
        });
        // Where one answer is far the most common, no probe may have another.
        let is_right = |(probe, _, ran): &Run| Self::is_right(probe, ran);
        let is_trusted = has_both_files || self.names_its_input && runs.iter().all(is_right);
        // A slow program is likely to be quicker on a cut.
        let others =
            runs.iter().filter(|it| it.2.ended_well() && !route.reads_the_same(shown, &it.2));
        let quickest = others.filter(|_| self.is_slow(shown)).min_by_key(|it| it.0.text.len());
        let (probe, shown) = quickest.map_or((probe, shown), |it| (&it.0, &it.2));
        Ok(match self.narrow(sandbox, &mut route, probe, shown, &runs)? || is_trusted {
            true => Attempt::Answers(Box::new(route)),
            false => Attempt::IgnoresInput(Box::new(first)),
        })
    }

    /// Adds to the first run until the places of the answers are settled, or no probe is left.
    fn learn(
        &self,
        sandbox: &mut Sandbox,
        route: &Route,
        runs: &mut Vec<Run>,
    ) -> Result<Result<Places, Doubt>, SetupError> {
        let (source, has_ended) = (self.probe_source, runs[0].2.ended_well());
        let mut add = |runs: &mut Vec<Run>, probe: Probe, is_full| {
            let ran = sandbox.run(&route.invocation, &route.channels, &probe.text, &self.limits)?;
            runs.push((probe, is_full, ran));
            Ok::<_, SetupError>(())
        };
        // The repeat comes last, so that a clock which has moved is not taken to follow the input.
        for probe in self.probes[1..].iter().chain(&self.own).chain(&self.probes[..1]) {
            if has_ended {
                add(runs, probe.clone(), true)?;
            }
        }
        let learned = Places::learn(&samples(runs), &self.clues);
        if has_ended && learned.as_ref().is_ok_and(|it| it.is_settled) {
            return Ok(learned);
        }
        let small = (1..=4).filter_map(|size| source.probe(7, Some(size)));
        // With no answers to match, only outputs that differ can show the places.
        let is_unknown = self.probes[0].answers.is_empty();
        let others =
            (12..18).filter(|_| is_unknown).filter_map(|it| source.probe(it, self.style.size));
        let started = Instant::now();
        let more = small.chain(others).take_while(|_| has_ended && started.elapsed() < MORE_PROBES);
        for probe in source.examples().into_iter().take(3).chain(more) {
            let probe = self.style.applied(probe);
            if runs.iter().all(|it| it.0.text != probe.text) {
                add(runs, probe, false)?;
            }
        }
        if let Some((probe, is_full, _)) = runs.iter().find(|it| it.2.ended_well()).cloned() {
            add(runs, probe, is_full)?;
        }
        let mut clues = self.clues.clone();
        if (is_unknown || clues.is_reference) && has_ended && clues.are_cuts {
            // Only this tells an example's answer from one that is the same on every cut.
            let ran = sandbox.run(&route.invocation, &route.channels, "", &self.limits)?;
            let printed = answers::without_colour(&ran.output.standard);
            clues.echoes = printed.lines().map(answers::start_of).collect();
        }
        Ok(Places::learn(&samples(runs), &clues))
    }

    /// Finds the channels that the program reads, and says whether there are any. It gives the probe
    /// to some channels and another text to the rest, and sees which of them the result follows.
    fn narrow(
        &self,
        sandbox: &mut Sandbox,
        route: &mut Route,
        probe: &Probe,
        ran: &ProgramRun,
        runs: &[Run],
    ) -> Result<bool, SetupError> {
        let gist = route.gist(ran);
        let mut run_split = |chosen: &[InputChannel],
                             rest: Option<Option<&str>>|
         -> Result<Vec<String>, SetupError> {
            let text_at =
                |channel| if chosen.contains(channel) { Some(Some(&*probe.text)) } else { rest };
            let feed: Vec<_> =
                route.channels.iter().filter_map(|it| Some((it, text_at(it)?))).collect();
            Ok(route.gist(&sandbox.run_with(&route.invocation, &feed, &self.limits)?))
        };
        let differing =
            runs.iter().find(|(other, _, ran)| other.text != probe.text && route.gist(ran) != gist);
        let mut contrast = differing.map(|(other, _, ran)| (Some(&*other.text), route.gist(ran)));
        for text in [Some(""), None] {
            if contrast.is_none() {
                contrast = Some((text, run_split(&[], Some(text))?)).filter(|it| it.1 != gist);
            }
        }
        let Some((other, unread)) = contrast else { return Ok(false) };

        let mut read = Vec::new();
        let (likeliest, rest) = route.channels.split_at(1);
        let mut groups = vec![rest, likeliest];
        while let Some(group) = groups.pop().filter(|group| !group.is_empty()) {
            let result = run_split(group, Some(other))?;
            if result == gist {
                groups.clear();
            }
            if result != unread && group.len() == 1 {
                read.extend_from_slice(group);
            } else if result != unread {
                let (left, right) = group.split_at(group.len() / 2);
                groups.extend([right, left]);
            }
        }
        // It may need a file to be there, or a line to read, without its answers depending on it.
        if !read.is_empty() && run_split(&read, None)? == gist {
            route.channels.clone_from(&read);
        }
        route.read = read;
        Ok(true)
    }
}

fn sample(probe: &Probe, is_full: bool, ran: &ProgramRun) -> Sample {
    Sample { probe: probe.clone(), is_full, output: ran.output.clone() }
}

fn samples(runs: &[Run]) -> Vec<Sample> {
    let ended = runs.iter().filter(|(_, _, ran)| ran.ended_well());
    ended.map(|(probe, is_full, ran)| sample(probe, *is_full, ran)).collect()
}

/// The words of a run's output, and how it ended.
pub fn words(ran: &ProgramRun) -> HashSet<String> {
    let end = format!("{:?}", std::mem::discriminant(&ran.outcome.end));
    let streams = [&ran.output.standard, &ran.output.errors];
    let all = streams.into_iter().flat_map(|text| text.split_whitespace().rev().take(10_000));
    all.map(str::to_owned).chain([end]).collect()
}
