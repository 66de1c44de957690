//! Goes through the sentences, and takes from each what it can.

use std::collections::BTreeSet;

use super::conditions::{self, blank};
use super::letters::{self, Alphabets};
use super::meanings::Phrase;
use super::names::Names;
use super::phrases::{self, Meaning, PERMISSION};
use super::subjects::{self, Need};
use super::{graphs, relations, remainder};
use crate::import::constraints::Reading;
use crate::import::fact::{Claim, Fact, NO_LINE, Place, Trait};
use crate::import::formula::{Chain, Name, Relation, Sentence, Term, expand};
use crate::import::layout::Columns;
use crate::import::pattern::pattern;

/// Where a sentence stands, which settles how much of it must be understood.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Constraint,
    Story,
    /// A sentence outside those sections that says something of the input.
    Promise,
}

impl Role {
    /// Without a list of constraints, the story may be alone in stating one as a plain fact.
    pub fn in_story(sentence: &Sentence, has_constraints: bool) -> Self {
        let text = &sentence.text;
        let promises =
            remainder::is_guarantee(text) || !has_constraints && remainder::is_stated_fact(text);
        if promises { Self::Promise } else { Self::Story }
    }

    /// Whether every word of the sentence must be understood.
    fn is_strict(self, sentence: &Sentence) -> bool {
        matches!(self, Self::Constraint | Self::Promise) || remainder::is_guarantee(&sentence.text)
    }
}

/// The input's sentences must come first, since the layout knows them by their positions.
pub fn read(columns: &Columns, sentences: &[(Role, &Sentence)]) -> Reading {
    let directed =
        pattern!(expand(r"\b(?:directed|one-way|unidirectional|oriented)\b|有向|一方通行"));
    let told = sentences
        .iter()
        .filter(|it| matches!(it.0, Role::Input | Role::Constraint))
        .flat_map(|it| it.1.chains(&it.1.text));
    let bounded = Vec::from_iter(told.clone().flat_map(Chain::names));
    let lengths = named_lengths(columns, told);
    let mut reader = Reader {
        lengths: &lengths,
        bounded: &bounded,
        columns,
        reading: Reading::default(),
        alphabets: Alphabets::default(),
        traits: Vec::new(),
    };
    reader
        .reading
        .claims
        .extend(columns.facts.iter().map(|fact| Claim { line: NO_LINE, fact: fact.clone() }));
    let mut strict = BTreeSet::new();
    for (line, &(role, sentence)) in sentences.iter().enumerate() {
        let is_whole = match role {
            Role::Story => reader.story(line, sentence),
            _ => {
                strict.extend(role.is_strict(sentence).then_some(line));
                let repeats = pattern!("^(?:in other words|that is|i\\.e|すなわち|つまり)")
                    .is_match(&sentence.text);
                reader.sentence(line, sentence.clone(), role)
                    || repeats && reader.was_taken(line.wrapping_sub(1))
            }
        };
        reader.reading.is_whole.push(is_whole);
    }
    let Reader { mut reading, alphabets, traits, .. } = reader;
    let says = |pattern: &regex::Regex| sentences.iter().any(|it| pattern.is_match(&it.1.text));
    let is_directed = says(directed)
        && !says(pattern!("(?:un|non-?|not )(?:directed|oriented)|bi-?directional|two-way|無向"));
    for (line, wanted) in traits {
        let facts = graphs::facts(&columns.table, &reading.claims, wanted, is_directed);
        reading.is_whole[line] &= !facts.is_empty() || sentences[line].0 == Role::Story;
        let new = facts.into_iter().map(|fact| Claim { line, fact });
        reading.claims.extend(new);
    }
    for line in alphabets.settle(&columns.table, &mut reading.claims) {
        reading.is_whole[line] &= !strict.contains(&line);
    }
    reading
}

/// The lengths that have a name, which is no value of the input.
fn named_lengths<'a>(
    columns: &Columns,
    chains: impl Iterator<Item = &'a Chain>,
) -> Vec<(String, Place)> {
    let by_base = |name: &Name| columns.bindings.iter().find(|it| it.slot.base == name.base);
    let stated = chains.filter(|it| it.relations == [Relation::Equal]).filter_map(|chain| {
        match (&chain.groups[0][0], &chain.groups[1][0]) {
            (Term::Bars(text), Term::Name(length)) | (Term::Name(length), Term::Bars(text))
                if by_base(length).is_none() =>
            {
                Some((length.base.clone(), by_base(text.as_name()?)?.place.clone()))
            }
            _ => None,
        }
    });
    let laid_out = columns
        .bindings
        .iter()
        .filter_map(|it| Some((it.slot.length_name.clone()?, it.place.clone())));
    stated.chain(laid_out).filter(|it| columns.table.has_length(&it.1)).collect()
}

