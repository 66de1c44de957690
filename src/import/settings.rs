//! What a statement says beside its input: the limits, and how an answer is judged.

use super::formula::{Sentence, Term, expand, readable};
use super::pattern::pattern;
use super::task::Task;
use crate::model::Judge;
use crate::spec::Operator;

#[derive(Clone, Default)]
pub struct Settings {
    pub title: Option<String>,
    pub judge: Option<Judge>,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In MiB.
    pub memory_limit: Option<u32>,
    pub modulus: Option<u64>,
    pub tolerance: Option<f64>,
    pub compare: Vec<&'static str>,
    /// The sentence which says that several answers are right.
    pub many_answers: Option<String>,
    /// A sentence that asks for a thing of which there may be several, and does not say so.
    pub doubtful_answer: Option<String>,
    pub in_place: Option<InPlace>,
}

/// The answer is what the function leaves in an argument.
#[derive(Clone)]
pub struct InPlace {
    pub argument: String,
    pub returns_length: bool,
}

impl Settings {
    /// `asked` has the sentences on the output.
    pub fn of(task: &Task, story: &[&Sentence], asked: &[Sentence]) -> Self {
        let told = &Vec::from_iter(story.iter().copied().chain(asked));
        let header = readable(&task.header.join(" ")).to_lowercase();
        let limit = |pattern: &regex::Regex| pattern.captures(&header)?[1].parse::<f64>().ok();
        let seconds = limit(pattern!(
            r"(?:time limit|実行時間制限)(?: per test)?[ :*]*([0-9.]+) *(?:sec|s |秒)"
        ));
        let memory = limit(pattern!(
            r"(?:memory limit|メモリ制限)(?: per test)?[ :*]*([0-9]+) *(?:mi?b|megabytes)"
        ));
        let any_case = pattern!(concat!(
            r"any (?:letter )?case|case[- ]insensitive",
            r"|(?:upper|lower) ?(?:case)? or (?:upper|lower)|arbitrary case",
            r"|\bcase [^.]*(?:not|n't) matter",
            r"|each letter in|大文字.*小文字.*(?:問い|区別|どちら|任意)"
        ));
        let any_order = pattern!(concat!(
            r"(?:print|output|list|writ|given).* (?:any|arbitrary) order",
            r"|order (?:does not|doesn't) matter|(?:任意の|どのような|どんな)順.*出力|順(?:番|序)は問"
        ));
        let says = |pattern: &regex::Regex| asked.iter().any(|it| pattern.is_match(&it.text));
        let compare = [("any-case", says(any_case)), ("any-order", says(any_order))];
        let tolerance = told.iter().rev().find_map(|it| tolerance(it));
        // With any other leeway, that is why a note shows another output.
        let is_exact = tolerance.is_none() && compare.iter().all(|it| !it.1);
        let many_answers =
            many_answers(told, asked).or_else(|| other_answer(&task.notes).filter(|_| is_exact));
        Self {
            title: title(&task.header),
            judge: task.judge,
            time_limit: seconds.filter(|it| (0.001..=3600.0).contains(it)),
            memory_limit: memory.filter(|it| (1.0..=1e6).contains(it)).map(|it| it as u32),
            modulus: modulus(task, told),
            tolerance,
            compare: compare.into_iter().filter(|it| it.1).map(|it| it.0).collect(),
            doubtful_answer: doubtful_answer(task, told, asked).filter(|_| many_answers.is_none()),
            many_answers,
            in_place: None,
        }
    }
}

pub fn is_interactive(task: &Task) -> bool {
    let says = pattern!(concat!(
        r"(?i-u:interactive (?:task|problem)",
        r"|(?:task|problem) is (?:an )?interactive|fflush|flush\(",
        r"|flush (?:the |your )?(?:standard )?output)|インタラクティブ|対話"
    ));
    let denies = pattern!(r"(?i-u:not (?:an )?interactive|non-interactive)");
    let mut lines = task.story.iter().chain(&task.input).chain(&task.output);
    task.has_interaction || lines.any(|line| says.is_match(line) && !denies.is_match(line))
}

