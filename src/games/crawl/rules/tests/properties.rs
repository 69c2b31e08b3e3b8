//! What holds for every seed.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::engine::Rng;

fn any_realm() -> impl Strategy<Value = Realm> {
    prop::sample::select(Realm::ALL)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_map_is_connected(realm in any_realm(), seed: u64, depth in 1..=6_usize) {
        let (floor, start) = generate::floor(&start_today(realm, seed).tables, depth, 100, Seed(seed));
        let open: BTreeSet<_> = floor.tiles.places().filter(|&place| floor.is_open(place)).collect();
        prop_assert_eq!(&floor.reachable(start).collect::<BTreeSet<_>>(), &open);
        prop_assert!(open.iter().all(|&place| floor.is_inside(place)));
        prop_assert_eq!(floor.find(Tile::Down).is_none(), (realm, depth) == (Realm::Keep, 6));
    }

    #[test]
    fn every_seed_has_two_ways_to_win_that_cannot_be_carried_together(seed: u64) {
        let tables = start_today(Realm::Keep, seed).tables;
        let limit = tables.numbers.carrying_limit;
        let all = tables.winning_pairs.concat();
        prop_assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), 4);
        prop_assert!(tables.weight_of(&all) > limit);
        for pair in &tables.winning_pairs {
            prop_assert!(tables.slays_dragon(pair) && tables.weight_of(pair) <= limit);
        }
        prop_assert!((1..=6).all(|depth| tables.weapons_at(depth).count() == 3));
    }

    #[test]
    fn sight_is_symmetric(realm in any_realm(), seed: u64) {
        let (floor, start) = floor(realm, seed, 1);
        for other in floor.field_of_view(start).into_iter().filter(|&place| floor.is_open(place)) {
            prop_assert!(floor.field_of_view(other).contains(&start));
        }
    }

    #[test]
    fn no_two_things_stand_in_one_cell(realm in any_realm(), seed: u64) {
        let mut game = start_today(realm, seed);
        let mut rng = Rng::new(Seed(seed));
        // The most crowded floor, so that they are always in each other's way.
        (game.state.floor, game.state.hero.place) = generate::floor(&game.tables, 6, 900, Seed(seed));
        for _ in 0..150 {
            let Some(&mv) = rng.pick(&game.moves()) else { break };
            game = game.make(mv).unwrap().0;
            let floor = &game.state.floor;
            let hero = &game.state.hero;
            let solid = (!hero.has(Boon::Ghost)).then_some(hero.place);
            let standing = floor.monsters.iter().map(|monster| monster.place).chain(solid);
            let lying = floor.things.iter().map(|thing| thing.0);
            for places in [standing.collect::<Vec<_>>(), lying.collect()] {
                prop_assert!(places.iter().all(|&place| floor.tile(place) != Tile::Rock));
                prop_assert_eq!(places.iter().collect::<BTreeSet<_>>().len(), places.len());
            }
        }
    }

    #[test]
    fn resistance_never_passes_99(shares in [0..=99, 0..=99]) {
        let mut tables = tables(Realm::Keep);
        tables.weapons[0].resistance = [shares[0]; 2];
        tables.weapons[1].resistance = [shares[1]; 2];
        let hero = Hero { hands: [Some(0), Some(1)], ..Hero::default() };
        for &element in Element::ALL {
            prop_assert_eq!(hero.resistance(element, &tables), (shares[0] + shares[1]).min(99));
        }
    }

    /// The two weapons can be fetched without passing the dragon, and they are enough to slay it.
    #[test]
    fn the_keep_can_always_be_won(seed: u64) {
        let mut game = wielding(start(Realm::Keep, seed), ["moon sceptre", "wyrmward staff"]);
        for weapon in game.state.hero.hands.into_iter().flatten() {
            let (floor, start) = floor(Realm::Keep, seed, game.tables.weapons[weapon].depth.unwrap());
            let lair = floor.monsters.iter().find(|it| Some(it.kind) == game.tables.dragon());
            let is_safe = |place: &Place| {
                floor.is_open(*place) && lair.is_none_or(|dragon| dragon.place.distance(*place) > 1)
            };
            let mut walk = pathfinding::prelude::bfs_reach(start, |at| at.neighbours().filter(is_safe));
            prop_assert!(walk.any(|place| floor.things.contains(&(place, Thing::Weapon(weapon)))));
        }
        (game.state.floor, _) = floor(Realm::Keep, seed, 6);
        game.state.floor.monsters.truncate(1);
        let lair = game.state.floor.monsters[0].place;
        let beside = lair.neighbours().find(|&place| game.state.floor.is_open(place)).unwrap();
        game.state.hero.place = beside;
        for _ in 0..10 {
            let blow = game.make(Move::Step(beside.way_to(lair).unwrap()));
            game = blow.map_or(game, |(next, _)| next);
        }
        prop_assert_eq!((game.state.ending, game.state.hero.deaths), (Some((Status::Won, None)), 0));
    }
}
