//! Goes through the lines clause by clause, and keeps track of what each is about.

use std::collections::BTreeMap;

use super::names::Names;
use super::reading::Reading;
use super::skeleton::{Implied, Skeleton, expand};
use super::{exclusion, hints, indices, once, powers, predicate, relation, remarks, wording};
use crate::import::fact::{Claim, Expr, Fact, Measure, Place, Quantity, Step};
use crate::import::markup::Line;
use crate::import::pattern::pattern;
use crate::import::table::Table;
use crate::model::Type;

/// Lines past these limits stay unread, which bounds the work.
pub const MAX_LINES: usize = 200;
const MAX_LINE_LENGTH: usize = 500;

/// What became of a clause.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Read,
    NotUnderstood,
    Contradicted,
}

struct Reader<'a> {
    names: Names<'a>,
    reading: Reading,
    /// The fields that the last line to name any was about, unless the answer has come up since.
    topic: Option<Vec<usize>>,
    /// What the last clause of this sentence was about.
    subjects: Vec<Quantity>,
}

pub fn read(table: &Table, story: &[Line], lines: &[Line]) -> Reading {
    let fits = |line: &&Line| line.text.chars().count() <= MAX_LINE_LENGTH;
    let mut names = Names { table, aliases: BTreeMap::new() };
    for line in story.iter().take(MAX_LINES).filter(fits) {
        let sentences = wording::sentences(&wording::normalise(&line.text));
        let mut topic = Vec::new();
        for sentence in sentences.iter().filter(|it| !wording::is_conditional(it)) {
            names.bind_rows(sentence, &topic);
            topic = names.fields_in(sentence);
        }
    }
    // A name may be used above the line that defines it, so the first pass only learns names.
    let told = names.aliases.clone();
    let mut reader =
        Reader { names, reading: Reading::default(), topic: None, subjects: Vec::new() };
    for _ in 0..2 {
        reader.names.aliases.retain(|_, meant| meant[0].measure != Measure::Value);
        reader.names.aliases.extend(told.clone());
        (reader.reading, reader.topic) = (Reading::default(), Some(Vec::new()));
        let is_flat = lines.iter().all(|line| line.depth == 0);
        let mut condition_depth = None;
        for (at, line) in lines.iter().enumerate() {
            condition_depth = condition_depth.filter(|&depth| is_flat || line.depth > depth);
            let is_open = condition_depth.is_none() && at < MAX_LINES && fits(&line);
            let is_whole = is_open && reader.line(at, &line.text);
            reader.reading.is_whole.push(is_whole);
            // Pasted text does not show where the lines under a condition end.
            let text = wording::normalise(&line.text);
            let is_heading =
                pattern!("(경우|[라다이]면|때)(에|에는|는)?[ ,:]*$|^(?i:if|when) .*[:,]$")
                    .is_match(&text);
            // In the middle of a line, 때 mostly describes a noun.
            // Nor does a condition inside an explanation reach the lines under it.
            let has_condition = wording::is_conditional(&text.replace('때', ""))
                && (!(is_whole || text.contains("는 의미")) || wording::names_a_case(&text));
            if is_heading || line.depth > 0 && has_condition {
                condition_depth.get_or_insert(line.depth);
            }
        }
    }
    reader.reading
}

