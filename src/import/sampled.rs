//! Drafts a task whose solution reads standard input: finds the layouts that read its samples,
//! reads the constraints for each, and puts first the one that the samples break least.

use super::clauses::{self, Role, Texts};
use super::constraints::{Reading, Record, find_records, restore_powers};
use super::emit::{self, Draft};
use super::examples::Examples;
use super::formula::Sentence;
use super::layout::{Candidate, Search};
use super::markup::Line;
use super::pattern::pattern;
use super::settings::{self, Settings};
use super::statement::Statement;
use super::task::Task;
use crate::puzzle::ONE_ANSWER;
use crate::text::{Diagnostic, Words, say};

/// No statement has more in one section.
const MAX_SENTENCES: usize = 150;

pub fn drafts(mut task: Task, name: &str) -> Result<Vec<Draft>, Diagnostic> {
    if settings::is_interactive(&task) {
        return Err(Diagnostic::new(say!(
            "this task is interactive, and puzzlebench cannot play the judge's side",
            "인터랙티브 문제입니다. puzzlebench는 채점기 역할을 대신할 수 없습니다"
        ))
        .with_help(say!(
            "only a task that reads its whole input and then prints its answer can be checked",
            "입력을 모두 읽은 뒤에 답을 출력하는 문제만 검사할 수 있습니다"
        )));
    }
    if task.samples.is_empty() {
        return Err(Diagnostic::new(say!(
            "the statement has no examples",
            "지문에 예제가 없습니다"
        ))
        .with_help(say!(
            "copy it down to the end of its samples, or save them beside it as test/1.in and \
             test/1.out",
            "예제 끝까지 복사하거나, 예제를 지문 옆에 test/1.in, test/1.out 파일로 저장하세요"
        )));
    }
    let mut texts = task.samples.iter().flat_map(|it| [&it.input, &it.output]);
    if texts.any(|it| it.starts_with("```")) {
        return Err(Diagnostic::new(say!(
            "a sample starts with ``` and never ends",
            "```로 시작한 예제가 닫히지 않았습니다"
        ))
        .with_help(say!(
            "copy the statement down to the end of its samples",
            "지문을 예제 끝까지 복사하세요"
        )));
    }
    let mut guesses = Vec::new();
    for line in task.input.iter_mut().chain(&mut task.constraints).filter(|_| task.is_flat) {
        let raise = |number: &regex::Captures| {
            let (raised, guessed) = restore_powers(&number[0]);
            guesses.extend(guessed);
            raised
        };
        *line =
            pattern!(r"[0-9]+(?:,000|\.[0-9]+)*(?: ?- ?1)?").replace_all(line, raise).into_owned();
    }
    guesses.sort();
    guesses.dedup();
    let [input, constraints, story, output] =
        [&task.input, &task.constraints, &task.story, &task.output]
            .map(|lines| Vec::from_iter(lines.iter().flat_map(|it| Sentence::split(it))));
    if input.len().max(constraints.len()) > MAX_SENTENCES {
        return Err(Diagnostic::new(say!(
            "the statement has over {MAX_SENTENCES} sentences on its input",
            "지문에서 입력을 설명하는 문장이 {MAX_SENTENCES}개를 넘습니다"
        ))
        .with_help(say!("save one task's statement alone", "한 문제의 지문만 저장하세요")));
    }
    // Some pages have the whole statement again under the story's heading.
    let is_own = |it: &&Sentence| input.iter().chain(&output).all(|other| other.quote != it.quote);
    let story: Vec<&Sentence> = story.iter().filter(is_own).collect();
    let settings = Settings::of(&task, &story, &output);
    guesses.extend(
        settings
            .doubtful_answer
            .iter()
            .map(|it| say!("{ONE_ANSWER} {it}", "정답은 하나뿐이라고 봄. 지문의 문장: {it}")),
    );
    let mut sentences = Vec::from_iter(input.iter().map(|it| (Role::Input, it)));
    sentences.extend(constraints.iter().map(|it| (Role::Constraint, it)));
    sentences.extend(
        story
            .iter()
            .copied()
            .chain(&output)
            .map(|it| (Role::in_story(it, !constraints.is_empty()), it)),
    );

    let texts = Texts::among(
        input
            .iter()
            .chain(&constraints)
            .chain(story.iter().copied().filter(|_| !constraints.is_empty())),
    );
    let search = Search { task: &task, input: &input, is_text: &|slot| texts.has(slot) };
    let drafter = Drafter { task: &task, name, sentences: &sentences, settings, guesses };
    let (mut drafts, mut trouble) = drafter.drafts(search.by_words());
    if drafts.is_empty() {
        let inferred = drafter.drafts(search.by_samples());
        (drafts, trouble) = (inferred.0, trouble.or(inferred.1));
    }
    if drafts.is_empty() {
        return Err(trouble.unwrap_or_else(|| {
            Diagnostic::new(say!(
                "no layout was found that reads every sample to its end",
                "모든 예제를 끝까지 읽을 수 있는 입력 형식을 찾지 못했습니다"
            ))
            .with_help(emit::describe_it())
        }));
    }
    Ok(drafts)
}

