//! Turns, and what cards do in them.

use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_turn_has_three_plays_and_only_a_rooms_own_fight_is_rewarded(seed: u64) {
        let (mut plays, mut is_ambush) = (0, false);
        for Step { before, mv, after, events } in random_steps(seed) {
            plays = if matches!(mv, Move::Play(_)) { plays + 1 } else { 0 };
            prop_assert!(plays <= 3);
            if before.fight().is_none() && after.fight().is_some() {
                is_ambush = before.state.rooms[after.state.at].holds == after.room().holds
                    || before.state.rooms[after.state.at].holds == Contents::Relic;
            }
            if events.contains(&Event::FightWon) {
                prop_assert_eq!(after.choices().len(), if is_ambush { 0 } else { 3 });
            }
        }
    }

    #[test]
    fn cards_are_conserved(seed: u64) {
        let owned = |game: &Expedition| game.state.deck.len() + game.state.consumed.len();
        for Step { before, mv, after, events } in random_steps(seed) {
            let mut paid = 0;
            let mut taken = usize::from(matches!(mv, Move::Take(_)));
            for event in events {
                match event {
                    Event::Paid(cards) => paid += cards,
                    Event::Gathered(cards) => taken += cards as usize,
                    _ => {}
                }
            }
            prop_assert_eq!(owned(&after) + paid, owned(&before) + taken);
            if let Some(Fight { draw, hand, played, discards, spent, .. }) = after.fight() {
                let mut piles = [draw, hand, played, discards, spent].map(Vec::as_slice).concat();
                piles.sort();
                prop_assert_eq!(&piles, &after.state.deck);
            }
            prop_assert!(after.load(after.save()).is_ok());
        }
    }

    #[test]
    fn every_turn_ends_even_with_every_relic(seed: u64) {
        let mut action = Action { game: start(seed), events: Vec::new() };
        action.game.state.deck = vec![Card::Kind(TABLES.card("bulwark").unwrap()); 18];
        action.game.state.relics = (0..TABLES.relics.len()).map(|kind| (kind, 0)).collect();
        action.begin_fight(&[0, 1], Occasion::Guards);
        let next = |game: &Expedition| Some(game.make(Move::Play(0)).ok()?.0);
        prop_assert!(std::iter::successors(next(&action.game), next).take(99).count() <= 18);
    }

    #[test]
    fn ending_a_turn_draws_a_new_hand(seed: u64) {
        for Step { mv, after, events, .. } in random_steps(seed) {
            if let (Move::EndTurn, Some(fight)) = (mv, after.fight()) {
                prop_assert!(events.contains(&Event::Drew(fight.hand.len())));
                prop_assert!(fight.played.is_empty() && fight.hand.len() <= after.hand_size());
            }
        }
    }

    #[test]
    fn the_preview_is_the_result(seed: u64) {
        for Step { before, mv, after, .. } in random_steps(seed) {
            let (Move::Play(place), Some(fight)) = (mv, before.fight()) else { continue };
            let left = after.fight().map_or(&[][..], |fight| &fight.enemies);
            let lost = fight.enemies.iter().map(|enemy| {
                let same = left.iter().find(|other| other.number == enemy.number);
                enemy.health - same.map_or(0, |same| same.health)
            });
            prop_assert_eq!(before.preview(place), lost.collect::<Vec<_>>());
        }
    }
}

#[test]
fn cards_reach_the_ends_of_the_row_and_shift_it() {
    let struck =
        |id| fight_with(&[id], 3).preview(0).iter().map(|&lost| lost > 0).collect::<Vec<_>>();
    assert_eq!(struck("strike"), [true, false, false]);
    assert_eq!(struck("shoot"), [false, false, true]);
    let after = |id| row(&fight_with(&[id], 3).make(Move::Play(0)).unwrap().0);
    assert_eq!(after("hook"), [2, 0, 1]);
    assert_eq!(after("shove"), [1, 2, 0]);
}

#[test]
fn loot_does_nothing_in_a_fight() {
    let mut action = Action { game: start(1), events: Vec::new() };
    action.game.state.deck = vec![Card::Loot(Loot::Coin)];
    action.begin_fight(&[0], Occasion::Guards);
    assert_eq!(action.game.moves(), [Move::EndTurn]);
}

#[test]
fn healing_works_once_a_fight() {
    let healed = fight_with(&["bandage"], 1).make(Move::Play(0)).unwrap().0;
    assert_eq!(healed.make(Move::EndTurn).unwrap().0.moves(), [Move::EndTurn]);
}

#[test]
fn a_bash_spends_block_and_some_blows_pierce_it() {
    let guarded = play(
        &facing(&["guard", "bash"], &[("Spider", "Fang"), ("Orc Warder", "Shield Wall")]),
        "guard",
    );
    assert_eq!((guarded.fight().unwrap().block, guarded.incoming()), (6, 7));
    assert_eq!(guarded.preview(0), [3 + 6, 0]);
    assert_eq!(play(&guarded, "bash").fight().unwrap().block, 0);
}

#[test]
fn no_card_does_all_that_an_earlier_one_does_at_no_cost() {
    let lasting = || TABLES.cards.iter().filter(|card| !card.consumable);
    for (later, earlier) in lasting().flat_map(|later| lasting().map(move |it| (later, it))) {
        if later.rank <= earlier.rank {
            continue;
        }
        for rank in later.rank..=TABLES.ranks.len() {
            let level = TABLES.rank(rank).level_cap;
            let (new, old) = (later.effects(level), earlier.effects(level));
            let total = |effects: &[Effect], verb| {
                effects.iter().filter(|it| it.verb == verb).map(|it| it.amount).sum1::<i32>()
            };
            let covers = |effect: &Effect| total(&new, effect.verb) >= total(&old, effect.verb);
            // Each further hit meets thorns again.
            let hits = |effects: &[Effect]| effects.iter().filter(|it| it.verb.harms()).count();
            let has_a_price = new.iter().any(|effect| effect.verb.is_a_cost())
                || hits(&new) > hits(&old).max(1)
                || (later.works_once_a_fight() && !earlier.works_once_a_fight());
            assert!(
                has_a_price || !old.iter().all(covers),
                "{} replaces {}",
                later.name,
                earlier.name
            );
        }
    }
}