impl Reader<'_> {
    fn line(&mut self, at: usize, text: &str) -> bool {
        let (text, guesses) = powers::restore(&wording::normalise(text));
        let known = self.reading.claims.len();
        let mut is_whole = true;
        for sentence in wording::sentences(&text) {
            self.subjects.clear();
            if remarks::is_example(&sentence) {
                continue;
            }
            let mut is_under_condition = false;
            for clause in wording::clauses(&sentence) {
                let outcome = match is_under_condition {
                    true => Outcome::NotUnderstood,
                    false => self.clause(at, &remarks::without_gloss(&clause, &self.names)),
                };
                is_whole &= outcome == Outcome::Read
                    || outcome == Outcome::NotUnderstood
                        && remarks::is_remark(&clause, &self.names);
                is_under_condition |= outcome != Outcome::Read && wording::is_conditional(&clause);
            }
        }
        if self.reading.claims.len() > known {
            for guess in guesses {
                if !self.reading.guesses.contains(&guess) {
                    self.reading.guesses.push(guess);
                }
            }
        }
        is_whole
    }

    fn clause(&mut self, line: usize, clause: &str) -> Outcome {
        let table = self.names.table;
        let named = self.names.fields_in(clause);
        let first_name =
            pattern!("[A-Za-z_][A-Za-z0-9_]*").find(clause).map_or(clause.len(), |it| it.end());
        if wording::is_about_answer(&clause[..first_name]) && named.is_empty() {
            self.topic = None;
        } else if !wording::is_about_answer(&clause[..first_name])
            || self.names.at_start(clause).is_some()
        {
            self.learn_rows(clause);
            if self.learn_size(line, clause) == Some(true) {
                return Outcome::Read;
            }
        }
        let skeleton = Skeleton::new(clause, &self.names, &self.implied());
        for (name, quantity) in &skeleton.aliases {
            self.names.bind(name, vec![quantity.clone()]);
        }
        let facts = self.understand(&skeleton).filter(|facts| indices::fit(clause, facts));
        let leading = skeleton.text.split(['은', '는']).next().unwrap_or_default();
        let mut about: Vec<usize> = (skeleton.terms(leading).iter())
            .flat_map(|term| term.quantities().into_iter().map(|quantity| quantity.place.field))
            .collect();
        about.dedup();
        if !about.is_empty() {
            self.topic = Some(about);
        }
        let Some(facts) = facts else {
            let topic = self.topic.as_ref().filter(|_| !wording::is_conditional(clause));
            let hint = topic.and_then(|_| hints::find(&skeleton, named.clone()));
            self.reading.hints.extend(hint.or_else(|| hints::among_choices(&skeleton, named)));
            return Outcome::NotUnderstood;
        };
        let (kept, contradicted): (Vec<Fact>, Vec<Fact>) =
            facts.into_iter().chain(skeleton.facts.clone()).partition(|fact| table.keeps(fact));
        // One wrong part puts the reading of the whole clause in doubt.
        if contradicted.is_empty() {
            self.reading.claims.extend(kept.into_iter().map(|fact| Claim { line, fact }));
            return Outcome::Read;
        }
        self.reading.contradicted.insert(line);
        self.reading.hints.extend(hints::find(&skeleton, named));
        Outcome::Contradicted
    }

    fn learn_rows(&mut self, clause: &str) {
        self.names.bind_rows(clause, self.topic.as_deref().unwrap_or_default());
        for (name, meant) in &self.names.aliases {
            // A name for several members of one row tells none from the others.
            let is_shared = matches!(&meant[..], [a, b, ..] if a.place.field == b.place.field);
            for member in meant.iter().filter(|it| it.measure == Measure::Value && !is_shared) {
                let names = &mut self.reading.member_names;
                names.entry(member.place.clone()).or_insert_with(|| name.clone());
            }
        }
    }

    /// Learns the `n x m` of a grid, and tells whether the clause says no more than that.
    fn learn_size(&mut self, line: usize, clause: &str) -> Option<bool> {
        let table = self.names.table;
        let size = pattern!(concat!(
            r"^ *(\w+?) ?[은는] ([\p{Hangul} ]+ )?([A-Za-z]|[0-9]+) ?[x×*] ?([A-Za-z]|[0-9]+)",
            " ?(?:크기|배열|의)(.*)"
        ));
        let size = size.captures(clause)?;
        let grid = Place::field(self.names.field(&size[1])?);
        let is_limit = pattern!("최[대소]|이[상하]").is_match(clause);
        if is_limit || wording::is_conditional(clause) || !table.has_length(&grid.each()) {
            return None;
        }
        let mut facts = vec![Fact::Rectangular(grid.clone())];
        for (name, length) in [(&size[3], grid.length()), (&size[4], grid.each().length())] {
            let named = self.names.at_start(name).map(|(_, meant)| meant[0].clone().into());
            match name.parse().ok().map(Expr::Number).or(named) {
                Some(size) => facts.extend(relation::compare(table, &length.into(), '=', &size)?),
                None => self.names.bind(name, vec![length]),
            }
        }
        facts.iter().all(|fact| table.keeps(fact)).then_some(())?;
        self.reading.claims.extend(facts.into_iter().map(|fact| Claim { line, fact }));
        self.topic = Some(vec![grid.field]);
        let noun =
            pattern!("^[의인]? ?(?:2차원 ?)?(?:정수 |문자열 )?(?:배열)?(?:입니다|이다|이며|로)?$");
        let rest = size[5].trim();
        Some(
            size.get(2).is_none() && (noun.is_match(rest) || remarks::is_remark(rest, &self.names)),
        )
    }

    /// What a clause without a name can be about, where only one thing can be meant.
    fn implied(&self) -> Implied {
        let table = self.names.table;
        let only = |places: Vec<Place>| <[Place; 1]>::try_from(places).ok().map(|[place]| place);
        if let [subject] = &self.subjects[..] {
            let place = Some(subject.place.clone()).filter(|_| subject.measure == Measure::Value);
            let list = Some(Place::field(subject.place.field)).filter(|list| table.is_list(list));
            return Implied { list, measured: place };
        }
        let Some(topic) = &self.topic else { return Implied::default() };
        let fields = || (0..table.names.len()).map(Place::field);
        let lists: Vec<Place> = fields().filter(|field| table.is_list(field)).collect();
        let topical = lists.iter().filter(|list| topic.contains(&list.field)).cloned().collect();
        let measured =
            fields().flat_map(|field| [field.each(), field]).filter(|it| table.has_length(it));
        Implied { list: only(topical).or_else(|| only(lists)), measured: only(measured.collect()) }
    }

    fn understand(&mut self, skeleton: &Skeleton) -> Option<Vec<Fact>> {
        let (table, text) = (self.names.table, skeleton.text.as_str());
        let chains = |text: &str| {
            let ending = pattern!("(?:입니다|이다|이며|이고|[을를]만족(?:합니다|한다|하며))$");
            // As in `요금 price : 1 ≤ price ≤ 9`. A number before the colon would name a case.
            let label = pattern!(expand(r"^\p{Hangul}*({E}):")).captures(text).filter(|label| {
                let is_name = skeleton.terms(&label[1]).iter().all(|it| matches!(it, Expr::Of(_)));
                is_name && !wording::is_conditional(&label[0])
            });
            let text = &text[label.map_or(0, |label| label[0].len())..];
            // As in `n의 범위는 1 ≤ n ≤ 9입니다`.
            let topic =
                pattern!(expand("^(?:{E}(?:,{E})*|범위)[은는]")).find(text).filter(|topic| {
                    let named = skeleton.terms(&text[topic.end()..]);
                    skeleton.terms(topic.as_str()).iter().all(|it| named.contains(it))
                });
            let text = &text[topic.map_or(0, |topic| topic.end())..];
            relation::chains(table, skeleton, &ending.replace(text, ""))
        };
        let inherited = std::mem::take(&mut self.subjects);
        let topic = self.topic.as_deref().unwrap_or_default();
        let facts = chains(text).or_else(|| once::read(table, skeleton, topic));
        if let Some(facts) = facts.or_else(|| exclusion::read(table, skeleton)) {
            return Some(facts);
        }
        let named = pattern!(expand(concat!(
            r"^(?<label>[\p{Hangul},]*?)(?<subjects>{E}(?:(?:,|와|과|,?and){E})*)",
            "(?:에는|은|는|:|is|are|(?<verb>에중복|에서같은|consist|contain|only|has|does|equals))"
        )));
        if let Some(found) = named.captures(text) {
            let quantity =
                |term: Expr| if let Expr::Of(quantity) = term { Some(quantity) } else { None };
            let subjects: Option<Vec<Quantity>> =
                skeleton.terms(&found["subjects"]).into_iter().map(quantity).collect();
            if let Some(subjects) = subjects.filter(|all| is_label(table, &found["label"], all)) {
                self.subjects = subjects;
                let start = found.name("verb").map_or(found[0].len(), |verb| verb.start());
                return predicate::read(
                    table,
                    skeleton,
                    &self.subjects,
                    text[start..].trim_start_matches(['에', '서']),
                );
            }
        }
        let facts = if !inherited.is_empty() {
            predicate::read(table, skeleton, &inherited, text.trim_start_matches("이는"))?
        } else if text.starts_with("중복") {
            predicate::read(table, skeleton, &[self.implied().list?.value()], text)?
        } else {
            return None;
        };
        self.subjects = inherited;
        Some(facts)
    }
}

/// Whether the words before a subject only say what it is, as in `섬의 개수 n`. Those that pick
/// out a part of it end in a particle, or stand before a list.
fn is_label(table: &Table, words: &str, subjects: &[Quantity]) -> bool {
    let is_number = |subject: &Quantity| {
        subject.place.path.last() != Some(&Step::Each)
            && table.type_at(&subject.place) == Some(&Type::Int)
    };
    pattern!("^(?:모든|주어지는|입력)?(?:정수|자연수)?(?:배열|문자열|행렬|리스트)?$")
        .is_match(words)
        || subjects.iter().all(is_number)
            && !wording::is_conditional(words)
            && !pattern!("[의는은한인된과와을를중에,]$").is_match(words)
}
