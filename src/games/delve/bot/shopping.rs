//! The best player between floors: what it buys, which bets it takes, and which door it opens.

use std::sync::Arc;

use super::judge::Judge;
use super::playout::play_out;
use super::table::worth;
use super::trials::{GOLD_WORTH, Trial, Trials};
use crate::engine::{Rng, Seed};
use crate::games::delve::rules::{
    Build, Change, Delve, Door, Effect, Family, Floor, Log, Move, Offer, Shop, Wager, Ware,
};
use crate::rules::{Card, Kind};

/// How many trades are still in each round, and how many results each has by its end.
const ROUNDS: [(usize, usize); 3] = [(usize::MAX, 18), (5, 48), (3, 90)];
const MOST_DEALS: usize = ROUNDS[2].1;
const BET_DEALS: usize = 72;
const DOOR_DEALS: usize = 96;
/// While it could see other wares, it buys only what gives this much more than gold usually does.
const CHOOSY: f32 = 1.0;
/// Once it could not, it buys what gives this share of that, and else saves.
const CONTENT: f32 = 0.5;
/// It pays to see other wares only if it would then have this much to spend.
const WORTH_RESTOCKING: f32 = 22.0;
/// And, before the last shop, only up to this share of its gold.
const DEAREST_RESTOCK: f32 = 0.16;
/// What a player who has set their heart on a family of charms adds to the worth of each.
const FONDNESS: f32 = 6.0;

/// Some moves at the Peddler's that belong together, such as selling a charm to make room.
pub struct Trade {
    pub moves: Vec<Move>,
    /// In life on each floor still to come.
    pub gain: f32,
    price: i32,
    fondness: f32,
    trial: Trial,
}

/// What to do with the wares in sight.
pub struct Visit {
    /// Best first.
    pub trades: Vec<Trade>,
    /// To restock, or to leave.
    pub then: Move,
}

/// A player with a taste buys no charm of another family.
pub fn best_visit(delve: &Delve, shop: &Shop, taste: Option<Family>, seed: Seed) -> Visit {
    let mut offered = ranked_trades(delve, shop, taste, seed);
    let mut basket = Basket { shop: shop.clone(), build: delve.build.clone(), trades: Vec::new() };
    basket.take(&mut offered, CHOOSY * GOLD_WORTH, delve);
    if !is_worth_restocking(delve, shop, basket.build.gold) {
        let is_last = delve.floor_number() >= delve.world.last_floor();
        basket.take(&mut offered, if is_last { 0.0 } else { CONTENT * GOLD_WORTH }, delve);
    }
    let restocks = is_worth_restocking(delve, shop, basket.build.gold);
    Visit { trades: basket.trades, then: if restocks { Move::Restock } else { Move::Leave } }
}

fn is_worth_restocking(delve: &Delve, shop: &Shop, gold: i32) -> bool {
    let (price, gold) = (shop.restock_price(delve.tables()) as f32, gold as f32);
    let is_last = delve.floor_number() >= delve.world.last_floor();
    gold - price >= WORTH_RESTOCKING && (is_last || price <= DEAREST_RESTOCK * gold)
}

/// The few best, each tried alone.
fn ranked_trades(delve: &Delve, shop: &Shop, taste: Option<Family>, seed: Seed) -> Vec<Trade> {
    let trials = Trials::new(delve, MOST_DEALS, seed);
    let mut now = Trial::of(delve.build.clone());
    let spare_charm = least_useful_charm(delve, shop, &trials, taste);
    let plans = plans(delve, shop, spare_charm, taste);
    let mut trades: Vec<_> =
        plans.into_iter().filter_map(|moves| trade(delve, shop, moves, taste)).collect();
    // What falls well short of its price needs no closer look, if there are other wares to be seen.
    let can_restock = is_worth_restocking(delve, shop, delve.build.gold);
    for (kept, results) in ROUNDS {
        trades.truncate(kept);
        for trade in &mut trades {
            trials.run(&mut now, results);
            trials.run(&mut trade.trial, results);
            trade.gain = trials.gain(&trade.trial, &now);
        }
        trades.sort_by(|a, b| b.profit(GOLD_WORTH).total_cmp(&a.profit(GOLD_WORTH)));
        let least = if can_restock { CONTENT * GOLD_WORTH } else { 0.0 };
        trades.retain(|trade| trade.profit(least) > 0.0);
    }
    trades
}

/// The trades that have been decided on, and where they lead.
struct Basket {
    shop: Shop,
    build: Build,
    trades: Vec<Trade>,
}

impl Basket {
    /// Moves in each trade that is still possible, and gives more than this for each gold.
    fn take(&mut self, offered: &mut Vec<Trade>, gold_worth: f32, delve: &Delve) {
        for trade in std::mem::take(offered) {
            // Two sales might be of one thing, so only the better is made.
            let clashes = trade.sells() && self.trades.iter().any(Trade::sells);
            match after(&trade.moves, &self.shop, &self.build, delve) {
                Some(after) if trade.profit(gold_worth) > 0.0 && !clashes => {
                    (self.shop, self.build) = after;
                    self.trades.push(trade);
                }
                Some(_) | None => offered.push(trade),
            }
        }
    }
}

/// There is none if the rules refuse one of the moves.
fn after(moves: &[Move], shop: &Shop, build: &Build, delve: &Delve) -> Option<(Shop, Build)> {
    let (mut shop, mut build) = (shop.clone(), build.clone());
    for &mv in moves {
        (build, _) = shop.trade(mv, &build, &delve.world).ok()?;
    }
    Some((shop, build))
}

/// In the last shop, a charm that only pays gold has done its work.
pub fn spent_charm(delve: &Delve) -> Option<usize> {
    if delve.floor_number() != delve.world.last_floor() {
        return None;
    }
    let pays_gold = |&charm: &usize| delve.tables().charms[charm].rule.power.effect == Effect::Gold;
    delve.build.charms.iter().position(pays_gold)
}

