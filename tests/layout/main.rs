//! Imports in `src/` point down, between folders and between the files inside one. And every
//! sentence there has its Korean.

mod imports;
mod rules;
mod samples;
mod wording;

use std::path::Path;

fn our_imports() -> imports::Imports {
    imports::of_crate(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn no_files_import_each_other() {
    let cycles = rules::cycles(&our_imports());
    assert!(cycles.is_empty(), "move what they share to a file of its own\n{}", cycles.join("\n"));
}

#[test]
fn a_folder_imports_only_from_those_below_it() {
    let upward = rules::upward(&our_imports());
    assert!(upward.is_empty(), "these imports point up\n{}", upward.join("\n"));
}

#[test]
fn every_sentence_has_its_korean() {
    let mut faults = Vec::new();
    for (file, literals) in wording::files("") {
        let describe = |pair| Some(format!("{file}: {}: {pair:?}", wording::fault(pair)?));
        faults.extend(literals.pairs.iter().filter_map(describe));
    }
    assert!(faults.is_empty(), "mend each `say!`\n{}", faults.join("\n"));
}

#[test]
fn no_sentence_of_a_report_is_in_english_alone() {
    let mut bare = Vec::new();
    for (file, literals) in ["report", "cli"].into_iter().flat_map(wording::files) {
        let sentences = literals.others.iter().filter(|it| wording::is_english_sentence(it));
        bare.extend(sentences.map(|it| format!("{file}: {it:?}")));
    }
    assert!(bare.is_empty(), "put each in a `say!`, with its Korean\n{}", bare.join("\n"));
}
