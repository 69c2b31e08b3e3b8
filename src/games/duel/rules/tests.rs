//! Duel's rules, checked on fields that are set up by hand and on duels played at random.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Ability::*;
use super::field::Side;
use super::moves::{Refusal, Step};
use super::tables::{SMALLEST_DECK, Species};
use super::*;
use crate::engine::{Content, Rng, Rules, Seed, Status, Word};

/// One 1/1 creature for each ability, so that `ability as Kind` names a card.
fn tables() -> Tables {
    let species = |&ability| Species {
        name: format!("{ability}"),
        strength: 1,
        health: 1,
        ability,
        power: 1,
    };
    Tables {
        creatures: Ability::ALL.iter().map(species).collect(),
        decks: vec![("Plain".into(), vec![Bless as Kind; SMALLEST_DECK])],
        hands: [4, 5],
        pacify_binds: true,
        edition: 1,
        gauntlet_edition: 1,
        draft: Vec::new(),
        opponents: Vec::new(),
    }
}

/// A creature whose own ability is Poison, which must do nothing until it falls.
fn creature(strength: i16, health: i16, holds: Option<Ability>) -> Option<Creature> {
    let equipment = holds.map(|ability| ability as Kind);
    Some(Creature { kind: Poison as Kind, strength, health, equipment, is_bound: false })
}

/// A field past the opening, with seat 0 to move. Both hands hold one card of each kind.
fn field(ours: [Option<Creature>; 3], theirs: [Option<Creature>; 3]) -> Field {
    let side =
        |lanes| Side { deck: (0..8).collect(), hand: (0..8).collect(), lanes, ..Side::default() };
    Field { sides: [side(ours), side(theirs)], turn: 0, moves: 2 }
}

fn play(mut field: Field, card: Ability, lane: Lane) -> Field {
    field.play(Placement { card: card as usize, lane }, &tables(), &mut |_, _| {}).unwrap();
    field
}

/// The strength and health of both after one attack.
fn fight(attacker: Option<Creature>, defender: Option<Creature>) -> [(i16, i16); 2] {
    let after = play(field([attacker, None, None], [defender, None, None]), Bless, Lane::Right);
    after.sides.map(|side| side.lanes[0].map(|it| (it.strength, it.health)).unwrap())
}

fn equipment(side: &Side) -> [Option<Kind>; 3] {
    side.lanes.map(|lane| lane.and_then(|creature| creature.equipment))
}

#[test]
fn bless_and_curse_give_one_point_that_outlasts_them() {
    for (ability, strength, health) in [(Bless, 2, 6), (Curse, 3, 5)] {
        let once = play(field([creature(2, 5, None); 3], [None; 3]), ability, Lane::Left);
        assert_eq!(once.sides[0].lanes[0], creature(strength, health, Some(ability)));
        let replaced = play(field(once.sides[0].lanes, [None; 3]), Pacify, Lane::Left);
        assert_eq!(replaced.sides[0].lanes[0], creature(strength, health, Some(Pacify)));
        assert_eq!(replaced.sides[0].discards[..], [ability as Kind]);
    }
}

#[test]
fn metalcraft_takes_one_less_down_to_nothing() {
    for (strength, health) in [(0, 9), (1, 9), (2, 8)] {
        assert_eq!(
            fight(creature(strength, 9, None), creature(0, 9, Some(Metalcraft)))[1],
            (0, health)
        );
    }
}

#[test]
fn naturecraft_comes_before_metalcraft_and_works_at_no_strength() {
    assert_eq!(fight(creature(0, 9, Some(Naturecraft)), creature(0, 9, None))[1], (0, 8));
    assert_eq!(
        fight(creature(0, 9, Some(Naturecraft)), creature(0, 9, Some(Metalcraft)))[1],
        (0, 9)
    );
}

#[test]
fn enrage_grows_on_a_raid_too() {
    let after =
        play(field([creature(1, 9, Some(Enrage)), None, None], [None; 3]), Bless, Lane::Right);
    assert_eq!(after.sides[0].lanes[0], creature(2, 9, Some(Enrage)));
}

#[test]
fn pacify_stops_a_raid_and_no_strength_does_not() {
    let ours = [creature(5, 9, Some(Pacify)), creature(0, 9, None), None];
    assert_eq!(play(field(ours, [None; 3]), Bless, Lane::Right).sides[1].discards[..], [7]);
}

#[test]
fn screech_needs_damage_and_stops_at_no_strength() {
    assert_eq!(fight(creature(1, 9, Some(Screech)), creature(2, 9, Some(Metalcraft)))[1], (2, 9));
    assert_eq!(fight(creature(1, 9, Some(Screech)), creature(0, 9, None))[1], (0, 8));
}