struct Drafter<'a> {
    task: &'a Task,
    name: &'a str,
    sentences: &'a [(Role, &'a Sentence)],
    settings: Settings,
    /// About the statement's text, whatever the layout.
    guesses: Vec<Words>,
}

impl Drafter<'_> {
    /// The drafts that the evidence cannot tell apart, and what spoiled a better one.
    fn drafts(&self, candidates: Vec<Candidate>) -> (Vec<Draft>, Option<Diagnostic>) {
        let is_sure =
            |it: &(Candidate, Reading)| it.0.departures == Some(0) && it.1.contradicted.is_empty();
        let mut readings: Vec<(Candidate, Reading)> = Vec::new();
        for candidate in candidates {
            let reading = clauses::read(&candidate.columns, self.sentences);
            readings.push((candidate, reading));
        }
        let rank = |it: &(Candidate, Reading)| {
            let unread = it.1.is_whole.iter().filter(|it| !**it).count() + it.1.contradicted.len();
            (!is_sure(it), unread + it.0.departures.unwrap_or(0))
        };
        readings.sort_by_key(rank);
        let (mut drafts, mut trouble, mut best) = (Vec::<Draft>::new(), None, None);
        for reading in readings {
            let own = rank(&reading);
            if best.is_some_and(|best| own > best) {
                break;
            }
            match self.draft(reading.0, reading.1) {
                Ok(draft) if drafts.iter().any(|it| it.input == draft.input) => {}
                Ok(draft) => {
                    drafts.push(draft);
                    best = Some(own);
                }
                Err(error) => trouble = trouble.or(Some(error)),
            }
        }
        (drafts, trouble)
    }

    fn draft(
        &self,
        Candidate { columns, departures }: Candidate,
        mut reading: Reading,
    ) -> Result<Draft, Diagnostic> {
        reading.records = find_records(&columns.table, &[], &reading.claims);
        // The layout has split the words, so only a time or a date is still to be taken apart.
        reading.records.retain(Record::is_one_word);
        reading.guesses.extend(self.guesses.iter().cloned());
        reading.guesses.extend(match departures {
            None => Some(say!(
                "the layout is inferred from the samples, since the words do not fit them",
                "지문의 설명이 예제와 맞지 않아 입력 형식을 예제에서 추론함"
            )),
            Some(2..) => Some(say!(
                "the layout fits the samples, but is not the plainest reading of the words",
                "입력 형식이 예제에는 맞지만 지문을 가장 자연스럽게 읽은 결과는 아님"
            )),
            _ => None,
        });
        let lines = |is_wanted: &dyn Fn(Role) -> bool| {
            let sentences = self.sentences.iter().filter(|it| is_wanted(it.0));
            sentences.map(|it| Line { text: it.1.quote.clone(), depth: 0 }).collect()
        };
        let examples = Examples {
            table: columns.table,
            layout: columns.lines,
            results: Vec::new(),
            samples: self.task.samples.clone(),
            design: None,
        };
        let statement = Statement {
            settings: self.settings.clone(),
            story: lines(&|role| role == Role::Story),
            constraints: lines(&|_| true),
            subtask: Vec::new(),
            examples,
        };
        emit::draft(&statement, reading, self.name)
    }
}
