//! The rules of both realms, checked on positions that are set up by hand and on random seeds.

mod bosses;
mod cases;
mod crowds;
mod forecasts;

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::floor::{Floor, Grid};
use super::generate::generate_floor;
use super::kinds::Attack;
use super::moves::Refusal;
use super::tables::Tables;
use super::*;
use crate::engine::grid::Direction::{East, South, West};
use crate::engine::{Content, Place, Rng, Rules, Seed, Status, Word};

const HERE: Place = Place(10, 5);

/// The oldest saved tables. They switch on few mechanics, which makes the basic rules easy to test.
fn first_edition(realm: Realm) -> Content {
    stored_tables("1", realm)
}

fn stored_tables(folder: &str, realm: Realm) -> Content {
    let built_in = Tables::built_in_content(realm);
    let read = |name: &'_ str| {
        let path = format!("{}/tests/formats/{folder}/tables/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).ok().map(|text| Content::of(&[(name, &text)]))
    };
    built_in.files().filter_map(|(name, _)| read(name)).fold(Content::default(), Content::with)
}

fn start_in_second_edition(realm: Realm, seed: u64) -> Crawl {
    Crawl::start(&Setup::new(realm), Seed(seed), &stored_tables("1-challenges", realm)).unwrap()
}

fn with_tables(mut game: Crawl, change: impl FnOnce(&mut Tables)) -> Crawl {
    change(Arc::make_mut(&mut game.tables));
    game
}

fn tables(realm: Realm) -> Tables {
    Tables::read(realm, &first_edition(realm), Seed(0)).unwrap()
}

fn start(realm: Realm, seed: u64) -> Crawl {
    Crawl::new(&Setup::new(realm), Seed(seed), Arc::new(tables(realm)))
}

fn start_today(realm: Realm, seed: u64) -> Crawl {
    let tables = Tables::read(realm, &Tables::built_in_content(realm), Seed(seed)).unwrap();
    Crawl::new(&Setup::new(realm), Seed(seed), Arc::new(tables))
}

fn floor(realm: Realm, seed: u64, depth: usize) -> (Floor, Place) {
    generate_floor(&tables(realm), depth, 100, Seed(seed))
}

/// One open hall, with these monsters so many cells east of the hero.
fn hall(realm: Realm, monsters: &[(&str, i16)]) -> Crawl {
    hall_in(start(realm, 1), monsters)
}

fn hall_today(realm: Realm, monsters: &[(&str, i16)]) -> Crawl {
    let mut game = hall_in(start_today(realm, 1), monsters);
    game.visible = game.state.floor.field_of_view(HERE);
    game
}

fn hall_in(mut game: Crawl, monsters: &[(&str, i16)]) -> Crawl {
    let mut floor = Floor::of_rock(game.state.floor.tiles.size());
    for place in floor.tiles.places() {
        floor.dig(place, if floor.is_inside(place) { Tile::Open } else { Tile::Rock });
    }
    for &(name, east) in monsters {
        let kind = game.tables.monsters.iter().position(|species| species.name == name).unwrap();
        let place = Place(HERE.0 + east, HERE.1);
        floor.monsters.push(Monster::new(kind, place, Stance::Ready, &game.tables));
    }
    game.state.floor = floor;
    game.state.hero.place = HERE;
    game
}

fn wielding(mut game: Crawl, names: [&str; 2]) -> Crawl {
    let row = |name| game.tables.weapons.iter().position(|weapon| weapon.name == name);
    game.state.hero.hands = names.map(row);
    game
}

fn with_power(mut game: Crawl, power: Boon, turns: i32) -> Crawl {
    game.state.hero.powers = Boon::POWERS.map(|other| if other == power { turns } else { 0 });
    game
}

fn after(game: &Crawl, moves: &str) -> Crawl {
    moves
        .split_whitespace()
        .fold(game.clone(), |game, mv| game.make(mv.parse().unwrap()).unwrap().0)
}

/// The health of the hero and then of each monster, in hundredths.
fn health(game: &Crawl) -> Vec<i32> {
    let monsters = game.state.floor.monsters.iter().map(|monster| monster.health);
    [game.state.hero.health].into_iter().chain(monsters).collect()
}

