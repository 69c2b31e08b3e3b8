//! Expedition in words.

use super::rules::{
    Card, Contents, Enemy, Expedition, Fight, Loot, Move, Phase, Room, Skill, SkillPosition, Stack,
    stacks,
};
use crate::engine::{Word, count, joined};
use crate::ui::{Item, List};

/// All that the player may see.
pub fn look(game: &Expedition) -> Vec<String> {
    let state = &game.state;
    let mut lines = vec![format!("Health {} of {}.", state.health, state.full_health)];
    match &state.phase {
        Phase::Fight(fight) => lines.extend(fight_lines(game, fight)),
        Phase::Event(event) => {
            lines.push(game.tables.events[*event].text.clone());
            lines.extend(choice_lines(game));
        }
        Phase::Reward { .. } => lines.extend(choice_lines(game)),
        Phase::Exploring => lines.extend(room_lines(game)),
        Phase::Over { .. } => {}
    }
    lines
}

fn fight_lines(game: &Expedition, fight: &Fight) -> Vec<String> {
    let plays = game.plays_left().map(|left| format!("Plays left {left}. ")).unwrap_or_default();
    let mut lines = vec![format!(
        "Turn {}. {plays}Block {}, might {}. Ending the turn costs {}.",
        fight.turn,
        fight.block,
        fight.might,
        game.incoming()
    )];
    if fight.boss {
        lines.extend(boss_trick(game));
    }
    lines.extend(fight.enemies.iter().enumerate().map(|(at, it)| enemy(game, it, at)));
    for Stack { card, copies, place } in stacks(&fight.hand) {
        lines.push(match card {
            Card::Kind(_) => {
                let (name, text) = (game.card_name(card), game.card_text(card));
                format!("play:{}, {name}, {copies} in hand: {text}", place + 1)
            }
            Card::Loot(loot) => format!("{} in hand.", count(copies, loot.word())),
        });
    }
    lines
}

fn choice_lines(game: &Expedition) -> Vec<String> {
    let choices = (1..).zip(game.choices());
    choices.map(|(at, (label, text))| format!("choose:{at}, {label}: {text}")).collect()
}

fn room_lines(game: &Expedition) -> Vec<String> {
    let shrinks = match game.steps_to_spare() {
        Some(steps) => format!(", one less in {}", count(steps as usize, "step")),
        None => String::new(),
    };
    let mut lines = vec![format!("Hand {}{shrinks}.", game.hand_size())];
    let (now, more) = (game.payout(None), game.payout(Some(Loot::Coin)));
    lines.push(format!(
        "Loot {}: it pays {} coins and {} crystals, or {} and {} with one more coin. Ambush risk {}%.",
        game.loot_cards(), now.coins, now.crystals, more.coins, more.crystals, game.ambush_risk(),
    ));
    let room = game.room();
    if room.loot() > 0 {
        let coins = count(room.coins as usize, "coin");
        let crystals = count(room.crystals as usize, "crystal");
        lines.push(format!("Here: {coins} and {crystals}."));
    }
    let doors = game.map().into_iter().filter_map(|other| {
        Some(format!("{}, {}", room.place.way_to(other.place)?, holds(&other)))
    });
    lines.push(format!(
        "You are at {}, {} from the entrance, counted east and south. Doors: {}.",
        room.place.0,
        room.place.1,
        joined(doors, "; ")
    ));
    lines
}

fn enemy(game: &Expedition, enemy: &Enemy, place: usize) -> String {
    let (skill, plan, _) = game.describe_intent(enemy);
    let mut state = String::new();
    if let Some(temper) = game.temper(enemy) {
        state += &format!(", {temper}");
    }
    let marks = enemy.marks();
    if !marks.is_empty() {
        state += &format!(", {marks}");
    }
    let skills = joined(skills_by_place(game, enemy, place).into_iter().map(|it| it.text), "; ");
    let (number, name, health) = (place + 1, game.enemy_name(enemy), enemy.health);
    format!("Enemy {number}: {name}, health {health}{state}. {skill}: {plan}. ({skills})")
}

