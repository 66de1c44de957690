//! What the story says of the arguments as it introduces them, put into the words of a constraint.
//!
//! "Given a sorted array nums of length n" gives `nums is sorted` and `nums.length == n`.

use super::names::Names;
use super::wording::{self, containers};
use crate::import::fact::{Kind, Place};
use crate::import::pattern::pattern;

/// Whether the sentence promises something of the input.
pub fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(concat!(
        r"(?i)guarantee|(?:may|can) (?:safely )?assume|(?:input|test ?case|test)s? ",
        r"(?:\w+ ){1,2}(?:generated|designed)",
        r"|it is always possible|there (?:is|will) always|will always (?:be (?:valid",
        r"|called)|exist)"
    ));
    let is_no_promise = pattern!(concat!(
        r"(?i)^for example|can be (?:shown|prove)|not guaranteed|optimally|infinite",
        r"|guaranteed to pass|surrounded by"
    ));
    promise.is_match(sentence) && !is_no_promise.is_match(sentence)
}

/// The sentences that list the input's properties, after one that announces them.
pub fn properties(story: &[String]) -> &[String] {
    let announces =
        pattern!(r"(?i)(?:given|this \w+ has).* (?:properties|guarantees|constraints):$");
    let Some(start) = story.iter().position(|it| announces.is_match(it)) else { return &[] };
    let is_task = |it: &String| pattern!(r"(?i)\b(?:given|return|you)\b").is_match(it);
    let rest = &story[start + 1..];
    &rest[..rest.iter().position(is_task).unwrap_or(rest.len())]
}

/// The part of a sentence that introduces arguments, before it turns to the task.
fn introduction<'s>(names: &Names, sentence: &'s str) -> Option<&'s str> {
    let start = pattern!(r"(?i)\bgiven\b|^(?:there (?:is|are|exists?)|you have|we have)\b")
        .find(sentence)?;
    if sentence.starts_with("For example")
        || pattern!(r"(?i)\breturn\b").is_match(&sentence[..start.start()])
    {
        return None;
    }
    let goes_on = pattern!(concat!(
        r"^(?:and|an?|the|where|which|each|sorted|two|three|all|of|both|with|\w+ing",
        r"|\w+ed|respectively|[a-z]|\w+[ij])$"
    ));
    let text = &sentence[start.end()..];
    let mut breaks = pattern!(r", (?:and )?([a-z]+)\b|\b(return|find)\b").captures_iter(text);
    let end = breaks.find(|it| {
        let [word] = it.extract().1;
        !goes_on.is_match(word) && !names.meanings.contains_key(word)
    });
    Some(&text[..end.map_or(text.len(), |it| it.get_match().start())])
}

/// The clauses, and whether the sentence also has a word that restricts and is not read.
pub fn clauses(names: &Names, sentence: &str) -> (Vec<String>, bool) {
    let mut clauses = Vec::new();
    let Some(text) = introduction(names, sentence) else {
        let is_of_items =
            pattern!(r"\b(?:is|are) (?:all )?(?:sorted|unique|distinct)\b").is_match(sentence);
        let own = if is_of_items { wording::clauses(sentence) } else { Vec::new() };
        return ([own, graph_clauses(sentence, false)].concat(), false);
    };
    let mut is_doubtful = false;
    for phrase in
        pattern!(r"(?:,| and|, and| as well as| along with) (?:an?|two|three|another) ").split(text)
    {
        let meaning = pattern!(concat!(
            r",? (?:representing|represents|denoting|denotes|indicating|indicates",
            r"|describing|where|such that|in which)\b"
        ));
        let (head, tail) =
            phrase.split_at(meaning.find(phrase).map_or(phrase.len(), |it| it.start()));
        let fields = subjects(names, head);
        for field in &fields {
            clauses.extend(qualities(names, field, head, &fields));
        }
        let said = pattern!(concat!(
            r"(?:where|and) ((?:each |all |the )*(?:[\w\[\]]+ ){1,4}(?:is|are) ",
            r"(?:an? )?(?:sorted|unique|distinct|permutation|even|odd|subset)[\w -]*)"
        ));
        for found in said.captures_iter(tail) {
            let is_of_items =
                pattern!("^(?:each (?:array|list)|the elements) ").is_match(&found[1]);
            let list =
                fields.first().filter(|_| is_of_items).map(|it| &names.table.names[it.field]);
            let index = if found[1].starts_with("each") { "[i]" } else { "" };
            let own =
                list.map(|list| pattern!(r"^\w+ \w+").replace(&found[1], format!("{list}{index}")));
            clauses.push(own.map_or(found[1].to_owned(), String::from));
        }
        let restricts = pattern!(concat!(
            r"\b(?:valid|rotated|mountain|exactly (?:once|twice|one)|(?:order",
            r"|output) traversal|is a subsequence of|palindromic string|well-formed)\b"
        ));
        let is_free_text = |it: &Place| names.table.has_length(it);
        is_doubtful |= fields.iter().any(is_free_text) && restricts.is_match(phrase);
    }
    clauses.extend(graph_clauses(text, true));
    (clauses, is_doubtful)
}

