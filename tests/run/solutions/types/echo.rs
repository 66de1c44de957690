fn echo_int32(value: i32) -> i32 { value }
fn echo_int64(value: i64) -> i64 { value }
fn echo_real(value: f64) -> f64 { value }
fn echo_flag(value: bool) -> bool { value }
fn echo_text(value: &str) -> &str { value }
fn echo_ints(value: Vec<i32>) -> Vec<i32> { value }
fn echo_longs(value: &[i64]) -> &[i64] { value }
fn echo_reals(value: &Vec<f64>) -> &Vec<f64> { value }
fn echo_flags(value: Vec<bool>) -> Vec<bool> { value }
fn echo_texts<'a>(value: &'a [&'a str]) -> &'a [&'a str] { value }
fn echo_table(value: &[Vec<i32>]) -> &[Vec<i32>] { value }
fn echo_words(value: Vec<Vec<String>>) -> Vec<Vec<String>> { value }
