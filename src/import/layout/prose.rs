//! Takes a sketch from sentences such as "Each of the next m lines contains two integers u and v".
//!
//! The sentences are not parsed. They bring up the values in the order of the input, so it is
//! enough to note each name, each count of values and each count of lines as it comes. Whether a
//! name is a value or only part of an explanation is left as an option, for the samples to settle.

use super::part::{Kind, List, Part, Slot, span};
use super::sketch::{Sketch, Step};
use super::words::{BRINGS, EXPLAINS, LETTERS, LINES, NUMBERS, ORDINALS, TEXTS, WORDS, Words};
use crate::import::formula::{Name, Sentence, Term};
use crate::import::pattern::pattern;

pub fn has_cases(sentences: &[Sentence]) -> bool {
    let cases = pattern!(concat!(
        r"test ?cases|number of (?:tests|cases|scenarios|independent)|data ?sets",
        r"|sets of (?:input|test)|input sets|each test contains several"
    ));
    sentences.iter().any(|it| cases.is_match(&it.text))
}

pub fn sketch(sentences: &[Sentence], variants: &[Vec<Part>]) -> Sketch {
    let mut walk = Walk {
        sketch: Sketch::default(),
        variants,
        has_cases: has_cases(sentences),
        rows: None,
        named: Vec::new(),
        line_start: 0,
        explains: false,
    };
    let all: Vec<Words> = sentences.iter().enumerate().map(|(at, it)| Words::new(it, at)).collect();
    for (at, words) in all.iter().enumerate() {
        walk.sentence(words, all.get(at + 1));
    }
    if let (Some(first), []) = (all.first(), &walk.named[..]) {
        walk.fill(first, Some(0));
    }
    walk.sketch
}

struct Walk<'a> {
    sketch: Sketch,
    variants: &'a [Vec<Part>],
    has_cases: bool,
    /// The count of the lines that are being described.
    rows: Option<Term>,
    /// The names of the values that are likely so far.
    named: Vec<String>,
    /// How many there were when this sentence began, or last spoke of a line.
    line_start: usize,
    /// The words here say what a value means.
    explains: bool,
}

