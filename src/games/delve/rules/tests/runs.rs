//! Whole runs: the tables, the doors, the merchants, and the floors without end.

use std::sync::Arc;

use itertools::Itertools;

use crate::engine::{Content, Rng, Rules, Seed, Status, joined};
use crate::games::delve::rules::state::{Cleared, Landing};
use crate::games::delve::rules::{
    Build, Change, Delve, Move, Refusal, Setup, Shop, Stage, Tables, Wager, Ware, charm_resale,
};
use crate::rules::Kind;

fn start(seed: u64) -> Delve {
    Delve::new(&Setup::default(), Seed(seed), Arc::new(Tables::built_in().clone())).unwrap()
}

/// At the doors of a floor, with the starting pack.
fn before_floor(floor: usize, seed: u64) -> Delve {
    let start = start(seed);
    let cleared = vec![Cleared { twist: 0, life: 10, gold: 0 }; floor - 1];
    Delve::at(Landing { build: start.build, cleared }, start.hero, start.world)
}

fn in_shop(gold: i32, seed: u64) -> Delve {
    let mut delve = before_floor(2, seed);
    delve.build.gold = gold;
    delve.stage = Stage::Peddler(Shop::open(1, &delve.build, &delve.world));
    delve
}

fn after(delve: &Delve, mv: &str) -> Result<Delve, Refusal> {
    delve.after(mv.parse().unwrap()).map(|(next, _)| next)
}

#[test]
fn the_built_in_tables_hold_a_whole_game() {
    let tables = Tables::built_in();
    let sold = tables.charms.iter().filter(|charm| charm.set.is_some()).count();
    assert!(sold >= 30 && tables.twists.len() >= 14 && tables.edges.len() >= 6);
    assert_eq!((tables.floors.len(), tables.heroes.len(), tables.deepest()), (6, 5, 5));
    let great: Vec<_> =
        tables.floors.iter().positions(|floor| floor.is_great).map(|at| at + 1).collect();
    assert_eq!(great, [3, 6]);
}

#[test]
fn a_twist_fits_its_places_and_five_charms_fit_theirs() {
    let tables = Tables::built_in();
    for twist in &tables.twists {
        let label = if twist.is_great { "Floor 3 " } else { "" };
        let line = format!("{label}{}: {}", twist.rule.name, twist.rule.text);
        assert!(line.chars().count() <= 78, "{line}");
        assert!(textwrap::wrap(&twist.rule.text, 19).len() <= 5, "it does not fit a door: {line}");
    }
    assert!(tables.charms.iter().all(|charm| charm.rule.name.len() <= 12));
}

#[test]
fn a_seed_means_the_same_run_for_ever() {
    let delve = after(&start(1), "door:2").unwrap();
    let Stage::Floor(door, floor) = &delve.stage else { panic!() };
    let cards = joined(floor.dungeon().room().chain(floor.dungeon().deck()), " ");
    assert_eq!(
        format!("{}: {cards}", delve.tables().twists[door.twist].rule.name),
        "Thirst: 3D 7S 7D 6D 5S 4C 10C 5H 5D 4H 2S 9C 8S 5C 4S 9S 3H 3C 3S 6S JC 7H 6H 4D 7C"
    );
}

#[test]
fn no_twist_comes_twice_and_the_great_ones_are_known_from_the_start() {
    for seed in 0..20 {
        let world = start(seed).world;
        assert!((1..=6).flat_map(|floor| world.twists(floor)).all_unique());
        for floor in [3, 6] {
            assert_eq!(world.twists(floor), [world.known_twist(floor).unwrap()]);
        }
    }
}

#[test]
fn the_first_doors_can_be_won_and_a_weak_pack_is_warned_of_the_last() {
    let proved = |delve: Delve| match delve.stage {
        Stage::Doors(doors) => doors.iter().filter(|door| door.is_proved).count(),
        _ => panic!(),
    };
    assert_eq!((0..10).map(start).map(proved).sum::<usize>(), 20);
    assert_eq!((0..4).map(|seed| before_floor(6, seed)).map(proved).sum::<usize>(), 0);
}

#[test]
fn a_pack_keeps_within_its_limits() {
    let mut delve = in_shop(9000, 1);
    assert_eq!(after(&delve, "sell:3D"), Err(Refusal::PackThin(10)));
    for _ in 0..12 {
        for ware in 1..=8 {
            delve = after(&delve, &format!("buy:{ware}")).unwrap_or(delve);
        }
        delve = after(&delve, "restock").unwrap();
    }
    let refusals =
        (1..=8).map(|ware| after(&delve, &format!("buy:{ware}")).unwrap_err()).collect_vec();
    assert!(
        refusals.contains(&Refusal::PackFull(16)) && refusals.contains(&Refusal::CharmsFull(5))
    );
    assert!(delve.build.is_possible(delve.tables()));
}

