//! Expedition in words.

use crate::app::boards::expedition::stacks;
use crate::app::screens::town::Town;
use crate::engine::text::{Word, count, joined};
use crate::games::expedition::rules::{
    Campaign, Card, Expedition, Holds, Loot, Phase, Room, describe,
};

pub const TOWN_HELP: &str =
    "In town, type look, go RANK SIZE, or buy, train, add or remove and a card.";

pub fn look(game: &Expedition) -> Vec<String> {
    let state = &game.state;
    let mut lines = vec![format!("Health {} of {}.", state.health, state.full_health)];
    match &state.phase {
        Phase::Fight(fight) => {
            lines.push(format!(
                "Turn {}. Block {}, might {}. Ending the turn costs {}.",
                fight.turn,
                fight.block,
                fight.might,
                game.incoming()
            ));
            lines.extend(fight.enemies.iter().zip(1..).map(|(enemy, place): (_, u32)| {
                let (skill, plan, _) = game.plan_of(enemy);
                format!(
                    "Enemy {place}: {}, health {}. {skill}: {plan}. {}",
                    game.enemy_name(enemy),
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
                    game.card_name(stack.card),
                    stack.copies,
                    game.card_text(stack.card)
                ),
                Card::Loot(loot) => format!("{} in hand.", count(stack.copies, loot.word())),
            }));
        }
        &Phase::Event(event) => {
            let event = &game.tables.events[event];
            lines.push(event.text.clone());
            lines.extend(event.choices.iter().zip(1..).map(
                |((label, effects), number): (_, u32)| {
                    format!("choose:{number}, {label}: {}", describe(effects))
                },
            ));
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

pub fn purse(town: &Town, campaign: &Campaign) -> String {
    let deck = joined(
        campaign
            .deck
            .iter()
            .map(|(id, copies)| format!("{copies} {id} (level {})", campaign.level(id))),
        ", ",
    );
    format!(
        "{}. {} coins, {} crystals. Deck: {deck}.",
        campaign.standing(&town.tables),
        campaign.coins,
        campaign.crystals
    )
}

pub fn town(town: &Town, campaign: &Campaign) -> Vec<String> {
    let open = town
        .dungeons()
        .into_iter()
        .filter(|&(rank, size)| campaign.set_out(&town.name, rank, size, &town.tables).is_ok());
    let mut lines = vec![
        purse(town, campaign),
        format!(
            "Dungeons: {}.",
            joined(open.map(|(rank, size)| format!("go {rank} {size}")), ", ")
        ),
    ];
    let on_sale = town.tables.cards.iter().filter(|card| card.rank <= campaign.rank);
    lines.extend(on_sale.map(|card| {
        format!("{}, {} coins: {}", card.id, card.price, card.text(campaign.level(&card.id)))
    }));
    lines
}
