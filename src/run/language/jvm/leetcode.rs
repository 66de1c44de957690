//! What LeetCode imports and defines for a Java or Kotlin solution. Each line stays where it was.

use regex::regex;

use crate::run::language::definition::Unit;

const JAVA_PACKAGES: [&str; 8] = [
    "java.math",
    "java.time",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
];

const JAVA_TYPES: [(&str, &str); 3] = [
    (
        "ListNode",
        "class ListNode { int val; ListNode next; ListNode() {} ListNode(int val) { this.val = val; } \
         ListNode(int val, ListNode next) { this.val = val; this.next = next; } }",
    ),
    (
        "TreeNode",
        "class TreeNode { int val; TreeNode left, right; TreeNode() {} \
         TreeNode(int val) { this.val = val; } TreeNode(int val, TreeNode left, TreeNode right) \
         { this.val = val; this.left = left; this.right = right; } }",
    ),
    (
        "Pair",
        "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> \
         { Pair(K key, V value) { super(key, value); } }",
    ),
];

const KOTLIN_TYPES: [(&str, &str); 2] = [
    ("ListNode", "class ListNode(var `val`: Int = 0, var next: ListNode? = null)"),
    (
        "TreeNode",
        "class TreeNode(var `val`: Int = 0, var left: TreeNode? = null, var right: TreeNode? = null)",
    ),
];

/// `text` is the main source's, and has a package line only if `has_package`.
pub fn java(unit: &Unit, text: String, has_package: bool) -> String {
    if !unit.conditions.is_leetcode() {
        return text + &definitions(unit, &JAVA_TYPES[..2]);
    }
    // The judge's `Pair` is JavaFX's, which no JDK has.
    let text = regex!(r"import\s+javafx\.util\.(?:Pair|\*)\s*;").replace_all(&text, "");
    imports(&JAVA_PACKAGES, has_package) + &text + &definitions(unit, &JAVA_TYPES)
}

pub fn kotlin(unit: &Unit, text: String, has_package: bool) -> String {
    let has_header = has_package || text.contains("@file:") || !unit.conditions.is_leetcode();
    imports(&["java.util", "kotlin.math"], has_header) + &text + &definitions(unit, &KOTLIN_TYPES)
}

fn imports(packages: &[&str], has_header: bool) -> String {
    packages.iter().filter(|_| !has_header).map(|name| format!("import {name}.*; ")).collect()
}

fn definitions(unit: &Unit, types: &[(&str, &str)]) -> String {
    let imported = regex!(r"\bimport\s+[\w.]+\.(\w+)");
    let is_imported =
        |name: &str| name != "Pair" && unit.main.code.captures(imported).any(|it| it == name);
    let lacking = types.iter().filter(|(name, _)| unit.lacks_type(name) && !is_imported(name));
    // After an open bracket they would get the blame for it.
    let lacking = lacking.filter(|_| unit.main.code.is_balanced());
    lacking.map(|(_, text)| format!("\n{text}")).collect()
}
