//! Marks that strike monsters, shoving, and what cannot be farmed.

use super::*;

fn set_place(game: &mut Crawl, monster: usize, (east, south): (i16, i16)) {
    game.state.floor.monsters[monster].place = Place(HERE.0 + east, HERE.1 + south);
}

fn crossfire_of(game: &Crawl, monster: usize) -> i32 {
    let species = game.sight().species(&game.state.floor.monsters[monster]);
    species.heavy_damage * game.tables.numbers.crossfire
}

#[test]
fn a_monster_that_follows_the_hero_onto_a_mark_is_struck_whichever_acts_first() {
    for monsters in [[("ogre", 2), ("hexer", 4)], [("hexer", 4), ("ogre", 2)]] {
        let game = hall_today(Realm::Caverns, &monsters);
        let ogre = usize::from(monsters[1].0 == "ogre");
        let lured = after(&game, "wait w");
        assert_eq!(health(&lured)[0], 10_000);
        assert_eq!(
            health(&lured)[1 + ogre],
            health(&game)[1 + ogre] - crossfire_of(&game, 1 - ogre)
        );
    }
}

#[test]
fn a_kill_by_crossfire_is_the_heros_and_the_other_monsters_still_act_once() {
    let mut game = hall_today(Realm::Caverns, &[("slinger", -4), ("rat", 2), ("hexer", 4)]);
    set_place(&mut game, 0, (0, 4));
    let (end, events) = after(&game, "wait").make(Move::Step(West)).unwrap();
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Missed(_))).count(), 2);
    assert_eq!(end.state.floor.monsters.len(), 2);
    assert!(end.state.hero.earned > 0 && end.state.hero.kills.iter().sum::<u32>() == 1);
}

#[test]
fn a_shoved_monster_loses_its_turn_and_takes_its_marks_along() {
    let game = hall_today(Realm::Keep, &[("rat", 1)]);
    let shoved = after(&game, "shove:e");
    assert_eq!(shoved.state.floor.monsters[0].place.distance(HERE), 2);
    assert_eq!(health(&shoved), health(&game));

    let mut aiming = after(&hall_today(Realm::Caverns, &[("ogre", 1)]), "wait");
    let mut bystander = hall_today(Realm::Caverns, &[("ogre", 1)]).state.floor.monsters[0];
    (bystander.place, bystander.stance) = (Place(HERE.0 + 1, HERE.1 + 1), Stance::Reeling(2));
    aiming.state.floor.monsters.push(bystander);
    let shoved = after(&aiming, "shove:e");
    assert_eq!(health(&shoved)[0], 10_000);
    assert_eq!(health(&shoved)[2], bystander.health - crossfire_of(&aiming, 0));
}

#[test]
fn a_shove_needs_a_monster_that_can_be_moved_and_room_behind_it() {
    let refusal = |monsters: &[_]| hall_today(Realm::Caverns, monsters).check(Move::Shove(East));
    assert_eq!(refusal(&[]), Err(Refusal::NothingToShove));
    assert_eq!(refusal(&[("rat", 1), ("rat", 2)]), Err(Refusal::NoRoomBehind));
    assert_eq!(
        [refusal(&[("warden", 1)]), refusal(&[("fungus", 1)])],
        [Err(Refusal::Unmovable); 2]
    );
    assert!(hall(Realm::Caverns, &[("rat", 1)]).check(Move::Shove(East)).is_err());
}

#[test]
fn a_beast_can_be_shoved_out_of_a_door_and_shut_behind_it_though_another_is_open() {
    let mut game = hall_today(Realm::Keep, &[("shade", 1)]);
    game.state.floor.dig_all((1..14).map(|y| Place(HERE.0 + 1, y)), Tile::Rock);
    game.state.floor.dig_all([HERE.step(East), Place(HERE.0, HERE.1 - 1)], Tile::Door);
    assert_eq!(health(&after(&game, "shove:e close wait wait wait"))[0], 10_000);
}

#[test]
fn with_every_perk_dodging_one_monster_for_ever_heals_only_once() {
    let mut game = hall_today(Realm::Caverns, &[("fungus", 1)]);
    game.state.hero.perks = (0..game.tables.perks.len()).collect();
    game.state.hero.health = 5_000;
    let game = after(&game, "wait");
    let dance = "w wait wait wait wait e ";
    let once = health(&after(&game, dance))[0];
    assert!(once > 5_000);
    let (end, events) = after(&game, &(dance.repeat(5))).make(Move::Step(West)).unwrap();
    assert!(events.iter().any(|it| matches!(it, Event::Missed(_))));
    assert_eq!(health(&end)[0], once);
}
