//! Imports in `src/` point down, between folders and between the files inside one.

mod imports;
mod rules;
mod samples;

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
