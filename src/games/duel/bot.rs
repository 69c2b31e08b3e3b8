//! Duel's computer players. They search on fields whose hidden cards have been dealt again.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::engine::{Rng, Rules, Seed, Word};
use crate::games::duel::rules::{
    Contest, Duel, Field, Kind, Lane, Level, Move, Placement, Setup, Tables,
};

/// What a win is worth in discards. The margin counts too, since it varies less between playouts.
const WIN: i32 = 4;

/// About how many duels each level plays out, shared among its moves.
fn effort(level: Level) -> usize {
    match level {
        Level::Easy => 4,
        Level::Normal => 32,
        Level::Hard => 800,
    }
}

/// A swap changes a duel less than a move does, so telling swaps apart takes more playouts.
const DRAFT_EFFORT: usize = 16_000;

/// The move whose playouts end best, or none if the run is over.
pub fn choose(duel: &Duel, level: Level, rng: &mut Rng) -> Option<Move> {
    if duel.is_between_duels() {
        return draft(duel, rng);
    }
    let seat = duel.field.turn;
    let known = duel.field.redeal_hidden(seat, rng);
    let best = best_of(distinct_moves(&known).collect(), effort(level), rng, |rng| {
        let world = known.redeal_hidden(seat, rng);
        let seed = Seed(rng.number());
        move |&first: &Placement| play_out(world.clone(), first, &duel.tables, &mut Rng::new(seed))
    });
    best.map(Move::Place)
}

/// Tries each deck that the draft could leave against the next opponent's.
fn draft(duel: &Duel, rng: &mut Rng) -> Option<Move> {
    let Some(opponent) = duel.next_opponent() else { return Some(Move::Next) };
    let deck_after = |mv| match mv {
        Move::Swap { offer, old } => duel.swap(offer, old).map(|it| it.applied_to(&duel.deck(0))),
        Move::Place(_) | Move::Next => Some(duel.deck(0)),
    };
    let decks = duel.legal_moves().into_iter().filter_map(|mv| Some((mv, deck_after(mv)?)));
    let best = best_of(decks.collect(), DRAFT_EFFORT, rng, |rng| {
        let seed = Seed(rng.number());
        move |(_, deck): &(Move, Vec<Kind>)| {
            trial_duel([deck, &opponent.deck], &duel.tables, &mut Rng::new(seed))
        }
    });
    best.map(|(mv, _)| mv)
}

/// How well a duel of random moves ends for the first deck.
fn trial_duel(decks: [&[Kind]; 2], tables: &Tables, rng: &mut Rng) -> i32 {
    let starter = rng.below(2);
    let field = Field::deal(decks, starter, tables, rng);
    let first = random_move(&field, rng);
    let for_starter = play_out(field, first, tables, rng);
    if starter == 0 { for_starter } else { -for_starter }
}

/// The percentage of trial duels in which a deck comes out ahead of another.
pub fn trial_wins(deck: &[Kind], other: &[Kind], tables: &Tables, rng: &mut Rng) -> usize {
    const TRIALS: usize = 2000;
    let is_won = |_: &usize| trial_duel([deck, other], tables, &mut Rng::new(rng.seed())) > 0;
    (0..TRIALS).filter(is_won).count() * 100 / TRIALS
}

/// A beginner's routine: play the biggest body, to block if it can, and equip where a slot is free.
/// In the draft it takes the biggest offer for its smallest creature.
pub fn simple(duel: &Duel) -> Option<Move> {
    let body = |kind| {
        let species = duel.tables.species(kind);
        species.strength * species.health
    };
    if duel.is_between_duels() {
        let gain = |mv: &Move| match *mv {
            Move::Swap { offer, old } => {
                duel.swap(offer, old).map(|it| body(it.new) - body(it.old))
            }
            Move::Place(_) | Move::Next => Some(0),
        };
        return duel.legal_moves().into_iter().max_by_key(gain);
    }
    let [ours, theirs] = [duel.field.turn, 1 - duel.field.turn].map(|seat| &duel.field.sides[seat]);
    let best = duel.field.legal_moves().min_by_key(|&Placement { card, lane }| {
        let is_wanted = match ours.lanes[lane as usize] {
            Some(host) => host.equipment.is_none(),
            None => theirs.lanes[lane as usize].is_some(),
        };
        Reverse((is_wanted, body(ours.hand[card])))
    });
    best.map(Move::Place)
}

/// The option that scores best over about `effort` trials. `new_trial` makes a test that every
/// option takes, so that the totals compare fairly. Each round drops the worse half of the options,
/// so that most of the effort goes to telling the good ones apart.
fn best_of<T, Trial: Fn(&T) -> i32>(
    options: Vec<T>,
    effort: usize,
    rng: &mut Rng,
    new_trial: impl Fn(&mut Rng) -> Trial,
) -> Option<T> {
    let mut rivals: Vec<_> = options.into_iter().map(|option| (option, 0)).collect();
    // Ties would otherwise favour the first card and the left lane.
    rng.shuffle(&mut rivals);
    // A level with fewer playouts than moves overlooks some.
    rivals.truncate(effort);
    let rounds = rivals.len().next_power_of_two().ilog2() as usize;
    let mut left = effort;
    for round in (1..=rounds).rev() {
        let trials = (left / round / rivals.len()).max(1);
        for _ in 0..trials {
            let trial = new_trial(rng);
            for (option, total) in &mut rivals {
                *total += trial(option);
            }
        }
        left = left.saturating_sub(trials * rivals.len());
        rivals.sort_by_key(|&(_, total)| Reverse(total));
        rivals.truncate(if left == 0 { 1 } else { rivals.len().div_ceil(2) });
        if rivals.len() == 1 {
            break;
        }
    }
    rivals.into_iter().next().map(|(option, _)| option)
}

