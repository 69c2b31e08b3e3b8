//! Spending a haul in town.

use std::cmp::Reverse;

use crate::games::expedition::rules::{Campaign, Effect, Errand, Service, Tables, Verb};

/// The deck keeps this many attack cards, because defence alone cannot win a fight.
const FEWEST_WEAPONS: u32 = 7;

/// Fills the deck with the best cards that it can afford, and then trains those it holds most of.
pub fn shop(mut campaign: Campaign, tables: &Tables) -> Campaign {
    while let Some(next) = buy(&campaign, tables) {
        campaign = next;
    }
    while let Some(next) = train(&campaign, tables) {
        campaign = next;
    }
    campaign
}

/// Each purchase fills a gap or replaces a worse card, so buying comes to an end.
fn buy(campaign: &Campaign, tables: &Tables) -> Option<Campaign> {
    let worth = |kind| worth(campaign, tables, kind);
    let weapons = held(campaign, tables).filter(|&kind| is_weapon(tables, kind));
    let weapons: u32 = weapons.map(|kind| campaign.in_deck(&tables.cards[kind].id)).sum();
    let can_spare = |&kind: &usize| weapons > FEWEST_WEAPONS || !is_weapon(tables, kind);
    let worst = held(campaign, tables).filter(can_spare).min_by_key(|&kind| worth(kind))?;
    let is_full = campaign.deck_size(tables) >= tables.numbers.largest_deck;
    let with_room =
        if is_full { run(campaign, tables, Service::Remove, worst)? } else { campaign.clone() };
    let to_beat = if is_full { worth(worst).max(worth(worst) * 3 / 2) } else { worth(worst) };
    let offers = (0..tables.cards.len()).filter(|&kind| {
        let card = &tables.cards[kind];
        let has_room = campaign.in_deck(&card.id) < tables.numbers.most_copies as u32;
        has_room && !card.consumable && worth(kind) > to_beat
    });
    let mut offers: Vec<_> = offers.collect();
    offers.sort_by_key(|&kind| Reverse(worth(kind)));
    offers.into_iter().find_map(|kind| run(&with_room, tables, Service::Buy, kind))
}

fn train(campaign: &Campaign, tables: &Tables) -> Option<Campaign> {
    let mut kinds: Vec<_> = held(campaign, tables).collect();
    kinds.sort_by_key(|&kind| {
        let card = &tables.cards[kind];
        Reverse(100 * campaign.in_deck(&card.id) as i32 * card.growth / campaign.level(&card.id))
    });
    kinds.into_iter().find_map(|kind| run(campaign, tables, Service::Train, kind))
}

fn held(campaign: &Campaign, tables: &Tables) -> impl Iterator<Item = usize> {
    (0..tables.cards.len()).filter(|&kind| campaign.in_deck(&tables.cards[kind].id) > 0)
}

fn is_weapon(tables: &Tables, kind: usize) -> bool {
    use Verb::{Bash, Far, Fumes, Near, Sweep, Venom};
    let effects = tables.cards[kind].effects(1);
    effects.iter().any(|effect| matches!(effect.verb, Near | Far | Sweep | Bash | Venom | Fumes))
}

fn run(campaign: &Campaign, tables: &Tables, service: Service, kind: usize) -> Option<Campaign> {
    campaign.run_errand(&Errand { service, card: tables.cards[kind].id.clone() }, tables).ok()
}

/// Estimates what a card is worth, in quarters of a point of damage.
fn worth(campaign: &Campaign, tables: &Tables, kind: usize) -> i32 {
    let card = &tables.cards[kind];
    let effect = |Effect { verb, amount }| match verb {
        Verb::Near | Verb::Far | Verb::Venom | Verb::Hoard => 4 * amount,
        Verb::Block | Verb::Heal => 5 * amount,
        Verb::Sweep | Verb::Fumes => 7 * amount,
        Verb::Bash => 4 * amount + 12,
        Verb::Might | Verb::Draw => 18 * amount,
        Verb::Weaken => 2 * amount,
        Verb::Rest | Verb::Scout | Verb::Fester => 6 * amount,
        Verb::Drag | Verb::Push => 6,
        Verb::Hurt | Verb::Tire => -4 * amount,
        _ => 0,
    };
    card.effects(campaign.level(&card.id)).into_iter().map(effect).sum()
}
