//! What the built-in tables switch on: marks, packs, pockets, perks, doors and bait.

use std::collections::BTreeSet;

use super::*;

fn item(game: &Crawl, boon: Boon) -> usize {
    game.tables.items.iter().position(|item| item.boon == boon).unwrap()
}

#[test]
fn every_marked_attack_hurts_who_stays_and_is_escaped_by_one_step() {
    for (realm, name, east, attack, escape) in [
        (Realm::Caverns, "ogre", 1, Attack::Swing, "w"),
        (Realm::Caverns, "wolf", 3, Attack::Lunge, "n"),
        (Realm::Caverns, "fungus", 1, Attack::Burst, "w"),
        (Realm::Caverns, "slinger", 4, Attack::Throw, "s"),
        (Realm::Keep, "dragon", 3, Attack::Breath, "n"),
    ] {
        let aiming = after(&hall_today(realm, &[(name, east)]), "wait");
        assert_eq!(aiming.state.floor.monsters[0].stance, Stance::Aiming(attack, HERE));
        assert!(aiming.sight().marks().iter().any(|mark| mark.0 == HERE));
        let caught =
            |mv: &str| aiming.make(mv.parse().unwrap()).unwrap().1.iter().any(Event::is_a_blow);
        assert!(caught("wait") && !caught(escape), "{name}");
    }
}

#[test]
fn a_monster_that_misses_takes_a_double_blow_for_free() {
    let game = hall_today(Realm::Caverns, &[("ogre", 1)]);
    assert_eq!(health(&after(&game, "wait w e e")), [10_000, health(&game)[1] - 2 * 2000]);
}

#[test]
fn three_powers_are_carried_until_they_are_used() {
    let mut game = hall_today(Realm::Caverns, &[]);
    let aura = Thing::Item(item(&game, Boon::Aura));
    game.state.floor.things = (1..=4).map(|east| (Place(HERE.0 + east, HERE.1), aura)).collect();
    game = after(&game, "e e e e");
    assert_eq!((game.state.hero.pockets.len(), game.state.floor.things.len()), (3, 1));
    assert!(!game.state.hero.has(Boon::Aura));
    let used = after(&game, "use:1");
    assert!(used.state.hero.has(Boon::Aura) && used.state.turn == game.state.turn);
}

#[test]
fn only_a_ghost_enters_a_vault_and_it_is_never_shut_in() {
    let mut game = start_today(Realm::Caverns, 1);
    game.state.floor.monsters.clear();
    let floor = &game.state.floor;
    let bars = floor.find(Tile::Bars).unwrap();
    let inside = bars.neighbours().find(|&it| floor.tile(it) == Tile::Vault).unwrap();
    let way = bars.way_to(inside).unwrap();
    game.state.hero.place = bars.step(way.opposite());
    assert_eq!(game.check(Move::Step(way)), Err(Refusal::Bars));
    let within =
        after(&with_power(game.clone(), Boon::Ghost, 2), &format!("{way} {way} wait wait"));
    assert!(within.state.hero.has(Boon::Ghost));
    assert_eq!(within.state.floor.things.len(), game.state.floor.things.len() - 1);
}

#[test]
fn the_way_out_is_barred_while_its_guardian_lives() {
    let mut game = start_today(Realm::Caverns, 1);
    (game.state.floor, _) = generate::floor(&game.tables, 6, 100, Seed(1));
    game.state.hero.place = game.state.floor.find(Tile::Down).unwrap();
    assert_eq!(game.check(Move::Stairs), Err(Refusal::Guarded));
    game.state.floor.monsters.retain(|it| game.tables.monsters[it.kind].guards.is_none());
    assert_eq!(game.check(Move::Stairs), Ok(()));
}

#[test]
fn each_level_offers_a_perk_of_the_seed_that_the_hero_lacks() {
    let perks = |seed| {
        let mut game = start_today(Realm::Caverns, seed);
        game.state.hero.experience = 9999;
        after(&game, "upgrade:perk upgrade:perk upgrade:perk").state.hero.perks
    };
    assert_eq!(BTreeSet::from_iter(perks(1)).len(), 3);
    assert!(perks(1) == perks(1) && perks(1) != perks(2));
}

fn sleeping(mut game: Crawl) -> Crawl {
    game.state.floor.monsters.iter_mut().for_each(|monster| monster.stance = Stance::Asleep);
    game
}

fn sleeps_after(game: &Crawl, moves: &str, waits: usize) -> bool {
    let end = after(game, &(moves.to_owned() + &" wait".repeat(waits)));
    end.state.floor.monsters[0].stance == Stance::Asleep
}

#[test]
fn resting_pools_a_scent_that_wakes_the_dragon_unless_a_door_is_closed() {
    let mut game = sleeping(hall_today(Realm::Keep, &[("dragon", 9)]));
    (1..18).for_each(|y| game.state.floor.dig(Place(HERE.0 + 1, y), Tile::Rock));
    game.state.floor.dig(HERE.step(East), Tile::Door);
    assert!(sleeps_after(&game, "n s ".repeat(10).trim_end(), 0));
    assert!(!sleeps_after(&game, "wait", 16));
    assert!(sleeps_after(&game, "close", 60));
}

#[test]
fn bread_keeps_a_pack_busy() {
    let mut game = hall_today(Realm::Keep, &[("hound", 4), ("hound", 5)]);
    game.state.hero.pockets.push(item(&game, Boon::Bait));
    let waits = "wait wait wait wait wait wait";
    assert!(health(&after(&game, waits))[0] < 10_000);
    assert_eq!(health(&after(&after(&game, "use:1"), waits))[0], 10_000);
}

#[test]
fn death_leaves_a_weapon_behind_and_the_dragon_asleep() {
    let mut game = wielding(hall_today(Realm::Keep, &[("dragon", 1)]), ["rusty dagger", "halberd"]);
    game.state.hero.health = 1;
    let woken = after(&game, "wait wait");
    assert_eq!((woken.state.hero.deaths, woken.state.hero.hands[1]), (1, None));
    assert_eq!(woken.state.floor.weapon_at(HERE), game.state.hero.hands[1]);
    assert_eq!(woken.state.floor.monsters[0].stance, Stance::Asleep);
}

#[test]
fn a_win_never_scores_below_zero() {
    let mut game = start_today(Realm::Keep, 1);
    game.state.hero.deaths = 99;
    game.state.ending = Some((Status::Won, None));
    assert_eq!(Crawling::<true>(game).total(), 0);
}

#[test]
fn the_dragon_is_remembered_out_of_sight() {
    for game in
        [hall(Realm::Keep, &[("dragon", 8)]), sleeping(hall_today(Realm::Keep, &[("dragon", 8)]))]
    {
        let lair = game.state.floor.monsters[0].place;
        let away = after(&game, "wait w w w");
        assert!(!away.sight().is_visible(lair) && away.sight().known_places().contains(&lair));
        assert_eq!(away.sight().describe(lair).0, "dragon");
    }
}
