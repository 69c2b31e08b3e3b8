//! Which moves are allowed, and what they do on the map.

use super::combat::{Occasion, Turn};
use super::effect::{Effect, Verb};
use super::event::Event;
use super::kinds::Trigger;
use super::map::{ENTRANCE, Holds, Room, random_row};
use super::moves::{Loot, Move, Refusal};
use super::state::{Card, Expedition, Phase};
use crate::engine::{Direction, Status, Word, require};

impl Expedition {
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match (&self.state.phase, mv) {
            (Phase::Over { .. }, _) => Err(Refusal::Over),
            (Phase::Fight(fight), Move::Play(place)) => {
                require(self.plays_left().is_none_or(|left| left > 0), Refusal::NoPlays)?;
                kind_at(&fight.hand, place).map(drop)
            }
            (Phase::Fight(_), Move::EndTurn) => Ok(()),
            (Phase::Fight(_), _) => Err(Refusal::Fighting),
            (&Phase::Event(event), Move::Choose(choice)) => {
                let (_, effects) =
                    self.tables.events[event].choices.get(choice).ok_or(Refusal::NotNow)?;
                let toll: i32 = effects
                    .iter()
                    .filter(|effect| effect.verb == Verb::Toll)
                    .map(|effect| effect.amount)
                    .sum();
                require(toll <= self.loot_cards() as i32, Refusal::CannotPay)
            }
            (Phase::Reward { offers, .. }, Move::Choose(choice)) => {
                require(choice < offers.len(), Refusal::NotNow)
            }
            (Phase::Event(_) | Phase::Reward { .. }, _) => Err(Refusal::Choosing),
            (Phase::Exploring, Move::Go(way)) => {
                require(self.room_at(self.room().place.step(way)).is_some(), Refusal::NoDoor)
            }
            (Phase::Exploring, Move::Take(loot @ Loot::Coin)) => {
                require(self.room().coins > 0, Refusal::NoLoot(loot))
            }
            (Phase::Exploring, Move::Take(loot @ Loot::Crystal)) => {
                require(self.room().crystals > 0, Refusal::NoLoot(loot))
            }
            (Phase::Exploring, Move::Leave) => {
                require(self.room().place == ENTRANCE, Refusal::NotAtTheEntrance)
            }
            (Phase::Exploring, Move::Cast(place)) => {
                let kind = kind_at(&self.state.deck, place)?;
                require(self.tables.cards[kind].works_between_fights(), Refusal::NeedsAFight)?;
                let copies =
                    self.state.deck.iter().filter(|&&card| card == Card::Kind(kind)).count();
                let casts = self.state.cast.iter().filter(|&&cast| cast == kind).count();
                require(casts < copies, Refusal::AlreadyCast)
            }
            (Phase::Exploring, Move::Choose(_) | Move::Play(_) | Move::EndTurn) => {
                Err(Refusal::NotNow)
            }
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let cards =
            (0..self.state.deck.len()).flat_map(|place| [Move::Play(place), Move::Cast(place)]);
        let others = [
            Move::Take(Loot::Coin),
            Move::Take(Loot::Crystal),
            Move::Choose(0),
            Move::Choose(1),
            Move::Choose(2),
            Move::Choose(3),
            Move::Leave,
            Move::EndTurn,
        ];
        let all = Direction::ALL.iter().copied().map(Move::Go).chain(cards).chain(others);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    pub fn make(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.check(mv)?;
        let mut turn = Turn { game: self.clone(), events: Vec::new() };
        match (mv, &self.state.phase) {
            (Move::Play(place), Phase::Fight(fight)) => {
                turn.play_card(place, kind_at(&fight.hand, place)?)
            }
            (Move::Choose(choice), &Phase::Event(event)) => {
                turn.choose(&self.tables.events[event].choices[choice])
            }
            (Move::Choose(choice), Phase::Reward { offers, boss }) => {
                turn.take_reward(offers[choice], *boss)
            }
            (Move::Play(_) | Move::Choose(_), _) => return Err(Refusal::NotNow),
            (Move::EndTurn, _) => turn.end_turn(),
            (Move::Go(way), _) => turn.step(way),
            (Move::Take(loot), _) => turn.take(loot),
            (Move::Cast(place), _) => turn.cast(kind_at(&self.state.deck, place)?),
            (Move::Leave, _) => {
                turn.game.state.phase = Phase::Over { status: Status::Retreated, cause: None };
                turn.events.push(Event::WentHome);
            }
        }
        Ok((turn.game, turn.events))
    }
}

fn kind_at(cards: &[Card], place: usize) -> Result<usize, Refusal> {
    match cards.get(place) {
        Some(&Card::Kind(kind)) => Ok(kind),
        Some(Card::Loot(_)) => Err(Refusal::OnlyLoot),
        None => Err(Refusal::NoCard),
    }
}

impl Turn {
    fn step(&mut self, way: Direction) {
        let Some(to) = self.game.room_at(self.game.room().place.step(way)) else { return };
        let tables = self.game.tables.clone();
        let mut rng = self.game.next_rng();
        self.game.state.at = to;
        let is_revisit = std::mem::replace(&mut self.game.state.rooms[to].visited, true);
        let unmet = (0..tables.events.len()).filter(|event| !self.game.state.met.contains(event));
        // Visited rooms bring only hazards, so walking back and forth earns nothing.
        let events: Vec<_> =
            unmet.filter(|&event| tables.events[event].hazard == is_revisit).collect();
        let risk = if is_revisit { self.game.ambush_risk() } else { 0 };
        self.events
            .push(Event::Stepped { way, chance: !is_revisit || risk > 0 || !events.is_empty() });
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
        } else if let Some(&event) =
            rng.pick(&events).filter(|_| rng.percent(tables.numbers.events))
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
        let holds = std::mem::replace(&mut room.holds, Holds::Nothing);
        let Room { coins, crystals, .. } = *room;
        state.phase = Phase::Exploring;
        self.events.extend((coins + crystals > 0).then_some(Event::Found { coins, crystals }));
        match holds {
            Holds::Enemies(kinds) => return self.begin_fight(&kinds, Occasion::Guards),
            Holds::Boss(kinds) => return self.begin_fight(&kinds, Occasion::Boss),
            Holds::Relic => self.find_relic(),
            Holds::Nothing => {}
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
        let Expedition { tables, state } = &mut self.game;
        let unheld: Vec<_> = (0..tables.relics.len())
            .filter(|kind| state.relics.iter().all(|held| held.0 != *kind))
            .collect();
        if let Some(&kind) = rng.pick(&unheld) {
            let relic = &tables.relics[kind];
            state.relics.push((kind, relic.charges));
            self.events.push(Event::FoundRelic {
                name: relic.name.clone(),
                text: relic.text(&tables.numbers),
            });
        }
    }

    fn take(&mut self, loot: Loot) {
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

    fn cast(&mut self, kind: usize) {
        let card = &self.game.tables.cards[kind];
        self.events.push(Event::Cast(card.name.clone()));
        if card.consumable {
            self.consume(kind)
        } else {
            self.game.state.cast.push(kind)
        }
        self.game.effects(kind).into_iter().for_each(|effect| self.apply(effect));
    }

    fn choose(&mut self, (label, effects): &(String, Vec<Effect>)) {
        self.events.push(Event::Chose(label.clone()));
        self.apply_outside_a_fight(effects);
        self.enter_room(effects.iter().any(|effect| effect.verb == Verb::Fight));
    }

    pub fn apply_outside_a_fight(&mut self, effects: &[Effect]) {
        for &effect in effects {
            let state = &mut self.game.state;
            let amount = effect.amount;
            match effect.verb {
                Verb::Coins => state.rooms[state.at].coins += amount as u32,
                Verb::Crystals => state.rooms[state.at].crystals += amount as u32,
                Verb::Relic => (0..amount).for_each(|_| self.find_relic()),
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
}
