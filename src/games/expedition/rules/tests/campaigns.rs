//! What an expedition pays or costs, and the town.

use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn loot_pays_by_the_formula(coins in 0..20_u32, crystals in 0..20_u32) {
        let mut game = start(1);
        game.state.deck.extend(vec![Card::Loot(Loot::Coin); coins as usize]);
        game.state.deck.extend(vec![Card::Loot(Loot::Crystal); crystals as usize]);
        let pay = |worth: u32| worth + worth * ((coins + crystals) / 2) / 2;
        let full = (pay(coins * game.rank().coin), pay(crystals * game.rank().crystal));
        prop_assert_eq!((game.payout(None).coins, game.payout(None).crystals), full);
        let haul = game.make(Move::Leave).unwrap().0.haul("test");
        prop_assert_eq!((haul.coins, haul.crystals), (full.0 / 4, full.1 / 4));
        prop_assert_eq!(haul.experience, 0);
        let risk = TABLES.numbers.ambush * (coins + crystals) as i32;
        prop_assert_eq!(game.ambush_risk(), risk.min(100));

        game.state.phase = Phase::Over { status: Status::Lost, cause: None };
        prop_assert_eq!((game.haul("test").coins, game.haul("test").crystals), (0, 0));
    }

    #[test]
    fn settling_twice_pays_once(coins in 1..999_u32) {
        let haul = Haul { coins, ..start(1).haul("test") };
        let once = Campaign::new(&TABLES).settle("run", &haul);
        prop_assert_eq!(once.coins, coins);
        prop_assert_eq!(once.clone().settle("run", &haul), once);
    }
}

#[test]
fn clearing_adds_the_rank_and_passing_the_threshold_ranks_up() {
    let mut game = start(1);
    game.state.phase = Phase::Over { status: Status::Won, cause: None };
    let mut campaign = Campaign::new(&TABLES);
    for clears in 0..=TABLES.rank(1).threshold {
        assert_eq!((campaign.rank, campaign.experience), (1, clears));
        campaign = campaign.settle(&clears.to_string(), &game.haul("test"));
    }
    assert_eq!((campaign.rank, campaign.experience), (2, 0));
}

#[test]
fn rank_unlocks_cards_and_raises_the_level_cap() {
    for (rank, unlocked) in [(1, false), (5, true)] {
        let mut campaign = Campaign::new(&TABLES);
        campaign.rank = rank;
        campaign.coins = 9999;
        campaign.crystals = 9999;
        assert_eq!(campaign.run_errand(&errand("buy:citadel"), &TABLES).is_ok(), unlocked);
        while let Ok(trained) = campaign.run_errand(&errand("train:strike"), &TABLES) {
            campaign = trained;
        }
        assert_eq!(campaign.level("strike"), TABLES.rank(rank).level_cap);
    }
}

#[test]
fn a_new_campaign_keeps_the_old_one_and_each_gets_its_own_hauls() {
    let mut all = Campaigns::new(&TABLES);
    assert_eq!(all.clone().begin(false, &TABLES), None);
    all.current.finished = true;
    let all = all.begin(true, &TABLES).unwrap();
    let setup = all.current.set_out("main", 1, Size::Small, &TABLES).unwrap();
    assert_eq!(
        Expedition::new(&setup, Seed(1), TABLES.clone()).rank().enemy_damage,
        TABLES.rank(1).enemy_damage * 11 / 10
    );
    let haul = |name, coins| Haul { coins, ..start(1).haul(name) };
    let all =
        all.settle("a", &haul("main", 5)).settle("b", &haul(setup.campaign.as_deref().unwrap(), 7));
    let summary = |it: &Campaign| (it.coins, it.hardness, it.finished);
    assert_eq!(summary(&all.current), (7, 1, false));
    assert_eq!(summary(&all.switch_to(0).unwrap().current), (5, 0, true));
}

#[test]
fn dying_or_giving_up_costs_experience_and_levels_and_going_home_at_once_does_not() {
    let mut campaign = Campaign::new(&TABLES);
    campaign.experience = 1;
    let levels = [("strike", 2), ("shoot", 2), ("guard", 3), ("hook", 4), ("cleave", 9)];
    campaign.levels = levels.map(|(id, level)| (id.to_owned(), level)).into();
    let setup = campaign.set_out("main", 1, Size::Small, &TABLES).unwrap();
    let at_the_exit = Expedition::new(&setup, Seed(1), TABLES.clone());
    let inside = at_the_exit.make(at_the_exit.moves()[0]).unwrap().0;
    let mut dead = inside.clone();
    dead.state.phase = Phase::Over { status: Status::Lost, cause: None };
    let home = at_the_exit.make(Move::Leave).unwrap().0;
    let after = |game: &Expedition| {
        let settled = campaign.clone().settle("run", &game.haul("main"));
        (settled.experience, levels.map(|(id, _)| settled.level(id)))
    };
    // Cleave is not in the deck, and there are more Strikes than Shoots.
    assert_eq!([&dead, &inside].map(after), [(0, [1, 2, 2, 3, 9]); 2]);
    assert_eq!([&home, &at_the_exit].map(after), [(1, [2, 2, 3, 4, 9]); 2]);
}

