//! The text of a cut, with its counts, ids and references put right.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::cut::Cut;
use super::structure::{Filling, Names, Pairs, Positions, Structure};
use super::tokens::Kind;
use super::{literals, mazes, relations};

struct Repair<'a> {
    structure: &'a Structure,
    alive: Vec<bool>,
    numbers: HashMap<usize, i64, foldhash::fast::FixedState>,
    /// The token whose text a reference, or a cell of a grid, now has.
    renamed: HashMap<usize, usize>,
}

/// None if the structure cannot be kept. One token may be `changed` to another number.
pub fn render(structure: &Structure, cut: &Cut, changed: Option<(usize, i64)>) -> Option<String> {
    let (numbers, renamed) = Default::default();
    let mut repair = Repair { structure, alive: cut.alive.clone(), numbers, renamed };
    structure.names.iter().filter(|it| it.is_mutual).for_each(|it| repair.drop_references(it));
    structure.names.iter().try_for_each(|it| repair.redirect(it))?;
    for Filling { floor, cells, list, .. } in &structure.fillings {
        let emptied = cells.iter().zip(&list.units).filter(|it| !cut.alive[it.1.key]);
        repair.renamed.extend(emptied.filter(|it| cut.alive[*it.0]).map(|it| (*it.0, *floor)));
    }
    if let Some(gap) = structure.gaps.iter().find(|it| cut.alive[it.key]) {
        gap.tokens.iter().for_each(|it| repair.alive[it.clone()].fill(false));
    }
    for maze in &structure.mazes {
        mazes::join(&structure.tokens, maze, &cut.alive, &mut repair.renamed)?;
    }
    for count in structure.counts.iter().filter(|it| cut.alive[it.token]) {
        let left = count.keys.iter().filter(|&&it| cut.alive[it]).count();
        repair.numbers.insert(count.token, left as i64);
    }
    structure.positions.iter().try_for_each(|it| repair.renumber(it))?;
    structure.pairs.iter().try_for_each(|it| repair.keep_pairs(it))?;
    for &token in
        structure.columns.iter().filter(|_| !cut.lowered.is_empty()).flat_map(|it| &it.tokens)
    {
        let lowered = cut.alive[token].then(|| cut.lowered.get(&structure.tokens.number(token)?));
        repair.numbers.extend(lowered.flatten().map(|&it| (token, it)));
    }
    repair.numbers.extend(changed);
    let is_callable = |text: &String| {
        structure.arguments.as_ref().is_none_or(|own| literals::arguments(text, own).is_some())
    };
    Some(repair.text())
        .filter(|it| !it.trim().is_empty() && repair.keeps_relations(it))
        .filter(is_callable)
}