/// A line such as `A - Frog` or `B. Two Arrays`, or a Markdown title.
fn title(header: &[String]) -> Option<String> {
    let title =
        pattern!(r"^(?:# +| *[A-Z][0-9a-z]?(?: - |\. ))(.{1,80}?)(?: +(?:Editorial|解説))? *$");
    header.iter().find_map(|line| Some(readable(&title.captures(line)?[1])))
}

/// The number that the answer is asked for modulo, if the samples agree.
fn modulus(task: &Task, told: &[&Sentence]) -> Option<u64> {
    let asked = pattern!(expand(concat!(
        r"(?:modulo|mod|divi[a-z]+ (?:it |this number )?by) (?:[a-z]+ )?({E})",
        r"|({E}) ?(?:で割った|を法)"
    )));
    let numbers = told.iter().flat_map(|sentence| {
        let found = asked.find_iter(&sentence.text).flat_map(|it| sentence.terms(it.as_str()));
        found.filter_map(Term::as_number).collect::<Vec<_>>()
    });
    // A flattened `10^9 + 7` is read as 116.
    let numbers = numbers
        .map(|it| if task.is_flat && (116..=118).contains(&it) { it + 999_999_891 } else { it });
    let modulus = numbers.rev().find(|&it| it > 1000)?;
    let mut answers = task.samples.iter().flat_map(|it| it.output.split_whitespace());
    answers
        .all(|it| it.parse().map_or(true, |it: i128| it < modulus))
        .then(|| modulus.try_into().ok())?
}

fn tolerance(sentence: &Sentence) -> Option<f64> {
    let text = &sentence.text;
    let digits = pattern!(expand(r"({E}) (?:[a-z]+ )?(?:digits|decimals?|places)\b"));
    let is_of_error =
        pattern!(r"error|precision|accura|differ|absolute|relative|considered correct|誤差")
            .is_match(text);
    let small = |term: &Term| match term {
        Term::Real(error) => Some(*error),
        Term::Binary(Operator::Power, ten, exponent) if **ten == Term::Number(10) => {
            Some(10f64.powi(exponent.as_number().filter(|it| (-15..0).contains(it))? as i32))
        }
        // A flattened `10^{-6}` is read as a difference.
        &Term::Number(rest @ -5..=8)
            if sentence.quote.replace(' ', "").contains(&format!("10-{}", 10 - rest)) =>
        {
            Some(10f64.powi(rest as i32 - 10))
        }
        _ => None,
    };
    let in_chains = sentence.chains(text).into_iter().flat_map(|it| it.terms());
    let error =
        sentence.terms(text).into_iter().chain(in_chains).find_map(small).filter(|_| is_of_error);
    let places = || {
        let is_of_places = pattern!(concat!(
            r"(?:after|to the right of) (?:the |a )?(?:decimal|point|dot)",
            r"|decimal (?:places|digits)"
        ))
        .is_match(text);
        let is_least = pattern!("at least|less than|accura|precis").is_match(text);
        let places = sentence
            .terms(digits.find(text).filter(|_| is_of_places && is_least)?.as_str())[0]
            .as_number()?;
        Some(10f64.powi(-(places.clamp(1, 12) as i32)))
    };
    let tolerance = error.or_else(places).filter(|it| (1e-15..1.0).contains(it))?;
    format!("{tolerance:.3e}").parse().ok()
}

/// The sentence of a note that calls another output right too.
fn other_answer(notes: &str) -> Option<String> {
    let allows = pattern!(concat!(
        r"(?i-u:also (?:be )?(?:an? )?(?:accepted|acceptable|OK|considered correct|(?:correct|valid) (?:answer|output))",
        r"|other (?:acceptable|accepted|correct|valid) (?:answers|outputs)|(?:not|n't) (?:have|need|required) to minimi)",
        "|(?:出力しても|出力でも|なども?)正[解答]"
    ));
    let mut sentences = notes.split_inclusive(['\n', '。']).flat_map(|it| it.split_inclusive(". "));
    sentences.find(|it| allows.is_match(it)).map(readable)
}

