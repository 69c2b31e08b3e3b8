//! The map, fatigue, events, rewards and relics.

use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn maps_are_connected_and_of_the_asked_size(seed: u64) {
        for &size in Size::ALL {
            let rooms = generate_rooms(&TABLES, 1, size, &mut Rng::new(Seed(seed)));
            let places: BTreeSet<_> = rooms.iter().map(|room| room.place).collect();
            prop_assert_eq!(rooms.len() as i32, TABLES.numbers.rooms[size as usize]);
            prop_assert_eq!((places.len(), rooms[0].place), (rooms.len(), ENTRANCE));
            for (made, room) in rooms.iter().enumerate().skip(1) {
                prop_assert!(rooms[..made].iter().any(|old| old.place.distance(room.place) == 1));
                prop_assert_eq!(room.has_boss(), made + 1 == rooms.len());
                let is_guarded = matches!(room.holds, Contents::Enemies(_) | Contents::Boss(_));
                prop_assert!(is_guarded || room.place.distance(ENTRANCE) > 1);
            }
            let (boss, others) = rooms.split_last().unwrap();
            let has_depth = others.iter().any(|room| room.place.distance(ENTRANCE) > 1);
            let least = if has_depth { 3 } else { 2 };
            prop_assert!(boss.place.distance(ENTRANCE) >= least);
        }
    }

    #[test]
    fn every_dungeon_holds_loot(seed: u64) {
        for seed in (0..50).map(|more| Seed(seed.wrapping_add(more))) {
            let rooms = generate_rooms(&TABLES, 1, Size::Small, &mut Rng::new(seed));
            prop_assert!(rooms.iter().any(|room| room.loot() > 0 && !room.has_boss()));
        }
    }

    #[test]
    fn each_step_tires_and_every_third_costs_a_card(seed: u64) {
        for Step { before, mv, after, events } in random_steps(seed) {
            let rested = events.iter().any(|event| matches!(event, Event::Rested(_)));
            if matches!(mv, Move::Go(_)) && !rested {
                prop_assert_eq!(after.state.fatigue, before.state.fatigue + 1);
            }
            let hand = (TABLES.numbers.base_hand - after.state.fatigue / 3).max(1);
            prop_assert_eq!(after.hand_size() as i32, hand);
        }
    }

    #[test]
    fn no_relic_fires_for_nothing(seed: u64) {
        for Step { events, .. } in random_steps(seed) {
            for pair in events.windows(2) {
                let is_idle = matches!(pair[1], Event::Healed(0) | Event::Rested(0) | Event::Drew(0));
                prop_assert!(!(matches!(pair[0], Event::RelicFired(_)) && is_idle));
            }
        }
    }

    #[test]
    fn no_event_comes_twice_and_visited_rooms_bring_only_hazards(seed: u64) {
        let mut met = BTreeSet::new();
        for Step { before, after, .. } in random_steps(seed) {
            if let Phase::Event(event) = after.state.phase {
                prop_assert!(met.insert(event));
                let is_revisit = before.state.rooms[after.state.at].visited;
                prop_assert_eq!(TABLES.events[event].hazard, is_revisit);
            }
        }
    }
}

#[test]
fn on_the_map_a_consumable_leaves_and_other_cards_work_once() {
    for (id, left) in [("bandage", 1), ("draught", 0)] {
        let setup = Setup { deck: Some([(id.to_owned(), 1)].into()), ..Setup::default() };
        let game = Expedition::new(&setup, Seed(1), TABLES.clone()).make(Move::Cast(0)).unwrap().0;
        assert_eq!((game.state.deck.len(), game.haul("test").consumed.len()), (left, 1 - left));
        assert!(game.check(Move::Cast(0)).is_err());
    }
}

