//! No statement makes the importer panic, and each draft has a manifest that parses.
#![no_main]

use puzzlebench::internals::{Manifest, Source, drafts};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for draft in drafts(&Source { text, name: "fuzz", samples: Vec::new() }).unwrap_or_default() {
        let manifest = &draft.files[0].1;
        assert!(Manifest::parse(manifest).is_ok(), "{manifest}");
    }
});