impl Walk<'_> {
    fn start_line(&mut self) {
        (self.line_start, self.explains) = (self.named.len(), false);
    }

    fn is_line_bare(&self) -> bool {
        self.line_start == self.named.len()
    }

    fn sentence(&mut self, words: &Words, next: Option<&Words>) {
        self.start_line();
        // Where the sentence last spoke of one line.
        let (mut at, mut line) = (0, None);
        while at < words.len() {
            let (word, mut end) = (words.word(at), at + 1);
            let is_of_a_line = ORDINALS.contains(&word)
                && words.term(at + 1).is_none()
                && [1, 2].iter().any(|it| words.word(at + it) == "line");
            // "The (n + 2)-th line" is one line, and "the i-th line" is one of many.
            let numbered = words
                .term(at)
                .filter(|_| words.word(at + 1) == "-th" && words.word(at + 2) == "line");
            let is_one_of_many = numbered.is_some_and(|it| !self.is_count(it));
            if is_one_of_many && self.rows.is_none() && !self.has_cases {
                self.unannounced_rows();
            } else if (is_of_a_line || numbered.is_some() && !is_one_of_many)
                && line.is_none_or(|line| line + 1 < at)
            {
                self.fill(words, line);
                self.leave_rows(words, at);
                self.start_line();
                line = Some(at);
            } else if EXPLAINS.contains(&word) {
                self.explains = true;
            } else if word.starts_with("contain") || word.starts_with("follow") {
                self.explains = false;
            } else if let Some(term) = words.term(at).filter(|_| words.word(at + 1) != "-th") {
                if let Some(after) = self.lines(words, at, term) {
                    self.start_line();
                    (end, line) = (after, None);
                } else {
                    end = self
                        .run(words, next, at, term)
                        .unwrap_or_else(|| self.names(words, at))
                        .max(end);
                }
            } else if TEXTS.contains(&word) && !self.explains && self.is_line_bare() {
                self.text(words, at);
            }
            at = end;
        }
        self.fill(words, line);
    }

    /// A further line ends the rows, unless it is "the second line of each" of them.
    fn leave_rows(&mut self, words: &Words, at: usize) {
        let is_of_an_item = words.word(at + 2) == "of"
            && ["each", "a"].contains(&words.word(at + 3))
            || words.word(at + 4) == "description";
        let stays = is_of_an_item && !words.sentence.text.contains("test");
        if self.rows.is_some() {
            self.sketch.maybe(Step::Close, !stays);
            self.rows.take_if(|_| !stays);
        }
    }

    /// Rows whose count the words leave out. It is likeliest the last value.
    fn unannounced_rows(&mut self) {
        let counts = Vec::from_iter(
            self.named.iter().rev().filter(|it| !it.is_empty()).take(3).map(|it| Term::name(it)),
        );
        self.rows = counts.first().cloned();
        let open = |count| vec![Step::Open(List::new(count, Vec::new(), true))];
        self.sketch.options(counts.into_iter().map(open).chain([Vec::new()]).collect());
    }

    /// A string whose length has a name that is no value: "a sequence of n letters".
    fn sized_text(&mut self, words: &Words, at: usize, base: &str, length: &Name) {
        let slot = Slot {
            base: base.into(),
            length_name: Some(length.base.clone()),
            is_indexed: self.rows.is_some(),
            ..words.slot(None, at, false, Kind::Word)
        };
        self.sketch.one_of([Part::Value(slot)]);
        self.count_value(base);
    }

    /// "A string", with no name.
    fn text(&mut self, words: &Words, at: usize) {
        let mut near =
            (at..at + 6).take_while(|&it| !["length", "of", "("].contains(&words.word(it)));
        let is_named = near.any(|it| words.term(it).is_some_and(|it| it.as_name().is_some()));
        if !is_named
            && (words.follows(at, at, LINES)
                || words.follows(at, at, BRINGS)
                    && (self.named.is_empty() || words.follows(at, at, &["test"])))
        {
            let word = |kind| {
                Part::Value(Slot {
                    is_indexed: self.rows.is_some(),
                    ..words.slot(None, at, false, kind)
                })
            };
            self.sketch.one_of([Kind::Word, Kind::Line].map(word));
            self.count_value("");
        }
    }

    /// Gives a line that names nothing the values that its bounds name, or else one with no name.
    fn fill(&mut self, words: &Words, line: Option<usize>) {
        let Some(at) = line.filter(|_| self.is_line_bare()) else { return };
        let is_new = |it: &&Name| !self.named.contains(&it.base) && !it.is_counter();
        let mut names: Vec<Option<&Name>> = words.bounded().filter(is_new).map(Some).collect();
        names.dedup();
        names.extend(names.is_empty().then_some(None));
        for name in names {
            let value = |kind| Part::Value(words.slot(name, at, self.rows.is_some(), kind));
            self.sketch.one_of([Kind::Token, Kind::Line].map(value));
            self.count_value(name.map_or("", |it| &it.base));
        }
    }

    fn count_value(&mut self, name: &str) {
        self.named.push(name.into());
        if self.named.len() == 1 {
            self.sketch.maybe(Step::Cases, self.has_cases);
        }
    }

    fn is_count(&self, term: &Term) -> bool {
        let is_known = |name: &&Name| {
            self.named.contains(&name.base)
                || name.base.chars().all(|it| self.named.contains(&it.to_string()))
        };
        !term.has_dots() && term.names().iter().all(is_known)
    }

    /// "The next n lines", or "then n queries follow".
    fn lines(&mut self, words: &Words, at: usize, count: &Term) -> Option<usize> {
        let noun = words.noun(at, &[LINES, NUMBERS, LETTERS]);
        let follows = || {
            (at + 1..at + 4).find(|&it| {
                let is_verb = words.word(it).starts_with("follow")
                    && it > at + 1
                    && words.term(it - 1).is_none();
                noun.is_none()
                    && (is_verb
                        || words.follows(at, 1, &["next"]) && words.word(it).starts_with("descri"))
            })
        };
        let end = noun
            .filter(|&it| LINES.contains(&words.word(it)))
            .or_else(follows)
            .filter(|_| self.is_count(count))?;
        let is_again = self.rows.as_ref() == Some(count)
            && !words.follows(at, 3, &["next", "last", "then"])
            || words.follows(at, 3, &["these", "those"]);
        let is_few = count.as_number().is_some_and(|it| {
            it < 3 || it < 5 && words.follows(at, 3, &["consists", "contains", "by", "first"])
        });
        let is_cases = self.has_cases && self.named.len() == 1 && count.as_number().is_none();
        let is_likely = !is_again && !is_few && !is_cases;
        let list = List::new(count.clone(), Vec::new(), true);
        let mut options = vec![vec![Step::Close, Step::Open(list.clone())], Vec::new()];
        options.rotate_left(usize::from(!is_likely));
        options.extend(self.rows.is_some().then(|| vec![Step::Open(list.clone())]));
        if !self.variants.is_empty() {
            let rows =
                Part::List(List { item: vec![Part::Choice(self.variants.to_vec())], ..list });
            options.insert(0, vec![Step::Close, Step::Part(rows), Step::End]);
        }
        self.sketch.options(options);
        if is_likely {
            self.rows = Some(count.clone());
        }
        Some(end + 1)
    }

    /// "n integers a_1, …, a_n", or "m characters".
    fn run(
        &mut self,
        words: &Words,
        next: Option<&Words>,
        at: usize,
        count: &Term,
    ) -> Option<usize> {
        let noun = words.noun(at, &[NUMBERS, WORDS, LETTERS]).filter(|_| self.is_count(count))?;
        let start = (noun + 1..noun + 6)
            .take_while(|&it| words.word(it) != "(")
            .find(|&it| words.term(it).is_some());
        let (terms, end) = start.map_or((Vec::new(), noun + 1), |it| words.listed(it));
        let has_dots = terms.contains(&&Term::Dots);
        let mut names: Vec<&Name> = terms.iter().filter_map(|it| it.as_name()).collect();
        let are_single =
            names.len() > 1 || names.iter().any(|it| self.rows.is_some() || !words.is_indexed(it));
        if count.as_number().is_some() && !has_dots && are_single {
            return Some(noun + 1);
        }
        names.retain(|it| has_dots || !self.named.contains(&it.base) || words.is_indexed(it));
        if names.is_empty() {
            let later = next.filter(|it| !it.sentence.text.contains("line"));
            let mut found = words.names().chain(later.into_iter().flat_map(Words::names));
            let name = found.find(|it| words.is_indexed(it) && !self.named.contains(&it.base));
            let is_length = LETTERS.contains(&words.word(noun)) || self.explains;
            let is_likely = words.has_cue && (self.is_line_bare() || !is_length);
            self.list(words, at..noun, count, name.as_slice(), is_likely);
            return Some(noun + 1);
        }
        if has_dots {
            names.truncate(
                names.iter().skip(1).position(|it| it.base == names[0].base).map_or(1, |it| it + 1),
            );
        }
        self.list(words, at..noun, count, &names, words.has_cue);
        Some(end)
    }

    /// `phrase` goes from the count to the noun.
    fn list(
        &mut self,
        words: &Words,
        phrase: std::ops::Range<usize>,
        count: &Term,
        names: &[&Name],
        is_likely: bool,
    ) {
        let noun = words.word(phrase.end);
        let kind = if WORDS.contains(&noun) { Kind::Word } else { Kind::Token };
        let slot = |name: Option<&&Name>, kind| Slot {
            label: String::new(),
            is_indexed: true,
            ..words.slot(name.copied(), phrase.end, true, kind)
        };
        let width = names.len().max(1 + usize::from(noun == "pairs"));
        let item: Vec<Part> =
            (0..width).map(|it| Part::Value(slot(names.get(it), kind.clone()))).collect();
        let first = names
            .first()
            .and_then(|it| it.indices.last()?.as_number())
            .filter(|it| it.abs() < 9)
            .unwrap_or(1);
        let list = vec![Step::Part(Part::List(List {
            first,
            ..List::new(count.clone(), item.clone(), false)
        }))];
        let joined = Slot {
            is_indexed: self.rows.is_some(),
            ..slot(names.first(), Kind::Letters(count.clone()))
        };
        let mut options = vec![list, vec![Step::Part(Part::Value(joined))]];
        options.rotate_left(usize::from(LETTERS.contains(&noun)));
        if self.rows.is_some() {
            // "The next n lines contain n integers" may mean one on each.
            options.insert(1, item.into_iter().map(Step::Part).collect());
            options.push([&[Step::Close], &options[0][..]].concat());
        }
        options.insert(if is_likely { options.len() } else { 0 }, Vec::new());
        self.sketch.options(options);
        if is_likely {
            self.count_value(names.first().map_or("", |it| &it.base));
        }
    }

    /// Names that no count of values comes before.
    fn names(&mut self, words: &Words, at: usize) -> usize {
        let (terms, end) = words.listed(at);
        let names: Vec<&Name> = terms.iter().filter_map(|it| it.as_name()).collect();
        let is_new = |name: &&Name| name.indices.is_empty() && !self.named.contains(&name.base);
        if let [length] = names[..]
            && is_new(&length)
            && words.noun(at, &[LETTERS]).is_some()
        {
            if self.is_line_bare() {
                self.sized_text(words, at, "", length);
            }
            return end;
        }
        let last = names.last().and_then(|it| it.indices.last()?.as_name()).filter(is_new);
        if let Some(length) =
            last.filter(|_| terms.contains(&&Term::Dots) && words.follows(at, 4, LETTERS))
        {
            self.sized_text(words, at, &names[0].base, length);
            return end;
        }
        if terms.contains(&&Term::Dots) {
            if let [first, .., last] = names[..]
                && let Some((from, to)) = first.indices.last().zip(last.indices.last())
            {
                let is_likely = words.has_cue && !self.named.contains(&first.base);
                self.list(words, at..at, &span(from, to).0, &[first], is_likely);
            }
            return end;
        }
        for name in names {
            let is_bounded = words
                .bounded()
                .any(|it| it.base == name.base && it.indices.is_empty() == name.indices.is_empty());
            let is_likely = words.has_cue && (is_bounded || !self.explains && !name.is_counter());
            let is_known = self.named.contains(&name.base);
            let value = |kind| Part::Value(words.slot(Some(name), at, self.rows.is_some(), kind));
            if is_likely && words.follows(at, 2, TEXTS) {
                self.sketch.one_of([Kind::Word, Kind::Line].map(value));
            } else if is_likely || !is_known {
                self.sketch.maybe(Step::Part(value(Kind::Token)), is_likely);
            }
            if is_likely && !(is_known && name.indices.is_empty() && self.rows.is_none()) {
                self.count_value(&name.base);
            }
        }
        end
    }
}
