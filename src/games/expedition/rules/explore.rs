//! Walking the dungeon: what the player meets and wins in its rooms.

use super::combat::{Action, Occasion};
use super::effect::{Effect, Trigger, Verb, describe};
use super::event::Event;
use super::rooms::{Contents, Room, random_row};
use super::state::{Card, Expedition, Loot, Offer, Phase};
use crate::engine::{Direction, Status};

impl Expedition {
    /// The options of an event or a reward: the name of each, and what it does.
    pub fn choices(&self) -> Vec<(String, String)> {
        let tables = &self.tables;
        let row = |name: &String, effects: &[Effect]| {
            let text = describe(effects, &tables.numbers);
            (name.clone(), text + &self.change_in_pay(effects).unwrap_or_default())
        };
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

    /// What the loot pays before and after a choice that adds to it or takes from it.
    fn change_in_pay(&self, effects: &[Effect]) -> Option<String> {
        let total = |verb| -> u32 {
            effects.iter().filter(|it| it.verb == verb).map(|it| it.amount as u32).sum()
        };
        let (mut coins, mut crystals) = (self.carried(Loot::Coin), self.carried(Loot::Crystal));
        let is_with_the_boss = matches!(self.state.phase, Phase::Reward { boss: true, .. });
        if is_with_the_boss {
            // What lies in the boss's room goes home whatever is chosen.
            coins += self.room().coins;
            crystals += self.room().crystals;
        }
        let before = self.payout_of(coins, crystals, self.terms.pay);
        // A toll takes coins first.
        let toll = total(Verb::Toll);
        let crystals = crystals.checked_sub(toll.saturating_sub(coins))? + total(Verb::Crystals);
        let coins = coins.saturating_sub(toll) + total(Verb::Coins);
        let after = self.payout_of(coins, crystals, self.terms.pay);
        let lead = match total(Verb::Coins) + total(Verb::Crystals) {
            _ if is_with_the_boss || self.room().has_boss() => "Your",
            0 => "Your",
            1 => "If you pick it up, your",
            _ => "If you pick them up, your",
        };
        let change = format!(" {lead} loot pays {} → {}.", before.brief(), after.brief());
        (after != before).then_some(change)
    }
}

impl Action {
    pub fn step(&mut self, way: Direction) {
        let Some(to) = self.game.room_at(self.game.room().place.step(way)) else { return };
        let tables = self.game.tables.clone();
        let mut rng = self.game.next_rng();
        self.game.state.at = to;
        let is_revisit = std::mem::replace(&mut self.game.state.rooms[to].visited, true);
        let unmet = (0..tables.events.len()).filter(|event| !self.game.state.met.contains(event));
        // Visited rooms bring only hazards, so walking back and forth earns nothing.
        let mut events: Vec<_> =
            unmet.filter(|&event| tables.events[event].hazard == is_revisit).collect();
        if tables.numbers.has_fair_events && self.game.room().is_guarded() {
            // The room's own fight comes anyway, so a fight would be no price to pay.
            events.retain(|&event| !tables.events[event].can_start_a_fight());
        }
        let risk = if is_revisit { self.game.ambush_risk() } else { 0 };
        let involved_chance = !is_revisit || risk > 0 || !events.is_empty();
        self.events.push(Event::Stepped { way, involved_chance });
        self.tire(1);
        self.fire(Trigger::Step);
        if !is_revisit {
            self.fire(Trigger::Explore);
        }
        if rng.percent(risk) {
            self.events.push(Event::Ambushed);
            self.begin_fight(
                &random_row(&tables, self.game.state.rank, &mut rng),
                Occasion::Ambush,
            );
        } else if let Some(&event) = rng.pick(&events)
            && rng.percent(tables.numbers.events)
        {
            self.game.state.met.push(event);
            self.game.state.phase = Phase::Event(event);
            self.events.push(Event::Met(tables.events[event].name.clone()));
        } else {
            self.enter_room(false);
        }
    }

    /// With `provoked`, there is a fight even if the room holds none of its own.
    fn enter_room(&mut self, provoked: bool) {
        let state = &mut self.game.state;
        let room = &mut state.rooms[state.at];
        let holds = std::mem::replace(&mut room.holds, Contents::Nothing);
        let Room { coins, crystals, .. } = *room;
        state.phase = Phase::Exploring;
        if coins + crystals > 0 {
            self.events.push(Event::Found { coins, crystals });
        }
        match holds {
            Contents::Enemies(kinds) => return self.begin_fight(&kinds, Occasion::Guards),
            Contents::Boss(kinds) => return self.begin_fight(&kinds, Occasion::Boss),
            Contents::Relic => self.find_relic(),
            Contents::Nothing => {}
        }
        if provoked {
            let mut rng = self.game.next_rng();
            self.begin_fight(
                &random_row(&self.game.tables, self.game.state.rank, &mut rng),
                Occasion::Ambush,
            );
        }
    }