// The basic rules, under the tables of the first edition.

#[test]
fn a_seed_always_makes_the_same_map() {
    let picture = |realm, seed| {
        let Crawl { state, tables, .. } = start(realm, seed);
        let glyph = |place| match (state.floor.monster_at(place), state.floor.thing_at(place)) {
            _ if place == state.hero.place => '@',
            (Some(at), _) => tables.monsters[state.floor.monsters[at].kind].glyph,
            (_, Some(_)) => '*',
            _ => ['#', '.', '+', '~', '<', '>'][state.floor.tile(place) as usize],
        };
        let (width, height) = state.floor.tiles.size();
        let row = |y| (0..width).map(|x| glyph(Place(x, y))).chain(['\n']).collect::<String>();
        format!("{realm}, seed {seed}\n{}\n", (0..height).map(row).collect::<String>())
    };
    let maps = Realm::ALL.iter().flat_map(|&realm| [1, 2, 3].map(|seed| picture(realm, seed)));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots/games");
    insta::with_settings!(
        { snapshot_path => path, prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!("crawl_maps", maps.collect::<String>()) }
    );
}

#[test]
fn a_clash_costs_both_sides_once_a_turn_whoever_begins_it() {
    let mut game = hall(Realm::Caverns, &[("wolf", 1)]);
    game.state.hero.armour = 3;
    let full = health(&game)[1];
    let bite = game.sight().species(&game.state.floor.monsters[0]).damage;
    for mv in ["e", "wait"] {
        assert_eq!(health(&after(&game, mv)), [10_000 - (bite - 3) * 100, full - 2000]);
    }
    game.state.hero.armour = 999;
    assert_eq!(health(&after(&game, "e"))[0], 10_000);
}

#[test]
fn a_monster_gives_chase_within_four_cells_and_no_further() {
    let closes_in = |east, seed| {
        let mut game = hall(Realm::Caverns, &[("rat", east)]);
        game.state.seed = Seed(seed);
        after(&game, "wait").state.floor.monsters[0].place == Place(HERE.0 + east - 1, HERE.1)
    };
    assert!((0..20).all(|seed| closes_in(4, seed)));
    assert!((0..20).filter(|&seed| closes_in(5, seed)).count() < 5);
}

#[test]
fn the_aura_takes_two_a_turn_within_chasing_distance() {
    let game = with_power(hall(Realm::Caverns, &[("fungus", 4), ("fungus", 5)]), Boon::Aura, 2);
    let full = health(&game)[1];
    assert_eq!(health(&after(&game, "wait wait wait")), [10_000, full - 400, full]);
}

#[test]
fn a_ghost_passes_through_everything_and_lasts_until_it_is_clear() {
    let mut game = with_power(hall(Realm::Caverns, &[("fungus", 2)]), Boon::Ghost, 2);
    game.state.floor.dig(HERE.step(East), Tile::Rock);
    let embedded = after(&game, "e wait wait e wait");
    assert!(embedded.state.hero.has(Boon::Ghost));
    assert_eq!(health(&embedded), health(&game));
    assert!(!after(&embedded, "e").state.hero.has(Boon::Ghost));
}

#[test]
fn experience_buys_a_level_and_the_next_costs_more() {
    let mut game = hall(Realm::Caverns, &[]);
    let cost = game.state.hero.level_cost(&game.tables);
    assert_eq!(game.check(Move::Upgrade(Boon::Damage)), Err(Refusal::Experience(cost)));
    game.state.hero.experience = cost;
    let hero = after(&game, "upgrade:damage").state.hero;
    assert_eq!((hero.level, hero.experience), (1, 0));
    assert!(hero.damage > 20 && hero.level_cost(&game.tables) > cost);
}

