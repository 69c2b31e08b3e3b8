//! What `scoundrel simulate duel` counts, and its reports.

use serde_json::json;

use super::rules::{Ability, Duel, Field, Lane, Move};
use crate::engine::{Played, Report, Status, Word, joined, totals};

const ABILITIES: usize = Ability::ALL.len();

/// What happened in the course of one duel.
#[derive(Default)]
pub struct Counts {
    turns: usize,
    /// The turns that equipped a card from the hand.
    equips: usize,
    /// By ability: the fights in which it was held, and those that it decided.
    fights: [usize; ABILITIES],
    decided: [usize; ABILITIES],
}

impl Counts {
    /// Counts a move that is about to be made.
    pub fn note(&mut self, duel: &Duel, mv: Move) {
        let Move::Place(placement) = mv else { return };
        let Some(last) = duel.snapshots(placement).pop() else { return };
        let seat = duel.field.turn;
        self.turns += 1;
        self.equips += usize::from(!duel.field.sides[seat].lanes.contains(&None));
        for &lane in Lane::ALL {
            let is_new_fight = lane == placement.lane
                || [0, 1].iter().any(|&side| last.turn.at(side, lane).gains.is_some());
            if is_new_fight {
                self.note_fight(duel, &last.field, lane);
            }
        }
    }

    /// A piece decides a fight if the two creatures, left alone, would end otherwise without it.
    fn note_fight(&mut self, duel: &Duel, field: &Field, lane: Lane) {
        let tables = &duel.tables;
        for seat in 0..2 {
            if let Some(host) = field.sides[seat].lanes[lane as usize]
                && let Some(foe) = field.sides[1 - seat].lanes[lane as usize]
                && let Some(piece) = host.equipment
            {
                let is_next = seat != duel.field.turn;
                let [with, without] =
                    [host, host.unequipped(tables)].map(|it| it.fate_against(foe, is_next, tables));
                let ability = tables.species(piece).ability as usize;
                self.fights[ability] += 1;
                self.decided[ability] += usize::from(with != without);
            }
        }
    }
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

pub fn on_duels(player: &str, results: &[(Played, Counts)]) -> Report {
    let duels: Vec<_> = results.iter().map(|(played, _)| *played).collect();
    // The player starts every other duel, beginning with the first. In the rest, the starting seat
    // wins when the player loses.
    let starter_results = [Status::Won, Status::Lost].into_iter().cycle();
    let starter_wins =
        duels.iter().zip(starter_results).filter(|(duel, result)| duel.status == *result).count();
    let decided =
        duels.iter().filter(|duel| matches!(duel.status, Status::Won | Status::Lost)).count();
    let mut report = totals(player, &duels);
    report.json["starter_wins"] = json!(starter_wins);
    report
        .lines
        .insert(1, format!("Of {decided} decided duels, the starting seat won {starter_wins}."));

    let sum = |of: &dyn Fn(&Counts) -> usize| results.iter().map(|(_, counts)| of(counts)).sum();
    let equip_rate = share(sum(&|it| it.equips), sum(&|it| it.turns));
    report.json["equip_rate"] = json!(equip_rate);
    report.lines.push(format!("{:.1}% of turns equipped from the hand.", equip_rate * 100.0));

    let mut shares = Vec::new();
    for (at, ability) in Ability::ALL.iter().enumerate() {
        let (fights, decided) = (sum(&|it| it.fights[at]), sum(&|it| it.decided[at]));
        report.json["abilities"][ability.word().to_lowercase()] =
            json!({ "fights": fights, "decided": decided });
        if fights > 0 {
            shares.push(format!("{ability} {:.0}%", share(decided, fights) * 100.0));
        }
    }
    if !shares.is_empty() {
        report.lines.push(format!(
            "The share of its fights that each ability decided: {}.",
            joined(shares, ", ")
        ));
    }
    report
}

/// Each result is the last position of a gauntlet.
pub fn on_gauntlets(player: &str, ends: &[Duel]) -> Report {
    let played: Vec<_> = ends.iter().map(Played::of).collect();
    let mut report = totals(player, &played);
    let with_wins = |least: usize| ends.iter().filter(|end| end.wins()[0] >= least).count();
    let mut opponents = Vec::new();
    for (at, opponent) in ends.iter().take(1).flat_map(|end| &end.tables.opponents).enumerate() {
        let (met, beaten) = (with_wins(at), with_wins(at + 1));
        opponents.push(json!({ "name": opponent.name, "met": met, "beaten": beaten }));
        if met > 0 {
            let rate = share(beaten, met) * 100.0;
            report
                .lines
                .push(format!("It beat {} in {beaten} of {met}: {rate:.1}%.", opponent.name));
        }
    }
    report.json["opponents"] = json!(opponents);
    report
}
