//! `scoundrel solve`, `hint` and `review`.

use std::io::Write;

use serde_json::{Value, json};

use super::args::Batch;
use super::deal::{Deal, PositionArgs};
use super::output::{self, Done, Failure};
use crate::coach::hint::Hint;
use crate::engine::{Content, Run, joined};
use crate::progress::review::{Grade, Review};
use crate::rules::Dungeon;
use crate::solver::{Solution, Solver, Unsolvable};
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
        if best { Solver::new().best(dungeon) } else { Solver::new().verdict(dungeon) }
            .map_err(Failure::bad_input)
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
    writeln!(
        out,
        "This position {} be won.",
        if solution.is_winnable() { "can" } else { "cannot" }
    )?;
    if let Some(score) = solution.score() {
        writeln!(
            out,
            "{} {score}: {}",
            if best { "The best score is" } else { "This line scores" },
            joined(solution.line(), " ")
        )?;
    }
    Ok(())
}

fn solution_json(solution: &Solution, best: bool) -> Value {
    json!({
        "winnable": solution.is_winnable(),
        "best_score": solution.score().filter(|_| best),
        "score": solution.score(),
        "line": solution.score().map(|_| joined(solution.line(), " ")),
    })
}

pub fn hint(out: &mut dyn Write, run: &Run<Dungeon>, as_json: bool) -> Done {
    let hint = Hint::of(run.game())
        .ok_or_else(|| Failure::bad_input("the game is over, so there is no move to suggest"))?;
    let moves = run.game().legal_moves().into_iter().map(|mv| (mv.to_string(), hint.chance(mv)));
    if as_json {
        let moves: Vec<_> = moves.map(|(mv, chance)| json!({"move": mv, "win_chance": chance.map(|chance| chance.fraction())})).collect();
        return output::json(
            out,
            &json!({"best": hint.best.to_string(), "reason": to_ascii(&hint.words), "moves": moves}),
        );
    }
    writeln!(out, "{}", to_ascii(&hint.words))?;
    if hint.chances.is_empty() {
        return Ok(());
    }
    output::columns(
        out,
        &["Move", "Chance"],
        moves.filter_map(|(mv, chance)| {
            Some(vec![mv, format!("{:.1}%", chance?.fraction() * 100.0)])
        }),
    )
}

pub fn review(out: &mut dyn Write, run: &Run<Dungeon>, as_json: bool) -> Done {
    let review = Review::of(run).map_err(Failure::bad_input)?;
    let fraction = |hundredths: i32| f64::from(hundredths) / 10_000.0;
    let last = review.last_chance.as_ref();
    if as_json {
        let decisions = review.decisions.iter().map(|decision| {
            json!({
                "move": decision.played, "best": decision.hint.best, "grade": decision.grade(),
                "win_chance": decision.after.fraction(), "given_up": fraction(decision.given_up()),
                "kind": decision.mistake, "reason": decision.mistake.map(|_| to_ascii(&decision.hint.words)),
            })
        });
        let all = json!({
            "accuracy": review.accuracy(), "skill": review.assessment().given_up_a_decision().map(fraction),
            "start": review.start().fraction(), "play": fraction(review.play()),
            "luck": fraction(review.luck()), "winnable": last.is_some(), "winnable_after": last.map(|last| last.moves_made),
            "line": last.map(|last| joined(&last.line, " ")), "decisions": decisions.collect::<Vec<_>>(),
        });
        return output::json(out, &all);
    }
    writeln!(out, "{}", review.summary().join("\n"))?;
    if let Some(last) = review.winning_line() {
        writeln!(out, "From there: {}", joined(&last.line, " "))?;
    }
    writeln!(out)?;
    let rows = review.decisions.iter().zip(1..).map(|(decision, number): (_, u32)| {
        let better = if decision.grade() < Grade::Good {
            String::new()
        } else {
            format!("{} ({})", decision.hint.best, decision.before)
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
    Ok(review.mistakes_in_words().try_for_each(|line| writeln!(out, "\n{}", to_ascii(&line)))?)
}