struct Reader<'a> {
    columns: &'a Columns,
    lengths: &'a [(String, Place)],
    bounded: &'a [&'a Name],
    reading: Reading,
    alphabets: Alphabets,
    /// What each line says of a graph. Which list that is shows only once the bounds are known.
    traits: Vec<(usize, Trait)>,
}

impl<'a> Reader<'a> {
    fn names(&self, line: usize) -> Names<'a> {
        let Columns { table, bindings, .. } = self.columns;
        Names {
            table,
            bindings,
            lengths: self.lengths,
            bounded: self.bounded,
            line,
            tags: &[],
            key: None,
            has_dots: false,
            offset: 0,
        }
    }

    /// Takes the facts if the samples keep them all.
    fn claim(&mut self, line: usize, facts: Vec<Fact>) -> bool {
        let are_kept = facts.iter().all(|it| self.columns.table.keeps(it));
        if are_kept {
            self.reading.claims.extend(facts.into_iter().map(|fact| Claim { line, fact }));
        }
        are_kept
    }

    fn has_claims(&self, line: usize) -> bool {
        self.reading.claims.iter().any(|it| it.line == line)
            || self.traits.iter().any(|it| it.0 == line)
    }

    /// Whether an earlier line said something, and was read in full.
    fn was_taken(&self, line: usize) -> bool {
        self.reading.is_whole.get(line) == Some(&true) && self.has_claims(line)
    }

    /// The story often is alone in saying what kind of graph is given.
    fn story(&mut self, line: usize, sentence: &Sentence) -> bool {
        let text = pattern!(expand(PERMISSION)).replace_all(&sentence.text, "");
        if pattern!(r"given|(?:there is|has|have|had|got|consider) an? |あります|与えられ")
            .is_match(&text)
        {
            for (pattern, meaning) in phrases::ALL.iter() {
                if let Meaning::Graph(traits) = meaning
                    && pattern.is_match(&text)
                {
                    self.traits.extend(traits.iter().map(|&it| (line, it)));
                }
            }
        }
        true
    }

    /// Whether all that it says of the input became claims.
    fn sentence(&mut self, line: usize, mut sentence: Sentence, role: Role) -> bool {
        let is_strict = role.is_strict(&sentence);
        conditions::join_alternatives(&mut sentence);
        let mut text = sentence.text.clone();
        let tags = conditions::scope(self.names(line), &sentence, &mut text);
        let names = Names { tags: &tags, ..self.names(line) };
        conditions::drop_indices(names, &sentence, &mut text);
        let mut idle = vec![pattern!(expand(PERMISSION))];
        idle.extend((!is_strict).then(remainder::harmless));
        for pattern in idle {
            for span in Vec::from_iter(pattern.find_iter(&text).map(|it| it.range())) {
                let span = span.start
                    ..text[span.clone()].find(" but ").map_or(span.end, |it| span.start + it);
                // The bounds in such a stretch still hold.
                let kept: Vec<(usize, char)> = text[span.clone()]
                    .char_indices()
                    .filter(|it| {
                        sentence.chain(it.1).is_some()
                            || matches!(sentence.term(it.1), Some(Term::Code(_)))
                    })
                    .collect();
                blank(&mut text, span.clone());
                for (at, mark) in kept {
                    text.replace_range(
                        span.start + at..span.start + at + mark.len_utf8(),
                        mark.encode_utf8(&mut [0; 4]),
                    );
                }
            }
        }
        let is_conditional = conditions::is_conditional(&text, is_strict);
        self.relations(names, &sentence, &mut text, is_conditional, is_strict);
        let mut listed = letters::runs(&sentence, &text);
        listed.spans.iter().for_each(|span| blank(&mut text, span.clone()));
        if self.phrases(names, &sentence, &mut text, is_conditional) {
            return true;
        }
        listed.add(
            names,
            &sentence,
            &text,
            is_strict || pattern!("consist|character").is_match(&text) && !text.contains("line"),
        );
        if let Some(first) = listed.spans.iter().min_by_key(|it| it.start) {
            let subjects = subjects::find(names, &sentence, first.clone(), Need::Text).terms;
            let is_general = |term: &&Term| {
                term.as_name().is_none_or(|it| {
                    it.indices.iter().all(|it| names.counter(it).is_some())
                        || subjects.contains(&Term::Dots)
                        || names.place(it).is_some()
                })
            };
            let texts: Vec<_> = subjects
                .iter()
                .filter(is_general)
                .flat_map(|it| names.bindings_of(it))
                .filter(|it| names.is_text(it))
                .collect();
            for binding in &texts {
                self.alphabets
                    .0
                    .entry(binding.place.clone())
                    .or_default()
                    .push((line, listed.clone()));
            }
            listed
                .spans
                .iter()
                .filter(|_| !texts.is_empty())
                .for_each(|span| blank(&mut text, span.clone()));
        }
        if !is_strict {
            return !remainder::restricts(&text);
        }
        // What follows "that is" says the same again. Prose names its subjects in words of its own.
        let has_claims = self.has_claims(line);
        let again = pattern!(r"i\.e\.|that is,|in other words").find(&text).filter(|_| has_claims);
        let rest = &text[..again.map_or(text.len(), |it| it.start())];
        let verb = pattern!(expand(r"\b(?:is|are|will|have|has|consists?)\b"))
            .find_iter(rest)
            .nth(usize::from(rest.contains("is guaranteed")));
        let (subject, said) = rest.split_at(
            verb.filter(|_| has_claims && role != Role::Constraint).map_or(0, |it| it.start()),
        );
        let is_subject = remainder::unknown_words(subject) <= 2 && !remainder::restricts(subject);
        is_subject
            && remainder::unknown_words(said) == 0
            && !(is_conditional && rest.contains("if "))
    }

    /// Takes each relation that is understood out of `text`.
    fn relations(
        &mut self,
        names: Names,
        sentence: &Sentence,
        text: &mut String,
        is_conditional: bool,
        is_strict: bool,
    ) {
        for (at, mark) in text.clone().char_indices() {
            let Some(chain) = sentence.chain(mark) else { continue };
            let has_code = chain.terms().any(|it| matches!(it, Term::Code(_)));
            let is_range =
                chain.relations.len() > 1 && chain.relations.iter().all(|it| it.is_order());
            let is_aside = !is_strict
                && text[..at].trim_end().ends_with(['(', ',', ';'])
                && text[at..].contains(')');
            let is_explanation =
                !is_strict && chain.relations.iter().all(|it| *it == Relation::Equal) && !has_code;
            // A formula that runs on past its chain was not parsed to its end.
            let next = text[at + mark.len_utf8()..].chars().next();
            let is_cut = next.is_some_and(|it| sentence.term(it).is_some() || it == '¿');
            let mut is_read = is_explanation;
            // A range that holds only sometimes is kept always, if the samples allow.
            if !is_conditional || is_range || is_aside {
                let (facts, is_whole) = relations::read(names, chain);
                if self.claim(names.line, facts) {
                    is_read |= is_whole
                        && !is_cut
                        && (!is_conditional || is_aside || !is_strict && is_range);
                } else if is_whole && !is_conditional && !is_explanation {
                    self.reading.contradicted.insert(names.line);
                }
            }
            if is_read {
                blank(text, at..at + mark.len_utf8());
            }
        }
    }

    /// Takes each phrase that is understood out of `text`, and tells whether one speaks for it all.
    fn phrases(
        &mut self,
        names: Names,
        sentence: &Sentence,
        text: &mut String,
        is_conditional: bool,
    ) -> bool {
        for (pattern, meaning) in phrases::ALL.iter() {
            let is_whole_sentence =
                matches!(meaning, Meaning::Once | Meaning::AtLeastOnce | Meaning::Times(_));
            for span in Vec::from_iter(pattern.find_iter(text).map(|it| it.range())) {
                let is_denied = !matches!(meaning, Meaning::Letter(_))
                    && pattern!(r"(?:not|n't|no) (?:[a-z]+ )?$").is_match(&text[..span.start]);
                let is_read = match meaning {
                    _ if is_denied => false,
                    Meaning::Graph(_) if pattern!(expand(r"\bif\b|なら")).is_match(text) => false,
                    Meaning::Graph(traits) => {
                        self.traits.extend(traits.iter().map(|&it| (names.line, it)));
                        // These phrases span a clause, which may hold another constraint too.
                        let other = pattern!(expand(
                            r"\band (?:that|no|there|the|all|each)\b|distinct|{R}"
                        ));
                        !other.is_match(&text[span.clone()])
                    }
                    _ if is_conditional && !is_whole_sentence => false,
                    _ => Phrase { names, sentence, span: span.clone() }
                        .facts(*meaning)
                        .is_some_and(|facts| self.claim(names.line, facts)),
                };
                if is_read && is_whole_sentence {
                    return true;
                }
                if is_read {
                    // In "n lowercase letters", the words after the length name the letters.
                    let first = text[span.clone()]
                        .chars()
                        .next()
                        .filter(|it| *meaning == Meaning::Length && !it.is_alphabetic());
                    blank(
                        text,
                        span.start..first.map_or(span.end, |it| span.start + it.len_utf8()),
                    );
                }
            }
        }
        false
    }
}
