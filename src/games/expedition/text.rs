//! Expedition in words.

use itertools::Itertools;

use super::rules::{
    Card, Contents, Enemy, Expedition, Fight, Loot, Move, Phase, Room, Setback, Skill, SkillEffect,
    SkillPosition, Stack, Stage, Stance, stacks, usable_skills,
};
use crate::engine::{Word, count, joined, listed};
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
    let (skill, plan) = game.describe_intent(enemy);
    let state: String = marks(game, enemy).iter().map(|mark| format!(", {mark}")).collect();
    let row = game.fight().map_or(1, |fight| fight.enemies.len());
    let lines = skill_lines(game, enemy, enemy.stance(place, row));
    let skills = joined(lines.iter().map(SkillLine::text), "; ");
    let (number, name, health) = (place + 1, game.enemy_name(enemy), enemy.health);
    format!("Enemy {number}: {name}, health {health}{state}. {skill}: {plan}. ({skills})")
}

/// What is in force on an enemy, such as `defensive` and `venom 2`.
pub fn marks(game: &Expedition, enemy: &Enemy) -> Vec<String> {
    let mut marks = Vec::new();
    if enemy.stage == Stage::Enraged {
        marks.push("enraged".to_owned());
    } else if game.tables.enemies[enemy.kind].can_enrage() {
        marks.push(format!("enrages at {}", enemy.half_health()));
    }
    marks.extend(game.temper(enemy).map(|temper| temper.to_string()));
    for (name, amount) in [("block", enemy.block), ("venom", enemy.venom), ("might", enemy.might)] {
        if amount > 0 {
            marks.push(format!("{name} {amount}"));
        }
    }
    marks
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

/// What an enemy picks among in one place, or in one temper.
pub struct SkillLine {
    pub when: &'static str,
    pub skills: Vec<String>,
    /// Whether the enemy stands there now.
    pub is_here: bool,
    /// Whether it depends on something other than the enemy's place.
    pub is_situational: bool,
}

impl SkillLine {
    /// The parts of the line, which may be wrapped between any two.
    pub fn phrases(&self) -> Vec<String> {
        let first = self.skills.first().map_or("nothing", String::as_str).to_owned();
        let others = self.skills.iter().skip(1).map(|skill| format!("or {skill}"));
        [format!("{}:", self.when), first].into_iter().chain(others).collect()
    }

    fn text(&self) -> String {
        self.phrases().join(" ")
    }
}

/// A line for each place in a row of this length, and for each temper that has skills of its own.
pub fn skill_lines(game: &Expedition, enemy: &Enemy, stance: Stance) -> Vec<SkillLine> {
    let kind = &game.tables.enemies[enemy.kind];
    let brief = |skill: &Skill| skill.effect.brief(enemy.amount(skill, game.rank()));
    let last = stance.row.saturating_sub(1);
    let places = match last {
        0 => vec![("alone", 0..=0)],
        1 => vec![("front", 0..=0), ("back", 1..=1)],
        _ => vec![("front", 0..=0), ("mid", 1..=last - 1), ("back", last..=last)],
    };
    let mut lines = Vec::new();
    for (when, range) in places {
        let usable = usable_skills(kind, Stance { place: *range.start(), ..stance });
        let skills = usable.into_iter().map(|skill| brief(&kind.skills[skill])).unique().collect();
        let is_here = range.contains(&stance.place);
        lines.push(SkillLine { when, skills, is_here, is_situational: false });
    }
    for position in [SkillPosition::Alone, SkillPosition::Aggressive, SkillPosition::Defensive] {
        let suits = |skill: &&Skill| skill.position == position && skill.is_of(stance.stage);
        let skills: Vec<_> = kind.skills.iter().filter(suits).map(brief).collect();
        let when = position.word();
        if !skills.is_empty() && lines.iter().all(|line| line.when != when) {
            lines.push(SkillLine { when, skills, is_here: false, is_situational: true });
        }
    }
    lines
}

/// All that an enemy can still do in this fight.
fn all_skills(game: &Expedition, enemy: &Enemy) -> Vec<Item<Move>> {
    let name = game.enemy_name(enemy);
    let mut stages = vec![(enemy.stage, name.to_owned())];
    if enemy.stage == Stage::Calm && game.tables.enemies[enemy.kind].can_enrage() {
        stages.push((Stage::Enraged, "  once enraged".to_owned()));
    }
    let mut items = Vec::new();
    for (stage, label) in stages {
        // A row of three has every kind of place.
        let lines = skill_lines(game, enemy, Stance { place: 0, row: 3, stage });
        items.extend(lines.iter().map(|line| Item::new(label.clone(), line.text())));
    }
    items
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
        let enemies = fight.enemies.iter().flat_map(|enemy| all_skills(game, enemy));
        lists.push(List::new("Enemies", enemies));
    }
    lists
}

pub fn tip(game: &Expedition) -> &'static str {
    let is_planned = |effect| {
        let enemies = game.fight().into_iter().flat_map(|fight| &fight.enemies);
        let mut intents = enemies.filter_map(|enemy| game.intent(enemy));
        intents.any(|(skill, amount)| skill.effect == effect && amount > 0)
    };
    match &game.state.phase {
        Phase::Fight(_) if is_planned(SkillEffect::Thorns) => {
            "Each hit or dose of venom on thorns costs health. Pick another target."
        }
        Phase::Fight(_) if is_planned(SkillEffect::Aim) => {
            "An aimed blow ignores block, but misses if you play any drag or push."
        }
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

/// What a defeat has cost in the campaign, beyond the loot.
pub fn setback(game: &Expedition, setback: &Setback) -> String {
    let kinds = setback.cards.iter().filter_map(|id| game.tables.card(id));
    match listed(kinds.map(|kind| game.card_name(Card::Kind(kind)))).as_str() {
        "" => "Your experience toward the next rank is lost.".to_owned(),
        cards => format!("You lose your experience, and a level of {cards}."),
    }
}