    fn find_relic(&mut self) {
        let mut rng = self.game.next_rng();
        let Expedition { tables, state, .. } = &mut self.game;
        let is_missing = |kind: &usize| state.relics.iter().all(|(owned, _)| owned != kind);
        let missing: Vec<_> = (0..tables.relics.len()).filter(is_missing).collect();
        if let Some(&kind) = rng.pick(&missing) {
            let relic = &tables.relics[kind];
            state.relics.push((kind, relic.charges));
            self.events.push(Event::FoundRelic {
                name: relic.name.clone(),
                text: relic.text(&tables.numbers),
            });
        }
    }

    pub fn take(&mut self, loot: Loot) {
        let state = &mut self.game.state;
        let room = &mut state.rooms[state.at];
        match loot {
            Loot::Coin => room.coins -= 1,
            Loot::Crystal => room.crystals -= 1,
        }
        state.deck.push(Card::Loot(loot));
        state.deck.sort();
        self.events.push(Event::Took(loot));
        self.fire(Trigger::Loot);
    }

    pub fn cast(&mut self, kind: usize) {
        let card = &self.game.tables.cards[kind];
        self.events.push(Event::Cast(card.name.clone()));
        if card.consumable {
            self.consume(kind)
        } else {
            self.game.state.cast.push(kind)
        }
        for effect in self.game.effects(kind) {
            self.apply(effect);
        }
    }

    pub fn choose(&mut self, (label, effects): &(String, Vec<Effect>)) {
        self.events.push(Event::Chose(label.clone()));
        self.apply_outside_a_fight(effects);
        self.enter_room(effects.iter().any(|effect| effect.verb == Verb::Fight));
    }

    fn apply_outside_a_fight(&mut self, effects: &[Effect]) {
        for &effect in effects {
            let state = &mut self.game.state;
            let amount = effect.amount;
            match effect.verb {
                Verb::Coins => state.rooms[state.at].coins += amount as u32,
                Verb::Crystals => state.rooms[state.at].crystals += amount as u32,
                Verb::Relic => {
                    for _ in 0..amount {
                        self.find_relic();
                    }
                }
                Verb::Vigour => {
                    state.health += amount;
                    state.full_health += amount;
                }
                Verb::Toll => {
                    // Coins sort before crystals, so the toll takes them first.
                    let first = state.deck.partition_point(|card| matches!(card, Card::Kind(_)));
                    state.deck.drain(first..first + amount as usize);
                    self.events.push(Event::Paid(amount as usize));
                }
                _ => self.apply(effect),
            }
        }
    }

    pub fn win_fight(&mut self, boss: bool, is_rewarded: bool) {
        let offers = if is_rewarded { self.draw_offers(boss) } else { Vec::new() };
        if boss && offers.is_empty() {
            self.clear_dungeon();
            return;
        }
        self.events.push(Event::FightWon);
        if offers.is_empty() {
            self.game.state.phase = Phase::Exploring;
        } else {
            self.events.push(Event::Offered);
            self.game.state.phase = Phase::Reward { offers, boss };
        }
    }

    /// Draws the rewards to choose from. After a boss, one of them is a card of the next rank.
    fn draw_offers(&mut self, boss: bool) -> Vec<Offer> {
        let mut rng = self.game.next_rng();
        let Expedition { tables, state, .. } = &self.game;
        let suits = |&kind: &usize| {
            tables.rewards[kind].boss == boss && tables.rewards[kind].ranks.contains(&state.rank)
        };
        let mut rewards: Vec<_> = (0..tables.rewards.len()).filter(suits).collect();
        rng.shuffle(&mut rewards);
        let is_prize = |&kind: &usize| {
            boss && tables.cards[kind].rank == state.rank + 1 && !tables.cards[kind].consumable
        };
        let prizes: Vec<_> = (0..tables.cards.len()).filter(is_prize).collect();
        let card = rng.pick(&prizes).copied();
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

    /// Ends the expedition in a win. If the tables give rewards, the loot in the boss's room is
    /// picked up too, since the player gets no move in which to take it.
    fn clear_dungeon(&mut self) {
        let Expedition { tables, state, .. } = &mut self.game;
        let room = &mut state.rooms[state.at];
        if tables.numbers.rewards > 0 && room.loot() > 0 {
            self.events.push(Event::Gathered(room.loot()));
            let coins = std::mem::take(&mut room.coins) as usize;
            let crystals = std::mem::take(&mut room.crystals) as usize;
            state.deck.extend(vec![Card::Loot(Loot::Coin); coins]);
            state.deck.extend(vec![Card::Loot(Loot::Crystal); crystals]);
            state.deck.sort();
        }
        self.events.push(Event::Cleared { last: state.rank == tables.ranks.len() });
        state.phase = Phase::Over { status: Status::Won, cause: None };
    }
}
