//! The hint: the move that the hard computer would make, and what speaks for it.

use super::bot::{choose, trial_wins};
use super::rules::{Creature, Duel, Exchange, Fate, Level, Move, Placement};
use crate::coach::hint::Hint;
use crate::engine::{Rng, Seed};

pub fn hint(duel: &Duel) -> Option<Hint<Move>> {
    let mut rng = Rng::new(Seed(0));
    let best = choose(duel, Level::Hard, &mut rng)?;
    let words = match best {
        Move::Place(placement) => on_placement(duel, placement)?,
        Move::Swap { offer, old } => {
            let swap = duel.swap(offer, old)?;
            let next = duel.next_opponent()?;
            let name = |kind| &duel.tables.species(kind).name;
            let [before, after] = [duel.deck(0), swap.applied_to(&duel.deck(0))]
                .map(|deck| trial_wins(&deck, &next.deck, &duel.tables, &mut rng.clone()));
            format!(
                "Take {} for {}. In trial duels against {}, your deck wins {before}% without the \
                 swap and {after}% with it.",
                name(swap.new),
                name(swap.old),
                next.name
            )
        }
        Move::Next if duel.offers().is_empty() => "Begin the duel.".to_owned(),
        Move::Next => "Keep your deck. No swap did better in trial duels.".to_owned(),
    };
    Some(Hint::in_words(best, words))
}

fn on_placement(duel: &Duel, placement: Placement) -> Option<String> {
    let Placement { card, lane } = placement;
    let seat = duel.field.turn;
    let kind = *duel.field.sides[seat].hand.get(card)?;
    let name = |kind| &duel.tables.species(kind).name;
    let host = duel.field.sides[seat].lanes[lane as usize];
    let foe = duel.field.sides[1 - seat].lanes[lane as usize];
    let advice = match host {
        Some(host) => format!("Equip {} to {} in the {lane} lane.", name(kind), name(host.kind)),
        None => format!("Place {} in the {lane} lane.", name(kind)),
    };
    let exchange = duel.forecast(placement).ok()?;
    let reason = match (on_the_end(duel, &exchange), host) {
        (Some(reason), _) => reason.to_owned(),
        (None, Some(host)) => on_equipping(duel, host, host.equipped_with(kind, &duel.tables), foe),
        (None, None) => on_entering(duel, Creature::new(kind, &duel.tables), foe),
    };
    Some(format!("{advice} {reason}"))
}

/// The reason, if this exchange ends the duel or another move would lose it.
fn on_the_end(duel: &Duel, exchange: &Exchange) -> Option<&'static str> {
    let seat = duel.field.turn;
    let result = |exchange: &Exchange| [seat, 1 - seat].map(|seat| exchange.field.has_lost(seat));
    let loses = |other| duel.forecast(other).is_ok_and(|it| result(&it) == [true, false]);
    match result(exchange) {
        [false, true] => Some("They stand to reach 10 discards first."),
        [true, true] => Some("You both stand to reach 10 discards, which is a draw."),
        [true, false] => Some("You stand to reach 10 discards, and no move did better in trials."),
        [false, false] if duel.field.legal_moves().any(loses) => {
            Some("It keeps you under 10 discards through their reply, which not every move does.")
        }
        [false, false] => None,
    }
}

fn on_entering(duel: &Duel, newcomer: Creature, foe: Option<Creature>) -> String {
    let tables = &duel.tables;
    let gift = tables.species(newcomer.kind).gift();
    let legacy = if tables.binds(newcomer.kind) {
        "binds its slayer".to_owned()
    } else {
        format!("leaves {gift} to a friend with room")
    };
    let Some(foe) = foe else {
        return format!("It raids their deck unless they block it, and if it falls it {legacy}.");
    };
    let name = &tables.species(foe.kind).name;
    let stand = if foe.can_attack(tables) && !duel.field.is_opening() {
        format!("It stops {name} from raiding your deck")
    } else {
        format!("It faces {name}")
    };
    match newcomer.fate_against(foe, false, tables) {
        Fate::Wins => format!("{stand}, and beats it one to one."),
        Fate::Stalls => format!("{stand}, and can hold it off to the end."),
        Fate::BothFall => format!("{stand}, and the two fall together."),
        Fate::Loses => format!("{stand}. It loses that fight, but then {legacy}."),
    }
}

fn on_equipping(duel: &Duel, before: Creature, after: Creature, foe: Option<Creature>) -> String {
    let tables = &duel.tables;
    let cost = match before.equipment {
        None => "The slot is free, so no piece is thrown away.",
        Some(_) if before.is_bound => "It throws off the binding, and that discard is theirs.",
        Some(_) => "It costs a discard.",
    };
    let Some(piece) = after.equipment.map(|kind| tables.species(kind)) else {
        return cost.to_owned();
    };
    let gift = piece.gift();
    if let Some(foe) = foe {
        let name = &tables.species(foe.kind).name;
        let [old, new] = [before, after].map(|host| host.fate_against(foe, true, tables));
        match new {
            _ if new <= old => {}
            Fate::Wins => {
                return format!(
                    "With {gift} it beats {name}, which it otherwise would not. {cost}"
                );
            }
            Fate::Stalls => return format!("With {gift} it holds off {name}. {cost}"),
            Fate::BothFall | Fate::Loses => {
                return format!("With {gift} it takes {name} down with it. {cost}");
            }
        }
    }
    let lanes = &duel.field.sides[duel.field.turn].lanes;
    let has_free_slot = lanes.iter().flatten().any(|friend| friend.equipment.is_none());
    let effect = format!("With {gift} it {}.", piece.ability.text(piece.power));
    match before.equipment {
        Some(_) if before.is_bound => format!("{cost} {effect}"),
        Some(_) if has_free_slot => {
            format!("{effect} It costs a discard, but keeps a slot free for a fallen friend.")
        }
        Some(_) => format!("No slot is free, so some piece must go. {effect}"),
        None => format!("{cost} {effect}"),
    }
}
