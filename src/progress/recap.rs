//! What the end screen tells of a game of Scoundrel, beyond its score.

use super::review::Review;
use crate::engine::{Rules, Run};
use crate::rules::{Card, Dungeon, Kind, MAX_LIFE, Outcome};
use crate::solver::Solver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recap {
    /// The life after each card.
    pub life: Vec<i64>,
    pub findings: Vec<Finding>,
    /// Whether the coach's findings are yet to come.
    pub awaits_more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub label: &'static str,
    pub value: String,
}

fn first_room(run: &Run<Dungeon>) -> Option<Dungeon> {
    Dungeon::start(run.setup(), run.header().seed, run.content()).ok()
}

/// The life after a card was faced.
struct Moment {
    card: Card,
    room: u32,
    life: i32,
}

pub fn recap(run: &Run<Dungeon>) -> Option<Recap> {
    let mut dungeon = first_room(run)?;
    let mut moments = Vec::new();
    for &mv in run.moves() {
        let room = dungeon.room_number();
        dungeon = dungeon.play(mv).ok()?.0;
        moments.extend(mv.card().map(|card| Moment { card, room, life: dungeon.life() }));
    }
    let mut findings = Vec::new();
    if dungeon.outcome() == Some(Outcome::Won) {
        findings.push(closest_call(&moments));
    }
    Some(Recap {
        life: moments.iter().map(|moment| moment.life.into()).collect(),
        findings,
        awaits_more: Review::is_possible(run.setup()),
    })
}

fn closest_call(moments: &[Moment]) -> Finding {
    let wounded = moments.iter().filter(|moment| moment.life < MAX_LIFE);
    let value = match wounded.min_by_key(|moment| moment.life) {
        Some(Moment { card, room, life }) if card.kind() == Kind::Merchant => {
            format!("{life} life, {card:#}, room {room}")
        }
        Some(Moment { card, room, life }) => {
            format!("{life} life, {} {card:#}, room {room}", card.name())
        }
        None => "not a scratch".to_owned(),
    };
    Finding { label: "Closest call", value }
}

/// The coach's word on the play, and the solver's on the deal.
pub fn coach_findings(run: &Run<Dungeon>) -> Vec<Finding> {
    let accuracy = Review::of(run).ok().map(|review| Finding {
        label: "Accuracy",
        value: match review.accuracy() {
            None => "no choice mattered".to_owned(),
            Some(0) => "0%, no better than random".to_owned(),
            Some(100) => "100%, like the coach's".to_owned(),
            Some(percent) => format!("{percent}%, to the coach's 100%"),
        },
    });
    let best = first_room(run).and_then(|dungeon| Solver::new().best(&dungeon).ok());
    let best = best.and_then(|best| {
        let score = best.score()?;
        let value = match run.game().outcome() {
            _ if !best.is_winnable() => format!("{score}: it could not be won"),
            Some(Outcome::Won) if score == run.game().total() => format!("{score}, as you scored"),
            Some(_) | None => format!("{score}, with every card known"),
        };
        Some(Finding { label: "Best possible", value })
    });
    accuracy.into_iter().chain(best).collect()
}
