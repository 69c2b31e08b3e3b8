//! Spending a haul in town.

use std::cmp::Reverse;

use super::style::{Build, Style};
use crate::games::expedition::rules::{Campaign, Effect, Errand, Service, Tables, Verb};

/// A larger deck draws loot less often, and a smaller one draws its best cards more often.
const DECK_SIZE: i32 = 14;
const ATTACKS: &[Verb] =
    &[Verb::Near, Verb::Far, Verb::Sweep, Verb::Bash, Verb::Venom, Verb::Fumes];
const SHIFTS: &[Verb] = &[Verb::Drag, Verb::Push];

/// A job that some of a deck's cards must do.
struct Role {
    verbs: &'static [Verb],
    cards: u32,
    /// What each of them is worth beyond its effects, in percent of a good card.
    bonus: i32,
}

/// Makes the best purchase until none helps the deck, and then trains its most common cards.
pub fn shop(mut campaign: Campaign, tables: &Tables, style: Style) -> Campaign {
    while let Some(next) = improve(&campaign, tables, style) {
        campaign = next;
    }
    while let Some(next) = train(&campaign, tables) {
        campaign = next;
    }
    campaign
}

/// The best single addition or swap. It must raise the deck's worth, so that shopping ends.
fn improve(campaign: &Campaign, tables: &Tables, style: Style) -> Option<Campaign> {
    let add = |from: &Campaign, kind| {
        try_errand(from, tables, Service::Add, kind)
            .or_else(|| try_errand(from, tables, Service::Buy, kind))
    };
    let is_wanted = |&kind: &usize| {
        let card = &tables.cards[kind];
        let has_room = campaign.in_deck(&card.id) < tables.numbers.most_copies as u32;
        has_room && !(style.shuns_shifts && has_verb(tables, kind, SHIFTS))
    };
    let mut decks = Vec::new();
    for kind in (0..tables.cards.len()).filter(is_wanted) {
        let Some(larger) = add(campaign, kind) else { continue };
        for old in kinds_in_deck(&larger, tables) {
            decks.extend(try_errand(&larger, tables, Service::Remove, old));
        }
        if larger.deck_size(tables) <= DECK_SIZE {
            decks.push(larger);
        }
    }
    let worth = |deck: &Campaign| deck_worth(deck, tables, style);
    // Skip small gains, to save the coins for a better card.
    let least = worth(campaign) + good_card_worth(campaign) / 6;
    decks.into_iter().filter(|deck| worth(deck) > least).max_by_key(worth)
}

fn train(campaign: &Campaign, tables: &Tables) -> Option<Campaign> {
    let mut kinds: Vec<_> = kinds_in_deck(campaign, tables).collect();
    kinds.sort_by_key(|&kind| {
        let card = &tables.cards[kind];
        Reverse(100 * campaign.in_deck(&card.id) as i32 * card.growth / campaign.level(&card.id))
    });
    kinds.into_iter().find_map(|kind| try_errand(campaign, tables, Service::Train, kind))
}

fn kinds_in_deck(campaign: &Campaign, tables: &Tables) -> impl Iterator<Item = usize> {
    (0..tables.cards.len()).filter(|&kind| campaign.in_deck(&tables.cards[kind].id) > 0)
}

fn has_verb(tables: &Tables, kind: usize, verbs: &[Verb]) -> bool {
    tables.cards[kind].effects(1).iter().any(|effect| verbs.contains(&effect.verb))
}

fn try_errand(
    campaign: &Campaign,
    tables: &Tables,
    service: Service,
    kind: usize,
) -> Option<Campaign> {
    campaign.run_errand(&Errand { service, card: tables.cards[kind].id.clone() }, tables).ok()
}

/// About what one of the rank's better cards is worth.
fn good_card_worth(campaign: &Campaign) -> i32 {
    16 + 8 * campaign.rank.min(99) as i32
}

fn roles(style: Style, rank: usize) -> Vec<Role> {
    let role = |verbs, cards, bonus| Role { verbs, cards, bonus };
    let shifts = if style.shuns_shifts {
        role(SHIFTS, 99, -1000)
    } else {
        role(SHIFTS, 3 + rank.min(6) as u32 / 2, 100)
    };
    let own = match style.build {
        Build::Mixed => vec![role(&[Verb::Block], 4, 40)],
        Build::Block => vec![role(&[Verb::Block], 6, 100), role(&[Verb::Bash], 3, 100)],
        Build::Venom => {
            vec![role(&[Verb::Venom, Verb::Fumes], 7, 100), role(&[Verb::Block], 3, 40)]
        }
        Build::Might => {
            vec![role(&[Verb::Might], 3, 150), role(&[Verb::Block], 2, 40)]
        }
    };
    let cures = [role(&[Verb::Rest], 3, 120), role(&[Verb::Heal], 2, 100)];
    [role(ATTACKS, 7, 100), shifts].into_iter().chain(cures).chain(own).collect()
}

fn deck_worth(campaign: &Campaign, tables: &Tables, style: Style) -> i32 {
    let copies = |kind: usize| campaign.in_deck(&tables.cards[kind].id).min(99);
    // Each further copy is worth a tenth less, since a hand has more use for different cards.
    let cards = kinds_in_deck(campaign, tables).map(|kind| {
        let tenths: i32 = (0..copies(kind) as i32).map(|copy| (10 - copy).max(1)).sum();
        card_worth(campaign, tables, kind) * tenths / 10
    });
    let roles = roles(style, campaign.rank).into_iter().map(|role| {
        let filled: u32 = kinds_in_deck(campaign, tables)
            .filter(|&it| has_verb(tables, it, role.verbs))
            .map(copies)
            .sum();
        filled.min(role.cards) as i32 * role.bonus * good_card_worth(campaign) / 100
    });
    cards.chain(roles).sum()
}

/// What one copy of a card is worth, in quarters of a point of damage.
fn card_worth(campaign: &Campaign, tables: &Tables, kind: usize) -> i32 {
    let card = &tables.cards[kind];
    let rank = campaign.rank.min(99) as i32;
    let effect = |Effect { verb, amount }| match verb {
        Verb::Near | Verb::Far | Verb::Hoard | Verb::Block | Verb::Heal => 4 * amount,
        Verb::Venom => 7 * amount,
        Verb::Sweep => 6 * amount,
        Verb::Fumes => 12 * amount,
        Verb::Bash => 4 * amount + 3 * rank,
        Verb::Might => 9 * amount,
        Verb::Weaken => 2 * amount,
        Verb::Draw | Verb::Rest | Verb::Scout | Verb::Fester => (3 + rank) * amount,
        Verb::Hurt => -6 * amount,
        Verb::Tire => -2 * good_card_worth(campaign) * amount,
        _ => 0,
    };
    // Training is cheap beside buying, so a card is judged by what it can become.
    let worth: i32 =
        card.effects(tables.rank(campaign.rank).level_cap).into_iter().map(effect).sum();
    if card.consumable { worth / 2 } else { worth }
}