#[test]
fn an_edge_goes_on_one_card_of_its_kind() {
    let delve = in_shop(100, 1);
    let Stage::Peddler(shop) = &delve.stage else { panic!() };
    let Ware::Edge(edge) = shop.offers[3].ware else { panic!() };
    let (right, wrong) =
        if delve.tables().edges[edge].kind() == Kind::Weapon { ("7D", "7H") } else { ("7H", "7D") };
    assert_eq!(after(&delve, "buy:4"), Err(Refusal::NeedsCard));
    assert!(matches!(after(&delve, &format!("buy:4:{wrong}")), Err(Refusal::WrongCard(_))));
    let bought = after(&delve, &format!("buy:4:{right}")).unwrap();
    assert_eq!(bought.build.edge_of(right.parse().unwrap()), Some(edge));
    assert_eq!(bought.build.gold, 100 - shop.offers[3].price);
    assert_eq!(after(&bought, &format!("buy:4:{right}")), Err(Refusal::Sold));
}

#[test]
fn trading_never_makes_a_hero_richer() {
    let wealth = |build: &Build| {
        let tables = Tables::built_in();
        let cards: i32 = build.cards().map(|card| tables.price(card).sell).sum();
        let charms: i32 = build.charms.iter().map(|&charm| charm_resale(charm, tables)).sum();
        build.gold + cards + charms
    };
    for seed in 0..20 {
        let (mut delve, mut rng) = (in_shop(400, seed), Rng::new(Seed(seed)));
        for _ in 0..40 {
            let trades =
                delve.allowed_moves().into_iter().filter(|&mv| mv != Move::Leave).collect_vec();
            let Some(&mv) = rng.pick(&trades) else { break };
            let (next, _) = delve.after(mv).unwrap();
            assert!(wealth(&next.build) <= wealth(&delve.build), "{mv}");
            delve = next;
        }
    }
}

#[test]
fn the_gamblers_odds_are_true_and_his_stakes_can_be_paid() {
    let (mut won, mut expected) = (0, 0);
    let mut delve = before_floor(2, 0);
    for seed in 0..2000 {
        delve.world.seed = Seed(seed);
        delve.build.gold = (seed % 30) as i32;
        let wager = Wager::offer(1, &delve.build, &delve.world).unwrap();
        assert!(
            [wager.win, wager.lose]
                .iter()
                .all(|&it| delve.build.changed(it, delve.tables()).is_ok())
        );
        won += i32::from(wager.is_won(1, &delve.world));
        expected += delve.tables().bets[wager.bet].odds;
    }
    assert!((won - expected / 100).abs() < 70, "{won} won, of {} expected", expected / 100);
}

#[test]
fn a_lost_bet_wounds_for_one_floor() {
    let mut delve = start(1);
    delve.build = delve.build.changed(Change::Wound(6), delve.tables()).unwrap();
    let delve = after(&delve, "door:1").unwrap();
    assert_eq!((delve.floor().unwrap().dungeon().life(), delve.build.wound), (14, 0));
}

#[test]
fn a_win_stands_on_the_floors_without_end_which_get_harder() {
    let mut delve = after(&before_floor(9, 1), "door:1").unwrap();
    assert_eq!(delve.rules_in_force().last().unwrap().text, "Every monster's blow is 5 harder.");
    while let Some(&mv) = delve.allowed_moves().first() {
        (delve, _) = delve.after(mv).unwrap();
    }
    assert!(delve.is_dead());
    assert_eq!(delve.outcome().unwrap().status, Status::Won);
}

#[test]
fn a_save_that_play_could_not_reach_is_refused() {
    let delve = after(&start(1), "door:1").unwrap();
    let saved = serde_json::to_string(&delve.save()).unwrap();
    assert_eq!(start(1).load(serde_json::from_str(&saved).unwrap()), Ok(delve));
    for (old, new) in [
        ("\"3D\"", "\"4D\""),
        ("\"3D\"", "\"3S\""),
        ("\"gold\":0", "\"gold\":-1"),
        ("null", "99"),
        ("door:1", "door:3"),
    ] {
        assert!(saved.contains(old));
        assert!(
            start(1).load(serde_json::from_str(&saved.replacen(old, new, 1)).unwrap()).is_err(),
            "{new}"
        );
    }
}

#[test]
fn a_fault_in_a_table_is_named() {
    let built_in = Tables::built_in_content();
    for (file, old, new, fault) in [
        ("delve_charms.csv", ",skip,,life,", ",skip,,dose,", "`dose` does not go with `skip`"),
        (
            "delve_charms.csv",
            "chain 2",
            "chain 0",
            "its number must be one whole number from 1 to 20",
        ),
        ("delve_twists.csv", ",room,,hide,", ",room,,porter,", "`porter` does not go with `room`"),
        ("delve_heroes.csv", "3D 4D", "3D 3D", "a pack has 10 to 16 cards, no two alike"),
        ("delve_heroes.csv", "Lucky Coin", "Luck", "no charm is named `Luck`"),
        ("delve_helpers.csv", "JD,", "QD,", "JD needs one row, and has 0"),
        ("delve_floors.csv", "13,2,11", "21,2,11", "`21` is not a whole number from 1 to 20"),
    ] {
        let text = built_in.text(file).unwrap().replacen(old, new, 1);
        let faults = Tables::among(&Content::of(&[(file, &text)])).unwrap_err().to_string();
        assert!(faults.starts_with(file) && faults.contains(fault), "{faults}");
    }
}
