//! Expedition in words.

use super::rules::{
    Card, Contents, Enemy, Expedition, Loot, Move, Phase, Room, Skill, SkillPosition, Stack, stacks,
};
use crate::engine::{Word, count, joined};
use crate::ui::{Item, List};

/// All that the player may see.
pub fn look(game: &Expedition) -> Vec<String> {
    let state = &game.state;
    let mut lines = vec![format!("Health {} of {}.", state.health, state.full_health)];
    match &state.phase {
        Phase::Fight(fight) => {
            lines.push(format!(
                "Turn {}. {}Block {}, might {}. Ending the turn costs {}.",
                fight.turn,
                game.plays_left().map(|left| format!("Plays left {left}. ")).unwrap_or_default(),
                fight.block,
                fight.might,
                game.incoming()
            ));
            lines.extend(boss_trick(game).filter(|_| fight.boss));
            lines.extend(fight.enemies.iter().enumerate().map(|(at, it)| enemy(game, it, at)));
            lines.extend(stacks(&fight.hand).into_iter().map(|stack| match stack.card {
                Card::Kind(_) => format!(
                    "play:{}, {}, {} in hand: {}",
                    stack.place + 1,
                    game.card_name(stack.card),
                    stack.copies,
                    game.card_text(stack.card)
                ),
                Card::Loot(loot) => format!("{} in hand.", count(stack.copies, loot.word())),
            }));
        }
        Phase::Event(_) | Phase::Reward { .. } => {
            if let Phase::Event(event) = state.phase {
                lines.push(game.tables.events[event].text.clone());
            }
            let choices = game.choices().into_iter().zip(1..);
            lines.extend(
                choices
                    .map(|((label, text), at): (_, u32)| format!("choose:{at}, {label}: {text}")),
            );
        }
        Phase::Exploring => {
            let (room, [now, more]) =
                (game.room(), [None, Some(Loot::Coin)].map(|more| game.payout(more)));
            let shrinks = game
                .steps_to_spare()
                .map(|steps| format!(", one less in {}", count(steps as usize, "step")))
                .unwrap_or_default();
            lines.push(format!("Hand {}{shrinks}.", game.hand_size()));
            lines.push(format!(
                "Loot {}: it pays {} coins and {} crystals, or {} and {} with one more coin. Ambush risk {}%.",
                game.loot_cards(), now.coins, now.crystals, more.coins, more.crystals, game.ambush_risk(),
            ));
            lines.extend((room.loot() > 0).then(|| {
                format!(
                    "Here: {} and {}.",
                    count(room.coins as usize, "coin"),
                    count(room.crystals as usize, "crystal")
                )
            }));
            let doors = game.map().into_iter().filter_map(|other| {
                Some(format!("{}, {}", room.place.way_to(other.place)?, holds(&other)))
            });
            lines.push(format!(
                "You are at {}, {} from the entrance, counted east and south. Doors: {}.",
                room.place.0,
                room.place.1,
                joined(doors, "; ")
            ));
        }
        Phase::Over { .. } => {}
    }
    lines
}

fn enemy(game: &Expedition, enemy: &Enemy, place: usize) -> String {
    let (skill, plan, _) = game.describe_intent(enemy);
    let marks = Some(enemy.marks()).filter(|marks| !marks.is_empty());
    let state = game.temper(enemy).map(|temper| temper.to_string()).into_iter().chain(marks);
    let state: String = state.map(|words| format!(", {words}")).collect();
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

/// What is known of the rank's boss, where it has only one.
pub fn boss_trick(game: &Expedition) -> Option<String> {
    let [kind] = game.tables.enemy_kinds(game.state.rank, true)[..] else { return None };
    let boss = &game.tables.enemies[kind];
    (!boss.trick.is_empty()).then(|| format!("The {}. {}", boss.name, boss.trick))
}

/// The deck, a fight's piles, the relics, and what the enemies can do.
pub fn lists(game: &Expedition) -> Vec<List<Move>> {
    let list = |title: &str, pile: &[Card], castable: bool| {
        let mut sorted = pile.to_vec();
        sorted.sort();
        let items = stacks(&sorted).into_iter().map(|Stack { card, copies, place }| {
            let mv = Some(Move::Cast(place)).filter(|&mv| castable && game.check(mv).is_ok());
            Item {
                detail: String::new(),
                mv,
                ..Item::new(format!("{} ×{copies}", game.card_name(card)), game.card_text(card))
            }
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
