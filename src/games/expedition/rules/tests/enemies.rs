//! What enemies choose, and what their skills do.

use super::*;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn intents_suit_their_positions(seed: u64) {
        for Step { after, .. } in random_steps(seed) {
            let enemies = after.fight().map_or(&[][..], |fight| &fight.enemies);
            for (place, enemy) in enemies.iter().enumerate() {
                let kind = &TABLES.enemies[enemy.kind];
                let skills = usable_skills(kind, enemy.stance(place, enemies.len()));
                match enemy.intent {
                    Intent::Skill(skill) => {
                        let from_anywhere = matches!(
                            kind.skills[skill].position,
                            SkillPosition::Aggressive | SkillPosition::Defensive
                        );
                        prop_assert!(skills.contains(&skill) || from_anywhere);
                    }
                    Intent::Move => prop_assert!(skills.is_empty()),
                }
            }
        }
    }

    #[test]
    fn intents_are_carried_out_as_shown(seed: u64) {
        for Step { before, mv, after, events } in random_steps(seed) {
            if mv != Move::EndTurn {
                continue;
            }
            prop_assert_eq!(after.state.health, (before.state.health - before.incoming()).max(0));
            let enemies = &before.fight().unwrap().enemies;
            let shown = enemies.iter().filter_map(|enemy| before.intent(enemy));
            let shown: Vec<_> = shown.map(|(skill, _)| &skill.name).collect();
            let used = events.iter().filter_map(|event| match event {
                Event::Attacked { skill, .. } | Event::Used { skill, .. } => Some(skill),
                _ => None,
            });
            prop_assert!(after.state.health == 0 || used.eq(shown));
        }
    }

    #[test]
    fn enemies_press_a_low_player_and_defend_when_low(seed: u64) {
        let rat = &TABLES.enemies[0];
        let effect = |itself, player| {
            let low_health = LowHealth { itself, player };
            let mut rng = Rng::new(Seed(seed));
            match choose_intent(rat, Stance { place: 0, row: 1, stage: Stage::Calm }, low_health, &mut rng) {
                Intent::Skill(skill) => rat.skills[skill].effect,
                Intent::Move => panic!("a rat has skills at the front"),
            }
        };
        prop_assert!(effect(false, true).is_aggressive());
        prop_assert!(effect(true, false).is_defensive());
    }

    #[test]
    fn an_enemy_moves_to_the_place_that_it_showed(seed: u64) {
        for Step { before, mv, after, .. } in random_steps(seed) {
            let (Move::EndTurn, Some(was), Some(now)) = (mv, before.fight(), after.fight()) else {
                continue;
            };
            for enemy in &was.enemies {
                let is_at = |it: Option<&Enemy>| it.is_some_and(|it| it.number == enemy.number);
                let is_true = match before.describe_intent(enemy).1.as_str() {
                    "moves to front" => is_at(now.enemies.first()),
                    "moves to back" => is_at(now.enemies.last()),
                    "moves to middle" | "moves to 2nd place" => is_at(now.enemies.get(1)),
                    "moves to 3rd place" => is_at(now.enemies.get(2)),
                    words => enemy.intent != Intent::Move || words == "waits",
                };
                prop_assert!(is_true);
            }
        }
    }
}

#[test]
fn every_fight_opens_with_a_threat_that_a_drag_or_a_push_lessens() {
    let (mut fights, mut answered) = (0, 0);
    for rank in 1..=TABLES.ranks.len() {
        for seed in 0..100 {
            let deck = Some([("hook".to_owned(), 1), ("shove".to_owned(), 1)].into());
            let game = Expedition::new(
                &Setup { rank, deck, ..Setup::default() },
                Seed(seed),
                TABLES.clone(),
            );
            let mut action = Action { game, events: Vec::new() };
            action.begin_fight(
                &random_row(&TABLES, rank, &mut Rng::new(Seed(seed))),
                Occasion::Guards,
            );
            let game = action.game;
            let has_thorns = game.thorns_met_by(Verb::Sweep) > 0;
            assert!(game.incoming() > 0 || has_thorns);
            if game.incoming() > 0 {
                let lessens =
                    |card| game.make(Move::Play(card)).unwrap().0.incoming() < game.incoming();
                fights += 1;
                answered += usize::from((0..2).any(lessens));
            }
        }
    }
    // Not every fight can be answered: shifting two enemies of one kind changes nothing.
    assert!(answered * 100 >= fights * 70, "{answered} of {fights}");
}