#[test]
fn resistances_add_up_and_damage_is_exact_in_hundredths() {
    // 15% and 2% physical, against a blow of 5.
    let game = wielding(hall(Realm::Keep, &[("rat", 1)]), ["short sword", "hazel wand"]);
    let hurt = Event::Hurt { monster: "rat".into(), taken: Points(415) };
    assert!(game.make(Move::Wait).unwrap().1.contains(&hurt));
    assert_eq!(hurt.to_string(), "The rat hits you for 4.");
}

#[test]
fn the_best_gear_turns_the_dragons_blow_into_ten_until_it_is_dropped() {
    let game = wielding(hall(Realm::Keep, &[]), ["moon sceptre", "wyrmward staff"]);
    assert_eq!(game.sight().cost_of_dragon(), Some(Points(6 * 1000)));
    assert_eq!(after(&game, "drop:left").sight().cost_of_dragon(), Some(Points(11 * 50_000)));
}

#[test]
fn a_vampiric_weapon_heals_and_a_sweeping_one_hits_all_around() {
    let mut game = hall(Realm::Keep, &[("gargoyle", 1), ("gargoyle", -1)]);
    game = wielding(game, ["leech blade", "halberd"]);
    game.state.hero.health = 5000;
    let (next, events) = game.make(Move::Step(East)).unwrap();
    // Gargoyles take half of 13 + 17, and a quarter of that is drained from each.
    assert_eq!(health(&next)[1..], [health(&game)[1] - 1500; 2]);
    assert_eq!(events.iter().filter(|&event| *event == Event::Drained(Points(375))).count(), 2);
}

#[test]
fn a_weapon_over_the_carrying_limit_stays_on_the_floor() {
    let mut game = wielding(hall(Realm::Keep, &[]), ["halberd", "runed greatsword"]);
    game.state.floor.things.push((HERE, Thing::Weapon(0)));
    assert_eq!(game.check(Move::Take), Err(Refusal::TooHeavy(0)));
    assert_eq!(after(&game, "drop:left take").state.hero.hands[0], Some(0));
}

#[test]
fn the_dead_wake_in_the_corner_in_peace_and_the_monsters_heal() {
    let game = hall(Realm::Keep, &[("dragon", 1), ("guard", 9)]);
    let mut woken = after(&game, "e");
    assert_eq!((woken.state.hero.place, woken.state.hero.deaths), (Place(1, 1), 1));
    assert_eq!(health(&woken), health(&game));
    woken.state.floor.monsters[1].place = Place(2, 1);
    assert_eq!(health(&after(&woken, "wait"))[0], 10_000);
    assert!(health(&after(&woken, "e"))[0] < 10_000);
}

#[test]
fn a_floor_of_the_keep_stays_as_it_was_left() {
    let mut game = hall(Realm::Keep, &[]);
    game.state.floor.dig(HERE, Tile::Down);
    let left = after(&game, "drop:left");
    let back = after(&left, "stairs stairs");
    assert_eq!((back.state.depth, back.state.floor), (1, left.state.floor));
}

#[test]
fn a_hound_follows_the_scent_from_afar_unless_water_breaks_it() {
    let gap_after_a_walk = |tile| {
        let mut game = hall(Realm::Keep, &[]);
        game.state.floor.dig(HERE.step(East), tile);
        game = after(&game, "wait e e e e e e e e e e");
        game.state.floor.monsters = hall(Realm::Keep, &[("hound", 0)]).state.floor.monsters;
        game = after(&game, "wait wait wait wait wait wait wait wait wait");
        game.state.floor.monsters[0].place.distance(game.state.hero.place)
    };
    assert_eq!(gap_after_a_walk(Tile::Open), 1);
    assert!(gap_after_a_walk(Tile::Water) > 5);
}

#[test]
fn a_scent_spreads_and_fades() {
    let floor = hall(Realm::Keep, &[]).state.floor;
    let mut scent = Grid::new(floor.tiles.size());
    scent.set(HERE, 40);
    let next = floor.spread_scent(&scent);
    assert_eq!([HERE, HERE.step(West)].map(|place| next.get(place)), [39, 33]);
}