impl Trade {
    fn sells(&self) -> bool {
        matches!(self.moves[0], Move::Sell(_) | Move::SellCharm(_))
    }

    fn profit(&self, gold_worth: f32) -> f32 {
        self.gain + self.fondness - gold_worth * self.price as f32
    }
}

fn trade(delve: &Delve, shop: &Shop, moves: Vec<Move>, taste: Option<Family>) -> Option<Trade> {
    let (_, build) = after(&moves, shop, &delve.build, delve)?;
    let fondness = fondness(&build, delve, taste) - fondness(&delve.build, delve, taste);
    Some(Trade {
        moves,
        gain: 0.0,
        price: delve.build.gold - build.gold,
        fondness,
        trial: Trial::of(build),
    })
}

fn fondness(build: &Build, delve: &Delve, taste: Option<Family>) -> f32 {
    let is_liked = |&&charm: &&usize| Some(delve.tables().charms[charm].family) == taste;
    FONDNESS * build.charms.iter().filter(is_liked).count() as f32
}

/// The trades that are worth a trial.
fn plans(
    delve: &Delve,
    shop: &Shop,
    spare_charm: Option<usize>,
    taste: Option<Family>,
) -> Vec<Vec<Move>> {
    let (tables, build) = (delve.tables(), &delve.build);
    let weakest = |kind| build.cards().find(|card| card.kind() == kind);
    let mut plans = Vec::new();
    for (place, offer) in shop.offers.iter().enumerate() {
        let buy = Move::Buy(place);
        match offer.ware {
            Ware::Card(card) if build.pack.len() == tables.numbers.most_cards => {
                let kind = if card.kind() == Kind::Weapon { Kind::Weapon } else { Kind::Potion };
                plans.extend(weakest(kind).map(|old| vec![Move::Sell(old), buy]));
            }
            Ware::Card(_) => plans.push(vec![buy]),
            Ware::Edge(edge) => {
                let strongest = build.cards_for(edge, tables).pop();
                plans.extend(strongest.map(|card| vec![Move::BuyFor(place, card)]));
            }
            Ware::Charm(charm) if taste.is_some_and(|it| it != tables.charms[charm].family) => {}
            Ware::Charm(_) => {
                plans.push(spare_charm.map(Move::SellCharm).into_iter().chain([buy]).collect())
            }
        }
    }
    plans.extend(weakest(Kind::Weapon).map(|card: Card| vec![Move::Sell(card)]));
    plans
}

/// The place of the charm that would be missed least, if there is no room for another.
fn least_useful_charm(
    delve: &Delve,
    shop: &Shop,
    trials: &Trials,
    taste: Option<Family>,
) -> Option<usize> {
    let (tables, build) = (delve.tables(), &delve.build);
    let is_within_reach = |offer: &Offer| {
        matches!(offer.ware, Ware::Charm(_)) && offer.price <= build.gold + offer.price / 3
    };
    if build.charms.len() < tables.numbers.most_charms || !shop.offers.iter().any(is_within_reach) {
        return None;
    }
    let (_, results) = ROUNDS[0];
    let mut now = Trial::of(build.clone());
    trials.run(&mut now, results);
    let gain_without = |(place, &charm): (usize, &usize)| {
        let without = build.changed(Change::RemoveCharm(charm), tables).ok()?;
        let fondness = fondness(&without, delve, taste);
        let mut trial = Trial::of(without);
        trials.run(&mut trial, results);
        Some((place, trials.gain(&trial, &now) + fondness))
    };
    let gains = build.charms.iter().enumerate().filter_map(gain_without);
    gains.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}

/// What a bet is worth on average, in life on each floor still to come.
pub fn bet_gain(delve: &Delve, wager: &Wager, seed: Seed) -> f32 {
    let trials = Trials::new(delve, BET_DEALS, seed);
    let mut now = Trial::of(delve.build.clone());
    let mut gain = |change| match (change, delve.build.changed(change, delve.tables())) {
        (Change::Gold(amount), _) => GOLD_WORTH * amount as f32,
        (_, Ok(build)) => {
            let mut trial = Trial::of(build);
            trials.run(&mut now, BET_DEALS);
            trials.run(&mut trial, BET_DEALS);
            trials.gain(&trial, &now)
        }
        (_, Err(_)) => 0.0,
    };
    let odds = delve.tables().bets[wager.bet].odds as f32 / 100.0;
    odds * gain(wager.win) + (1.0 - odds) * gain(wager.lose)
}

/// How a door's floor went in playouts.
pub struct Prospect {
    pub wins: usize,
    pub tries: usize,
    pub worth: f32,
}

pub fn prospect(delve: &Delve, door: &Door, gold_worth: f32, seed: Seed) -> Prospect {
    let rules = delve.world.rules_of(delve.floor_number(), Some(door.twist));
    let powers = Arc::new(delve.build.powers(&rules, delve.tables()));
    let (judge, mut rng) = (Judge::of(&powers), Rng::new(seed));
    let mut prospect = Prospect { wins: 0, tries: DOOR_DEALS, worth: 0.0 };
    for _ in 0..DOOR_DEALS {
        let mut cards: Vec<_> = door.monsters.iter().copied().chain(delve.build.cards()).collect();
        rng.shuffle(&mut cards);
        let gold = delve.build.gold + door.pay;
        if let Some(floor) = Floor::deal(cards, gold, powers.clone(), &mut Log::ignored()) {
            let playout = play_out(floor, &judge);
            prospect.wins += usize::from(playout.margin > 0);
            prospect.worth += worth(playout, gold_worth);
        }
    }
    prospect
}