#[test]
fn one_relic_fires_on_a_step_and_one_draws_for_a_cast() {
    let find = |trigger| TABLES.relics.iter().position(|relic| relic.trigger == trigger).unwrap();
    let mut game = fight_with(&["guard"; 12], 1);
    game.state.relics = vec![(find(Trigger::Cast), 1)];
    assert!(game.make(Move::Play(0)).unwrap().1.contains(&Event::Drew(1)));

    let mut game = start(1);
    game.state.relics = vec![(find(Trigger::Step), 1)];
    let mut steps = game.moves().into_iter().map(|mv| game.make(mv).unwrap());
    let (after, _) = steps.find(|(_, events)| events.contains(&Event::Scouted)).unwrap();
    assert_eq!(after.state.relics[0].1, 0);
}

#[test]
fn each_rank_has_a_boss_of_its_own_and_loot_in_its_room_goes_home() {
    let bosses: BTreeSet<_> = (1..=6).flat_map(|rank| TABLES.enemy_kinds(rank, true)).collect();
    assert_eq!(bosses.len(), 6);
    let mut action = Action { game: start(1), events: Vec::new() };
    action.game.state.rooms[0].crystals = 3;
    action.win_fight(true, true);
    let haul = action.game.make(Move::Choose(2)).unwrap().0.haul("test");
    assert_eq!(
        (haul.crystals, haul.won.len(), haul.experience),
        (3 * TABLES.rank(1).crystal * 3 / 2, 1, 1)
    );
}

#[test]
fn relics_events_and_rewards_keep_pace_with_health() {
    let shares = |rank| {
        let game = Expedition::new(&Setup { rank, ..Setup::default() }, Seed(1), TABLES.clone());
        let Tables { relics, events, rewards, .. } = &*game.tables;
        let heal = |effects: &[Effect]| effects.iter().find(|it| it.verb == Verb::Heal).copied();
        let heals = [
            relics.iter().find_map(|relic| heal(&relic.effects)),
            events.iter().find_map(|event| heal(&event.choices[1].1)),
            rewards.iter().find_map(|reward| heal(&reward.effects)),
        ];
        heals.map(|heal| 1000 * heal.unwrap().amount / game.rank().health)
    };
    for rank in 2..=TABLES.ranks.len() {
        for (share, first) in shares(rank).into_iter().zip(shares(1)) {
            assert!(share * 10 >= first * 9, "rank {rank}: {share} against {first}");
        }
    }
}

#[test]
fn a_choice_of_loot_shows_what_it_would_pay() {
    let mut game = start(1);
    game.state.deck.push(Card::Loot(Loot::Coin));
    game.state.phase = Phase::Reward { offers: vec![Offer::Reward(0)], boss: false };
    assert_eq!(
        game.choices()[0].1,
        "Find 2 coins. If you pick them up, your loot pays $24 → $108."
    );

    game.state.rooms[0].crystals = 1;
    game.state.phase = Phase::Reward { offers: vec![Offer::Reward(0)], boss: true };
    let paid = game.make(Move::Choose(0)).unwrap().0.payout(None).brief();
    assert!(game.choices()[0].1.ends_with(&format!("→ {paid}.")));
    assert!(!game.choices()[0].1.contains("pick"));
}

#[test]
fn no_event_offers_a_fight_as_its_price_where_a_fight_comes_anyway() {
    let mut met = 0;
    for seed in 0..300 {
        // Every room beside the entrance is guarded.
        let game = start(seed);
        if let Phase::Event(event) = game.make(game.moves()[0]).unwrap().0.state.phase {
            assert!(!TABLES.events[event].can_start_a_fight());
            met += 1;
        }
    }
    assert!(met > 30);
}

#[test]
fn cards_and_relics_are_told_in_whole_sentences() {
    let relic =
        |name| TABLES.relics.iter().find(|it| it.name == name).unwrap().text(&TABLES.numbers);
    assert_eq!(relic("Plague Mask"), "As a fight begins, give every enemy 2 venom.");
    assert_eq!(
        relic("Bloodstone"),
        "When your card slays an enemy, heal 2. It works twice in each fight."
    );
    let card = |id| TABLES.cards[TABLES.card(id).unwrap()].text(1, &TABLES.numbers);
    assert_eq!(card("bash"), "Hit the nearest for 3 plus your block, and lose the block.");
    assert_eq!(card("whirlwind"), "Hit every enemy for 3, twice.");
}