#[test]
fn a_new_weapon_is_one_line_with_its_powers_as_flags() {
    let content = Tables::built_in_content(Realm::Keep);
    let (name, rows) = content.files().find(|file| file.0 == "keep_weapons.csv").unwrap();
    for flags in ["vampiric sweeping", "Vampiric+sweeping", "\"vampiric, sweeping\""] {
        let rows = format!("{rows}scythe,3,9,physical,0,0,5,{flags}\n");
        let tables =
            Tables::read(Realm::Keep, &content.edited(&Content::of(&[(name, &rows)])), Seed(0));
        assert_eq!(
            tables.unwrap().weapons.pop().unwrap().powers,
            [Power::Vampiric, Power::Sweeping]
        );
    }
}

#[test]
fn a_keep_that_cannot_be_won_is_refused() {
    let weapons = "name,depth,damage,kind,physical resistance,magical resistance,weight,powers\n\
                   twig,0,1,physical,0,0,1,\nreed,1,1,magical,0,40,1,\n";
    let edited = Content::of(&[("keep_weapons.csv", weapons)]);
    let faults = Tables::read(Realm::Keep, &first_edition(Realm::Keep).edited(&edited), Seed(0));
    assert!(faults.unwrap_err().to_string().contains("would slay the dragon"));
}

#[test]
fn exploring_leads_to_a_weapon_once() {
    let mut game = hall(Realm::Keep, &[]);
    game.state.floor.things.push((HERE.step(West), Thing::Weapon(1)));
    game = after(&game, "wait");
    assert_eq!(game.sight().step_toward(Goal::Unexplored), Some(West));
    assert_ne!(after(&game, "w n").sight().step_toward(Goal::Unexplored), Some(South));
}

#[test]
fn travel_skirts_a_rooted_monster_and_does_not_dance_with_another() {
    let step = |name| {
        let game = after(&hall(Realm::Caverns, &[(name, 2)]), "wait");
        game.sight().step_toward(Goal::Place(Place(HERE.0 + 6, HERE.1)))
    };
    assert_ne!(step("fungus"), Some(East));
    assert_eq!(step("zombie"), Some(East));
}

// What the built-in tables switch on: marks, packs, pockets, perks, doors and bait.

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
    (game.state.floor, _) = generate_floor(&game.tables, 6, 100, Seed(1));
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
    for monster in &mut game.state.floor.monsters {
        monster.stance = Stance::Asleep;
    }
    game
}

fn sleeps_after(game: &Crawl, moves: &str, waits: usize) -> bool {
    let end = after(game, &(moves.to_owned() + &" wait".repeat(waits)));
    end.state.floor.monsters[0].stance == Stance::Asleep
}

