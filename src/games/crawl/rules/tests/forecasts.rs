//! Every forecast against the fight itself.

use super::*;
use crate::games::crawl::rules::state::State;

/// Fights the only monster as the forecast supposes: strike, step off each mark, and step back in.
/// Returns the blows dealt and the health that the monster took.
fn fight(mut game: Crawl) -> (u32, Points) {
    let (mut blows, mut cost) = (0, 0);
    let mut came_from = HERE;
    while let Some(&monster) = game.state.floor.monsters.first() {
        let here = game.state.hero.place;
        let species = game.sight().species(&monster).clone();
        let to = if game.sight().marks().iter().any(|mark| mark.0 == here) {
            let is_safe = |&to: &Place| {
                to != monster.place && game.sight().marks().iter().all(|mark| mark.0 != to)
            };
            came_from = here;
            here.neighbours().find(is_safe).unwrap()
        } else if monster.place.distance(here) == 1 {
            blows += 1;
            monster.place
        } else {
            came_from
        };
        let (next, events) = game.make(Move::Step(here.way_to(to).unwrap())).unwrap();
        for event in events {
            match event {
                Event::Clashed { taken, .. }
                | Event::Hurt { taken, .. }
                | Event::Caught { taken, .. }
                | Event::Roared { taken, .. } => cost += taken.0,
                _ => {}
            }
        }
        game = next;
        // The forecast leaves out the chase after a coward.
        if let Some(fled) = game.state.floor.monsters.first_mut()
            && species.flees_at(fled.health)
        {
            fled.place = monster.place;
        }
    }
    (blows, Points(cost))
}

fn hardy(mut game: Crawl) -> Crawl {
    game.state.hero.health = 90_000_000;
    game.state.hero.full_health = 100_000_000;
    game
}

#[test]
fn the_forecast_counts_a_trolls_mending() {
    let mut game = with_tables(hall_today(Realm::Caverns, &[("troll", 1)]), |tables| {
        let troll = tables.monsters.iter_mut().find(|it| it.name == "troll").unwrap();
        (troll.health, troll.damage, troll.attacks) = (19_000, 2, Vec::new());
    });
    game.state.floor.monsters[0].health = 19_000;
    assert_eq!(game.sight().fight_with(&game.state.floor.monsters[0]), Some((11, Points(2200))));
    assert_eq!(fight(game), (11, Points(2200)));
}

#[test]
fn a_sleeper_is_free_only_from_beside_it() {
    let cost = |east| {
        let mut game = sleeping(hall_today(Realm::Caverns, &[("bat", east)]));
        game.state.hero.damage = 15;
        game.sight().fight_with(&game.state.floor.monsters[0]).unwrap().1
    };
    assert!(cost(1) == Points(0) && cost(5).0 > 0);
}

#[test]
fn the_panels_figure_for_the_dragon_is_her_fight() {
    for seed in 1..=8 {
        let mut game = hardy(hall_in(start_today(Realm::Keep, seed), &[("dragon", 1)]));
        game.state.hero.hands = game.tables.winning_pairs[0].map(Some);
        game.visible = game.state.floor.field_of_view(HERE);
        assert_eq!(game.sight().cost_of_dragon(), Some(fight(game.clone()).1));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each case tries every monster of both realms, with its own behaviour and with every other.
    #[test]
    fn every_forecast_is_the_fight(seed: u64) {
        let rng = &mut Rng::new(Seed(seed));
        let stances =
            [Stance::Ready, Stance::Asleep, Stance::Reeling(1), Stance::Reeling(2), Stance::Recovering(2)];
        for &realm in Realm::ALL {
            let start = hardy(hall_today(realm, &[]));
            let kinds = 0..start.tables.monsters.len();
            for (kind, &behaviour) in itertools::iproduct!(kinds, Behaviour::ALL) {
                let mut game = with_tables(start.clone(), |tables| {
                    tables.monsters[kind].behaviour = behaviour;
                    tables.numbers.gives_fair_warning = rng.percent(70);
                });
                let State { hero, floor, turn, .. } = &mut game.state;
                let tables = &game.tables;
                *turn = rng.below(2) as u32;
                hero.perks = (0..tables.perks.len()).filter(|_| rng.percent(50)).collect();
                if realm == Realm::Keep {
                    hero.hands = [0, 1].map(|_| Some(1 + rng.below(tables.weapons.len() - 1)));
                } else {
                    (hero.damage, hero.armour) = (rng.between(20..=60), rng.between(0..=9));
                    hero.powers[1] = rng.between(0..=1) * rng.between(1..=9);
                }
                let stance = *rng.pick(&stances).unwrap();
                let mut monster = Monster::new(kind, HERE.step(East), stance, tables);
                monster.health -= rng.between(0..=1) * rng.between(0..=monster.health - 1);
                floor.monsters = vec![monster];
                let forecast = game.sight().fight_with(&monster);
                prop_assert_eq!(forecast, Some(fight(game.clone())), "{} {} {:?}", realm, behaviour, monster);
            }
        }
    }
}

#[test]
fn the_estimate_for_a_crowd_counts_only_those_awake() {
    let mut game = hall_today(Realm::Caverns, &[("rat", 1), ("rat", 2), ("ogre", 8)]);
    game.state.floor.monsters[2].stance = Stance::Asleep;
    // One rat bites once, and the other twice.
    assert_eq!(game.sight().cost_of_crowd(), Some(Points(900)));
    game.state.floor.monsters[1].stance = Stance::Asleep;
    assert_eq!(game.sight().cost_of_crowd(), None);
}

#[test]
fn a_reeling_monster_is_called_free_only_from_beside_it() {
    let words = |east| {
        let mut game = hall_today(Realm::Caverns, &[("goblin", east)]);
        game.state.floor.monsters[0].stance = Stance::Reeling(2);
        game.sight().describe(Place(HERE.0 + east, HERE.1)).1
    };
    let beside = "It reels for 2 more turns, in which your blows are free, and double. You kill it in 2 blows, at a cost of 0 health.";
    let afar = "It reels for 2 more turns, and the walk to it takes at least 1. Once it has recovered, you kill it";
    assert!(words(1).starts_with(beside), "{}", words(1));
    assert!(words(2).starts_with(afar), "{}", words(2));
}
