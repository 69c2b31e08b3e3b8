//! What holds in every game of Scoundrel, under every rule set and variant.

use proptest::prelude::*;
use proptest::sample::Index;
use scoundrel::{Card, Dungeon, Event, Kind, Move, Preview, Refusal, View, Weapon};

use crate::support::{any_setup, seeded};

#[derive(Debug)]
pub struct Step {
    pub before: Dungeon,
    pub mv: Move,
    pub events: Vec<Event>,
    pub after: Dungeon,
}

/// A game of legal moves. Most choices keep the most life, or few games would get far.
fn any_game() -> impl Strategy<Value = Vec<Step>> {
    let choices = proptest::collection::vec((any::<Index>(), proptest::bool::weighted(0.25)), 120);
    (any_setup(), any::<u64>(), any::<bool>(), choices).prop_map(
        |(setup, seed, gentle, choices)| {
            // Without its strongest monsters, a dungeon is often cleared.
            let whole = Dungeon::new(&setup, seed);
            let easy = whole
                .room()
                .chain(whole.deck())
                .filter(|card| card.kind() != Kind::Monster || card.value() < 8);
            let setup =
                if gentle { setup.with_deck(scoundrel::Deck::new(easy).unwrap()) } else { setup };
            let mut before = Dungeon::new(&setup, seed);
            let mut steps = Vec::new();
            for (choice, reckless) in choices {
                let moves = before.legal_moves();
                let Some(&careful) =
                    moves.iter().max_by_key(|&&mv| before.play(mv).unwrap().0.life())
                else {
                    break;
                };
                let mv = if reckless { *choice.get(&moves) } else { careful };
                let (after, events) = before.play(mv).unwrap();
                steps.push(Step { before, mv, events, after: after.clone() });
                before = after;
            }
            steps
        },
    )
}

pub fn all_cards(dungeon: &Dungeon) -> Vec<Card> {
    let mut cards: Vec<_> =
        dungeon.room().chain(dungeon.deck()).chain(dungeon.faced().iter().copied()).collect();
    cards.sort();
    cards
}

/// No rating at all is the highest.
pub fn rating(dungeon: &Dungeon) -> u8 {
    dungeon.weapon().and_then(Weapon::rating).unwrap_or(u8::MAX)
}

/// Whether the hand holds a weapon that has never struck, or nothing.
pub fn weapon_is_new(dungeon: &Dungeon) -> bool {
    let changed_hands = dungeon
        .faced()
        .last()
        .is_none_or(|card| matches!(card.kind(), Kind::Weapon | Kind::Merchant));
    changed_hands
        && dungeon
            .weapon()
            .is_none_or(|weapon| weapon.slain().is_empty() && weapon.rating().is_none())
}

/// Every move that can be written, legal or not.
fn all_moves() -> Vec<Move> {
    let cards = Card::dungeon().chain(["X1", "X2"].map(|joker| joker.parse().unwrap()));
    cards.flat_map(|card| [Move::Face(card), Move::Barehanded(card)]).chain([Move::Skip]).collect()
}

/// The refusal that the rules call for. Whether the room is begun and whether the last one was
/// skipped come from the last move, so that a wrong flag in the position fails the test.
fn expected_refusal(last: &Step, mv: Move) -> Option<Refusal> {
    let dungeon = &last.after;
    match mv {
        _ if dungeon.life() <= 0 || dungeon.room().count() == 0 => Some(Refusal::GameOver),
        Move::Face(card) | Move::Barehanded(card) if dungeon.room().all(|it| it != card) => {
            Some(Refusal::NotInRoom(card))
        }
        Move::Barehanded(card) if card.kind() != Kind::Monster => Some(Refusal::NotAMonster(card)),
        Move::Skip if last.before.room_number() == dungeon.room_number() => {
            Some(Refusal::RoomBegun)
        }
        Move::Skip if dungeon.deck_size() == 0 => Some(Refusal::DeckEmpty),
        Move::Skip if last.mv == Move::Skip => Some(Refusal::SkippedLastRoom),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn life_never_exceeds_twenty(game in any_game()) {
        for step in game {
            prop_assert!(step.after.life() <= 20);
        }
    }

    #[test]
    fn no_two_skips_in_a_row(game in any_game()) {
        for step in game.iter().filter(|step| step.mv == Move::Skip) {
            prop_assert!(step.after.play(Move::Skip).is_err());
        }
    }

    #[test]
    fn a_weapons_rating_never_rises(game in any_game()) {
        for step in game {
            prop_assert!(rating(&step.after) <= rating(&step.before) || weapon_is_new(&step.after));
        }
    }

    #[test]
    fn cards_are_conserved(game in any_game()) {
        for step in game {
            prop_assert_eq!(all_cards(&step.after), all_cards(&step.before));
        }
    }

    #[test]
    fn every_game_ends_unless_it_is_endless(game in any_game()) {
        let last = &game.last().unwrap().after;
        prop_assert!(last.is_endless() || last.score().is_some());
        prop_assert!(!last.is_endless() || last.outcome() != Some(scoundrel::Outcome::Won));
    }

    #[test]
    fn previews_equal_results(game in any_game()) {
        for step in game {
            match step.before.preview(step.mv).unwrap() {
                Preview::Certain { event, life, .. } => prop_assert_eq!((&event, life), (&step.events[0], step.after.life())),
                gamble => {
                    prop_assert_eq!(step.mv.card().map(Card::kind), Some(Kind::Merchant));
                    prop_assert!(!gamble.is_deadly() && step.after.life() > 0);
                }
            }
        }
    }

    #[test]
    fn a_move_is_accepted_exactly_when_it_is_legal(game in any_game()) {
        let moves = all_moves();
        for step in &game {
            let dungeon = &step.after;
            let legal = dungeon.legal_moves();
            for &mv in &moves {
                let refusal = expected_refusal(step, mv);
                prop_assert_eq!(legal.contains(&mv), refusal.is_none(), "{}", mv);
                prop_assert_eq!(dungeon.check(mv).err(), refusal);
                prop_assert_eq!(dungeon.preview(mv).err(), refusal);
                prop_assert_eq!(dungeon.play(mv).err(), refusal);
            }
        }
    }

    #[test]
    fn a_view_agrees_with_its_dungeon_and_its_samples(game in any_game(), seed: u64) {
        for Step { before, mv, after, .. } in game {
            let view = View::from(&after);
            prop_assert_eq!(view.legal_moves(), after.legal_moves());
            prop_assert_eq!((view.outcome(), view.score()), (after.outcome(), after.score()));
            prop_assert_eq!(view.check(Move::Skip), after.check(Move::Skip));
            prop_assert_eq!(View::from(&before).preview(mv), before.preview(mv));
            prop_assert_eq!(View::from(&view.sample(seed)), view);
        }
    }

    #[test]
    fn every_position_loads_as_it_was_saved(game in any_game()) {
        for Step { after, .. } in game {
            prop_assert_eq!(Dungeon::from_json(&after.to_json()), Ok(after));
        }
    }
}
