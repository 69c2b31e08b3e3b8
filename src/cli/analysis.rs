//! The commands that examine a position or a game: `solve`, `hint`, `review` and `replay`.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::args::Batch;
use super::deal::{Deal, PositionArgs};
use super::output::{self, Done, Failure};
use crate::app::narration::story;
use crate::coach::Score;
use crate::coach::hint::Hint;
use crate::engine::export::LARGEST;
use crate::engine::{Content, Run, Word, clean_lines, joined};
use crate::games::run::GameRun;
use crate::progress::review::{Grade, LostScore, Review};
use crate::rules::{Dungeon, Move, Weapon};
use crate::solver::{Solution, Solver, Unsolvable};
use crate::store::file::{At, read_text};
use crate::ui::widgets::to_ascii;

pub fn solve(
    out: &mut dyn Write,
    position: &PositionArgs,
    batch: &Batch,
    edited: &Content,
    best: bool,
    as_json: bool,
) -> Done {
    let solve = |position: &PositionArgs| -> Result<Solution, Failure> {
        let run = position.run(edited)?;
        let dungeon = run.game();
        if position.deal.merchants {
            return Err(Failure::bad_input(Unsolvable::Merchants));
        }
        let solution =
            if best { Solver::new().best(dungeon) } else { Solver::new().verdict(dungeon) };
        solution.map_err(Failure::bad_input)
    };
    if let Some(path) = &batch.decks {
        return batch.answer_decks(out, path, |_, deck| {
            let deal = Deal { deck: Some(deck.clone()), ..position.deal.clone() };
            let solution = solve(&PositionArgs { deal, moves: position.moves.clone() })?;
            let mut answer = solution_json(&solution, best);
            answer["deck"] = json!(deck);
            Ok(answer)
        });
    }
    let solution = solve(position)?;
    if as_json {
        return output::json(out, &solution_json(&solution, best));
    }
    let can = if solution.is_winnable() { "can" } else { "cannot" };
    writeln!(out, "This position {can} be won.")?;
    if let Some(score) = solution.score() {
        let lead = if best { "The best score is" } else { "This line scores" };
        writeln!(out, "{lead} {score}: {}", joined(solution.line(), " "))?;
    }
    Ok(())
}

fn solution_json(solution: &Solution, best: bool) -> Value {
    json!({
        "winnable": solution.is_winnable(),
        "best_score": if best { solution.score() } else { None },
        "score": solution.score(),
        "line": solution.score().map(|_| joined(solution.line(), " ")),
    })
}

pub fn hint(out: &mut dyn Write, run: &Run<Dungeon>, as_json: bool) -> Done {
    let hint = Hint::of(run.game())
        .ok_or_else(|| Failure::bad_input("the game is over, so there is no move to suggest"))?;
    let reason = to_ascii(&hint.words);
    let moves = hint.chances.iter().copied();
    if as_json {
        let entry = |(mv, chance): (Move, _)| {
            json!({
                "move": mv,
                "win_chance": hint.aim.win_chance(chance),
                "lap_chance": hint.aim.lap_chance(chance),
                "score": hint.score(mv).map(Score::points),
            })
        };
        let moves: Value = moves.map(entry).collect();
        return output::json(out, &json!({"best": hint.best, "reason": reason, "moves": moves}));
    }
    writeln!(out, "{reason}")?;
    let rows = moves.map(|(mv, chance)| {
        let percent = format!("{:.1}%", chance.fraction() * 100.0);
        vec![mv.to_string(), percent, joined(hint.score(mv), "")]
    });
    let score = if hint.scores.is_empty() { "" } else { "Score" };
    output::columns(out, &["Move", "Chance", score], rows)
}

pub fn review(out: &mut dyn Write, run: &Run<Dungeon>, as_json: bool) -> Done {
    let review = Review::of(run).map_err(Failure::bad_input)?;
    if as_json {
        return output::json(out, &review_json(&review));
    }
    writeln!(out, "{}", to_ascii(&review.explained_summary().join("\n")))?;
    if let Some(last) = review.winning_line() {
        writeln!(out, "From there: {}", joined(&last.line, " "))?;
    }
    writeln!(out)?;
    let rows = review.decisions.iter().zip(1..).map(|(decision, number): (_, u32)| {
        let best = decision.hint.best;
        let better = match decision.hint.score(best) {
            _ if decision.grade() < Grade::Good => String::new(),
            Some(score) if decision.lost_score.is_some() => format!("{best} (scores {score})"),
            Some(_) | None => format!("{best} ({})", decision.before),
        };
        let chart = "#".repeat(usize::from(decision.after.percent()).div_ceil(5));
        vec![
            number.to_string(),
            decision.played.to_string(),
            decision.after.to_string(),
            chart,
            decision.grade().to_string(),
            better,
        ]
    });
    output::columns(out, &["#", "Move", "Chance", "", "Grade", "Better"], rows)?;
    for mistake in review.mistakes_in_words() {
        writeln!(out, "\n{}", to_ascii(&mistake))?;
    }
    Ok(())
}

fn review_json(review: &Review) -> Value {
    let fraction = |hundredths: i32| f64::from(hundredths) / 10_000.0;
    let decisions = review.decisions.iter().map(|decision| {
        json!({
            "move": decision.played,
            "best": decision.hint.best,
            "grade": decision.grade(),
            "win_chance": decision.hint.aim.win_chance(decision.after),
            "lap_chance": decision.hint.aim.lap_chance(decision.after),
            "given_up": fraction(decision.given_up()),
            "score_lost": decision.lost_score.map(LostScore::points),
            "kind": decision.mistake,
            "reason": decision.fault().map(|_| to_ascii(&decision.hint.words)),
        })
    });
    let last = review.last_chance.as_ref();
    json!({
        "accuracy": review.accuracy(),
        "skill": review.given_up_a_decision().map(fraction),
        "start": review.start().fraction(),
        "play": fraction(review.play()),
        "luck": review.luck().map(fraction),
        "winnable": review.is_solved.then_some(last.is_some()),
        "winnable_after": last.map(|last| last.moves_made),
        "line": last.map(|last| joined(&last.line, " ")),
        "decisions": decisions.collect::<Vec<_>>(),
    })
}

/// Reads a file made by `scoundrel export`.
pub fn read_export(path: &Path) -> Result<GameRun, Failure> {
    let text = read_text(path, LARGEST).map_err(Failure::bad_input)?;
    GameRun::import(&text).at(path).map_err(Failure::bad_input)
}

pub fn replay(out: &mut dyn Write, run: &GameRun, as_json: bool) -> Done {
    if !as_json {
        return Ok(writeln!(out, "{}", to_ascii(&clean_lines(&story(run).join("\n"))))?);
    }
    let ending = run.outcome();
    let mut state = json!({
        "game": run.header().game,
        "status": ending.as_ref().map_or("playing", |ending| ending.status.word()),
        "score": ending.map(|_| run.total()),
    });
    if let GameRun::Scoundrel(run) = run {
        let dungeon = run.game();
        state["life"] = json!(dungeon.life());
        state["weapon"] = json!(dungeon.weapon().map(Weapon::value));
        state["rating"] = json!(dungeon.weapon().and_then(Weapon::rating));
        state["room"] = json!(dungeon.room().collect::<Vec<_>>());
        state["deck"] = json!(dungeon.deck_size());
        state["lap"] = json!(dungeon.lap());
    }
    output::json(out, &state)
}
