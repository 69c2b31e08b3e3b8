//! A hint: what the best player would do, and what it goes by.

use super::player::{best_door, gold_worth};
use super::shopping::{Visit, best_visit, bet_gain, prospect, spent_charm};
use super::table::best_plan;
use crate::coach::hint::Hint;
use crate::engine::{Seed, joined, listed};
use crate::games::delve::rules::{Delve, Door, Event, Floor, Move, Shop, Stage};

/// A position always gets the same hint.
const SEED: Seed = Seed(0);

/// There is none once the run is over.
pub fn hint(delve: &Delve) -> Option<Hint<Move>> {
    let (best, words) = match &delve.stage {
        _ if delve.is_dead() => return None,
        Stage::Doors(doors) => at_doors(delve, doors),
        Stage::Floor(_, floor) => at_table(delve, floor)?,
        Stage::Gambler(wager) if bet_gain(delve, wager, SEED) > 0.0 => {
            (Move::Bet, "Take the bet. At these odds, the prize outweighs the loss.".to_owned())
        }
        Stage::Gambler(_) => {
            (Move::Pass, "Refuse. At these odds, the loss outweighs the prize.".to_owned())
        }
        Stage::Peddler(shop) => in_shop(delve, shop)?,
        Stage::Stairs => (
            Move::Deeper,
            "Go deeper. Your win is safe, and every floor adds to the score.".to_owned(),
        ),
        Stage::Retired => return None,
    };
    Some(Hint::in_words(best, words))
}

fn at_doors(delve: &Delve, doors: &[Door]) -> (Move, String) {
    let best = best_door(delve, doors, SEED);
    let name = |door: &Door| &delve.tables().twists[door.twist].rule.name;
    let result = |door: &Door| {
        let prospect = prospect(delve, door, gold_worth(delve), SEED);
        format!("{}% of {}", 100 * prospect.wins / prospect.tries, name(door))
    };
    let words = format!(
        "Take the door of {}. Quick trials with your pack won {}; the pay and any warning count too.",
        name(&doors[best]),
        listed(doors.iter().map(result))
    );
    (Move::Door(best), words)
}

fn at_table(delve: &Delve, floor: &Floor) -> Option<(Move, String)> {
    let plan = best_plan(floor, gold_worth(delve), SEED)?;
    let line = joined(plan.line.iter().map(|mv| mv.in_short()), ", ");
    let outlook = match (plan.wins, plan.tries) {
        (0, 1) => "No winning line was found.".to_owned(),
        (_, 1) => "It leads to a win.".to_owned(),
        (wins, tries) => format!("From there, {wins} of {tries} quick trials were won."),
    };
    Some((Move::Table(*plan.line.first()?), format!("Best: {line}. {outlook}")))
}

fn in_shop(delve: &Delve, shop: &Shop) -> Option<(Move, String)> {
    if let Some(place) = spent_charm(delve) {
        let name = &delve.tables().charms[delve.build.charms[place]].rule.name;
        let words = format!("Best: sell the {name}. It pays gold, and this is the last shop.");
        return Some((Move::SellCharm(place), words));
    }
    let Visit { trades, then } = best_visit(delve, shop, None, SEED);
    let Some(trade) = trades.first() else {
        return Some(match then {
            Move::Restock => (
                Move::Restock,
                "See other wares. None of these is a bargain for your build.".into(),
            ),
            leave => {
                (leave, "Go on to the doors. Nothing that you can buy is worth its price.".into())
            }
        });
    };
    let (mut shop, mut build) = (shop.clone(), delve.build.clone());
    let mut steps = Vec::new();
    for &mv in &trade.moves {
        let event;
        (build, event) = shop.trade(mv, &build, &delve.world).ok()?;
        match event {
            Event::Bought { ware, .. } => steps.push(format!("buy {ware}")),
            Event::Sold { ware, price: 1.. } => steps.push(format!("sell {ware}")),
            Event::Sold { ware, .. } => steps.push(format!("drop {ware}")),
            _ => {}
        }
    }
    let why = if trade.gain >= 1.0 {
        format!("In trials, it was worth about {:.0} life on each floor ahead.", trade.gain)
    } else {
        "It is a small gain, at a small price.".to_owned()
    };
    Some((*trade.moves.first()?, format!("Best: {}. {why}", steps.join(", then "))))
}
