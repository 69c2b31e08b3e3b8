//! The library at work: `cargo run --release --example coach -- 4821`.

use scoundrel::{Coach, Dungeon, RuleSet, Setup, Solver, View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(4821), |seed| seed.parse())?;
    let mut dungeon = Dungeon::new(&Setup::new(RuleSet::Classic), seed);
    let perfect = Solver::new().best(&dungeon)?;

    let mut coach = Coach::new();
    while let Some(advice) = coach.advise(&View::from(&dungeon)) {
        let percent = advice.win_chance(advice.best()).unwrap_or(0.0) * 100.0;
        let (next, events) = dungeon.play(advice.best())?;
        println!("{percent:5.1}%  {}", events[0]);
        dungeon = next;
    }
    if let (Some(score), Some(best)) = (dungeon.score(), perfect.score()) {
        println!("The coach scored {score}. With every card known, the best score is {best}.");
    }
    Ok(())
}
