//! How long a review takes, beside a search of its own for each position.

use std::path::Path;
use std::time::{Duration, Instant};

use llk_app::Command;
use llk_engine::{Board, Recipe, Rules, Shift, solve};
use llk_game::{Outlook, Setup};
use rand::seq::IndexedRandom;

const SHIFTS: [Shift; 3] = [Shift::None, Shift::Down, Shift::Left];
const GAMES: usize = 15;

/// Each search of the baseline gets this long.
const BUDGET: Duration = Duration::from_millis(50);

pub(crate) fn table() {
    println!("\n## reviews\n");
    println!(
        "| 9x16, 36 kinds | review p50 | slowest | verdicts known | a search for each move, p50 | known |"
    );
    println!("|{}", "---|".repeat(6));
    let all: [f64; 16] = crate::in_a_process("reviews", tempfile::tempdir().unwrap().path());
    for (shift, &[median, slowest, known, plain, plain_known]) in
        SHIFTS.iter().zip(all.as_chunks().0)
    {
        let name = shift.name();
        println!(
            "| `{name}` | {median:.0} ms | {slowest:.0} ms | {known:.0}% | {plain:.0} ms | {plain_known:.0}% |"
        );
    }
}

pub(crate) fn measure(folder: &Path) -> Vec<f64> {
    let app = crate::launch(folder);
    let run = |command| app.run(app.greet().seq, command).unwrap();
    let milliseconds = |since: Instant| since.elapsed().as_secs_f64() * 1000.0;
    let row = |shift| {
        let (mut times, mut plain_times, mut counts) = (Vec::new(), Vec::new(), [0.0; 3]);
        for _ in 0..GAMES {
            let recipe = Recipe { rows: 9, cols: 16, kinds: 36, shift, ..Recipe::default() };
            let mut shown = run(Command::NewGame { setup: Setup::Classic { recipe, limit: None } })
                .sitting
                .unwrap();
            let mut plain = 0.0;
            while shown.game.pairs_left > 0 {
                let mut board =
                    Board::new(&shown.game.grid, Rules { shift, ..Rules::default() }).unwrap();
                let pair = *board.moves().choose(&mut rand::rng()).unwrap();
                run(Command::SelectTile { cell: pair.0 });
                shown = run(Command::SelectTile { cell: pair.1 }).sitting.unwrap();
                board.play(pair).unwrap();
                let started = Instant::now();
                counts[2] +=
                    f64::from(solve(&board, || started.elapsed() > BUDGET).name() != "unknown");
                plain += milliseconds(started);
            }
            let started = Instant::now();
            run(Command::ReviewGame { id: shown.id });
            app.analyse();
            times.push(milliseconds(started));
            plain_times.push(plain);
            let moves = app.greet().update.review.unwrap().moves;
            counts[0] += moves.len() as f64;
            counts[1] += moves.iter().filter(|it| it.verdict != Outlook::Unknown).count() as f64;
        }
        times.sort_by(f64::total_cmp);
        plain_times.sort_by(f64::total_cmp);
        let [known, plain_known] = [counts[1], counts[2]].map(|it| 100.0 * it / counts[0]);
        [times[GAMES / 2], times[GAMES - 1], known, plain_times[GAMES / 2], plain_known]
    };
    SHIFTS.into_iter().flat_map(row).collect()
}