#[test]
fn poison_needs_damage() {
    assert_eq!(fight(creature(1, 9, Some(Poison)), creature(2, 9, Some(Metalcraft)))[1], (2, 9));
    assert_eq!(fight(creature(0, 9, Some(Poison)), creature(2, 9, None))[1], (2, 9));
}

#[test]
fn every_pair_of_abilities_meets_as_the_rules_say() {
    // A 3/9 attacks a 2/9, which leaves a 3/7 and a 2/6. With damage to spare the effects add up,
    // so each row is the change to those four numbers: when attacking, then when defending.
    let effects = [
        (None, [0, 0, 0, 0], [0, 0, 0, 0]),
        (Some(Bless), [0, 0, 0, 0], [0, 0, 0, 0]),
        (Some(Curse), [0, 0, 0, 0], [0, 0, 0, 0]),
        (Some(Metalcraft), [0, 1, 0, 0], [0, 0, 0, 1]),
        (Some(Naturecraft), [0, 0, 0, -1], [0, -1, 0, 0]),
        (Some(Enrage), [1, 0, 0, -1], [0, 0, 0, 0]),
        (Some(Pacify), [0, 0, 0, 0], [0, 0, 0, 0]),
        (Some(Screech), [0, 0, -1, 0], [-1, 0, 0, 0]),
        (Some(Poison), [0, 0, 0, -1], [0, -1, 0, 0]),
    ];
    for (ours, attacking, _) in effects {
        for (theirs, _, defending) in effects {
            let change = |at: usize| attacking[at] + defending[at];
            let expected = match ours {
                Some(Pacify) => [(3, 9), (2, 9)],
                _ => [(3 + change(0), 7 + change(1)), (2 + change(2), 6 + change(3))],
            };
            assert_eq!(
                fight(creature(3, 9, ours), creature(2, 9, theirs)),
                expected,
                "{ours:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn power_is_how_much_each_ability_does() {
    let mut tables = tables();
    tables.creatures.iter_mut().for_each(|species| species.power = 3);
    // A 4/9 is equipped and attacks a 4/20, which without any ability leaves a 4/5 and a 4/16.
    for (ability, expected) in [
        (Bless, [(4, 8), (4, 16)]),
        (Curse, [(7, 5), (4, 13)]),
        (Metalcraft, [(4, 8), (4, 16)]),
        (Naturecraft, [(4, 5), (4, 13)]),
        (Enrage, [(7, 5), (4, 13)]),
        (Pacify, [(4, 9), (4, 20)]),
        (Screech, [(4, 5), (1, 16)]),
        (Poison, [(4, 5), (4, 13)]),
    ] {
        let mut field = field([creature(4, 9, None); 3], [creature(4, 20, None); 3]);
        let placement = Placement { card: ability as usize, lane: Lane::Left };
        field.play(placement, &tables, &mut |_, _| {}).unwrap();
        let after = field.sides.map(|side| side.lanes[0].map(|it| (it.strength, it.health)));
        assert_eq!(after, expected.map(Some), "{ability}");
    }
}

#[test]
fn a_fight_to_the_end_has_one_of_four_fates() {
    let fate = |ours: Option<Creature>, theirs: Option<Creature>, attacks_first| {
        ours.unwrap().fate_against(theirs.unwrap(), attacks_first, &tables())
    };
    assert_eq!(fate(creature(2, 5, None), creature(2, 4, None), true), Fate::Wins);
    assert_eq!(fate(creature(2, 4, None), creature(2, 4, None), true), Fate::BothFall);
    assert_eq!(fate(creature(0, 4, None), creature(1, 4, None), true), Fate::Loses);
    assert_eq!(fate(creature(0, 4, Some(Metalcraft)), creature(1, 4, None), true), Fate::Stalls);
    // Enrage grows only on its own attack, so the order matters.
    let (raging, foe) = (creature(1, 2, Some(Enrage)), creature(1, 2, None));
    assert_eq!([true, false].map(|first| fate(raging, foe, first)), [Fate::Wins, Fate::BothFall]);
}

#[test]
fn the_forecast_tells_of_the_reply_and_of_where_each_discard_comes_from() {
    let ours = [creature(1, 3, Some(Bless)), creature(1, 9, Some(Pacify)), None];
    let theirs = [creature(3, 9, None), creature(2, 9, Some(Pacify)), creature(2, 9, None)];
    let duel = Duel::new(&Setup::default(), Seed(0), Arc::new(tables()));
    let duel = Duel { field: field(ours, theirs), ..duel };
    let exchange = duel.forecast(Placement { card: 0, lane: Lane::Right }).unwrap();
    let attacks = |turn: &Turn, seat| {
        Lane::ALL
            .iter()
            .map(|&lane| turn.at(seat, lane).attack)
            .collect::<Option<Vec<_>>>()
            .unwrap()
    };
    assert_eq!(
        attacks(&exchange.turn, 0),
        [Attack::Clash { dealt: 1, taken: 3 }, Attack::Pacified, Attack::Waits]
    );
    assert_eq!(
        attacks(&exchange.reply, 1),
        [Attack::Raid, Attack::Pacified, Attack::Clash { dealt: 2, taken: 2 }]
    );
    assert_eq!(exchange.discards(0, Lane::Left), [Cause::Dropped, Cause::Raid]);
    assert_eq!(exchange.discards(0, Lane::Right), [Cause::Dropped, Cause::Fall]);
    assert_eq!(exchange.destination(0, Lane::Left), Some(Destination::Friend));
    assert_eq!(exchange.destination(0, Lane::Centre), None);
    assert_eq!(exchange.destination(0, Lane::Right), Some(Destination::Discards));
    assert!(!exchange.is_reply_sure, "they are to equip a card");
}

#[test]
fn tables_without_the_later_numbers_have_the_first_editions_and_a_power_of_one() {
    let creatures = "id,name,strength,health,ability\nhare,Hare,1,1,bless\n";
    let decks = "deck,creature,copies\nHares,hare,20\n";
    let old = Content::of(&[("duel_creatures.csv", creatures), ("duel_decks.csv", decks)]);
    let old = Tables::read(&old).unwrap();
    assert_eq!((old.species(0).power, old.edition, old.gauntlet_edition), (1, 1, 1));
}

#[test]
fn the_fallen_equip_the_nearest_free_friend_and_the_left_on_a_tie() {
    let free = creature(0, 9, None);
    let full = creature(0, 9, Some(Bless));
    let weak = creature(0, 1, Some(Curse));
    let fallen = Poison as Kind;
    let bless = Bless as Kind;
    let curse = Curse as Kind;
    for (theirs, held, discards) in [
        ([free, weak, free], [Some(fallen), None, None], vec![curse]),
        ([free, free, weak], [None, Some(fallen), None], vec![curse]),
        ([weak, full, free], [None, Some(bless), Some(fallen)], vec![curse]),
        ([full, weak, full], [Some(bless), None, Some(bless)], vec![curse, fallen]),
    ] {
        let after = play(field([creature(1, 9, None); 3], theirs), Bless, Lane::Left);
        assert_eq!(equipment(&after.sides[1]), held);
        assert_eq!(after.sides[1].discards[..], discards);
    }
}

#[test]
fn a_slain_pacifier_binds_its_slayer_and_is_at_last_discarded_by_its_owner() {
    let pacifier = creature(0, 1, None).map(|it| Creature { kind: Pacify as Kind, ..it });
    let ours = [creature(1, 9, Some(Curse)), creature(0, 9, None), None];
    let before = field(ours, [pacifier, creature(0, 9, None), None]);
    let bound = play(before.clone(), Bless, Lane::Right);
    assert_eq!(equipment(&bound.sides[0])[0], Some(Pacify as Kind));
    assert_eq!((&bound.sides[0].discards[..], bound.discards()[1]), (&[Curse as Kind][..], 0));

    let freed = play(Field { turn: 0, ..bound }, Bless, Lane::Left);
    assert!(!freed.sides[0].lanes[0].unwrap().is_bound);
    assert_eq!((freed.discards()[0], freed.sides[1].discards[0]), (1, Pacify as Kind));

    let mut unbound = before;
    let old_rules = Tables { pacify_binds: false, ..tables() };
    unbound.play(Placement { card: 0, lane: Lane::Right }, &old_rules, &mut |_, _| {}).unwrap();
    assert_eq!(equipment(&unbound.sides[1])[1], Some(Pacify as Kind));
}

fn series(contest: Contest, seed: u64) -> Duel {
    let setup = Setup { contest, ..Setup::default() };
    Duel::start(&setup, Seed(seed), &Duel::content(&setup)).unwrap()
}

/// Ends the duel on the field by discarding from the decks.
fn lost_by(mut duel: Duel, seats: &[usize]) -> Duel {
    for &seat in seats {
        let side = &mut duel.field.sides[seat];
        side.discards.extend(side.deck.drain(..DISCARDS_TO_LOSE));
    }
    duel
}

#[test]
fn a_gauntlet_is_five_wins_with_a_swap_of_every_copy_after_each() {
    let mut duel = series(Contest::Gauntlet, 1).play(Move::Next).unwrap().0;
    for _ in 0..4 {
        let drawn = lost_by(duel.clone(), &[0, 1]);
        assert_eq!(drawn.legal_moves(), [Move::Next]);
        assert_eq!(drawn.play(Move::Next).unwrap().0.opponent(), duel.opponent());
        assert_eq!(lost_by(duel.clone(), &[0]).status(), Some(Status::Lost));

        let won = lost_by(duel, &[1]);
        let (offers, (old, copies)) = (won.offers(), won.deck_list()[0]);
        duel = won.play(Move::Swap { offer: 2, old: 0 }).unwrap().0;
        assert!(offers.len() == 3 && duel.deck_list().contains(&(offers[2], copies)));
        assert!(!duel.field.cards(0).contains(&old) && duel.opponent() != won.opponent());
        assert_eq!(duel.load(duel.save()).as_ref(), Ok(&duel));
    }
    let end = lost_by(duel, &[1]);
    assert_eq!((end.status(), end.total()), (Some(Status::Won), 100));
}

#[test]
fn an_opponents_health_changes_its_own_creatures_alone() {
    let opponents =
        "name,level,deck,health,about\nA,easy,10 dove + 10 crab,-9,a\nB,easy,20 dove,,b";
    let content = Tables::built_in_content().with(Tables::gauntlet_content());
    let content = content.edited(&Content::of(&[("duel_opponents.csv", opponents)]));
    let tables = Tables::read_for_gauntlet(&content).unwrap();
    let health =
        |opponent: usize, card: usize| tables.species(tables.opponents[opponent].deck[card]).health;
    assert_eq!([health(0, 0), health(0, 19)], [health(1, 0) - 9, 1]);
    assert!(tables.opponents[0].deck.iter().all(|kind| !tables.draft.contains(kind)));
}

#[test]
fn a_match_swaps_the_starter_and_scores_for_its_winner() {
    let mut duel = series(Contest::Match, 1);
    for loser in [0, 1] {
        let next = lost_by(duel.clone(), &[loser]).play(Move::Next).unwrap().0;
        assert_ne!(next.field.turn, duel.field.turn);
        duel = next;
    }
    let end = lost_by(duel, &[0]);
    assert_eq!((end.status(), end.total()), (Some(Status::Lost), 2));
    assert_eq!(lost_by(series(Contest::Friend, 1), &[0]).total(), 10);
}

#[test]
fn a_fall_is_settled_before_the_next_lane_fights() {
    let ours = [creature(1, 9, None), creature(1, 9, None), None];
    let after =
        play(field(ours, [creature(0, 1, None), creature(1, 9, None), None]), Bless, Lane::Right);
    assert_eq!(after.sides[0].lanes[1], creature(1, 7, None));
}

#[test]
fn reaching_ten_together_is_a_draw_and_ends_the_combat() {
    let doomed = creature(1, 1, Some(Bless));
    let mut before = field([doomed, creature(1, 9, None), None], [doomed, None, None]);
    for side in &mut before.sides {
        side.discards.extend([0; DISCARDS_TO_LOSE - 1]);
    }
    let field = play(before, Bless, Lane::Right);
    assert_eq!(field.sides[1].deck.len(), 8);
    let duel = Duel { field, ..Duel::new(&Setup::default(), Seed(0), Arc::new(tables())) };
    assert_eq!(duel.outcome().unwrap().status.as_sentence(), "It is a draw");
}

#[test]
fn a_tenth_discard_on_placement_loses_before_the_combat() {
    let mut before = field([creature(1, 9, Some(Bless)); 3], [None; 3]);
    before.sides[0].discards.extend([0; DISCARDS_TO_LOSE - 1]);
    let after = play(before, Curse, Lane::Left);
    assert!(after.has_lost(0) && after.sides[1].discards.is_empty());
}

#[test]
fn equipping_waits_until_no_lane_is_empty() {
    let field = field([creature(1, 1, None), None, None], [None; 3]);
    assert_eq!(field.check(Placement { card: 0, lane: Lane::Left }), Err(Refusal::LaneIsFree));
}

#[test]
fn the_opening_is_in_the_left_lane_with_no_draw_and_no_combat() {
    let dealt = Duel::new(&Setup::default(), Seed(1), Arc::new(tables())).field;
    let hands = |field: &Field| [dealt.turn, 1 - dealt.turn].map(|at| field.sides[at].hand.len());
    assert_eq!(hands(&dealt), [4, 5]);
    assert_eq!(dealt.check(Placement { card: 0, lane: Lane::Right }), Err(Refusal::Opening));
    let opened = play(play(dealt.clone(), Bless, Lane::Left), Bless, Lane::Left);
    assert_eq!(hands(&opened), [4, 4], "only the first real turn has drawn");
    assert!(opened.sides.iter().all(|side| side.lanes[0].is_some() && side.discards.is_empty()));
}

#[test]
fn a_deck_of_nineteen_is_refused() {
    let read = |decks| {
        let creatures = "id,name,strength,health,ability\nhare,Hare,1,1,bless\n";
        Tables::read(&Content::of(&[("duel_creatures.csv", creatures), ("duel_decks.csv", decks)]))
    };
    assert!(read("deck,creature,copies\nFew,hare,19\n").is_err());
    assert!(read("deck,creature,copies\nFew,hare,20\n").is_ok());
}

/// The built-in tables, or any creatures in decks of the smallest size.
fn any_tables() -> impl Strategy<Value = Tables> {
    let species = (0..5_i16, 1..10_i16, prop::sample::select(Ability::ALL), 1..10_i16).prop_map(
        |(strength, health, ability, power)| Species {
            name: String::new(),
            strength,
            health,
            ability,
            power,
        },
    );
    let deck = (Just(String::new()), prop::collection::vec(0..8 as Kind, SMALLEST_DECK));
    prop_oneof![
        Just(Tables::read(&Tables::built_in_content()).unwrap()),
        (prop::collection::vec(species, 8), prop::collection::vec(deck, 2))
            .prop_map(|(creatures, decks)| Tables { creatures, decks, ..tables() }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_forecast_that_is_sure_comes_true_whatever_card_they_play(tables in any_tables(), seed: u64) {
        let setup = Setup { contest: Contest::Friend, decks: [0, 1] };
        let mut duel = Duel::new(&setup, Seed(seed), Arc::new(tables));
        let mut rng = Rng::stream(Seed(seed), &[1]);
        while let Some(&mv) = rng.pick(&duel.field.legal_moves().collect::<Vec<_>>()) {
            let (before, exchange) = (duel.field.discards(), duel.forecast(mv).unwrap());
            for (seat, before) in before.into_iter().enumerate() {
                let named: usize =
                    Lane::ALL.iter().map(|&lane| exchange.discards(seat, lane).len()).sum();
                prop_assert_eq!(before + named, exchange.field.discards()[seat]);
            }
            prop_assert_eq!(&exchange.turn, &duel.snapshots(mv).pop().unwrap().turn);
            duel = duel.play(Move::Place(mv)).unwrap().0;
            for reply in duel.field.legal_moves().filter(|_| exchange.is_reply_sure) {
                let mut after = duel.snapshots(reply).pop().unwrap().field;
                after.sides[duel.field.turn].lanes[reply.lane as usize] = None;
                prop_assert_eq!(after.discards(), exchange.field.discards());
                let lanes = |field: &Field| field.sides.each_ref().map(|side| side.lanes);
                prop_assert_eq!(lanes(&after), lanes(&exchange.field));
            }
        }
    }

    #[test]
    fn every_duel_keeps_the_rules_to_its_end(
        tables in any_tables(),
        decks in [0..3_usize, 0..3_usize],
        seed: u64,
    ) {
        let setup = Setup { contest: Contest::Friend, decks };
        let start = Duel::new(&setup, Seed(seed), Arc::new(tables));
        let mut field = start.field.clone();
        let mut rng = Rng::stream(Seed(seed), &[1]);
        while let Some(&mv) = rng.pick(&field.legal_moves().collect::<Vec<_>>()) {
            let before = field.clone();
            let mut steps = Vec::new();
            field.play(mv, &start.tables, &mut |step, _| steps.push(step)).unwrap();
            // A second piece on a creature would overwrite the first, and so lose a card.
            for seat in 0..2 {
                prop_assert_eq!(field.cards(seat), start.field.cards(seat));
            }
            if before.sides[before.turn].lanes[mv.lane as usize].is_none() {
                prop_assert!(!steps.contains(&Step::Settled(Some(mv.lane))), "a newcomer attacked");
            }
            prop_assert!(field.is_over() || !field.sides[field.turn].hand.is_empty());
            // Each turn spends a card, and a side has room for 9 in play and 9 discards.
            prop_assert!(field.moves <= 37);
            let saved = Duel { field: field.clone(), ..start.clone() }.save();
            prop_assert!(start.load(saved).is_ok());
        }
        prop_assert!(field.is_over());
    }
}