/// The legal moves, with only the first copy of each card.
fn distinct_moves(field: &Field) -> impl Iterator<Item = Placement> {
    let hand = &field.sides[field.turn].hand;
    field.legal_moves().filter(|mv| !hand[..mv.card].contains(&hand[mv.card]))
}

/// How well the duel ends for the seat to move, if both play at random after `first`.
fn play_out(mut field: Field, first: Placement, tables: &Tables, rng: &mut Rng) -> i32 {
    let seat = field.turn;
    let mut mv = first;
    while field.play(mv, tables, &mut |_, _| {}).is_ok() {
        mv = random_move(&field, rng);
    }
    let loss = |seat: usize| {
        field.sides[seat].discards.len() as i32 + WIN * i32::from(field.has_lost(seat))
    };
    loss(1 - seat) - loss(seat)
}

/// A random move, which is legal unless the duel is over. It avoids `legal_moves`, because listing
/// the moves takes longer than playing one.
fn random_move(field: &Field, rng: &mut Rng) -> Placement {
    let side = &field.sides[field.turn];
    let mut empty = Lane::ALL.iter().filter(|&&lane| side.lanes[lane as usize].is_none());
    let lane = match empty.clone().count() {
        _ if field.is_opening() => None,
        0 => rng.pick(Lane::ALL),
        count => empty.nth(rng.below(count)),
    };
    Placement { card: rng.below(side.hand.len()), lane: lane.copied().unwrap_or(Lane::Left) }
}

/// Deals duel `number` of a simulation. Seat 0 starts the even-numbered duels. Without a
/// `pairing`, the duels cycle through every pair of decks.
pub fn simulated_duel(
    tables: &Arc<Tables>,
    pairing: Option<[usize; 2]>,
    seed: Seed,
    number: usize,
) -> Duel {
    let decks = pairing.unwrap_or([number / 2, number / 2 / tables.decks.len()]);
    let mut duel = Duel::new(&Setup { contest: Contest::Friend, decks }, seed, tables.clone());
    let decks = decks.map(|deck| tables.deck(deck).1.as_slice());
    duel.field = Field::deal(decks, number % 2, tables, &mut Rng::new(seed));
    duel
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::rules::Creature;

    fn tables() -> Arc<Tables> {
        Arc::new(Tables::read(&Tables::built_in_content()).unwrap())
    }

    /// Shuffles what the seat to move cannot see, without the help of `Field::redeal_hidden`.
    fn with_hidden_cards_reordered(duel: &Duel, rng: &mut Rng) -> Duel {
        let mut twin = duel.clone();
        let seat = duel.field.turn;
        rng.shuffle(&mut twin.field.sides[seat].deck);
        let foe = &mut twin.field.sides[1 - seat];
        let mut unseen: Vec<_> = foe.hand.iter().chain(&foe.deck).copied().collect();
        rng.shuffle(&mut unseen);
        for (place, card) in foe.hand.iter_mut().chain(&mut foe.deck).zip(unseen) {
            *place = card;
        }
        twin
    }

    #[test]
    fn reordering_hidden_cards_never_changes_the_move() {
        let tables = tables();
        let mut rng = Rng::new(Seed(1));
        for (number, &level) in Level::ALL.iter().cycle().take(6).enumerate() {
            let mut duel = simulated_duel(&tables, None, rng.seed(), number);
            while !duel.field.is_over() {
                let twin = with_hidden_cards_reordered(&duel, &mut rng);
                let seed = rng.seed();
                let mv = choose(&duel, level, &mut Rng::new(seed));
                assert_eq!(choose(&twin, level, &mut Rng::new(seed)), mv, "{level}");
                duel = duel.play(mv.unwrap()).unwrap().0;
            }
            assert_eq!(choose(&duel, level, &mut rng), None);
        }
    }

    #[test]
    fn the_simple_player_blocks_with_its_biggest_body_and_equips_a_free_slot() {
        let tables = tables();
        let kind = |name| tables.creatures.iter().position(|it| it.name == name).unwrap() as Kind;
        let creature = Creature::new(kind("Dove"), &tables);
        let equipped = Some(creature.equipped_with(creature.kind, &tables));
        let mut duel = simulated_duel(&tables, None, Seed(1), 0);
        duel.field.moves = 2;
        duel.field.sides[0].hand = ["Sloth", "Storm Ram", "Dove"].map(kind).into_iter().collect();
        duel.field.sides[1].lanes = [None, None, Some(creature)];
        assert_eq!(simple(&duel), "2:right".parse().ok());
        duel.field.sides[0].lanes = [equipped, Some(creature), equipped];
        assert_eq!(simple(&duel), "2:centre".parse().ok());
    }

    #[test]
    fn a_playout_makes_legal_moves_to_the_end() {
        let tables = tables();
        let mut rng = Rng::new(Seed(2));
        for number in 0..50 {
            let mut field = simulated_duel(&tables, None, rng.seed(), number).field;
            while !field.is_over() {
                field.play(random_move(&field, &mut rng), &tables, &mut |_, _| {}).unwrap();
            }
        }
    }

    #[test]
    fn the_seats_of_a_series_take_turns_to_start() {
        let tables = tables();
        for number in 0..20 {
            let field = simulated_duel(&tables, None, Seed(number as u64), number).field;
            assert_eq!(field.turn, number % 2);
            assert_eq!(
                [field.turn, 1 - field.turn].map(|seat| field.sides[seat].hand.len()),
                tables.hands
            );
        }
    }
}
