//! Makes a compiled-in file one that is read at run time, so that one build serves every case.
//!
//! Only the scratch copy is rewritten, and its line numbers hold. If the compiler refuses the
//! rewrite, the source is built as it was written, once for each case.

use std::path::PathBuf;

use regex::regex;

use crate::run::code::{Code, Syntax, overwrite};
use crate::run::project::tree::normal;
use crate::run::source::Source;

/// It holds the path of the mirror, which would keep a build from being used again if it were
/// compiled in.
pub const MIRROR: &str = "PUZZLEBENCH_MIRROR";

/// The files that the source compiles in, where it names them outright.
pub fn files(source: &Source) -> Vec<PathBuf> {
    let (text, bare) = (&source.code.text, &source.code.bare);
    let names: Vec<&str> = match source.language.syntax {
        Syntax::Rust => regex!(r#"include_(?:str|bytes)!\s*\(\s*"([^"]*)""#)
            .captures_iter(bare)
            .filter_map(|found| Some(&text[found.get(1)?.range()]))
            .collect(),
        Syntax::Go => regex!(r#"(?m)^[ \t]*//go:embed +"?([^\s"*]+)"?[ \t]*$"#)
            .captures_iter(text)
            .filter_map(|found| Some(found.get(1)?.as_str()))
            .collect(),
        _ => Vec::new(),
    };
    let paths = names.into_iter().map(|name| normal(&source.folder().join(name)));
    paths.filter(|path| !path.is_dir()).collect()
}

pub fn is_used_in(source: &Source) -> bool {
    match source.language.syntax {
        Syntax::Rust => regex!(r"\binclude_(?:str|bytes)!").is_match(&source.code.bare),
        Syntax::Go => regex!(r"(?m)^[ \t]*//go:embed ").is_match(&source.code.text),
        _ => false,
    }
}

/// The sources with their compiled-in files read at run time, unless some cannot be.
pub fn rewritten(sources: &[Source]) -> Option<Vec<Source>> {
    let with_text = |(source, text): (&Source, String)| Source {
        code: Code::new(text, source.language.syntax),
        ..source.clone()
    };
    let texts = match sources.first()?.language.syntax {
        Syntax::Rust => rust(sources),
        _ => sources.iter().enumerate().map(go).collect(),
    };
    let sources: Vec<Source> = sources.iter().zip(texts).map(with_text).collect();
    (!sources.iter().any(is_used_in)).then_some(sources)
}

fn go((index, source): (usize, &Source)) -> String {
    let directive = regex!(
        r#"(?m)^[ \t]*//go:embed +"?([^\s"*]+)"?[ \t]*(\n\s*(?:var\s+)?\w+)\s+(string|\[\]byte)"#
    );
    if !directive.is_match(&source.code.text) {
        return source.code.text.clone();
    }
    let read = |found: &regex::Captures| {
        let path = serde_json::Value::from(source.folder().join(&found[1]).to_string_lossy());
        format!("{} = {}(puzzlebenchRead{index}({path}))", &found[2], &found[3])
    };
    let text = directive.replace_all(&source.code.text, read);
    let text = regex!(r"(?m)^package\s+\w+").replace(&text, r#"$0; import puzzlebenchOs "os""#);
    format!(
        "{text}\nfunc puzzlebenchRead{index}(path string) []byte {{ \
         bytes, err := puzzlebenchOs.ReadFile(puzzlebenchOs.Getenv(\"{MIRROR}\") + path); \
         if err != nil {{ panic(err) }}; return bytes }}\n"
    )
}

/// A constant cannot be read at run time, so each that holds a file, or is made from one that does,
/// becomes a function, and each use of it a call.
fn rust(sources: &[Source]) -> Vec<String> {
    let mut names: Vec<&str> = Vec::new();
    loop {
        let is_tainted = |item: &Item| {
            let mut words = crate::run::code::words(item.value);
            !names.contains(&item.name)
                && words
                    .any(|it| it == "include_str" || it == "include_bytes" || names.contains(&it))
        };
        match sources.iter().flat_map(|source| items(&source.code)).find(is_tainted) {
            Some(item) => names.push(item.name),
            None => break,
        }
    }
    sources.iter().map(|source| rewrite_rust(source, &names)).collect()
}

/// `const NAME: Type = value;`
struct Item<'a> {
    name: &'a str,
    ty: &'a str,
    value: &'a str,
    /// From the keyword through the equals sign.
    head: std::ops::Range<usize>,
    semicolon: usize,
}

fn items(code: &Code) -> Vec<Item<'_>> {
    let item = |found: regex::Captures| {
        let head = found.get_match().range();
        let mut depth = 0;
        let length = code.bare[head.end..].bytes().position(|byte| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            byte == b';' && depth == 0
        })?;
        let (name, ty) = (&code.bare[found.get(1)?.range()], &code.bare[found.get(2)?.range()]);
        let semicolon = head.end + length;
        Some(Item { name, ty, value: &code.bare[head.end..semicolon], head, semicolon })
    };
    let head = regex!(r"(?m)(?:^|[^'\w])(?:const|static)\s+(\w+)\s*:([^={}]+)=");
    head.captures_iter(&code.bare).filter_map(item).collect()
}

fn rewrite_rust(source: &Source, names: &[&str]) -> String {
    let code = &source.code;
    let mut edits: Vec<(std::ops::Range<usize>, String)> = Vec::new();
    let mut skipped: Vec<_> =
        regex!(r"\buse\s[^;]*;").find_iter(&code.bare).map(|it| it.range()).collect();
    for item in items(code).into_iter().filter(|item| names.contains(&item.name)) {
        let keyword = code.bare[item.head.clone()].find(['c', 's']).unwrap_or(0);
        let ty = regex!(r"&\s*(?:'static\s*)?").replace_all(item.ty.trim(), "&'static ");
        let head = format!("fn {}() -> {} {{", item.name, ty.replace('\n', " "));
        edits.push((item.head.start + keyword..item.head.end, head));
        edits.push((item.semicolon..item.semicolon + 1, "}".to_owned()));
        skipped.push(item.head);
    }
    for word in regex!(r"\w+").find_iter(&code.bare).filter(|word| names.contains(&word.as_str())) {
        if !skipped.iter().any(|range| range.contains(&word.start())) {
            edits.push((word.end()..word.end(), "()".to_owned()));
        }
    }
    for found in regex!(r"(?:(?:::)?\b(?:std|core)::)?\binclude_(str|bytes)!\s*[(\[{]")
        .captures_iter(&code.bare)
    {
        let call = found.get_match().range();
        let Some(close) = code.closing(call.end - 1) else { continue };
        let (read, ty) =
            if &found[1] == "str" { ("read_to_string", "str") } else { ("read", "[u8]") };
        let folder = source.folder().to_string_lossy();
        let start = format!(
            "(({{ let path = ::std::path::PathBuf::from(::std::env::var({MIRROR:?}).unwrap() + {folder:?}).join("
        );
        let end = format!(
            "); match ::std::fs::{read}(&path) {{ ::std::result::Result::Ok(file) => &*file.leak(), \
             _ => ::std::panic!(\"open {{}}: no such file\", path.display()) }} }}) as &'static {ty})"
        );
        edits.extend([(call, start), (close..close + 1, end)]);
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = code.text.clone();
    for (range, with) in edits.into_iter().rev() {
        overwrite(&mut text, range, &with);
    }
    text
}