#[test]
fn resting_pools_a_scent_that_wakes_the_dragon_unless_a_door_is_closed() {
    let mut game = sleeping(hall_today(Realm::Keep, &[("dragon", 9)]));
    game.state.floor.dig_all((1..14).map(|y| Place(HERE.0 + 1, y)), Tile::Rock);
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
fn death_can_leave_a_weapon_behind_and_leaves_the_dragon_asleep() {
    let game = wielding(hall_today(Realm::Keep, &[("dragon", 1)]), ["rusty dagger", "halberd"]);
    let mut game = with_tables(game, |tables| tables.numbers.death_drops_weapon = true);
    game.state.hero.health = 1;
    let woken = after(&game, "wait wait");
    assert_eq!((woken.state.hero.deaths, woken.state.hero.hands[1]), (1, None));
    assert_eq!(woken.state.floor.weapon_at(HERE), game.state.hero.hands[1]);
    assert_eq!(woken.state.floor.monsters[0].stance, Stance::Asleep);
}

#[test]
fn turns_and_deaths_bring_the_dawn_that_loses_the_keep() {
    let mut game = hall_today(Realm::Keep, &[("knight", 1)]);
    let left = |game: &Crawl| game.sight().turns_until_dawn().unwrap();
    assert_eq!((left(&game), left(&after(&game, "wait"))), (1500, 1499));
    game.state.hero.health = 1;
    assert_eq!(left(&after(&game, "wait wait")), 1498 - 200);
    game.state.turn = 1499;
    assert_eq!(after(&game, "w").outcome().map(|ending| ending.status), Some(Status::Lost));
}

#[test]
fn travel_goes_round_healing_that_it_would_waste() {
    let mut game = hall_today(Realm::Caverns, &[]);
    game.state.floor.things.push((HERE.step(East), Thing::Item(item(&game, Boon::Healing))));
    game = after(&game, "wait");
    let mut step = |health, east| {
        game.state.hero.health = health;
        game.sight().step_toward(Goal::Place(Place(HERE.0 + east, HERE.1)))
    };
    assert_ne!(step(9_500, 3), Some(East));
    assert_eq!([step(9_500, 1), step(10_000, 3), step(5_000, 3)], [Some(East); 3]);
}

#[test]
fn a_dragon_that_was_heard_to_wake_is_not_remembered_asleep() {
    let mut game = after(&sleeping(hall_today(Realm::Keep, &[("dragon", 8)])), "wait w w w");
    assert_eq!(game.sight().remembered_monsters().len(), 1);
    game.state.floor.monsters[0].stance = Stance::Ready;
    assert_eq!(game.sight().remembered_monsters(), []);
}

#[test]
fn a_win_never_scores_below_zero() {
    let mut game = start_today(Realm::Keep, 1);
    game.state.hero.deaths = 99;
    game.state.ending = Some((Status::Won, None));
    assert_eq!(game.total(), 0);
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

// What holds for every seed.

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
        let tables = start_today(realm, seed).tables;
        let (floor, start) = generate_floor(&tables, depth, 100, Seed(seed));
        let open: BTreeSet<_> =
            floor.tiles.places().filter(|&place| floor.is_open(place)).collect();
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
    fn every_weapon_resists_its_own_element_best(seed: u64) {
        for weapon in &start_today(Realm::Keep, seed).tables.weapons {
            let [physical, magical] = weapon.resistance;
            let is_steel = weapon.element == Element::Physical;
            prop_assert!(physical != magical && is_steel == (physical > magical));
        }
    }

    #[test]
    fn a_floor_of_any_size_is_connected_and_its_lair_holds_only_the_boss_and_its_pack(
        realm in any_realm(), seed: u64, size in (25..=60_i16, 13..=24_i16),
    ) {
        let game = with_tables(start_today(realm, seed), |tables| tables.numbers.size = size);
        let (floor, start) = generate_floor(&game.tables, 6, 300, Seed(seed));
        let open = floor.tiles.places().filter(|&place| floor.is_open(place)).count();
        prop_assert_eq!(floor.reachable(start).count(), open);
        let boss = game.sight().species(&floor.monsters[0]);
        let in_lair = floor.monsters.iter().filter(|it| floor.is_in_lair(it.place)).count();
        prop_assert!(boss.is_boss() && in_lair == 1 + boss.pack.len());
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
        (game.state.floor, game.state.hero.place) =
            generate_floor(&game.tables, 6, 900, Seed(seed));
        for _ in 0..150 {
            let Some(&mv) = rng.pick(&game.moves()) else { break };
            game = game.make(mv).unwrap().0;
            let floor = &game.state.floor;
            let hero = &game.state.hero;
            let mut standing: Vec<_> = floor.monsters.iter().map(|monster| monster.place).collect();
            if !hero.has(Boon::Ghost) {
                standing.push(hero.place);
            }
            let lying = floor.things.iter().map(|thing| thing.0);
            for places in [standing, lying.collect()] {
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
            let depth = game.tables.weapons[weapon].depth.unwrap();
            let (floor, start) = floor(Realm::Keep, seed, depth);
            let lair = floor.monsters.iter().find(|it| Some(it.kind) == game.tables.dragon());
            let is_safe = |place: &Place| {
                floor.is_open(*place) && lair.is_none_or(|dragon| dragon.place.distance(*place) > 1)
            };
            let mut walk =
                pathfinding::prelude::bfs_reach(start, |at| at.neighbours().filter(is_safe));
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
        prop_assert_eq!(game.state.ending, Some((Status::Won, None)));
        prop_assert_eq!(game.state.hero.deaths, 0);
    }
}