fn back_at_the_exit(setup: &Setup, tables: Arc<Tables>) -> Expedition {
    let mut game = Expedition::new(setup, Seed(1), tables);
    game.state.rooms[1].visited = true;
    game
}

#[test]
fn leaving_or_giving_up_at_the_exit_costs_two_levels_and_no_experience() {
    let mut campaign = Campaign::new(&TABLES);
    campaign.experience = 1;
    let levels = [("strike", 3), ("shoot", 3), ("guard", 2), ("cleave", 9)];
    campaign.levels = levels.map(|(id, level)| (id.to_owned(), level)).into();
    let setup = campaign.set_out("main", 1, Size::Small, &TABLES).unwrap();
    let back = back_at_the_exit(&setup, TABLES.clone());
    let home = back.make(Move::Leave).unwrap().0;
    let mut won = back.clone();
    won.state.phase = Phase::Over { status: Status::Won, cause: None };
    assert_eq!(won.haul("main").setback, None);
    for game in [back, home] {
        let settled = campaign.clone().settle("run", &game.haul("main"));
        // Cleave is not in the deck.
        assert_eq!(levels.map(|(id, _)| settled.level(id)), [2, 2, 2, 9]);
        assert_eq!(settled.experience, 1);
    }
}

#[test]
fn leaving_costs_an_untrained_deck_nothing() {
    let back = back_at_the_exit(&Setup::default(), TABLES.clone());
    assert_eq!(back.make(Move::Leave).unwrap().0.haul("test").setback, None);
}

#[test]
fn a_receipt_says_that_there_is_no_room_only_if_there_is_none() {
    let mut campaign = Campaign::new(&TABLES);
    campaign.coins = 999;
    campaign = campaign.run_errand(&errand("remove:guard"), &TABLES).unwrap();
    let buy = errand("buy:guard");
    let mut receipts = Vec::new();
    for _ in 0..4 {
        campaign = campaign.run_errand(&buy, &TABLES).unwrap();
        receipts.push(campaign.receipt(&buy, &TABLES));
    }
    assert_eq!(receipts[0], "Guard: level 1, 3 in the deck, 1 spare.");
    assert_eq!(
        receipts[3],
        "Guard: level 1, 5 in the deck, 2 spare. The deck has no room for more of it."
    );
}

#[test]
fn a_deck_holds_two_consumables() {
    let mut campaign = Campaign::new(&TABLES);
    campaign.coins = 999;
    for text in ["buy:draught", "buy:coffee", "buy:draught"] {
        campaign = campaign.run_errand(&errand(text), &TABLES).unwrap();
    }
    assert_eq!((campaign.in_deck("draught"), campaign.spares("draught")), (1, 1));
}

/// The haul of a player of this rank, who ends a dungeon of rank 2 with 4 coins and 4 crystals.
fn haul_with_eight_cards(player_rank: usize, status: Status) -> (u32, u32, u32) {
    let setup = Setup { rank: 2, player_rank, ..Setup::default() };
    let start = Expedition::new(&setup, Seed(1), TABLES.clone());
    // The terms are not saved, so they must outlast loading.
    let mut game = start.load(start.save()).unwrap();
    game.state.deck.extend([Card::Loot(Loot::Coin), Card::Loot(Loot::Crystal)].repeat(4));
    game.state.phase = Phase::Over { status, cause: None };
    let haul = game.haul("test");
    (haul.coins, haul.crystals, haul.experience)
}

#[test]
fn leaving_without_the_boss_pays_a_quarter() {
    assert_eq!(haul_with_eight_cards(2, Status::Won), (408, 24, 2));
    assert_eq!(haul_with_eight_cards(2, Status::Retreated), (102, 6, 0));
}

#[test]
fn a_dungeon_below_your_rank_pays_a_quarter_and_gives_no_experience() {
    assert_eq!(haul_with_eight_cards(1, Status::Won), (408, 24, 2));
    assert_eq!(haul_with_eight_cards(3, Status::Won), (102, 6, 0));
    assert_eq!(haul_with_eight_cards(3, Status::Retreated), (24, 1, 0));
}

#[test]
fn tables_without_the_numbers_for_it_pay_in_full() {
    const FILE: &str = "expedition_numbers.csv";
    let content = Tables::built_in_content();
    let (_, numbers) = content.files().find(|&(name, _)| name == FILE).unwrap();
    let is_kept = |line: &&str| !line.starts_with("easy ") && !line.starts_with("retreat ");
    let older = Content::of(&[(FILE, &numbers.lines().filter(is_kept).join("\n"))]);
    let tables = Arc::new(Tables::read(&content.with(older)).unwrap());
    assert_eq!(tables.numbers.terms(2, 6), Terms { experience: 2, pay: 100, retreat_pay: 100 });

    let setup = Setup { levels: [("strike".to_owned(), 2)].into(), ..Setup::default() };
    let back = back_at_the_exit(&setup, tables);
    assert_eq!(back.make(Move::Leave).unwrap().0.haul("test").setback, None);
}
