//! Finds a missing package or a toolchain that is too old in the messages of javac and kotlinc.

use regex::regex;

use crate::run::build_error::{BuildError, Install, Needs};
use crate::run::code::Code;
use crate::run::language::lack::Sign::{Said, Syntax, Text};
use crate::run::language::lack::{self, Feature, Toolchain};
use crate::text::say;

const JAVA: &[Feature] = &[
    ("10", &[Said(r"symbol: +class var\b")]),
    ("11", &[Said(r"(?m)^harness/\w+\.java:")]),
    ("14", &[Syntax("(switch_rule) @rule")]),
    ("15", &[Text(r#"""""#)]),
    ("16", &[Syntax("[(record_declaration) (instanceof_expression name: (_))] @node")]),
    ("16", &[Said(r"symbol: +method (?:toList|mapMulti)\(.*\n +location: .*\bStream<")]),
    ("17", &[Text(r"\bsealed\s+(?:abstract\s+)?(?:class|interface)\b")]),
    ("17", &[Said(r"package java\.util\.random does not|symbol: +(?:class|variable) HexFormat\b")]),
    (
        "18",
        &[Said(
            r"symbol: +method (?:ceilDiv|ceilMod|divideExact|unsignedMultiplyHigh)\(.*\n +location: class (?:Strict)?Math\b",
        )],
    ),
    (
        "19",
        &[Said(
            r"symbol: +method new(?:Linked)?Hash(?:Map|Set)\(.*\n +location: class (?:Linked)?Hash",
        )],
    ),
    (
        "21",
        &[Syntax("[(record_pattern) (type_pattern) (guard) (switch_label (null_literal))] @node")],
    ),
    (
        "21",
        &[Said(
            "patterns in switch statements are a preview|symbol: +class Sequenced(?:Collection|Set|Map)\\b",
        )],
    ),
    (
        "21",
        &[Said(
            r"symbol: +method (?:(?:get|add|remove|put)(?:First|Last)|reversed|(?:first|last|pollFirst|pollLast)Entry)\(.*\n +location: .*?(?:type|class|interface) (?:(?:Array|Linked)?List|(?:Array)?Deque|Stack|Vector|(?:LinkedHash|Tree|Sorted|Navigable)(?:Set|Map))\b",
        )],
    ),
    ("21", &[Said(r"symbol: +method clamp\(.*\n +location: class (?:Strict)?Math\b")]),
    ("21", &[Said(r"symbol: +method repeat\(.*\n +location: .*\bStringBu(?:ilder|ffer)\b")]),
    ("22", &[Said("'_' used as an identifier|'_' is a keyword|unnamed variables are a preview")]),
    ("24", &[Said(r"symbol: +(?:class|variable) Gatherers?\b")]),
    ("25", &[Syntax(r#"(program (method_declaration name: (_) @name (#eq? @name "main")))"#)]),
    ("25", &[Text(r"\bimport\s+module\s+\w")]),
    ("25", &[Said(r"symbol: +variable IO\b"), Text(r"\bIO\.(?:print|println|readln)\(")]),
];

/// The roots of the packages that come with the toolchains.
const STANDARD: &str = "java javax kotlin";

pub fn of_javac(log: &str, version: &str, codes: &[&Code]) -> Option<BuildError> {
    // javac also takes the start of a misspelt `Sytem.out.println` for a package.
    let is_package = |name: &str| {
        regex!(r"^(?:org|com|net|io)\.").is_match(name)
            || imports(codes).any(|path| path.starts_with(&format!("{name}.")))
    };
    Toolchain { name: "JDK", version }.too_old(JAVA, log, codes).or_else(|| {
        let names = regex!(r"error: package (\S+) does not exist").captures_iter(log);
        let mut names = names.filter_map(|found| found.get(1));
        let name = names.find(|it| is_package(it.as_str()) && !is_standard(it.as_str()))?;
        Some(missing(name.as_str(), log, name.start()))
    })
}

/// `version` is asked only if it is needed, since that starts a virtual machine.
pub fn of_kotlinc(log: &str, version: &dyn Fn() -> String) -> Option<BuildError> {
    let early = regex!(
        r#"(?i)the feature ".*" is (?:only available since language version (\d[\d.]*\d)|experimental)"#
    );
    if let Some(found) = early.captures(log) {
        let needs = found.get(1).map_or(Needs::Newer, |it| Needs::Version(it.as_str().to_owned()));
        let said = lack::quote(log, found.get_match().start());
        return Some(Toolchain { name: "Kotlin", version: &version() }.needs(needs, said));
    }
    let unresolved =
        regex!(r"(?i)error: unresolved reference:? '?(\w+).*\n\s*import +([\w.]+)\.[\w*]");
    unresolved.captures_iter(log).find_map(|found| {
        // If only the last name is unknown, its package is there.
        let is_absent =
            found[2].split('.').any(|name| name == &found[1]) && !is_standard(&found[2]);
        is_absent.then(|| missing(&found[2], log, found.get_match().start()))
    })
}

fn imports<'a>(codes: &'a [&Code]) -> impl Iterator<Item = &'a str> {
    codes.iter().flat_map(|code| code.captures(regex!(r"\bimport\s+(?:static\s+)?([\w.]+)")))
}

fn is_standard(package: &str) -> bool {
    let root = package.split('.').next().unwrap_or_default();
    !["javafx", "kotlinx"].contains(&root) && lack::is_meant_as_standard(root, STANDARD)
}

fn missing(package: &str, log: &str, at: usize) -> BuildError {
    let install =
        Install::OnPath { package: say!("its jar", "해당 jar 파일"), variable: "CLASSPATH" };
    lack::missing(package, install, log, at)
}

#[cfg(test)]
mod tests {
    use super::super::JAVA_GRAMMAR;
    use super::*;

    #[test]
    fn later_java_is_told_from_a_mistake() {
        lack::assert_valid(JAVA, &JAVA_GRAMMAR);
        let unknown =
            |place| format!("  symbol:   method getLast()\n  location: variable a of type {place}");
        for (version, text, log, wanted) in [
            ("17.0.15", "void main() {}", "", "25"),
            ("25", "void main() {}", "", "nothing"),
            ("17.0.15", "class A {} int f() { return 1; }", "", "nothing"),
            ("17.0.15", "import module java.base; class A {}", "", "25"),
            ("11.0.2", "record P(int x) {}", "", "16"),
            ("11.0.2", "record P(int x) { int y = ; }", "", "nothing"),
            (
                "17.0.15",
                "class A { boolean f(Object o) { return o instanceof P(int x); } }",
                "",
                "21",
            ),
            (
                "17.0.15",
                "class A { int f(E e) { return switch (e) { case X -> 1; }; } }",
                "",
                "nothing",
            ),
            ("17.0.15", "", &unknown("List<Integer>"), "21"),
            ("17.0.15", "", &unknown("HashSet<List<Integer>>"), "nothing"),
            (
                "17.0.15",
                "import javafx.util.Pair;",
                "error: package javafx.util does not exist",
                "javafx.util",
            ),
            (
                "17.0.15",
                "import jaav.util.*;",
                "error: package jaav.util does not exist",
                "nothing",
            ),
            ("17.0.15", "class A {}", "error: package Sytem does not exist", "nothing"),
        ] {
            let code = Code::new(text.into(), &JAVA_GRAMMAR);
            assert_eq!(lack::wanted(of_javac(log, version, &[&code])), wanted, "{text}{log}");
        }
    }

    #[test]
    fn kotlin_names_a_later_feature_or_an_absent_package() {
        for (log, wanted) in [
            (
                "error: the feature \"when guards\" is only available since language version 2.2",
                "2.2",
            ),
            (
                "error: unresolved reference 'kotlinx'.\nimport kotlinx.coroutines.*",
                "kotlinx.coroutines",
            ),
            ("error: unresolved reference 'mth'.\nimport kotlin.mth.max", "nothing"),
            ("error: unresolved reference 'reed'.\nimport utils.reed", "nothing"),
        ] {
            assert_eq!(lack::wanted(of_kotlinc(log, &|| "2.0.0".to_owned())), wanted, "{log}");
        }
    }
}
