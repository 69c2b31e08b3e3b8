//! Expedition's implementation of [`Rules`], and the checks on a loaded state.

use std::sync::Arc;

use super::campaign::{Haul, Setup};
use super::combat::LARGEST_NUMBER;
use super::event::Event;
use super::moves::{Move, Refusal};
use super::rooms::{Contents, Room};
use super::state::{Card, Expedition, Fight, Loot, Offer, Payout, Phase, State};
use super::tables::{MOST_ENEMIES, Tables};
use crate::engine::{
    Content, Ending, Faults, Game, Impossible, Practice, Rules, Run, Seed, Term, count,
};

impl Rules for Expedition {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Saved = State;

    fn game(_: &Setup) -> Game {
        Game::Expedition
    }

    fn mode(setup: &Setup) -> String {
        match setup.hardness {
            0 => format!("rank {}", setup.rank),
            steps => format!("rank {}+harder {steps}", setup.rank),
        }
    }

    fn edition(&self) -> i32 {
        self.tables.numbers.edition
    }

    fn content(_: &Setup) -> Content {
        Tables::built_in_content()
    }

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
            let label = match self.loot_cards() as usize {
                0 => "Loot brought home".to_owned(),
                cards => format!("Loot brought home ({} lost)", count(cards, "card")),
            };
            return vec![Term::new(label, 0)];
        };
        let worth = self.tables.numbers.crystal_score;
        let cards = count(self.carried(Loot::Coin) as usize, "coin");
        let cut = match payout.percent {
            100 => String::new(),
            percent => format!(", cut to {percent}%"),
        };
        vec![
            Term::new(format!("Pay for {cards} at {}{cut}", payout.multiplier()), coins),
            Term::new(
                format!("Points for {}, at {worth} each", count(crystals as usize, "crystal")),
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
        let places = |state: &State| state.rooms.iter().map(|room| room.place).collect::<Vec<_>>();
        let is_same_dungeon =
            places(&state) == places(&self.state) && state.rank == self.state.rank;
        let rooms_are_valid = state.at < state.rooms.len()
            && state.rooms.iter().all(|room| is_valid_room(room, tables));
        Impossible::unless(is_same_dungeon && rooms_are_valid, "no such dungeon exists")?;

        let is_alive_or_over = (1..=state.full_health).contains(&state.health)
            || matches!(state.phase, Phase::Over { .. });
        let in_range =
            [state.health, state.full_health, state.fatigue].into_iter().all(is_in_range);
        Impossible::unless(is_alive_or_over && in_range, "health or fatigue is out of range")?;

        let is_card =
            |card: &Card| !matches!(card, Card::Kind(kind) if *kind >= tables.cards.len());
        let cards_are_valid = state.deck.is_sorted()
            && state.deck.iter().all(is_card)
            && state.consumed.iter().chain(&state.won).all(|&kind| kind < tables.cards.len())
            && state.levels == self.state.levels;
        Impossible::unless(cards_are_valid, "no such card exists")?;

        let relics_exist = state.relics.iter().all(|&(kind, _)| kind < tables.relics.len());
        Impossible::unless(relics_exist, "no such relic exists")?;

        match &state.phase {
            Phase::Event(event) => {
                Impossible::unless(*event < tables.events.len(), "no such event exists")?
            }
            Phase::Fight(fight) => {
                let is_valid = is_valid_fight(fight, &state.deck, tables);
                Impossible::unless(is_valid, "no such fight could be")?
            }
            Phase::Reward { offers, .. } => {
                let exists = |offer: &Offer| match *offer {
                    Offer::Reward(kind) => kind < tables.rewards.len(),
                    Offer::Card(kind) => kind < tables.cards.len(),
                };
                Impossible::unless(offers.iter().all(exists), "no such reward exists")?
            }
            Phase::Exploring | Phase::Over { .. } => {}
        }
        Ok(Self { tables: tables.clone(), terms: self.terms, state })
    }
}

fn is_in_range(number: i32) -> bool {
    (0..=LARGEST_NUMBER * 100).contains(&number)
}

fn is_valid_row(kinds: &[usize], tables: &Tables) -> bool {
    (1..=MOST_ENEMIES as usize).contains(&kinds.len())
        && kinds.iter().all(|&kind| kind < tables.enemies.len())
}

fn is_valid_room(room: &Room, tables: &Tables) -> bool {
    let enemies_are_valid = match &room.holds {
        Contents::Enemies(kinds) | Contents::Boss(kinds) => is_valid_row(kinds, tables),
        Contents::Nothing | Contents::Relic => true,
    };
    enemies_are_valid && room.coins.max(room.crystals) <= LARGEST_NUMBER as u32
}

fn is_valid_fight(fight: &Fight, deck: &[Card], tables: &Tables) -> bool {
    let piles = [&fight.draw, &fight.hand, &fight.played, &fight.discards, &fight.spent];
    let mut cards = piles.map(Vec::as_slice).concat();
    cards.sort();
    let kinds: Vec<_> = fight.enemies.iter().map(|enemy| enemy.kind).collect();
    let numbers = fight.enemies.iter().flat_map(|enemy| {
        [enemy.health, enemy.full_health, enemy.block, enemy.might, enemy.weakness]
    });
    cards == deck
        && is_valid_row(&kinds, tables)
        && fight.enemies.iter().all(|enemy| (0..=LARGEST_NUMBER).contains(&enemy.venom))
        && numbers
            .chain([fight.block, fight.might, fight.hex, fight.turn, fight.plays])
            .all(is_in_range)
}

/// The campaign that a run pays into. Edited tables have their own. A hint costs only the place in
/// the high scores, and other practice never pays.
pub fn campaign_paid_by(setup: &Setup, practice: Option<Practice>) -> Option<&str> {
    match practice {
        None | Some(Practice::Content | Practice::Hint) => setup.campaign.as_deref(),
        Some(_) => None,
    }
}

fn campaign_of(run: &Run<Expedition>) -> Option<&str> {
    campaign_paid_by(run.setup(), run.practice())
}

/// What a run adds to its campaign if it stops here.
pub fn haul_of(run: &Run<Expedition>) -> Option<Haul> {
    Some(run.game().haul(campaign_of(run)?))
}

/// Why the last move may not be taken back, if it may not. A run that pays must not be played twice.
pub fn forbids_undo(run: &Run<Expedition>) -> Option<&'static str> {
    let is_barred = campaign_of(run).is_some() && run.last_move_revealed();
    is_barred.then_some("In a campaign, undo stops at the last thing revealed.")
}
