//! No `puzzle.toml` or description makes the parser panic, and one that it accepts keeps its laws.
//!
//! The text up to the first NUL is the description. The rest is read as an input to it.
#![no_main]

use puzzlebench::internals::{Decision, Manifest, Spec, Style};
use rand::SeedableRng;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (description, given) = text.split_once('\0').unwrap_or((text, ""));
    let _ = Manifest::parse(description);
    let spec = match Spec::parse(description) {
        Ok(spec) => spec,
        Err(error) => {
            assert!(description.get(error.span.unwrap()).is_some() && error.help.is_some());
            return;
        }
    };
    let reads_back = |input: &[_]| {
        assert_eq!(spec.validate(input), Ok(()));
        assert_eq!(spec.read(&spec.print(input)).as_deref(), Ok(input));
    };
    if let Ok(input) = spec.read(given)
        && spec.validate(&input).is_ok()
    {
        reads_back(&input);
    }
    let style = Style::ALL[given.len() % Style::ALL.len()];
    if *spec.size_range().start() <= 8
        && let Ok(input) = spec.generate(4, style, &mut SeedableRng::seed_from_u64(0))
    {
        reads_back(&input);
        if spec.print(&input).len() <= 200 {
            let mut decide = |it: &[_]| Decision::keep_if(spec.print(it).len() % 3 > 0);
            reads_back(&spec.shrink(input, &|| false, &mut decide));
        }
    }
});
