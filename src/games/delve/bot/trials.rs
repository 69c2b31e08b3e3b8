//! What a build is worth: how it fares in playouts of floors like those that are still to come.

use std::sync::Arc;

use super::judge::Judge;
use super::playout::{Playout, play_out};
use crate::engine::{Rng, Seed};
use crate::games::delve::rules::{
    Build, Delve, Floor, Log, Powers, Rule, draw_monsters, red_cards,
};
use crate::rules::{Card, Kind};

/// The floors ahead are tried in so many forms, each with a twist of its own.
const FORMS: usize = 6;
/// Above about this margin, more safety is worth little.
const SAFE_MARGIN: f32 = 4.0;
/// An early pack is hopeless on the last floors. Beyond about this much lacking life, more counts less.
const HOPELESS: f32 = 6.0;
/// What a gold usually buys, in life on each floor still to come.
pub const GOLD_WORTH: f32 = 0.25;
/// Gold that is earned later is spent later, and so helps on fewer floors.
const LATER_GOLD: f32 = 0.6;
/// The best of several trials has probably been lucky, so this share of its error is taken off.
const CAUTION: f32 = 0.5;

/// Deals that every build meets alike, so that luck does not decide between builds.
pub struct Trials<'a> {
    delve: &'a Delve,
    /// A floor's number, and its rules.
    forms: Vec<(usize, Vec<Rule>)>,
    /// Monsters among all the red cards, from which those that a pack lacks are left out.
    deals: Vec<Vec<Card>>,
}

/// One build, and its results so far.
pub struct Trial {
    build: Build,
    /// For each form that it has met.
    prepared: Vec<(Arc<Powers>, Judge)>,
    results: Vec<Playout>,
}

impl<'a> Trials<'a> {
    /// It knows the twists of the great doors, and guesses the others.
    pub fn new(delve: &'a Delve, deals: usize, seed: Seed) -> Self {
        let (world, mut rng) = (&delve.world, Rng::new(seed));
        let twists = &world.tables.twists;
        let plain: Vec<_> = (0..twists.len()).filter(|&twist| !twists[twist].is_great).collect();
        let next = delve.floor_number();
        // The last floors come first, so that they get any forms that are left over.
        let floors = (next..=world.last_floor().max(next)).rev().cycle().take(FORMS);
        let with_rules = |floor| {
            let twist = world.known_twist(floor).or_else(|| rng.pick(&plain).copied());
            (floor, world.rules_of(floor, twist))
        };
        let forms: Vec<_> = floors.map(with_rules).collect();
        let deal = |number: usize| {
            let plan = world.plan(forms[number % FORMS].0);
            let mut cards = draw_monsters(plan, plan.monsters, &mut rng);
            cards.extend(red_cards());
            rng.shuffle(&mut cards);
            cards
        };
        let deals = (0..deals).map(deal).collect();
        Self { delve, forms, deals }
    }

    /// Plays on until the trial has so many results.
    pub fn run(&self, trial: &mut Trial, results: usize) {
        for (number, deal) in self.deals.iter().enumerate().take(results).skip(trial.results.len())
        {
            let form = number % FORMS;
            let powers = match trial.prepared.get(form) {
                Some((powers, _)) => powers.clone(),
                None => Arc::new(self.powers(&trial.build, form)),
            };
            let is_dealt = |card: &Card| card.kind() == Kind::Monster || trial.build.has(*card);
            let cards = deal.iter().copied().filter(is_dealt).collect();
            let Some(floor) = Floor::deal(cards, 0, powers.clone(), &mut Log::ignored()) else {
                return;
            };
            if trial.prepared.len() == form {
                trial.prepared.push((powers.clone(), Judge::of(&powers)));
            }
            trial.results.push(play_out(floor, &trial.prepared[form].1));
        }
    }

    fn powers(&self, build: &Build, form: usize) -> Powers {
        let (floor, rules) = &self.forms[form];
        let wound = if *floor == self.delve.floor_number() { build.wound } else { 0 };
        Build { wound, ..build.clone() }.powers(rules, self.delve.tables())
    }

    /// How much better one trial did than another over the deals that both met, in life on each floor.
    pub fn gain(&self, trial: &Trial, over: &Trial) -> f32 {
        let pairs = trial.results.iter().zip(&over.results);
        let count = pairs.len().max(1) as f32;
        let one_life = |(_, old): (_, &Playout)| safety(old.margin + 1) - safety(old.margin);
        let safety_of_a_life = (pairs.clone().map(one_life).sum::<f32>() / count).max(f32::EPSILON);
        let gold_worth = GOLD_WORTH * LATER_GOLD * self.shops_after_this() as f32;
        let gains = pairs.map(|(new, old)| {
            let life = (safety(new.margin) - safety(old.margin)) / safety_of_a_life;
            life + gold_worth * (new.gold - old.gold) as f32
        });
        let mean = gains.clone().sum::<f32>() / count;
        let error = gains.map(|gain| (gain - mean) * (gain - mean)).sum::<f32>().sqrt() / count;
        mean - CAUTION * error
    }

    pub fn shops_after_this(&self) -> usize {
        self.delve.world.last_floor().saturating_sub(self.delve.floor_number())
    }
}

impl Trial {
    pub fn of(build: Build) -> Self {
        Self { build, prepared: Vec::new(), results: Vec::new() }
    }
}

/// It rises with the margin, most steeply where a floor hangs in the balance.
fn safety(margin: i32) -> f32 {
    let short = SAFE_MARGIN - margin as f32;
    let danger = (short + (short * short + 25.0).sqrt()) / 2.0;
    -libm::log1pf(danger / HOPELESS)
}