/// The arguments that a phrase names, or the only one that its noun can mean.
fn subjects(names: &Names, phrase: &str) -> Vec<Place> {
    let table = names.table;
    // A length is no subject: `n` in "nums of length n".
    let phrase = pattern!(r"^ ?a | (?:lengths?|sizes?|of|with|to) [a-z]\b|\b\w [x*] \w\b")
        .replace_all(phrase, " ");
    let words = Vec::from_iter(phrase.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut named =
        Vec::from_iter(names.fields().filter(|it| words.contains(&&*table.names[it.field])));
    if named.is_empty() && pattern!(r"\btrees?\b|BST|linked[- ]list").is_match(&phrase) {
        named = containers(names, &phrase.replace("BST", "tree"));
    }
    let lists = Vec::from_iter(names.fields().filter(|it| table.is_list(it)));
    let is_grid =
        lists.iter().all(|it| table.is_list(&it.each()) && !names.rows.contains(&it.each()));
    let noun = if is_grid {
        pattern!(r"\b(?:array|matrix|grid|list)\b")
    } else {
        pattern!(r"\b(?:array|list)\b")
    };
    if named.is_empty() && lists.len() == 1 && noun.is_match(&phrase) {
        named = lists;
    }
    named
}

/// What the words of `phrase` say of one of its `fields`.
fn qualities(names: &Names, field: &Place, phrase: &str, fields: &[Place]) -> Vec<String> {
    let (table, name) = (names.table, &names.table.names[field.field]);
    let (is_list, is_text) = (table.is_list(field), names.is_text(&table.leaves(field)));
    let is_tree = names.of_kind(Kind::Tree).iter().any(|it| it.field == field.field);
    let is_nested = table.is_list(&field.each()) && !names.rows.contains(&field.each());
    let mut clauses = Vec::new();
    let mut say = |is_so: bool, cue: &regex::Regex, words: &str| {
        let Some(found) = cue.captures(phrase).filter(|_| is_so) else { return };
        let mut clause = String::new();
        found.expand(&words.replace('@', name), &mut clause);
        clauses.extend(clause.split(';').map(str::to_owned));
    };
    let has_length = table.has_length(field) && !is_tree;
    let has_lines = table.has_length(&field.each());
    let order = pattern!(concat!(
        r"\bsorted\b(?:.*? ((?:strictly )?(?:non-)?(?:in|de|a)(?:creasing",
        r"|scending)))?|(strictly (?:in|de)creasing|non-decreasing)"
    ));
    say(
        is_list && !is_tree,
        order,
        if is_nested { "@[i] is sorted $1$2" } else { "@ is sorted $1$2" },
    );
    let distinct = pattern!(r"\b(?:distinct|unique)\b");
    say(has_length && is_nested && !is_text, distinct, "the values of @ are distinct");
    say((is_list || is_tree) && !is_nested, distinct, "@ is distinct");
    say(
        has_length && !is_list,
        pattern!("(?:distinct|unique) (?:characters|digits)"),
        "@ is distinct",
    );
    say(
        is_list,
        pattern!(r"\bpermutation\b|all (?:the )?(?:numbers|integers) from 1 to n"),
        "@ is a permutation",
    );
    say(is_list, pattern!("non-overlapping|disjoint"), "@ is disjoint");
    say(is_tree, pattern!(r"binary search tree|BST"), "@ is a BST");
    say(is_tree, pattern!(r"\b(complete|perfect|full) binary"), "@ is $1");
    say(
        !is_tree,
        pattern!(r"\bbinary (?:\w+ )?(?:string|array|matri|grid)"),
        "@ consists of 0 and 1",
    );
    say(
        is_text,
        pattern!(r"(?:balanced|valid) parentheses string"),
        "@ is a valid parentheses string",
    );
    say(
        is_text,
        pattern!(concat!(
            r"(?:consisting(?: only)? of|containing(?: just| only)|of) ((?:only )?",
            r"(?:lowercase|uppercase|digits|the characters|characters).*?)\.?$"
        )),
        "@ consists of $1",
    );
    say(has_length, pattern!(r"\b(even|odd)[ -]length"), "@.length is $1");
    say(!has_length && !is_tree, pattern!(r"\b(even|odd) integer"), "@ is $1");
    say(
        has_lines,
        pattern!(concat!(
            r"\b(\w+) ?[x*] (\w+) (?:[\w-]+ ){0,3}(?:matri|grid|board|array|image|maze)",
            r"|size (\w+) [x*] (\w+)"
        )),
        "@.length == $1$3;@[i].length == $2$4",
    );
    say(has_lines, pattern!(r"\bsquare (?:\w+ )?(?:matrix|grid)"), "@.length == @[i].length");
    let is_alone = fields.iter().filter(|it| table.has_length(it)).count() == 1;
    let length = pattern!(concat!(
        r"of (?:the same |equal )?(?:length|size) ([a-z0-9]\b(?: [-+*] \w\b)?)(?:$",
        r"|[.,]| [^x])"
    ));
    let is_of_each =
        pattern!(r"(?:each|all) of (?:the same )?length").is_match(phrase) && has_lines && is_alone;
    say(
        has_length
            && !pattern!(r"respectively|(?:length|size) \w and \w\b")
                .is_match(&phrase.replace(" and a", "")),
        length,
        if is_of_each { "@[i].length == $1" } else { "@.length == $1" },
    );
    say(
        has_length && is_alone,
        pattern!(
            r"(?:of|containing|with) ([nm]) (?:\w+ ){0,2}(?:integers|strings|numbers|elements)"
        ),
        "@.length == $1",
    );
    let sized = Vec::from_iter(fields.iter().filter(|it| table.has_length(it)));
    let own = if sized.first() == Some(&field) { "@.length == $1" } else { "@.length == $2" };
    say(
        has_length && sized.len() == 2,
        pattern!(r"(?:lengths?|sizes?) ([a-z](?: - 1)?) and ([a-z](?: - 1)?)\b"),
        own,
    );
    let same = pattern!(r"(?:same|equal) (?:length|size)");
    let first = names.fields().find(|it| {
        if is_alone { table.has_length(it) } else { fields.contains(it) && table.has_length(it) }
    });
    match first.filter(|it| it != field) {
        Some(first) => {
            say(has_length, same, &format!("@.length == {}.length", table.names[first.field]))
        }
        None => say(has_lines && is_alone, same, "@[i].length == @[i].length"),
    }

    let numbers = Vec::from_iter(
        fields.iter().filter(|it| !table.is_list(it)).map(|it| &*table.names[it.field]),
    );
    if numbers.len() > 1
        && numbers[0] == name
        && pattern!(r"\b(?:distinct|different)\b").is_match(phrase)
    {
        clauses.push(format!("{} are distinct", numbers.join(", ")));
    }
    clauses
}

/// The story often is alone in saying what kind of graph is given.
fn graph_clauses(text: &str, is_introduction: bool) -> Vec<String> {
    let cues = [
        (
            pattern!(concat!(
                r"(?i)\bany \w+ can reach|(?:can reach|travel between) (?:any|every) (?:other",
                r"|two|pair)"
            )),
            true,
            "the graph is connected",
        ),
        (pattern!("tree structure|forms? a tree"), true, "the graph is a tree"),
        (
            pattern!(r"\b(?:an?|two|undirected|rooted|weighted|family) trees?\b"),
            is_introduction,
            "the graph is a tree",
        ),
        (pattern!(r"(?i)directed acyclic|\bDAG\b"), true, "the graph is acyclic"),
        (
            pattern!(r"\bconnected,? (?:\w+,? ){0,2}graph|all the \w+ are connected"),
            is_introduction,
            "the graph is connected",
        ),
        (
            pattern!(r"at most one edge|no (?:parallel|multiple|repeated) edges"),
            true,
            "there are no repeated edges",
        ),
    ];
    cues.into_iter().filter(|it| it.1 && it.0.is_match(text)).map(|it| it.2.to_owned()).collect()
}
