//! Expedition in words.

use itertools::Itertools;

use super::rules::{
    Card, Contents, Enemy, Event, Expedition, Fight, Loot, Move, Payout, Phase, Room, Setback,
    Setup, Skill, SkillEffect, SkillPosition, Stack, Stage, Stance, Tables, Terms, Trigger,
    campaign_paid_by, stacks, usable_skills,
};
use crate::engine::{Header, Run, Word, count, joined, listed};
use crate::ui::{Item, List, Session};

/// All that the player may see.
pub fn look(game: &Expedition) -> Vec<String> {
    let state = &game.state;
    let mut lines = vec![format!("Health {} of {}.", state.health, state.full_health)];
    match &state.phase {
        Phase::Fight(fight) => lines.extend(fight_lines(game, fight)),
        Phase::Event(event) => {
            lines.push(scene(game, *event));
            lines.extend(choice_lines(game));
        }
        Phase::Reward { .. } => lines.extend(choice_lines(game)),
        Phase::Exploring => lines.extend(room_lines(game)),
        Phase::Over { .. } => {}
    }
    lines
}

fn fight_lines(game: &Expedition, fight: &Fight) -> Vec<String> {
    let plays = match game.plays_left() {
        Some(left) => format!("{} left, ", count(left.max(0) as usize, "play")),
        None => String::new(),
    };
    let mut lines = vec![format!(
        "Turn {}. You have {plays}{} block and {} might. Ending the turn costs {} health.",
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

/// An event's words, with a warning if a fight follows whatever is chosen.
pub fn scene(game: &Expedition, event: usize) -> String {
    let warning = match game.room().holds {
        Contents::Boss(_) => " Whichever you choose, you then face the boss.",
        Contents::Enemies(_) => " Whichever you choose, a fight waits in this room.",
        Contents::Nothing | Contents::Relic => "",
    };
    format!("{}{warning}", game.tables.events[event].text)
}

fn choice_lines(game: &Expedition) -> Vec<String> {
    let choices = (1..).zip(game.choices());
    choices.map(|(at, (label, text))| format!("choose:{at}, {label}: {text}")).collect()
}

fn room_lines(game: &Expedition) -> Vec<String> {
    let shrinks = match game.steps_to_spare() {
        Some(steps) => format!(", and one fewer after {}", count(steps as usize, "more step")),
        None => String::new(),
    };
    let mut lines = vec![format!("You draw {} a turn{shrinks}.", count(game.hand_size(), "card"))];
    let (now, more) = (game.payout(None), game.payout(Some(Loot::Coin)));
    lines.push(match game.loot_cards() as usize {
        0 => format!("You carry no loot. One coin would pay {}.", pay(more)),
        cards => format!(
            "You carry {}, for a pay of {}, or {} with one more coin. The risk of an ambush is {}%.",
            count(cards, "loot card"),
            pay(now),
            pay(more),
            game.ambush_risk(),
        ),
    });
    if game.payout_on_leaving().brief() != now.brief() {
        let less = pay(game.payout_on_leaving());
        lines.push(format!("If you leave without beating the boss, the pay is only {less}."));
    }
    if let Some(levels) = levels_lost_by_leaving(game) {
        lines.push(format!("Leaving without beating the boss costs {levels}."));
    }
    let room = game.room();
    if room.loot() > 0 {
        let lying = Event::Found { coins: room.coins, crystals: room.crystals };
        lines.push(lying.to_string());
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
    lines.extend(scouted_rooms(game));
    lines
}

/// What scouting has shown beyond this room's doors, of the rooms not yet visited.
fn scouted_rooms(game: &Expedition) -> Option<String> {
    let mut rooms = game.map();
    let distance = |room: &Room| room.place.distance(game.room().place);
    rooms.retain(|room| room.scouted && !room.visited && distance(room) > 1);
    rooms.sort_by_key(distance);
    let told =
        rooms.iter().map(|room| format!("at {}, {}, {}", room.place.0, room.place.1, holds(room)));
    (!rooms.is_empty()).then(|| format!("Rooms scouted further off: {}.", joined(told, "; ")))
}

fn pay(payout: Payout) -> String {
    match payout.crystals as usize {
        0 => format!("${}", payout.coins),
        crystals => format!("${} and {}", payout.coins, count(crystals, "crystal")),
    }
}

fn enemy(game: &Expedition, enemy: &Enemy, place: usize) -> String {
    let (skill, plan) = game.describe_intent(enemy);
    let state: String = marks(game, enemy).iter().map(|mark| format!(", {mark}")).collect();
    let row = game.fight().map_or(1, |fight| fight.enemies.len());
    let lines = skill_lines(game, enemy, enemy.stance(place, row));
    let skills = joined(lines.iter().map(SkillLine::text), "; ");
    let (number, name, health) = (place + 1, game.enemy_name(enemy), enemy.health);
    format!(
        "Enemy {number}: {name}, health {health}{state}. {skill}: {plan}. Skills by place: {skills}."
    )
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
        let when = format!("{}:", self.when);
        let first = self.skills.first().map_or("nothing", String::as_str).to_owned();
        let others = self.skills.iter().skip(1).map(|skill| format!("or {skill}"));
        when.split(' ').map(str::to_owned).chain([first]).chain(others).collect()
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
    for (position, when) in [
        (SkillPosition::Alone, "alone"),
        (SkillPosition::Aggressive, "if you are weak"),
        (SkillPosition::Defensive, "if it is weak"),
    ] {
        let suits = |skill: &&Skill| skill.position == position && skill.is_of(stance.stage);
        let skills: Vec<_> = kind.skills.iter().filter(suits).map(brief).collect();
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
        let text = relic.text(&game.tables.numbers);
        // Between fights, a relic that works in them has all its charges to come.
        let is_counting = game.fight().is_some() || !relic.trigger.is_in_a_fight();
        let label = if is_counting && relic.trigger != Trigger::Fight {
            format!("{}, {} left", relic.name, count(charges.max(0) as usize, "use"))
        } else {
            relic.name.clone()
        };
        Item::new(label, text)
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
            if game.tables.numbers.thorns_strike > 0 {
                "Each hit on thorns costs you health, but if you never hit, they hit you."
            } else {
                "Each time that you hit or poison an enemy with thorns, you lose health."
            }
        }
        Phase::Fight(_) if is_planned(SkillEffect::Aim) => {
            "An aimed blow ignores block, but misses if you play any drag or push."
        }
        Phase::Fight(fight) if fight.enemies.len() == 1 => {
            "An enemy that is alone has the skills of both the front and the back."
        }
        Phase::Fight(fight) if fight.turn == 1 => {
            "The front is on the left. Drag or push an enemy out of its place."
        }
        Phase::Fight(_) => "When an enemy falls, the others move up and may change their plans.",
        Phase::Reward { .. } => {
            "Beating the guards of a room earns a reward. An ambush earns none."
        }
        Phase::Event(_) => "Every event comes only once in a dungeon.",
        _ if game.room().loot() > 0 => {
            "The more loot you carry, the more each card pays, but it clogs your hand."
        }
        _ if game.state.fatigue == 0 => {
            "Find the boss and beat it. Every third step costs a card from your hand."
        }
        _ => "On the map, you can cast cards that heal or scout from the deck list.",
    }
}

/// What a defeat or a retreat has cost a campaign, beyond the loot.
pub struct Loss {
    /// A few words, to stand under the score.
    pub label: String,
    pub sentence: String,
}

/// `None` if the campaign had nothing for the setback to take.
pub fn loss(game: &Expedition, setup: &Setup, setback: &Setback) -> Option<Loss> {
    let kinds: Vec<_> = setback.cards.iter().filter_map(|id| game.tables.card(id)).collect();
    let levels = count(kinds.len(), "card level");
    let loses_experience = setup.has_experience && !setback.is_retreat;
    let (label, sentence) = match (loses_experience, a_level_of(game, &kinds)) {
        (false, None) => return None,
        (false, Some(cards)) => (format!("{levels} lost"), format!("You lose {cards}.")),
        (true, None) => (
            "Experience lost".to_owned(),
            "Your experience toward the next rank is lost.".to_owned(),
        ),
        (true, Some(cards)) => (
            format!("Experience and {levels} lost"),
            format!("You lose your experience, and {cards}."),
        ),
    };
    Some(Loss { label, sentence })
}

/// Such as `a level of Strike and Hook`, or `None` for no cards.
fn a_level_of(game: &Expedition, kinds: &[usize]) -> Option<String> {
    let names = kinds.iter().map(|&kind| game.card_name(Card::Kind(kind)));
    (!kinds.is_empty()).then(|| format!("a level of {}", listed(names)))
}

fn levels_lost_by_leaving(game: &Expedition) -> Option<String> {
    a_level_of(game, &game.lowered_by_leaving())
}

/// What a dungeon gives and what it may cost, for the player who is about to choose it.
pub fn offer(tables: &Tables, rank: usize, player_rank: usize) -> String {
    let Terms { experience, pay, retreat_pay } = tables.numbers.terms(rank, player_rank);
    let mut text = if pay < 100 || experience < rank as u32 {
        let experience = if experience == 0 { "no".to_owned() } else { experience.to_string() };
        format!(
            "It is below your rank, so its boss gives {experience} experience and its loot pays {pay}%."
        )
    } else {
        format!("Beat its boss for {experience} experience.")
    };
    let cut = (retreat_pay < pay).then(|| format!("cuts the loot's pay to {retreat_pay}%"));
    let levels = best_trained(tables.numbers.retreat_levels).map(|it| format!("costs {it}"));
    let leaving = listed(cut.into_iter().chain(levels));
    if !leaving.is_empty() {
        text += &format!(" Leaving before that {leaving}.");
    }
    match best_trained(tables.numbers.defeat) {
        Some(levels) => format!("{text} A defeat costs the loot, your experience and {levels}."),
        None => format!("{text} A defeat costs only the loot."),
    }
}

/// The levels that so many kinds of card would lose, if any.
fn best_trained(kinds: i32) -> Option<String> {
    match kinds {
        0 => None,
        1 => Some("a level of your best-trained card".to_owned()),
        kinds => Some(format!("a level of your {kinds} best-trained cards")),
    }
}

/// What the player gives up and keeps by going home without beating the boss.
pub fn cost_of_leaving(run: &Run<Expedition>) -> String {
    let game = run.game();
    let (full, less) = (game.payout(None).brief(), game.payout_on_leaving().brief());
    let loot = if full == less {
        String::new()
    } else {
        let percent = game.tables.numbers.retreat_pay;
        format!(", and your loot's pay is cut to {percent}%: {full} → {less}")
    };
    let is_in_a_campaign = campaign_paid_by(run.setup(), run.practice()).is_some();
    let levels = match levels_lost_by_leaving(game) {
        Some(levels) if is_in_a_campaign => format!(" You lose {levels}."),
        _ => String::new(),
    };
    format!("Without the boss you earn no experience{loot}.{levels} Leaving is not a defeat.")
}

/// A sentence on what abandoning a saved run would cost its campaign, if it pays into one.
pub fn cost_of_abandoning(setup: &Setup, header: &Header, session: &Session) -> Option<String> {
    campaign_paid_by(setup, header.practice)?;
    // Only the hash of the run's own tables is at hand, so they are known if they are today's.
    let content = session.content(Tables::built_in_content());
    let known = Tables::read(&content).ok().filter(|_| header.content == content.hash());
    let Some(Tables { numbers, .. }) = known else {
        let vague =
            "You would lose its loot. The rules that it began with decide whether you lose more.";
        return Some(vague.to_owned());
    };
    let experience = if setup.has_experience { "your experience and " } else { "" };
    let mut text = match best_trained(numbers.defeat) {
        Some(levels) => format!(
            "You would lose its loot and, unless you stand at the exit, {experience}{levels}."
        ),
        None => "You would lose its loot.".to_owned(),
    };
    if let Some(levels) = best_trained(numbers.retreat_levels) {
        text += &format!(" If you have walked back to the exit, you lose {levels}.");
    }
    Some(text)
}
