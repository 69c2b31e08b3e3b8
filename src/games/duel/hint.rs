//! The hint: the move that the hard computer would make, and what speaks for it.

use super::bot::{choose, trial_wins};
use super::rules::{
    Attack, Creature, Duel, Exchange, Fate, Kind, Lane, Level, Move, Outlook, Placement,
};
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
    let advice = match host {
        Some(host) => format!("Equip {} to {} in the {lane} lane.", name(kind), name(host.kind)),
        None => format!("Place {} in the {lane} lane.", name(kind)),
    };
    let exchange = duel.forecast(placement).ok()?;
    let reason = match (on_the_end(duel, &exchange), host) {
        (Some(reason), _) => reason.to_owned(),
        (None, Some(host)) => on_equipping(duel, &exchange, lane, host, kind),
        (None, None) => on_entering(duel, &exchange, lane, kind),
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

fn on_entering(duel: &Duel, exchange: &Exchange, lane: Lane, newcomer: Kind) -> String {
    let (tables, seat) = (&duel.tables, duel.field.turn);
    let legacy = if tables.binds(newcomer) {
        "pacifies its slayer".to_owned()
    } else {
        format!("leaves {} to any friend with room", tables.species(newcomer).gift())
    };
    let Some(foe) = duel.field.sides[1 - seat].lanes[lane as usize] else {
        let then = exchange.field.sides[seat].lanes[lane as usize];
        if then.is_some_and(|creature| !creature.can_attack(tables)) {
            return format!("It guards the lane, and if it falls it {legacy}.");
        }
        return format!(
            "From next turn it raids their deck unless they block it. If it falls, it {legacy}."
        );
    };
    let name = &tables.species(foe.kind).name;
    let stand = match exchange.reply.at(1 - seat, lane).attack {
        Some(Attack::Clash { .. }) if !duel.field.is_opening() => {
            format!("It stops {name} from raiding your deck.")
        }
        _ => format!("It faces {name}."),
    };
    let outlook = exchange.outlook(seat, lane, tables);
    let fight = on_the_fight(outlook, name);
    match outlook.fate {
        Fate::Loses => format!("{stand} {fight}, and {legacy}."),
        _ => format!("{stand} {fight}."),
    }
}

/// How a fight ends and when, as a sentence without its full stop.
fn on_the_fight(outlook: Outlook, foe: &str) -> String {
    let when = match outlook.turns {
        0 => "this turn".to_owned(),
        1 => "next turn".to_owned(),
        turns => format!("in {turns} turns"),
    };
    let end = match outlook.fate {
        Fate::Wins => format!("it beats {foe} {when}"),
        Fate::Stalls => format!("it holds {foe} off for good"),
        Fate::BothFall => format!("it and {foe} both fall {when}"),
        Fate::Loses => format!("it falls {when}"),
    };
    format!("If no more cards are played, {end}")
}

fn on_equipping(
    duel: &Duel,
    exchange: &Exchange,
    lane: Lane,
    host: Creature,
    card: Kind,
) -> String {
    let (tables, seat) = (&duel.tables, duel.field.turn);
    let piece = tables.species(card);
    let mut gain = format!("With {} it {}.", piece.gift(), piece.ability.text(piece.power));
    if let Some(foe) = duel.field.sides[1 - seat].lanes[lane as usize] {
        let without = duel.forecast_without_a_card().outlook(seat, lane, tables);
        let with = exchange.outlook(seat, lane, tables);
        let fight = on_the_fight(with, &tables.species(foe.kind).name);
        if with.fate > without.fate {
            gain = format!("{} turns the fight. {fight}.", piece.gift());
        } else if exchange.destination(seat, lane).is_some() {
            gain = format!("{fight}, but no move did better in trials.");
        }
    }
    let friends = || duel.field.sides[seat].lanes.iter().flatten();
    let has_free_slot = friends().any(|friend| friend.equipment.is_none());
    let costs_elsewhere = friends().any(|friend| friend.equipment.is_some() && !friend.is_bound);
    match host.equipment {
        Some(_) if host.is_bound => format!("That frees it, and they discard their Pacify. {gain}"),
        Some(_) if has_free_slot => {
            format!("{gain} It costs a discard, but keeps a slot free for a fallen friend.")
        }
        Some(_) => format!("No slot is free, so some piece must go. {gain}"),
        None if costs_elsewhere => format!("Its slot is free, so no piece is thrown away. {gain}"),
        None => gain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::games::duel::rules::{Contest, Setup};

    /// A name, strength, health and the name of its piece. An empty name stands for none.
    type Spot = (&'static str, i16, i16, &'static str);
    const EMPTY: Spot = ("", 0, 0, "");

    /// The hint's words for playing a card to the centre lane.
    fn words(card: &str, sides: [[Spot; 3]; 2]) -> String {
        let setup = Setup { contest: Contest::Gauntlet, ..Setup::default() };
        let mut duel = Duel::start(&setup, Seed(1), &Duel::content(&setup)).unwrap();
        let creatures = duel.tables.creatures.clone();
        let kind = |name: &str| Some(creatures.iter().position(|it| it.name == name)? as Kind);
        for (side, spots) in duel.field.sides.iter_mut().zip(sides) {
            side.lanes = spots.map(|(name, strength, health, piece)| {
                let (kind, equipment) = (kind(name)?, kind(piece));
                Some(Creature { kind, strength, health, equipment, is_bound: false })
            });
        }
        (duel.field.turn, duel.field.moves) = (0, 10);
        duel.field.sides[0].hand[0] = kind(card).unwrap();
        on_placement(&duel, Placement { card: 0, lane: Lane::Centre }).unwrap()
    }

    #[test]
    fn a_fight_is_judged_with_every_piece_that_either_side_hands_on() {
        let toadstool = ("Toadstool", 1, 7, "Barn Owl");
        let wall = ("Raven", 2, 90, "");
        for (ours, theirs, end) in [
            (EMPTY, [EMPTY, toadstool], "it falls in 8 turns"),
            (("Moss Bear", 2, 1, ""), [wall, toadstool], "it beats Toadstool next turn"),
            (("Moss Bear", 2, 5, ""), [wall, toadstool], "it beats Toadstool next turn"),
            (wall, [wall, ("Raven", 3, 15, "")], "it beats Raven in 2 turns"),
            (wall, [("Adder", 1, 1, ""), ("Raven", 3, 15, "")], "it falls next turn"),
            (wall, [wall, ("Raven", 3, 16, "")], "it and Raven both fall in 3 turns"),
        ] {
            let said = words("Hydra", [[ours, EMPTY, EMPTY], [theirs[0], theirs[1], EMPTY]]);
            assert!(said.contains(end), "{end}: {said}");
        }
    }

    #[test]
    fn a_piece_is_not_credited_with_a_fight_that_a_fallen_friend_would_turn() {
        let theirs = [("Raven", 2, 90, ""), ("Toadstool", 1, 7, "Barn Owl"), ("Raven", 0, 90, "")];
        let said = |health| {
            let (bear, hydra) = (("Moss Bear", 2, health, ""), ("Hydra", 3, 16, ""));
            words("Briar Fox", [[bear, hydra, ("Raven", 0, 90, "")], theirs])
        };
        assert!(said(90).contains("Naturecraft 2 turns the fight"), "{}", said(90));
        assert!(!said(1).contains("turns the fight"), "{}", said(1));
    }

    #[test]
    fn a_free_slot_is_a_reason_only_if_another_lane_would_cost_a_discard() {
        let bare = ("Raven", 2, 16, "");
        let said = |piece| words("Adder", [[("Raven", 2, 16, piece), bare, bare], [bare; 3]]);
        assert!(!said("").contains("slot is free"), "{}", said(""));
        assert!(said("Dove").contains("slot is free"), "{}", said("Dove"));
    }
}
