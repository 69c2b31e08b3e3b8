//! Expedition in words.

use super::help;
use super::rules::{Card, Expedition, Holds, Loot, Move, Phase, Room, Setup, describe};
use crate::engine::{Word, count, joined};
use crate::overlays::{Item, List};
use crate::play::Text;
use crate::shell::Page;

impl Text for Expedition {
    fn help(_: &Setup) -> Vec<Page> {
        help::pages()
    }

    fn look(&self) -> Vec<String> {
        let state = &self.state;
        let mut lines = vec![format!("Health {} of {}.", state.health, state.full_health)];
        match &state.phase {
            Phase::Fight(fight) => {
                lines.push(format!(
                    "Turn {}. Block {}, might {}. Ending the turn costs {}.",
                    fight.turn,
                    fight.block,
                    fight.might,
                    self.incoming()
                ));
                lines.extend(fight.enemies.iter().zip(1..).map(|(enemy, place): (_, u32)| {
                    let (skill, plan, _) = self.plan_of(enemy);
                    format!(
                        "Enemy {place}: {}, health {}. {skill}: {plan}. {}",
                        self.enemy_name(enemy),
                        enemy.health,
                        enemy.marks()
                    )
                    .trim_end()
                    .to_owned()
                }));
                lines.extend(stacks(&fight.hand).into_iter().map(|stack| match stack.card {
                    Card::Kind(_) => format!(
                        "play:{}, {}, {} in hand: {}",
                        stack.place + 1,
                        self.card_name(stack.card),
                        stack.copies,
                        self.card_text(stack.card)
                    ),
                    Card::Loot(loot) => format!("{} in hand.", count(stack.copies, loot.word())),
                }));
            }
            &Phase::Event(event) => {
                let event = &self.tables.events[event];
                lines.push(event.text.clone());
                lines.extend(event.choices.iter().zip(1..).map(
                    |((label, effects), number): (_, u32)| {
                        format!("choose:{number}, {label}: {}", describe(effects))
                    },
                ));
            }
            Phase::Exploring => {
                let (room, [now, more]) =
                    (self.room(), [None, Some(Loot::Coin)].map(|more| self.payout(more)));
                let shrinks = self
                    .steps_to_spare()
                    .map(|steps| format!(", one less in {}", count(steps as usize, "step")))
                    .unwrap_or_default();
                lines.push(format!("Hand {}{shrinks}.", self.hand_size()));
                lines.push(format!(
                "Loot {}: it pays {} coins and {} crystals, or {} and {} with one more coin. Ambush risk {}%.",
                self.loot_cards(), now.coins, now.crystals, more.coins, more.crystals, self.ambush_risk(),
            ));
                lines.extend((room.loot() > 0).then(|| {
                    format!(
                        "Here: {} and {}.",
                        count(room.coins as usize, "coin"),
                        count(room.crystals as usize, "crystal")
                    )
                }));
                let doors = self.map().into_iter().filter_map(|other| {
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
}

fn holds(room: &Room) -> &'static str {
    match room.holds {
        Holds::Boss(_) => "the boss",
        _ if !room.is_known() => "unknown",
        Holds::Enemies(_) => "enemies",
        Holds::Relic => "a relic",
        Holds::Nothing if room.loot() > 0 => "loot",
        Holds::Nothing if room.visited => "visited",
        Holds::Nothing => "empty",
    }
}

/// Equal cards, shown as one.
#[derive(Debug, Clone, Copy)]
pub struct Stack {
    pub card: Card,
    pub copies: usize,
    /// Of the first of them, in the pile.
    pub place: usize,
}

pub fn stacks(pile: &[Card]) -> Vec<Stack> {
    let mut place = 0;
    let stack = |same: &[Card]| {
        place += same.len();
        Stack { card: same[0], copies: same.len(), place: place - same.len() }
    };
    pile.chunk_by(|a, b| a == b).map(stack).collect()
}

/// The deck, a fight's piles, and the relics.
pub fn lists(game: &Expedition) -> Vec<List<Move>> {
    let list = |title: &str, pile: &[Card], castable: bool| {
        let mut sorted = pile.to_vec();
        sorted.sort();
        let items = stacks(&sorted).into_iter().map(|Stack { card, copies, place }| {
            let mv = Some(Move::Cast(place)).filter(|&mv| castable && game.check(mv).is_ok());
            Item {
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
        Item::new(format!("{} ({charges})", relic.name), relic.text())
    });
    lists.push(List::new("Relics", relics));
    lists
}

pub fn tip(game: &Expedition) -> &'static str {
    match &game.state.phase {
        Phase::Fight(fight) if fight.turn == 1 => {
            "Cards cost nothing: play them all. Block is gone after the enemies act."
        }
        Phase::Fight(_) => "Most skills need a position: drag or push an enemy to spoil its plan.",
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
