//! Runs of the second edition's Keep that went wrong, in `tests/cases/`. Each still
//! plays as it did, and goes right once today's number is switched on.

use super::*;

fn moves_of(case: &str) -> Vec<Move> {
    let path = format!("{}/tests/cases/{case}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path)
        .unwrap()
        .split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect()
}

/// Each position of a case, with the move that was made in it.
fn positions(seed: u64, case: &str) -> Vec<(Crawl, Move)> {
    let mut game = start_in_second_edition(Realm::Keep, seed);
    let mut positions = Vec::new();
    for mv in moves_of(case) {
        let next = game.make(mv).unwrap().0;
        positions.push((std::mem::replace(&mut game, next), mv));
    }
    positions
}

fn with_fair_warning(game: &Crawl) -> Crawl {
    with_tables(game.clone(), |tables| tables.numbers.gives_fair_warning = true)
}

#[test]
fn no_monster_aims_from_out_of_sight() {
    let aims_unseen = |game: &Crawl, mv| {
        let game = game.make(mv).unwrap().0;
        let mut aiming =
            game.state.floor.monsters.iter().filter(|it| matches!(it.stance, Stance::Aiming(..)));
        aiming.any(|it| !game.sight().is_visible(it.place))
    };
    let positions = positions(11, "keep-11-unseen-aim");
    assert!(positions.iter().any(|(game, mv)| aims_unseen(game, *mv)));
    assert!(!positions.iter().any(|(game, mv)| aims_unseen(&with_fair_warning(game), *mv)));
}

#[test]
fn a_sleeper_does_not_bite_in_the_turn_that_wakes_it() {
    let (before, mv) = positions(12, "keep-12-sleepers").pop().unwrap();
    let game = before.make(mv).unwrap().0;
    let bites = |game: &Crawl| game.make(Move::Step(South)).unwrap().1.iter().any(Event::is_a_blow);
    let assailant = |game: &Crawl| game.sight().assailant_at(game.state.hero.place.step(South));
    assert!(bites(&game) && assailant(&game).is_some());
    let game = with_fair_warning(&game);
    assert!(!bites(&game) && assailant(&game).is_none());
}

#[test]
fn the_hero_wakes_in_a_cleared_corner() {
    let (game, mv) = positions(20, "keep-20-death-loop").pop().unwrap();
    let nearest_on_waking = |game: &Crawl| {
        let (woken, events) = game.make(mv).unwrap();
        assert!(events.contains(&Event::Woke));
        woken.state.floor.monsters.iter().map(|it| it.place.distance(Place(1, 1))).min().unwrap()
    };
    assert_eq!(nearest_on_waking(&game), 1);
    let reach = start_today(Realm::Keep, 1).tables.numbers.cleared_corner;
    let cleared = with_tables(game, |tables| tables.numbers.cleared_corner = reach);
    assert!(nearest_on_waking(&cleared) >= 10);
}

#[test]
fn travel_goes_round_a_monster_that_is_at_peace() {
    let mut game = after(&hall_today(Realm::Keep, &[]), "wait");
    game.state.floor.monsters = hall_today(Realm::Keep, &[("guard", 1)]).state.floor.monsters;
    game.state.hero.peace = 9;
    let step = game.sight().step_toward(Goal::Place(Place(HERE.0 + 4, HERE.1)));
    assert!(step.is_some() && step != Some(East));
}

#[test]
fn a_death_that_brings_dawn_is_not_woken_from() {
    let mut game = hall_today(Realm::Keep, &[("rat", 1)]);
    (game.state.turn, game.state.hero.health) = (1_400, 1);
    let (game, events) = game.make(Move::Wait).unwrap();
    assert!(events.contains(&Event::Overslept) && !events.contains(&Event::Woke), "{events:?}");
    assert_eq!((game.state.hero.health, game.state.hero.deaths), (0, 1));
    assert_eq!(game.outcome().unwrap().cause.as_deref(), Some("dawn"));
}

#[test]
fn monsters_of_one_kind_are_announced_together() {
    let mut game = sleeping(hall_today(Realm::Caverns, &[("wolf", 6), ("wolf", 7), ("wolf", 8)]));
    let told = |game: &Crawl| {
        game.make(Move::Wait).unwrap().1.iter().map(Event::to_string).collect::<Vec<_>>()
    };
    assert_eq!(told(&game), ["You see the wolf, and 2 more like it."]);
    game = after(&game, "wait");
    game.state.floor.monsters[2].seen = None;
    assert_eq!(told(&game), ["You see another wolf."]);
}

#[test]
fn points_are_shown_whole_and_only_nothing_is_zero() {
    assert_eq!([0, 1, 1235, 1250].map(|it| Points(it).to_string()), ["0", "1", "12", "13"]);
}