#[test]
fn every_enemy_has_a_choice_somewhere_and_an_ordinary_one_acts_in_the_middle() {
    let calm = LowHealth { itself: false, player: false };
    for kind in &TABLES.enemies {
        let picks = [0, 1, 2].map(|place| {
            let stance = Stance { place, row: 3, stage: Stage::Calm };
            let pick = |seed| match choose_intent(kind, stance, calm, &mut Rng::new(Seed(seed))) {
                Intent::Skill(skill) => Some(skill),
                Intent::Move => None,
            };
            (0..40).filter_map(pick).collect::<BTreeSet<_>>().len()
        });
        assert!(picks[0].max(picks[2]) >= 2, "{}", kind.name);
        assert!(kind.boss || picks[1] >= 2, "{}", kind.name);
    }
}

#[test]
fn thorns_answer_each_hit_through_block_but_never_kill() {
    let cards = ["guard", "flurry", "shoot", "cleave", "nettle"];
    let game = play(&facing(&cards, &[("Slime", "Acid Skin"), ("Cave Bat", "Swoop")]), "guard");
    let cost = |id| game.state.health - play(&game, id).state.health;
    assert_eq!(["flurry", "shoot", "cleave", "nettle"].map(cost), [18, 0, 6, 6]);

    let mut dying = game.clone();
    dying.state.health = 2;
    assert_eq!(play(&dying, "flurry").state.health, 1);
}

#[test]
fn an_aimed_blow_pierces_unless_the_row_is_shifted_that_turn() {
    let game = facing(&["guard", "shove"], &[("Goblin Archer", "Take Aim")]);
    assert_eq!(play(&game, "guard").incoming(), 9);
    let shoved = play(&game, "shove");
    assert_eq!(shoved.incoming(), 0);
    assert!(!shoved.make(Move::EndTurn).unwrap().0.fight().unwrap().is_aim_spoilt);
}

#[test]
fn a_boss_changes_its_skills_at_half_health_and_for_good() {
    let mut game = facing(&["strike", "strike"], &[("Ogre King", "Club")]);
    fight_of(&mut game).enemies[0].health = 60;
    let once = play(&game, "strike");
    assert_eq!(once.describe_intent(&once.fight().unwrap().enemies[0]).0, "Club");
    let mut twice = play(&once, "strike");
    let ogre = &twice.fight().unwrap().enemies[0];
    assert_eq!(twice.intent(ogre).unwrap().0.stage, Some(Stage::Enraged));
    fight_of(&mut twice).enemies[0].heal(50);
    assert_eq!(
        twice.make(Move::EndTurn).unwrap().0.fight().unwrap().enemies[0].stage,
        Stage::Enraged
    );

    for boss in TABLES.enemies.iter().filter(|kind| kind.boss) {
        let alone = |stage| usable_skills(boss, Stance { place: 0, row: 1, stage });
        assert_ne!(alone(Stage::Calm), alone(Stage::Enraged), "{}", boss.name);
    }
}

#[test]
fn killing_only_what_a_boss_summons_does_not_keep_you_safe() {
    for boss in TABLES.enemies.iter().filter(|kind| kind.boss) {
        let mut action =
            Action { game: facing(&["guard"], &[(&boss.name, "")]), events: Vec::new() };
        for _ in 0..TABLES.numbers.long_fight - 1 {
            action.end_turn();
            if let Some(fight) = action.fight() {
                fight.enemies.retain(|enemy| TABLES.enemies[enemy.kind].boss);
            }
        }
        let state = action.game.state;
        assert!(state.health * 2 < state.full_health, "{}: {}", boss.name, state.health);
    }
}

#[test]
fn thorns_that_no_card_harms_strike_so_waiting_them_out_costs_health() {
    let cards = ["guard", "strike", "shoot", "nettle"];
    let lost = |game: &Expedition| {
        game.state.full_health - game.make(Move::EndTurn).unwrap().0.state.health
    };
    let alone = facing(&cards, &[("Slime", "Acid Skin")]);
    let plan = |game: &Expedition| game.describe_intent(&game.fight().unwrap().enemies[0]).1;
    assert_eq!((lost(&alone), plan(&alone).as_str()), (9, "thorns 6, hits 9"));
    assert_eq!(cards.map(|id| lost(&play(&alone, id))), [9 - 6, 6, 6, 6]);
    assert_eq!(plan(&play(&alone, "strike")), "thorns 6 a hit");

    let escorted = facing(&cards, &[("Slime", "Acid Skin"), ("Giant Rat", "")]);
    assert_eq!(lost(&play(&escorted, "shoot")), 9);
    let next_turn = play(&alone, "strike").make(Move::EndTurn).unwrap().0;
    assert!(!next_turn.fight().unwrap().enemies[0].is_harmed);
}
