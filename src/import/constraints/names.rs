//! What the names in a statement stand for: fields, lengths called `n`, the members of `[a, b]`.

use std::collections::BTreeMap;

use crate::import::fact::{Place, Quantity, Step};
use crate::import::pattern::pattern;
use crate::import::table::Table;

const MAX_ALIASES: usize = 200;

pub struct Names<'a> {
    pub table: &'a Table,
    /// A name that is given to the members of several fields at once stands for them all.
    pub aliases: BTreeMap<String, Vec<Quantity>>,
}

pub fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl Names<'_> {
    /// The longest name that `text` starts with: its length, and what it stands for.
    pub fn at_start(&self, text: &str) -> Option<(usize, Vec<Quantity>)> {
        let is_whole = |name: &str| {
            let rest = text.strip_prefix(name);
            rest.is_some_and(|rest| {
                !(name.ends_with(is_name_part) && rest.starts_with(is_name_part))
            })
        };
        let fields = self.table.names.iter().zip(0..).filter(|(name, _)| is_whole(name));
        let fields = fields.map(|(name, field)| (name.len(), vec![Place::field(field).value()]));
        let aliases = self.aliases.iter().filter(|(name, _)| is_whole(name));
        aliases.map(|(name, meant)| (name.len(), meant.clone())).chain(fields).max_by_key(|n| n.0)
    }

    pub fn field(&self, name: &str) -> Option<usize> {
        self.table.names.iter().position(|field| field == name)
    }

    pub fn bind(&mut self, name: &str, meant: Vec<Quantity>) {
        // Every name takes up some text, or reading a clause would never end.
        if !name.is_empty() && self.field(name).is_none() && self.aliases.len() < MAX_ALIASES {
            self.aliases.insert(name.to_owned(), meant);
        }
    }

    /// The fields that `text` names, in order.
    pub fn fields_in(&self, text: &str) -> Vec<usize> {
        let mut fields = Vec::new();
        for field in text.split(|c| !is_name_part(c)).filter_map(|word| self.field(word)) {
            if !fields.contains(&field) {
                fields.push(field);
            }
        }
        fields
    }

    /// Binds the names in each `[a, b]` of `line` to the members of the fields before it that have
    /// such rows, or else of the `topic`.
    pub fn bind_rows(&mut self, line: &str, topic: &[usize]) {
        for row in pattern!(r"[\[(]([^\[\]()]+,[^\[\]()]+)[\])]").captures_iter(line) {
            let (whole, before) = (&row[0], &line[..row.get_match().start()]);
            let Some(members) = members(&row[1]) else { continue };
            // Neither an index nor one row of several, as in `[[a, b], [c, d]]`, names every row.
            let is_inner = before.ends_with(is_name_part)
                || before.matches('[').count() > before.matches(']').count();
            if is_inner || whole.starts_with('(') && !before.trim_end().ends_with("순서대로") {
                continue;
            }
            let named = self.fields_in(before);
            let fields = if named.is_empty() { topic } else { &named };
            let rows: Vec<Place> =
                fields.iter().filter_map(|&f| self.row(f, members.len())).collect();
            // Of several fields, only those that are joined by "and" share the row.
            let are_joined =
                named.is_empty() || pattern!(r"^ *\w+?(과|와|,| and) +\w+").is_match(before);
            // A later mention, such as "[b, a] is not given", defines nothing.
            let is_bound = |name: &&str| {
                let meant = self.aliases.get(*name).into_iter().flatten();
                meant.filter_map(|q| q.place.parent()).any(|(list, _)| rows.contains(&list))
            };
            if (rows.len() == 1 || rows.len() > 1 && are_joined) && !members.iter().any(is_bound) {
                for (position, name) in members.iter().enumerate() {
                    self.bind(
                        name,
                        rows.iter().map(|r| r.then(Step::At(position)).value()).collect(),
                    );
                }
                self.bind_ending(&members, &rows);
            }
        }
    }

    /// After `[출발 역 번호, 도착 역 번호]`, `역 번호` stands for both.
    fn bind_ending(&mut self, members: &[&str], rows: &[Place]) {
        let Some(first) = members.first() else { return };
        let mut endings = first.match_indices(' ').map(|(at, _)| &first[at..]);
        let shared = endings.find(|ending| members.iter().all(|name| name.ends_with(ending)));
        let (Some(shared), [row]) = (shared, rows) else { return };
        let all: Vec<Quantity> =
            (0..members.len()).map(|at| row.then(Step::At(at)).value()).collect();
        // One word alone, such as 번호, may be said of anything else.
        for (at, _) in shared.match_indices(' ').filter(|(at, _)| shared[at + 1..].contains(' ')) {
            self.bind(&shared[at + 1..], all.clone());
        }
    }

    /// The innermost lists of a field, if they all have `width` items.
    pub fn row(&self, field: usize, width: usize) -> Option<Place> {
        let (row, _) = self.table.leaves(&Place::field(field)).parent()?;
        (self.table.fixed_length(&row) == Some(width)).then_some(row)
    }
}

/// The names between the brackets of `[a, b]`, unless one is no name or two are the same.
pub fn members(list: &str) -> Option<Vec<&str>> {
    let names: Vec<&str> = list.split(',').map(|name| name.trim().trim_matches('"')).collect();
    let is_name = |(at, name): (usize, &&str)| {
        pattern!(r"^\p{Alphabetic}[\w ]*$").is_match(name) && !names[..at].contains(name)
    };
    names.iter().enumerate().all(is_name).then_some(names)
}
