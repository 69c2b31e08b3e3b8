//! Expedition as the shell sees it.

use std::sync::Arc;

use super::campaign::{Haul, Setup, starting_deck};
use super::combat::CEILING;
use super::event::Event;
use super::map::{self, Holds};
use super::moves::{Move, Refusal};
use super::state::{Card, Expedition, Fight, Payout, Phase, State};
use super::tables::{HIGHEST_LEVEL, MOST_ENEMIES, Tables};
use crate::engine::content::{Content, Faults};
use crate::engine::rng::{Rng, Seed};
use crate::engine::rules::{Ending, Impossible, Rules, Status, Term};

impl Expedition {
    pub fn new(setup: &Setup, seed: Seed, tables: Arc<Tables>) -> Self {
        let rank = setup.rank.clamp(1, tables.ranks.len());
        let copies = setup.deck.clone().unwrap_or_else(|| starting_deck(&tables));
        let kinds = tables.cards.iter().enumerate();
        let deck = kinds.flat_map(|(kind, card)| {
            vec![
                Card::Kind(kind);
                copies.get(&card.id).map_or(0, |&copies| copies.min(99) as usize)
            ]
        });
        let health = tables.rank(setup.player_rank).health;
        let state = State {
            seed,
            rolls: 0,
            rank,
            health,
            full_health: health,
            fatigue: 0,
            rooms: map::generate(
                &tables,
                rank,
                setup.size.max(tables.rank(rank).smallest),
                &mut Rng::new(seed),
            ),
            at: 0,
            deck: deck.collect(),
            levels: tables
                .cards
                .iter()
                .map(|card| {
                    setup.levels.get(&card.id).map_or(1, |&level| level.clamp(1, HIGHEST_LEVEL))
                })
                .collect(),
            cast: Vec::new(),
            consumed: Vec::new(),
            relics: Vec::new(),
            met: Vec::new(),
            phase: Phase::Exploring,
        };
        Self { tables, state }
    }

    fn status(&self) -> Option<Status> {
        if let Phase::Over { status, .. } = self.state.phase { Some(status) } else { None }
    }

    /// Only loot that reaches town pays.
    fn brought_home(&self) -> Option<Payout> {
        matches!(self.status(), Some(Status::Won | Status::Retreated)).then(|| self.payout(None))
    }

    pub fn haul(&self, campaign: &str) -> Haul {
        let (Payout { coins, crystals, .. }, cleared) =
            (self.brought_home().unwrap_or_default(), self.status() == Some(Status::Won));
        Haul {
            campaign: campaign.to_owned(),
            coins,
            crystals,
            experience: if cleared { self.state.rank as u32 } else { 0 },
            consumed: self
                .state
                .consumed
                .iter()
                .map(|&kind| self.tables.cards[kind].id.clone())
                .collect(),
            thresholds: self
                .tables
                .ranks
                .iter()
                .rev()
                .skip(1)
                .rev()
                .map(|rank| rank.threshold)
                .collect(),
            last_dungeon: cleared && self.state.rank == self.tables.ranks.len(),
        }
    }
}

impl Rules for Expedition {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn start(setup: &Setup, seed: Seed, content: &Content) -> Result<Self, Faults> {
        Ok(Self::new(setup, seed, Arc::new(Tables::read(content)?)))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves()
    }

    fn play(&self, mv: Move) -> Result<(Self, Vec<Event>), Refusal> {
        self.make(mv)
    }

    fn outcome(&self) -> Option<Ending> {
        let Phase::Over { status, cause } = &self.state.phase else { return None };
        Some(Ending { status: *status, cause: cause.clone() })
    }

    fn tally(&self) -> Vec<Term> {
        let Some(payout @ Payout { coins, crystals, .. }) = self.brought_home() else {
            return vec![Term::new(format!("Loot cards lost: {}", self.loot_cards()), 0)];
        };
        let worth = self.tables.numbers.crystal_score;
        vec![
            Term::new(format!("Coins, after the {} for loot", payout.multiplier()), coins),
            Term::new(
                format!("Crystals: {crystals}, at {worth} each"),
                i64::from(crystals) * i64::from(worth),
            ),
        ]
    }

    fn whereabouts(&self) -> String {
        format!("health {}, loot {}", self.state.health, self.loot_cards())
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(&self, state: State) -> Result<Self, Impossible> {
        let tables = &self.tables;
        let all_below = |kinds: &[usize], count: usize| kinds.iter().all(|&kind| kind < count);
        let is_sane = |number: &i32| (0..=CEILING * 100).contains(number);
        let is_card =
            |card: &Card| !matches!(card, Card::Kind(kind) if *kind >= tables.cards.len());
        let is_band = |kinds: &[usize]| {
            (1..=MOST_ENEMIES as usize).contains(&kinds.len())
                && all_below(kinds, tables.enemies.len())
        };

        let rooms_are_sound = state.rooms.iter().all(|room| {
            room.coins.max(room.crystals) <= CEILING as u32 && !matches!(&room.holds, Holds::Enemies(kinds) | Holds::Boss(kinds) if !is_band(kinds))
        });
        let same_map = state.rooms.iter().map(|room| room.place).eq(self
            .state
            .rooms
            .iter()
            .map(|room| room.place));
        Impossible::unless(
            same_map
                && rooms_are_sound
                && state.at < state.rooms.len()
                && state.rank == self.state.rank,
            "no such dungeon exists",
        )?;
        let is_alive = (1..=state.full_health).contains(&state.health)
            || matches!(state.phase, Phase::Over { .. });
        Impossible::unless(
            is_alive && [state.health, state.full_health, state.fatigue].iter().all(is_sane),
            "health or fatigue is out of range",
        )?;
        let cards_are_sound = state.deck.is_sorted()
            && state.deck.iter().all(is_card)
            && all_below(&state.consumed, tables.cards.len());
        Impossible::unless(
            cards_are_sound && state.levels == self.state.levels,
            "no such card exists",
        )?;
        Impossible::unless(
            state.relics.iter().all(|held| held.0 < tables.relics.len()),
            "no such relic exists",
        )?;
        let fight_is_sound = |fight: &Fight| {
            let mut piles =
                [&fight.draw, &fight.hand, &fight.played, &fight.discards, &fight.spent]
                    .map(Vec::as_slice)
                    .concat();
            piles.sort();
            let numbers = fight.enemies.iter().flat_map(|enemy| {
                [enemy.health, enemy.full_health, enemy.block, enemy.might, enemy.weakness]
            });
            piles == state.deck
                && is_band(&fight.enemies.iter().map(|enemy| enemy.kind).collect::<Vec<_>>())
                && fight.enemies.iter().all(|enemy| (0..=CEILING).contains(&enemy.venom))
                && numbers
                    .chain([fight.block, fight.might, fight.hex, fight.turn])
                    .all(|number| is_sane(&number))
        };
        match &state.phase {
            Phase::Event(event) => {
                Impossible::unless(*event < tables.events.len(), "no such event exists")?
            }
            Phase::Fight(fight) => {
                Impossible::unless(fight_is_sound(fight), "no such fight could be")?
            }
            Phase::Exploring | Phase::Over { .. } => {}
        }
        Ok(Self { tables: tables.clone(), state })
    }
}