impl Repair<'_> {
    /// Where links go both ways, one to a name that is gone goes too, and so does a line with none.
    fn drop_references(&mut self, names: &Names) {
        let tokens = &self.structure.tokens;
        let target: HashMap<usize, usize> = names.references.iter().copied().collect();
        let was_alive = Vec::from_iter(names.definitions.iter().map(|it| self.alive[it.0]));
        for (own, links) in
            names.definitions.iter().zip(&was_alive).filter(|it| *it.1).map(|it| it.0)
        {
            let stays = |link: &usize| target.get(link).is_none_or(|&it| was_alive[it]);
            let Some(last) = links.iter().rposition(stays) else {
                self.alive[tokens.lines[tokens.line_of(*own)].clone()].fill(false);
                continue;
            };
            for (index, &link) in links.iter().enumerate().filter(|it| !stays(it.1)) {
                let with_separator = if index < last {
                    link..links[index + 1]
                } else {
                    links[index - 1] + 1..link + 1
                };
                self.alive[with_separator].fill(false);
            }
        }
    }

    /// A reference to a name that is gone moves on to one that its line referred to.
    fn redirect(&mut self, names: &Names) -> Option<()> {
        let tokens = &self.structure.tokens;
        let target: HashMap<usize, usize> = names.references.iter().copied().collect();
        let left = names.definitions.iter().enumerate().filter(|it| self.alive[it.1.0]);
        let ids: HashMap<usize, i64> =
            left.map(|it| it.0).zip(names.first.unwrap_or(0)..).collect();
        let definer: HashMap<usize, &(usize, Vec<usize>)> = names
            .definitions
            .iter()
            .flat_map(|it| it.1.iter().map(move |&link| (link, it)))
            .collect();
        let mut heirs: HashMap<usize, usize> = HashMap::new();
        for &(token, _) in names.references.iter().filter(|it| self.alive[it.0]) {
            // A line does not come to name itself, or another name twice.
            let is_named = |name: &str| {
                let line = definer
                    .get(&token)
                    .into_iter()
                    .flat_map(|(own, links)| links.iter().chain([own]));
                line.filter(|&&it| self.alive[it])
                    .any(|it| tokens.text_of(*heirs.get(it).unwrap_or(it)) == name)
            };
            let (mut next, mut seen) = (vec![token], HashSet::new());
            let heir = loop {
                let link = next.pop()?;
                match target.get(&link) {
                    Some(&name) if !ids.contains_key(&name) => {
                        next.extend(
                            names.definitions[name]
                                .1
                                .iter()
                                .rev()
                                .filter(|_| !seen.contains(&name)),
                        );
                        seen.insert(name);
                    }
                    _ if link != token && is_named(tokens.text_of(link)) => {}
                    _ => break link,
                }
            };
            heirs.insert(token, heir);
            match names.first {
                Some(_) => _ = self.numbers.insert(token, *ids.get(target.get(&heir)?)?),
                None => _ = self.renamed.insert(token, heir),
            }
        }
        if names.first.is_some() {
            self.numbers.extend(ids.iter().map(|(&name, &id)| (names.definitions[name].0, id)));
        }
        Some(())
    }

    /// A position that is gone becomes its parent, or else the one before it.
    fn renumber(&mut self, Positions { first, keys, parents, tokens }: &Positions) -> Option<()> {
        let number = |&it: &usize| Some((it, self.structure.tokens.number(it)?));
        let left =
            tokens.iter().filter(|&&it| self.alive[it]).map(number).collect::<Option<Vec<_>>>()?;
        if left.is_empty() {
            return Some(());
        } else if keys.is_empty() {
            let values = Vec::from_iter(BTreeSet::from_iter(left.iter().map(|it| it.1)));
            let rank = |value| first + values.partition_point(|&it| it < value) as i64;
            self.numbers.extend(left.into_iter().map(|(token, value)| (token, rank(value))));
            return Some(());
        }
        let mut count = 0;
        let ranks = Vec::from_iter(keys.iter().map(|&key| {
            count += i64::from(self.alive[key]);
            first + (count - 1).max(0)
        }));
        let mut parents = parents.clone();
        for (token, value) in left {
            let start = usize::try_from(value - first).ok()?;
            let mut place = start;
            while !self.alive[*keys.get(place)?] && !parents.is_empty() {
                // Halving the path keeps a long chain of removed vertices from being walked again.
                let parent = parents[place];
                if !self.alive[keys[parent]] {
                    parents[place] = parents[parent];
                }
                place = parent;
            }
            self.numbers.insert(token, ranks[place]);
        }
        Some(())
    }

    fn keep_pairs(&mut self, pairs: &Pairs) -> Option<()> {
        let mut seen = HashSet::new();
        for &[one, other] in pairs.tokens.iter().filter(|it| self.alive[it[0]]) {
            let (Some(&a), Some(&b)) = (self.numbers.get(&one), self.numbers.get(&other)) else {
                continue;
            };
            if a == b && !pairs.has_equal
                || !seen.insert((a.min(b), a.max(b))) && !pairs.has_repeats
            {
                return None;
            } else if pairs.is_ascending {
                self.numbers.extend([(one, a.min(b)), (other, a.max(b))]);
            }
        }
        Some(())
    }

    fn keeps_relations(&self, text: &str) -> bool {
        let Structure { tokens, relations, .. } = self.structure;
        let lines = (0..tokens.lines.len()).filter(|&it| self.alive[tokens.end(it)]);
        let mut edited =
            lines.zip(text.lines()).filter(|(line, now)| tokens.line_text(*line) != *now);
        edited.all(|(line, now)| {
            relations
                .get(&line)
                .into_iter()
                .flatten()
                .all(|&it| relations::holds(it, now) != Some(false))
        })
    }

    fn text(&self) -> String {
        let (tokens, mut text, mut last) = (&self.structure.tokens, String::new(), None);
        for token in (0..tokens.len()).filter(|&it| self.alive[it]) {
            // The blank before a line's last item goes with that item.
            if tokens.kind(token) == Kind::LineEnd
                && last.is_some_and(|it| it + 1 < token && tokens.kind(it) == Kind::Blank)
                && self.structure.gaps.is_empty()
            {
                text.truncate(text.trim_end_matches([' ', '\t']).len());
            }
            match self.numbers.get(&token) {
                Some(number) => {
                    let is_aligned = self.structure.is_aligned[tokens.line_of(token)];
                    let width = if is_aligned { tokens.text_of(token).len() } else { 0 };
                    text += &format!("{number:>width$}");
                }
                None => text += tokens.text_of(*self.renamed.get(&token).unwrap_or(&token)),
            }
            last = Some(token);
        }
        text.truncate(text.trim_end_matches('\n').len());
        text + "\n"
    }
}
