//! Lairs, roars and rages, and that no footwork beats a boss.

use itertools::Itertools;

use super::*;

const KEYS: [&str; 5] = ["n", "e", "s", "w", "wait"];

/// The last floor with nothing but its lair, and the hero just outside the gate.
fn at_the_gate(realm: Realm) -> Crawl {
    let mut game = start_today(realm, 1);
    let (mut floor, _) = generate_floor(&game.tables, 6, 0, Seed(1));
    floor.things.clear();
    game.state.hero.place = floor.lair.unwrap().gate;
    (game.state.floor, game.state.depth) = (floor, 6);
    after(&game, "wait")
}

fn gate(game: &Crawl) -> Tile {
    game.state.floor.tile(game.state.floor.lair.unwrap().gate)
}

fn wake_the_lair(mut game: Crawl) -> Crawl {
    while gate(&game) == Tile::Gate {
        game = after(&game, "e");
    }
    game
}

#[derive(PartialEq)]
enum Try {
    /// The hero was hurt after so many keys.
    Hurt(usize),
    Stalled,
    Won,
}

/// Presses the keys over and over against the first monster.
fn repeat(game: &Crawl, keys: &[&str]) -> Try {
    const PATIENCE: usize = 60;
    let mut game = game.clone();
    let (mut least_health, mut last_wound) = (health(&game)[1], 0);
    for (pressed, key) in keys.iter().cycle().enumerate() {
        if let Ok((next, events)) = game.make(key.parse().unwrap()) {
            if events.iter().any(Event::is_a_blow) {
                return Try::Hurt(pressed + 1);
            }
            game = next;
        }
        let Some(boss) = game.state.floor.monsters.first() else { return Try::Won };
        if boss.health < least_health {
            (least_health, last_wound) = (boss.health, pressed);
        }
        if pressed > last_wound + PATIENCE {
            break;
        }
    }
    Try::Stalled
}

/// Whether a repeated sequence of up to `longest` keys that begins with these wins unhurt.
fn has_a_dance(game: &Crawl, keys: &mut Vec<&'static str>, longest: usize) -> bool {
    KEYS.into_iter().any(|key| {
        keys.push(key);
        let is_found = match repeat(game, keys) {
            Try::Won => true,
            // Every longer sequence would be hurt at the same key.
            Try::Hurt(pressed) if pressed <= keys.len() => false,
            _ => keys.len() < longest && has_a_dance(game, keys, longest),
        };
        keys.pop();
        is_found
    })
}

#[test]
fn the_search_finds_the_dance_that_slew_the_second_editions_dragon() {
    let mut game = hall_in(start_in_second_edition(Realm::Keep, 1), &[("dragon", 1)]);
    game.state.hero.hands = [None; 2];
    game.state.floor.monsters[0].health = 2_000;
    game.state.floor.monsters[0].place = HERE.step(South);
    game.visible = game.state.floor.field_of_view(HERE);
    assert!(has_a_dance(&game, &mut vec!["s"], 6));
}

#[test]
fn no_repeated_sequence_of_up_to_eight_keys_beats_a_boss_unhurt() {
    for &realm in Realm::ALL {
        let mut game = wake_the_lair(at_the_gate(realm));
        game.state.floor.monsters.truncate(1);
        let boss = game.state.floor.monsters[0].place;
        for steps in 1..=3 {
            game.state.hero.place = Place(boss.0 - steps, boss.1);
            game.visible = game.state.floor.field_of_view(game.state.hero.place);
            assert!(!has_a_dance(&game, &mut Vec::new(), 8), "{realm}, {steps} away");
        }
    }
}

#[test]
fn a_lair_sleeps_until_it_is_entered_and_then_shuts_the_hero_in() {
    for &realm in Realm::ALL {
        let waited = after(&at_the_gate(realm), &"wait ".repeat(40));
        assert!(waited.state.floor.monsters.iter().all(|it| it.stance == Stance::Asleep));
        let mut game = wake_the_lair(waited);
        assert!(game.state.floor.monsters.iter().all(|it| it.stance != Stance::Asleep));
        game.state.hero.place = game.state.floor.lair.unwrap().gate.step(East);
        assert_eq!(game.check(Move::Step(West)), Err(Refusal::Bars));
        game.state.floor.monsters.remove(0);
        assert_eq!(gate(&after(&game, "wait")), Tile::Gate);
    }
}

#[test]
fn a_roar_reaches_a_ghost_in_any_armour_and_a_ghost_that_leaves_finds_the_boss_healed() {
    let mut game = with_power(wake_the_lair(at_the_gate(Realm::Caverns)), Boon::Ghost, 99);
    game.state.hero.armour = 999;
    let full = health(&game)[1];
    game.state.floor.monsters[0].health -= 100;
    let (turns, cost) = game.sight().next_roar().unwrap();
    let lost_after =
        |waits: u8| health(&game)[0] - health(&after(&game, &"wait ".repeat(waits.into())))[0];
    assert!(cost.0 > 0 && [lost_after(turns - 1), lost_after(turns)] == [0, cost.0]);

    game.state.hero.place = game.state.floor.lair.unwrap().gate.step(East);
    let left = after(&game, "w");
    assert_eq!((health(&left)[1], gate(&left)), (full, Tile::Gate));
}

#[test]
fn at_half_health_a_boss_rages_with_another_attack_and_more_roars() {
    for (realm, name) in [(Realm::Caverns, "warden"), (Realm::Keep, "dragon")] {
        let calm = hall_today(realm, &[(name, 1)]);
        let mut game = calm.clone();
        game.state.floor.monsters[0].health = health(&calm)[1] / 2 + 1;
        let (raging, events) = game.make(Move::Step(East)).unwrap();
        assert!(events.contains(&Event::Raged(name.into())));
        let calm = after(&calm, "e");
        assert_ne!(raging.state.floor.monsters[0].stance, calm.state.floor.monsters[0].stance);
        assert!(raging.sight().next_roar().unwrap().0 < calm.sight().next_roar().unwrap().0);
    }
}

#[test]
fn no_weapons_of_the_first_three_floors_slay_the_dragon() {
    for seed in 0..50 {
        let tables = start_today(Realm::Keep, seed).tables;
        let early = (0..=3).flat_map(|depth| tables.weapons_at(depth)).collect::<Vec<_>>();
        assert!(!early.into_iter().combinations(2).any(|pair| tables.slays_dragon(&pair)));
    }
}
