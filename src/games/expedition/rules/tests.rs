//! The fixed rules, checked on expeditions played at random.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::combat::{Action, Occasion};
use super::effect::Trigger;
use super::enemy::{Intent, LowHealth, choose_intent, usable_skills};
use super::rooms::{generate_rooms, random_row};
use super::*;
use crate::engine::{Rng, Rules, Seed, Status, Word};

static TABLES: LazyLock<Arc<Tables>> =
    LazyLock::new(|| Arc::new(Tables::read(&Tables::built_in_content()).unwrap()));

/// A move, with the expedition before and after it.
struct Step {
    before: Expedition,
    mv: Move,
    after: Expedition,
    events: Vec<Event>,
}

fn start(seed: u64) -> Expedition {
    Expedition::new(&Setup::default(), Seed(seed), TABLES.clone())
}

/// A large dungeon of any rank, with one of every card, some relics and the health to go far.
fn random_steps(seed: u64) -> Vec<Step> {
    let mut rng = Rng::new(Seed(seed));
    let deck = Some(TABLES.cards.iter().map(|card| (card.id.clone(), 1)).collect());
    let rank = 1 + rng.below(TABLES.ranks.len());
    let setup = Setup { rank, size: Size::Large, deck, ..Setup::default() };
    let mut game = Expedition::new(&setup, Seed(seed), TABLES.clone());
    for (kind, relic) in TABLES.relics.iter().enumerate() {
        if rng.percent(40) {
            game.state.relics.push((kind, relic.charges));
        }
    }
    game.state.health = 300;
    game.state.full_health = 300;
    let mut steps = Vec::new();
    for _ in 0..250 {
        let moves: Vec<_> = game.moves().into_iter().filter(|&mv| mv != Move::Leave).collect();
        let Some(&mv) = rng.pick(&moves) else { break };
        let (after, events) = game.make(mv).unwrap();
        steps.push(Step { before: game, mv, after: after.clone(), events });
        game = after;
    }
    steps
}

/// A fight against sturdy enemies of the first kinds, with only these cards.
fn fight_with(ids: &[&str], enemies: usize) -> Expedition {
    let mut action = Action { game: start(1), events: Vec::new() };
    action.game.state.deck = ids.iter().map(|id| Card::Kind(TABLES.card(id).unwrap())).collect();
    action.game.state.deck.sort();
    action.begin_fight(&(0..enemies).collect::<Vec<_>>(), Occasion::Guards);
    action.game
}

/// A fight against enemies of 100 health, each given by its name and that of its intent.
fn facing(ids: &[&str], row: &[(&str, &str)]) -> Expedition {
    let mut game = fight_with(ids, 1);
    let enemy = |(number, &(name, skill)): (usize, &(&str, &str))| {
        let kind = TABLES.enemies.iter().position(|kind| kind.name == name).unwrap();
        let skill = TABLES.enemies[kind].skills.iter().position(|it| it.name == skill);
        let new = Enemy::new(number, kind, &TABLES.enemies[kind], TABLES.rank(1));
        let intent = skill.map_or(Intent::Move, Intent::Skill);
        Enemy { health: 100, full_health: 100, intent, ..new }
    };
    fight_of(&mut game).enemies = row.iter().enumerate().map(enemy).collect();
    game
}

fn fight_of(game: &mut Expedition) -> &mut Fight {
    let Phase::Fight(fight) = &mut game.state.phase else { panic!("there is no fight") };
    fight
}

fn play(game: &Expedition, id: &str) -> Expedition {
    let card = Card::Kind(TABLES.card(id).unwrap());
    let place = game.fight().unwrap().hand.iter().position(|&held| held == card).unwrap();
    game.make(Move::Play(place)).unwrap().0
}

fn row(game: &Expedition) -> Vec<usize> {
    game.fight().unwrap().enemies.iter().map(|enemy| enemy.number).collect()
}

