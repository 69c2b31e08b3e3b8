//! The rules that both editions share, under the tables of the first.

use super::*;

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
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots");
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
    assert_eq!(hurt.to_string(), "The rat hits you for 4.15.");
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
    let mut scent = Grid::new(layout::KEEP);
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
