//! Makes `include_str!` and `include_bytes!` read their files at run time.
//!
//! A constant cannot be read at run time, so each that holds a file, or is made from one that does,
//! becomes a function, and each use of it a call.

use regex::regex;
use tree_sitter::Node;

use crate::run::code::{self, Code, children};
use crate::run::language::definition::{Embedding, Source};

pub const EMBEDDING: Embedding = Embedding {
    is_used_in: |code| regex!(r"\binclude_(?:str|bytes)!").is_match(&code.bare),
    names: |code| code.captures(regex!(r#"include_(?:str|bytes)!\s*\(\s*"([^"]*)""#)).collect(),
    rewrite,
};

const CONSTANTS: [&str; 2] = ["const_item", "static_item"];

fn rewrite(sources: &[Source]) -> Vec<String> {
    let mut constants: Vec<(&str, &str)> = Vec::new();
    for Source { code, .. } in sources {
        let value = |item: Node| Some(&code.bare[item.child_by_field_name("value")?.byte_range()]);
        constants.extend(
            code.nodes(&CONSTANTS).filter_map(|it| Some((code.field(it, "name"), value(it)?))),
        );
    }
    let mut names = vec!["include_str", "include_bytes"];
    while let Some(at) =
        constants.iter().position(|it| code::words(it.1).any(|it| names.contains(&it)))
    {
        names.push(constants.swap_remove(at).0);
    }
    sources.iter().map(|source| rewrite_one(source, &names[2..])).collect()
}

fn rewrite_one(source: &Source, names: &[&str]) -> String {
    let code: &Code = &source.code;
    let mut edits = Vec::new();
    for item in code.nodes(&CONSTANTS).filter(|it| names.contains(&code.field(*it, "name"))) {
        let token = |kinds: &[&str]| children(item).find(|it| kinds.contains(&it.kind()));
        let (Some(keyword), Some(equals)) = (token(&["const", "static"]), token(&["="])) else {
            continue;
        };
        let ty = regex!(r"&\s*(?:'static\s*)?").replace_all(code.field(item, "type"), "&'static ");
        let head = format!("fn {}() -> {} {{", code.field(item, "name"), ty.replace('\n', " "));
        edits.push((keyword.start_byte()..equals.end_byte(), head));
        edits.extend(token(&[";"]).map(|end| (end.byte_range(), "}".to_owned())));
    }
    let imports: Vec<_> = code.nodes(&["use_declaration"]).map(|it| it.byte_range()).collect();
    let uses = code.nodes(&["identifier"]).filter(|it| names.contains(&code.text_of(*it)));
    let uses = uses.filter(|it| !imports.iter().any(|range| range.contains(&it.start_byte())));
    edits.extend(uses.map(|name| (name.end_byte()..name.end_byte(), "()".to_owned())));
    // Within another macro, a macro is no node of its own. Its brackets still are.
    let lists: Vec<_> = code.nodes(&["token_tree"]).map(|it| it.byte_range()).collect();
    for found in regex!(r"(?:(?:::)?\b(?:std|core)::)?\binclude_(str|bytes)!\s*[(\[{]")
        .captures_iter(&code.bare)
    {
        let call = found.get_match().range();
        let Some(list) = lists.iter().find(|list| list.start + 1 == call.end) else { continue };
        let (read, ty) =
            if &found[1] == "str" { ("read_to_string", "str") } else { ("read", "[u8]") };
        let (mirror, folder) = (Embedding::MIRROR, source.folder().to_string_lossy());
        let start = format!(
            "(({{ let path = ::std::path::PathBuf::from(::std::env::var({mirror:?}).unwrap() + {folder:?}).join("
        );
        let end = format!(
            "); match ::std::fs::{read}(&path) {{ ::std::result::Result::Ok(file) => &*file.leak(), \
             _ => ::std::panic!(\"open {{}}: no such file\", path.display()) }} }}) as &'static {ty})"
        );
        edits.extend([(call, start), (list.end - 1..list.end, end)]);
    }
    code.edited(edits)
}
