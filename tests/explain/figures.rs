//! The README's figures are what the tool draws today. `SNAPSHOTS=overwrite cargo test --test
//! explain figures` draws them again.

use std::path::Path;

use snapbox::{Data, assert_data_eq, data::DataFormat};

use crate::support::{SIX_CARDS, puzzlebench, run};

#[test]
fn the_readme_s_figures_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = std::fs::read_to_string(root.join("docs/explain.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, input) in [("mountain", "[0,1]"), ("scratchcards", SIX_CARDS)] {
        let figure = format!("docs/figures/{puzzle}.svg");
        assert!(manual.contains(&figure[5..]), "the manual does not show {figure}");
        let args = ["explain", puzzle, "--input", input, "-o", "new.svg"];
        run(&mut puzzlebench(folder.path(), &args)).success();
        let drawn = std::fs::read_to_string(folder.path().join("new.svg")).unwrap();
        assert_data_eq!(drawn, Data::read_from(&root.join(figure), Some(DataFormat::Text)).raw());
    }
}
