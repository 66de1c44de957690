//! Finds the first lines of a C++ source, up to `#include <bits/stdc++.h>`, if they can be precompiled.
//!
//! A precompiled header is read before the source, which stays as it is and so repeats those lines.
//! Only lines that do nothing the second time are taken. `#define min(a, b)` is not one, since the
//! library undefines `min`. Nor is `#pragma GCC optimize`, which changes how the header compiles.

use std::path::Path;

use regex::regex;

use super::compiler::Compiler;
use super::standard::{self, EVERYTHING};
use super::widen;

/// Macros that the libraries test, or ignore, and never set.
const SWITCHES: [&str; 4] =
    ["_GLIBCXX_DEBUG", "_GLIBCXX_DEBUG_PEDANTIC", "_USE_MATH_DEFINES", "_CRT_SECURE_NO_WARNINGS"];

/// The directives of the preamble of `text`, which is compiled in `folder`.
pub fn of(text: &str, compiler: &Compiler, folder: &Path) -> Option<String> {
    let directives = directives(text).filter(|_| compiler.is_cpp)?;
    let folders = &compiler.include_folders;
    // The header is compiled elsewhere, and would not find what lies beside the source.
    if folder.join(EVERYTHING).exists() || folders.iter().any(|it| it.is_relative()) {
        return None;
    }
    let mut installed = folders.iter().map(|it| it.join(EVERYTHING)).filter(|it| it.exists());
    let is_plain = |path| std::fs::read_to_string(path).is_ok_and(|it| only_includes(&it));
    installed.all(is_plain).then_some(directives)
}

/// One to a line, without comments, so that an edit of a comment keeps the precompiled header.
fn directives(text: &str) -> Option<String> {
    let piece = regex!(
        r#"(?x)\A(?: [\ \t\n]+ | //.* | /\*(?s:.*?)\*/
        | \#[\ \t]* (?: include[\ \t]* (?: <(?<header>[\w./+]+)> | "(?<quoted>bits/stdc\+\+\.h)" )
                      | define[\ \t]+ (?<definition>(?<name>\w+) (?:[\ \t]+1)?) )
          [\ \t]* (?://.*)? \n )"#
    );
    let (mut rest, mut lines) = (text.strip_prefix(widen::START).unwrap_or(text), String::new());
    loop {
        let found = piece.captures(rest)?;
        // A backslash joins two lines, and a carriage return ends one, even in a comment.
        if regex!(r"\\\s*\n|//.*\\\s*\z|\r").is_match(&found[0]) {
            return None;
        }
        rest = &rest[found[0].len()..];
        if let Some(header) = found.name("header").or(found.name("quoted")).map(|it| it.as_str()) {
            lines += &format!("#include <{header}>\n");
            if header == EVERYTHING {
                return Some(lines);
            } else if !standard::is_of_c(header) && !standard::is_of_cpp(header) {
                return None;
            }
        } else if let Some(name) = found.name("name") {
            SWITCHES.contains(&name.as_str()).then_some(())?;
            lines += &format!("#define {}\n", &found["definition"]);
        }
    }
}

/// Whether a `bits/stdc++.h` is a list of standard headers, as GCC's is. A user's own may hold anything.
fn only_includes(header: &str) -> bool {
    let bare = regex!(r"//.*|/\*(?s:.*?)\*/").replace_all(header, "");
    let line = regex!(
        r"^\s*(?:#\s*(?:include\s*<(?:\w+|std\w+\.h)>\s*|(?:if|ifn?def|elif|else|endif)\b.*))?$"
    );
    bare.lines().all(|it| line.is_match(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    const INCLUDE: &str = "#include <bits/stdc++.h>\n";

    #[test]
    fn comments_and_spacing_make_no_difference() {
        for text in [
            "#include<bits/stdc++.h>\n#define int long long\n",
            "// 풀이 \\o/\n\n/* a\n * b */ # include \"bits/stdc++.h\" // all\nint x;",
            &format!("{}{INCLUDE}", widen::START),
        ] {
            assert_eq!(directives(text).as_deref(), Some(INCLUDE), "{text}");
        }
    }

    #[test]
    fn standard_headers_and_switches_keep_their_order() {
        let text = format!("#include <stdio.h>\n#define _GLIBCXX_DEBUG 1\n{INCLUDE}");
        assert_eq!(directives(&text), Some(text));
    }

    #[test]
    fn nothing_else_may_come_first() {
        for before in [
            "#define int long long\n",
            "#define NDEBUG\n",
            "#define _GLIBCXX_DEBUG f()\n",
            "#pragma GCC optimize(\"O3\")\n",
            "#pragma GCC target(\"avx2\")\n",
            "#if 0\n",
            "#include <mine.h>\n",
            "#include \"vector\"\n",
            "int y1;\n",
            "// ",
            "/* ",
            "// joined \\\n",
            "// joined \\ \n",
            "// ended\rint y1;\n",
            "/* *\\\n/ int y1; /* */\n",
        ] {
            assert_eq!(directives(&format!("{before}{INCLUDE}")), None, "{before}");
        }
    }

    #[test]
    fn a_header_with_anything_of_its_own_is_not_a_list() {
        let list = "// C\n/** @file\n */\n#if __cplusplus >= 201103L\n#include <array>\n#endif\n";
        assert!(only_includes(list) && only_includes("#include <stdatomic.h>\n"));
        for own in ["#pragma GCC optimize(3)", "#define K 2", "int k;", "#include <debug.h>"] {
            assert!(!only_includes(&format!("{list}{own}\n")), "{own}");
        }
    }
}
