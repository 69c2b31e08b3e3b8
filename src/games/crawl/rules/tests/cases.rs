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
