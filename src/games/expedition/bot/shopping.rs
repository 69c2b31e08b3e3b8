//! Spending a haul in town.

use std::cmp::Reverse;

use super::style::{Build, Style};
use crate::games::expedition::rules::{Campaign, Effect, Errand, Service, Tables, Verb};

/// Enough to thin out some loot, and few enough to be all good.
const DECK_SIZE: i32 = 16;

/// A job that some of a deck's cards must do.
struct Role {
    verbs: &'static [Verb],
    cards: u32,
    /// What each of them is worth beyond its effects, in percent of a good card.
    bonus: i32,
}

const ATTACKS: &[Verb] =
    &[Verb::Near, Verb::Far, Verb::Sweep, Verb::Bash, Verb::Venom, Verb::Fumes];
const SHIFTS: &[Verb] = &[Verb::Drag, Verb::Push];

/// Makes the purchase that helps the deck most until none does, and then trains what it holds most of.
pub fn shop(mut campaign: Campaign, tables: &Tables, style: Style) -> Campaign {
    while let Some(next) = improve(&campaign, tables, style) {
        campaign = next;
    }
    while let Some(next) = train(&campaign, tables) {
        campaign = next;
    }
    campaign
}

/// Each change raises the deck's worth, so changing comes to an end.
fn improve(campaign: &Campaign, tables: &Tables, style: Style) -> Option<Campaign> {
    let add = |from: &Campaign, kind| {
        run(from, tables, Service::Add, kind).or_else(|| run(from, tables, Service::Buy, kind))
    };
    let is_wanted = |&kind: &usize| {
        let card = &tables.cards[kind];
        let has_room = campaign.in_deck(&card.id) < tables.numbers.most_copies as u32;
        has_room && !card.consumable && !(style.shuns_shifts && has_verb(tables, kind, SHIFTS))
    };
    let mut decks = Vec::new();
    for with in (0..tables.cards.len()).filter(is_wanted).filter_map(|kind| add(campaign, kind)) {
        let swaps =
            held(&with, tables).filter_map(|kind| run(&with, tables, Service::Remove, kind));
        decks.extend(swaps.collect::<Vec<_>>());
        decks.extend((with.deck_size(tables) <= DECK_SIZE).then_some(with));
    }
    let worth = |deck: &Campaign| deck_worth(deck, tables, style);
    // Small gains are not worth coins that a better card will want.
    let least = worth(campaign) + good_card(campaign) / 6;
    decks.into_iter().filter(|deck| worth(deck) > least).max_by_key(worth)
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

fn has_verb(tables: &Tables, kind: usize, verbs: &[Verb]) -> bool {
    tables.cards[kind].effects(1).iter().any(|effect| verbs.contains(&effect.verb))
}

fn run(campaign: &Campaign, tables: &Tables, service: Service, kind: usize) -> Option<Campaign> {
    campaign.run_errand(&Errand { service, card: tables.cards[kind].id.clone() }, tables).ok()
}

/// About what one of the rank's better cards is worth.
fn good_card(campaign: &Campaign) -> i32 {
    10 + 14 * campaign.rank.min(99) as i32
}

fn roles(style: Style) -> Vec<Role> {
    let role = |verbs, cards, bonus| Role { verbs, cards, bonus };
    let shifts = if style.shuns_shifts { role(SHIFTS, 99, -1000) } else { role(SHIFTS, 5, 70) };
    let own = match style.build {
        Build::Mixed => vec![role(&[Verb::Block], 4, 40)],
        Build::Block => vec![role(&[Verb::Block], 9, 150), role(&[Verb::Bash], 5, 150)],
        Build::Venom => vec![role(&[Verb::Venom, Verb::Fumes], 12, 150)],
        Build::Might => {
            vec![role(&[Verb::Might], 3, 150), role(&[Verb::Near, Verb::Far, Verb::Sweep], 12, 100)]
        }
    };
    [role(ATTACKS, 7, 100), shifts].into_iter().chain(own).collect()
}

fn deck_worth(campaign: &Campaign, tables: &Tables, style: Style) -> i32 {
    let copies = |kind: usize| campaign.in_deck(&tables.cards[kind].id).min(99);
    // Each further copy is worth a tenth less, since a hand has more use for different cards.
    let cards = held(campaign, tables).map(|kind| {
        let tenths: i32 = (0..copies(kind) as i32).map(|copy| (10 - copy).max(1)).sum();
        card_worth(campaign, tables, kind) * tenths / 10
    });
    let roles = roles(style).into_iter().map(|role| {
        let filled: u32 =
            held(campaign, tables).filter(|&it| has_verb(tables, it, role.verbs)).map(copies).sum();
        filled.min(role.cards) as i32 * role.bonus * good_card(campaign) / 100
    });
    cards.chain(roles).sum()
}

/// In quarters of a point of damage.
fn card_worth(campaign: &Campaign, tables: &Tables, kind: usize) -> i32 {
    let card = &tables.cards[kind];
    let rank = campaign.rank.min(99) as i32;
    let effect = |Effect { verb, amount }| match verb {
        Verb::Near | Verb::Far | Verb::Hoard | Verb::Block | Verb::Heal => 4 * amount,
        Verb::Venom => 6 * amount,
        Verb::Sweep => 8 * amount,
        Verb::Fumes => 12 * amount,
        Verb::Bash => 4 * amount + 3 * rank,
        Verb::Might => 14 * amount,
        Verb::Weaken => 2 * amount,
        Verb::Draw | Verb::Rest | Verb::Scout | Verb::Fester => (3 + rank) * amount,
        Verb::Hurt | Verb::Tire => -4 * amount,
        _ => 0,
    };
    card.effects(campaign.level(&card.id)).into_iter().map(effect).sum()
}