fn doubtful_answer(task: &Task, told: &[&Sentence], asked: &[Sentence]) -> Option<String> {
    let asks = pattern!(expand(concat!(
        r"(?:^|\b(?:to|and|should|must) |, )(?:print|output|find|construct|build|restore",
        r"|come up with) (?:such )?(?:an?|some|one|{E}) (?:[a-z]+ ){0,3}?(?:sequence",
        r"|permutation|array|string|way|set|matrix|table|arrangement|path|pair|number",
        r"|integer)s?\b.*\b(?:such that|satisf|so that|that is a|meet|whose)"
    )));
    // An answer of several words may be a witness, which the output's own sentences give away.
    let shows = pattern!(expand(concat!(
        r"\b(?:way|path|route|sequence|permutation) itself|\b(?:the|a) (?:required|sought|desired",
        r"|found|optimal|suitable) (?:[a-z]+ )?(?:sequence|permutation|array|way|set|matrix|table",
        r"|arrangement|path|route|order|partition)|\bsuch (?:an? )?[a-z]+ do(?:es)?(?: not|n't) exist",
        r"|\b(?:print|output) the (?:indexes|indices|descriptions?|operations|moves|actions)\b"
    )));
    let has_parts = task.samples.iter().any(|it| it.output.trim().contains(' '))
        || task.samples.iter().any(|it| it.output.trim().lines().count() == 2);
    let is_settled =
        pattern!(r"minim|maxim|smallest|largest|shortest|longest|unique|number of|lexicograph");
    let found =
        told.iter().copied().find(|it| asks.is_match(&it.text) && !is_settled.is_match(&it.text));
    found
        .or_else(|| asked.iter().find(|it| has_parts && shows.is_match(&it.text)))
        .filter(|_| {
            told.iter().all(|it| !it.text.contains("unique") && !it.text.contains("lexicograph"))
        })
        .map(|it| it.quote.clone())
}

fn many_answers(told: &[&Sentence], asked: &[Sentence]) -> Option<String> {
    let anywhere = pattern!(expand(concat!(
        r"(?:multiple|several|many|more than one) (?:[a-z]+ ){0,3}(?:answers?|solutions?",
        r"|ways?)\b.*\b(?:any|either|arbitrary)\b|\bprinting any (?:one )?of them",
        r"|\b(?:print|output|find|construct) any (?:one|of|such|valid|possible|suitable)\b",
        r"|\b(?:print|output|find|construct|show|present) one (?:such|of them|possible",
        r"|way|example)\b|, and (?:find|print|construct) one\b",
        r"|\b(?:to|and|should|must) (?:find|construct) (?:any|some|at least one) ",
        "|複数.*(?:どれ|いずれ|どちら)[^。]*(?:出力|正[解答]|構い|かまい|よい|良い)",
        "|(?:どれ|いずれ|どちら)を出力しても|(?:{E}|一|ひと) ?つ(?:を)?(?:出力|求め|構[成築]|示し|見つけ)"
    )));
    let in_output = pattern!(expand(concat!(
        r"\b(?:print|output|choose|find|display|give|write|return)(?: out)? (?:any|either",
        r"|an arbitrary|some|one such|one of (?:them|those|these|such|the possible)",
        r"|one possible)\b|\bany (?:possible|valid|suitable|correct|optimal|appropriate)\b",
        r"|\bany (?:one )?of (?:them|these|those)\b|your choice|every [a-z ]* is accepted",
        r"|\bany (?:[a-z]+ ){0,4}(?:is|are|will be|will) (?:also )?(?:accepted|allowed",
        r"|considered|fine|do)\b",
        r"|(?:multiple|several|many|more than one) (?:[a-z]+ ){0,3}(?:answer",
        r"|solution)s?\b.*accepted",
        r"|(?:considered|judged) correct even|free to choose",
        r"|not (?:required|necessary|have|need) to (?:be )?m[ia][nx]imi",
        r"|do(?:n't| not) (?:have|need) to m[ia][nx]imi"
    )));
    let is_of_form = |it: &&Sentence| {
        pattern!(r"any (?:letter |one )?(?:case|order|register)|each letter").is_match(&it.text)
            && !anywhere.is_match(&it.text)
    };
    let found = asked.iter().filter(|it| !is_of_form(it)).find(|it| in_output.is_match(&it.text));
    found
        .or_else(|| {
            told.iter()
                .copied()
                .rev()
                .find(|it| anywhere.is_match(&it.text) && !it.text.contains("are equal"))
        })
        .map(|it| it.quote.clone())
}
