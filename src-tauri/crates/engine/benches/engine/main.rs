//! The engine's benchmark. Each figure stands beside its baseline from the same run.
//!
//! `cargo bench -p llk-engine -- [moves] [dealing] [walls] [difficulty] [solver] [hints] [marks]` runs the named parts.

#[path = "../../tests/common/mod.rs"]
mod common;
mod dealing;
mod marks;
mod moves;
mod solver;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let parts: [(&str, fn()); _] = [
        ("moves", moves::run),
        ("dealing", dealing::speed),
        ("walls", dealing::walls),
        ("difficulty", dealing::difficulty),
        ("solver", solver::verdicts),
        ("hints", solver::hints),
        ("marks", marks::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}

fn table(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = std::time::Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64() * 1000.0, result)
}
