//! The corpus benchmark, on tiny corpora of our own.

#[path = "../../benches/corpus/command.rs"]
mod command;
#[path = "../../benches/corpus/driver.rs"]
mod driver;
#[path = "../../benches/corpus/record.rs"]
mod record;
#[path = "../../benches/corpus/report.rs"]
mod report;
#[path = "../../benches/corpus/task.rs"]
mod task;
#[path = "../common/tools.rs"]
mod tools;

mod figures;
mod runs;
