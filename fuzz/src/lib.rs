//! What the readers' fuzz targets share.

use std::fmt::Debug;

use puzzlebench::internals::{Origin, Tuning};

/// Holds every back end to the plain reader. The first byte of `data` picks the chunk size.
pub fn compare_paths<T: Debug>(data: &[u8], read: impl Fn(Origin, Tuning) -> T) {
    let Some((&chunk, text)) = data.split_first() else { return };
    let chunk = usize::from(chunk) + 1;
    let result = |tuning| format!("{:?}", read(Origin::bytes(&text), tuning));
    let plain = result(Tuning::plain());
    for (index, (name, level)) in Tuning::back_ends().into_iter().enumerate() {
        let threads = Some(if index == 0 { 2 } else { 1 });
        let tuning = Tuning { simd: Some(level), threads, chunk, segment: 2 * chunk };
        assert_eq!(result(tuning), plain, "{name}");
    }
}