fn holds(room: &Room) -> &'static str {
    match room.holds {
        Contents::Boss(_) => "the boss",
        _ if !room.is_known() => "unknown",
        Contents::Enemies(_) => "enemies",
        Contents::Relic => "a relic",
        Contents::Nothing if room.loot() > 0 => "loot",
        Contents::Nothing if room.visited => "visited",
        Contents::Nothing => "empty",
    }
}

/// What an enemy does from one place, or in one temper.
pub struct SkillLine {
    pub text: String,
    /// Whether the enemy stands there now.
    pub is_here: bool,
    /// Whether it depends on something other than the enemy's place.
    pub is_situational: bool,
}

pub fn skills_by_place(game: &Expedition, enemy: &Enemy, place: usize) -> Vec<SkillLine> {
    let row = game.fight().map_or(1, |fight| fight.enemies.len());
    let line = |skill: &Skill| {
        let (when, is_situational) = match skill.position {
            SkillPosition::Aggressive => ("aggressive".to_owned(), true),
            SkillPosition::Defensive => ("defensive".to_owned(), true),
            SkillPosition::Alone => ("alone".to_owned(), true),
            position => (position.to_string(), false),
        };
        let plan = skill.effect.plan(enemy.amount(skill, game.rank())).replace(" for ", " ");
        let is_here = skill.position.includes(place, row);
        SkillLine { text: format!("{when}: {plan}"), is_here, is_situational }
    };
    game.tables.enemies[enemy.kind].skills.iter().map(line).collect()
}

/// The trick of the rank's boss. A rank with several possible bosses gives none away.
pub fn boss_trick(game: &Expedition) -> Option<String> {
    let [kind] = game.tables.enemy_kinds(game.state.rank, true)[..] else { return None };
    let boss = &game.tables.enemies[kind];
    if boss.trick.is_empty() { None } else { Some(format!("The {}. {}", boss.name, boss.trick)) }
}

/// The deck, a fight's piles, the relics, and what the enemies can do.
pub fn lists(game: &Expedition) -> Vec<List<Move>> {
    let list = |title: &str, pile: &[Card], castable: bool| {
        let mut sorted = pile.to_vec();
        sorted.sort();
        let items = stacks(&sorted).into_iter().map(|Stack { card, copies, place }| {
            let mut item =
                Item::new(format!("{} ×{copies}", game.card_name(card)), game.card_text(card));
            if castable && game.check(Move::Cast(place)).is_ok() {
                item.mv = Some(Move::Cast(place));
            }
            item
        });
        List::new(format!("{title} {}", pile.len()), items)
    };
    let mut lists = vec![list("Deck", &game.state.deck, true)];
    if let Some(fight) = game.fight() {
        lists.push(list("Draw pile", &fight.draw, false));
        lists.push(list("Discards", &fight.discards, false));
        lists.push(list("Played", &[fight.played.as_slice(), &fight.spent].concat(), false));
    }
    let relics = game.state.relics.iter().map(|&(kind, charges)| {
        let relic = &game.tables.relics[kind];
        Item::new(format!("{} ({charges})", relic.name), relic.text(&game.tables.numbers))
    });
    lists.push(List::new("Relics", relics));
    if let Some(fight) = game.fight() {
        let enemies = fight.enemies.iter().enumerate().flat_map(|(place, enemy)| {
            let name = game.enemy_name(enemy);
            skills_by_place(game, enemy, place)
                .into_iter()
                .map(move |skill| Item::new(name, skill.text))
        });
        lists.push(List::new("Enemies", enemies));
    }
    lists
}

pub fn tip(game: &Expedition) -> &'static str {
    match &game.state.phase {
        Phase::Fight(fight) if fight.turn == 1 => {
            "The front is on the left. Drag or push an enemy out of its place."
        }
        Phase::Fight(_) => "Slay first, then move: the others close ranks and may think again.",
        Phase::Reward { .. } => "Each room's own fight pays like this. A later ambush does not.",
        Phase::Event(_) => "Every event comes only once in a dungeon.",
        _ if game.room().loot() > 0 => {
            "More loot pays more for each piece, but is dead weight in a fight."
        }
        _ if game.state.fatigue == 0 => {
            "Find the boss and beat it. Every third step costs a card from your hand."
        }
        _ => "Between fights, you can cast Bandage or Spyglass from the deck list.",
    }
}
