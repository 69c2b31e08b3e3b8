//! What follows a fight that is won.

use super::combat::Turn;
use super::effect::{Effect, describe};
use super::event::Event;
use super::moves::Loot;
use super::state::{Card, Expedition, Offer, Phase};
use crate::engine::Status;

impl Expedition {
    /// The options of an event or a reward: the name of each, and what it does.
    pub fn choices(&self) -> Vec<(String, String)> {
        let tables = &self.tables;
        let row =
            |name: &String, effects: &[Effect]| (name.clone(), describe(effects, &tables.numbers));
        let offer = |offer: &Offer| match *offer {
            Offer::Reward(kind) => row(&tables.rewards[kind].name, &tables.rewards[kind].effects),
            Offer::Card(kind) => {
                let card = Card::Kind(kind);
                (format!("The card {}, to keep", self.card_name(card)), self.card_text(card))
            }
        };
        match &self.state.phase {
            &Phase::Event(event) => tables.events[event]
                .choices
                .iter()
                .map(|(name, effects)| row(name, effects))
                .collect(),
            Phase::Reward { offers, .. } => offers.iter().map(offer).collect(),
            Phase::Exploring | Phase::Fight(_) | Phase::Over { .. } => Vec::new(),
        }
    }
}

impl Turn {
    pub fn win_fight(&mut self, boss: bool, is_rewarded: bool) {
        let offers = if is_rewarded { self.draw_offers(boss) } else { Vec::new() };
        if boss && offers.is_empty() {
            return self.clear_dungeon();
        }
        self.events.push(Event::FightWon);
        self.events.extend((!offers.is_empty()).then_some(Event::Offered));
        self.game.state.phase =
            if offers.is_empty() { Phase::Exploring } else { Phase::Reward { offers, boss } };
    }

    /// One of a boss's is a card of the next rank.
    fn draw_offers(&mut self, boss: bool) -> Vec<Offer> {
        let mut rng = self.game.next_rng();
        let Expedition { tables, state } = &self.game;
        let suits = |&kind: &usize| {
            tables.rewards[kind].boss == boss && tables.rewards[kind].ranks.contains(&state.rank)
        };
        let mut rewards: Vec<_> = (0..tables.rewards.len()).filter(suits).collect();
        rng.shuffle(&mut rewards);
        let is_prize = |&kind: &usize| {
            boss && tables.cards[kind].rank == state.rank + 1 && !tables.cards[kind].consumable
        };
        let card = rng.pick(&(0..tables.cards.len()).filter(is_prize).collect::<Vec<_>>()).copied();
        rewards.truncate(tables.numbers.rewards as usize - usize::from(card.is_some()));
        rewards.sort_unstable();
        rewards.into_iter().map(Offer::Reward).chain(card.map(Offer::Card)).collect()
    }

    pub fn take_reward(&mut self, offer: Offer, boss: bool) {
        let tables = self.game.tables.clone();
        self.game.state.phase = Phase::Exploring;
        match offer {
            Offer::Reward(kind) => {
                self.events.push(Event::Chose(tables.rewards[kind].name.clone()));
                self.apply_outside_a_fight(&tables.rewards[kind].effects);
            }
            Offer::Card(kind) => {
                self.events.push(Event::WonCard(tables.cards[kind].name.clone()));
                self.game.state.won.push(kind);
            }
        }
        let room = self.game.room();
        if boss {
            self.clear_dungeon();
        } else if room.loot() > 0 {
            self.events.push(Event::Found { coins: room.coins, crystals: room.crystals });
        }
    }

    /// Where there are rewards, what lies in the boss's room goes home too.
    fn clear_dungeon(&mut self) {
        let Expedition { tables, state } = &mut self.game;
        let room = &mut state.rooms[state.at];
        if tables.numbers.rewards > 0 && room.loot() > 0 {
            self.events.push(Event::Gathered(room.loot()));
            for (loot, lying) in
                [(Loot::Coin, &mut room.coins), (Loot::Crystal, &mut room.crystals)]
            {
                state.deck.extend(vec![Card::Loot(loot); std::mem::take(lying) as usize]);
            }
            state.deck.sort();
        }
        self.events.push(Event::Cleared { last: state.rank == tables.ranks.len() });
        state.phase = Phase::Over { status: Status::Won, cause: None };
    }
}