fn errand(text: &str) -> Errand {
    text.parse().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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
    fn a_turn_has_three_plays_and_only_a_rooms_own_fight_is_rewarded(seed: u64) {
        let (mut plays, mut is_ambush) = (0, false);
        for Step { before, mv, after, events } in random_steps(seed) {
            plays = if matches!(mv, Move::Play(_)) { plays + 1 } else { 0 };
            prop_assert!(plays <= 3);
            if before.fight().is_none() && after.fight().is_some() {
                is_ambush = before.state.rooms[after.state.at].holds == after.room().holds
                    || before.state.rooms[after.state.at].holds == Contents::Relic;
            }
            if events.contains(&Event::FightWon) {
                prop_assert_eq!(after.choices().len(), if is_ambush { 0 } else { 3 });
            }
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
    fn cards_are_conserved(seed: u64) {
        let owned = |game: &Expedition| game.state.deck.len() + game.state.consumed.len();
        for Step { before, mv, after, events } in random_steps(seed) {
            let mut paid = 0;
            let mut taken = usize::from(matches!(mv, Move::Take(_)));
            for event in events {
                match event {
                    Event::Paid(cards) => paid += cards,
                    Event::Gathered(cards) => taken += cards as usize,
                    _ => {}
                }
            }
            prop_assert_eq!(owned(&after) + paid, owned(&before) + taken);
            if let Some(Fight { draw, hand, played, discards, spent, .. }) = after.fight() {
                let mut piles = [draw, hand, played, discards, spent].map(Vec::as_slice).concat();
                piles.sort();
                prop_assert_eq!(&piles, &after.state.deck);
            }
            prop_assert!(after.load(after.save()).is_ok());
        }
    }

    #[test]
    fn every_turn_ends_even_with_every_relic(seed: u64) {
        let mut action = Action { game: start(seed), events: Vec::new() };
        action.game.state.deck = vec![Card::Kind(TABLES.card("bulwark").unwrap()); 18];
        action.game.state.relics = (0..TABLES.relics.len()).map(|kind| (kind, 0)).collect();
        action.begin_fight(&[0, 1], Occasion::Guards);
        let next = |game: &Expedition| Some(game.make(Move::Play(0)).ok()?.0);
        prop_assert!(std::iter::successors(next(&action.game), next).take(99).count() <= 18);
    }

    #[test]
    fn ending_a_turn_draws_a_new_hand(seed: u64) {
        for Step { mv, after, events, .. } in random_steps(seed) {
            if let (Move::EndTurn, Some(fight)) = (mv, after.fight()) {
                prop_assert!(events.contains(&Event::Drew(fight.hand.len())));
                prop_assert!(fight.played.is_empty() && fight.hand.len() <= after.hand_size());
            }
        }
    }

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
    fn the_preview_is_the_result(seed: u64) {
        for Step { before, mv, after, .. } in random_steps(seed) {
            let (Move::Play(place), Some(fight)) = (mv, before.fight()) else { continue };
            let left = after.fight().map_or(&[][..], |fight| &fight.enemies);
            let lost = fight.enemies.iter().map(|enemy| {
                let same = left.iter().find(|other| other.number == enemy.number);
                enemy.health - same.map_or(0, |same| same.health)
            });
            prop_assert_eq!(before.preview(place), lost.collect::<Vec<_>>());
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

    #[test]
    fn loot_pays_by_the_formula(coins in 0..20_u32, crystals in 0..20_u32) {
        let mut game = start(1);
        game.state.deck.extend(vec![Card::Loot(Loot::Coin); coins as usize]);
        game.state.deck.extend(vec![Card::Loot(Loot::Crystal); crystals as usize]);
        let pay = |worth: u32| worth + worth * ((coins + crystals) / 2) / 2;
        let haul = game.make(Move::Leave).unwrap().0.haul("test");
        prop_assert_eq!(haul.coins, pay(coins * game.rank().coin));
        prop_assert_eq!(haul.crystals, pay(crystals * game.rank().crystal));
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
fn cards_reach_the_ends_of_the_row_and_shift_it() {
    let struck =
        |id| fight_with(&[id], 3).preview(0).iter().map(|&lost| lost > 0).collect::<Vec<_>>();
    assert_eq!(struck("strike"), [true, false, false]);
    assert_eq!(struck("shoot"), [false, false, true]);
    let after = |id| row(&fight_with(&[id], 3).make(Move::Play(0)).unwrap().0);
    assert_eq!(after("hook"), [2, 0, 1]);
    assert_eq!(after("shove"), [1, 2, 0]);
}

#[test]
fn loot_does_nothing_in_a_fight() {
    let mut action = Action { game: start(1), events: Vec::new() };
    action.game.state.deck = vec![Card::Loot(Loot::Coin)];
    action.begin_fight(&[0], Occasion::Guards);
    assert_eq!(action.game.moves(), [Move::EndTurn]);
}

#[test]
fn healing_works_once_a_fight() {
    let healed = fight_with(&["bandage"], 1).make(Move::Play(0)).unwrap().0;
    assert_eq!(healed.make(Move::EndTurn).unwrap().0.moves(), [Move::EndTurn]);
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
fn a_bash_spends_block_and_some_blows_pierce_it() {
    let guarded = play(
        &facing(&["guard", "bash"], &[("Spider", "Fang"), ("Orc Warder", "Shield Wall")]),
        "guard",
    );
    assert_eq!((guarded.fight().unwrap().block, guarded.incoming()), (6, 7));
    assert_eq!(guarded.preview(0), [3 + 6, 0]);
    assert_eq!(play(&guarded, "bash").fight().unwrap().block, 0);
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
fn no_card_does_all_that_an_earlier_one_does_at_no_cost() {
    let lasting = || TABLES.cards.iter().filter(|card| !card.consumable);
    for (later, earlier) in lasting().flat_map(|later| lasting().map(move |it| (later, it))) {
        if later.rank <= earlier.rank {
            continue;
        }
        for rank in later.rank..=TABLES.ranks.len() {
            let level = TABLES.rank(rank).level_cap;
            let (new, old) = (later.effects(level), earlier.effects(level));
            let total = |effects: &[Effect], verb| {
                effects.iter().filter(|it| it.verb == verb).map(|it| it.amount).sum1::<i32>()
            };
            let covers = |effect: &Effect| total(&new, effect.verb) >= total(&old, effect.verb);
            // Each further hit meets thorns again.
            let hits = |effects: &[Effect]| effects.iter().filter(|it| it.verb.harms()).count();
            let has_a_price = new.iter().any(|effect| effect.verb.is_a_cost())
                || hits(&new) > hits(&old).max(1)
                || (later.works_once_a_fight() && !earlier.works_once_a_fight());
            assert!(
                has_a_price || !old.iter().all(covers),
                "{} replaces {}",
                later.name,
                earlier.name
            );
        }
    }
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
fn dying_or_giving_up_costs_experience_and_levels_and_going_home_does_not() {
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

#[test]
fn a_deck_holds_two_consumables() {
    let mut campaign = Campaign::new(&TABLES);
    campaign.coins = 999;
    for text in ["buy:draught", "buy:coffee", "buy:draught"] {
        campaign = campaign.run_errand(&errand(text), &TABLES).unwrap();
    }
    assert_eq!((campaign.in_deck("draught"), campaign.spares("draught")), (1, 1));
}

#[test]
fn a_choice_of_loot_shows_what_it_would_pay() {
    let mut game = start(1);
    game.state.deck.push(Card::Loot(Loot::Coin));
    game.state.phase = Phase::Reward { offers: vec![Offer::Reward(0)], boss: false };
    assert_eq!(game.choices()[0].1, "Find 2 coins. Loot pays $24 → $108.");

    game.state.rooms[0].crystals = 1;
    game.state.phase = Phase::Reward { offers: vec![Offer::Reward(0)], boss: true };
    let paid = game.make(Move::Choose(0)).unwrap().0.payout(None).brief();
    assert!(game.choices()[0].1.ends_with(&format!("→ {paid}.")));
}
