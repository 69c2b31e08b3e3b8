//! Why one move is better than another. A reason is made of facts, so that tests can check it
//! against the rules. `explanation.rs` puts it into words.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::engine::Chance;
use crate::rules::{Card, Dungeon, Event, Kind, Move, ROOM_SIZE, RuleSet, Weapon};
use crate::solver::Solver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    /// Two ways out of the room, and what speaks for the better, the most important first.
    Comparison { better: Way, worse: Way, facts: Vec<Fact> },
    /// No move is worse than this one.
    AllEqual(Way),
    /// Every move loses.
    Hopeless,
    /// What the room leaves depends on a merchant.
    Gamble(Way),
}

impl Reason {
    pub(super) fn new(dungeon: &Dungeon, better: Way, worse: Option<Way>) -> Self {
        if better.meets_merchant() || worse.as_ref().is_some_and(Way::meets_merchant) {
            return Self::Gamble(better);
        }
        if better.life <= 0 || better.chance == Some(Chance::NONE) {
            return Self::Hopeless;
        }
        let Some(worse) = worse else { return Self::AllEqual(better) };
        let facts = Comparer { dungeon, better: &better, worse: &worse }.facts();
        Self::Comparison { better, worse, facts }
    }
}

/// A way out of a room, and what it leaves the player with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    /// Up to the next room, or to the end of the game. There is at least one.
    pub moves: Vec<Move>,
    pub chance: Option<Chance>,
    pub life: i32,
    pub weapon: Option<Weapon>,
    /// The card that stays for the next room.
    pub carried: Option<Card>,
    /// The life that its monsters cost.
    pub damage: u8,
    /// The healing that its potions could not give.
    pub wasted: u8,
}

impl Way {
    pub fn new(start: &Dungeon, moves: Vec<Move>, chance: Option<Chance>) -> Option<Self> {
        let (mut dungeon, mut damage, mut wasted) = (start.clone(), 0, 0);
        for &mv in &moves {
            let events;
            (dungeon, events) = dungeon.play(mv).ok()?;
            match events.first()? {
                Event::Fought { damage: blow, .. } => damage += blow,
                Event::Drank { potion, healed, .. } => wasted += potion.value() - healed,
                _ => {}
            }
        }
        let goes_on = dungeon.life() > 0 && moves != [Move::Skip];
        let is_faced = |card| moves.iter().any(|mv| mv.card() == Some(card));
        let carried = if goes_on { start.room().find(|&card| !is_faced(card)) } else { None };
        let (life, weapon) = (dungeon.life(), dungeon.weapon().cloned());
        Some(Self { moves, chance, life, weapon, carried, damage, wasted })
    }

    pub fn first(&self) -> Move {
        self.moves[0]
    }

    pub fn is_skip(&self) -> bool {
        self.first() == Move::Skip
    }

    /// The cards of one kind that it faces.
    pub fn faced(&self, kind: Kind) -> impl Iterator<Item = Card> {
        self.moves.iter().filter_map(|mv| mv.card()).filter(move |card| card.kind() == kind)
    }

    pub fn meets_merchant(&self) -> bool {
        self.faced(Kind::Merchant).next().is_some()
    }

    /// The least that a monster would cost with the weapon that this way leaves.
    pub fn cost_of(&self, monster: Card, rules: RuleSet) -> u8 {
        let weapon = self.weapon.as_ref().filter(|weapon| weapon.can_strike(monster, rules));
        monster.value().saturating_sub(weapon.map_or(0, Weapon::value))
    }
}

/// Skipped cards are named only once they are among this many cards to come.
const HORIZON: usize = 12;

/// One difference between a better way and a worse one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    /// The worse way cannot win. `line` is the best play after its first move, which it includes,
    /// and ends with this blow against this much life.
    Loses { line: Vec<Move>, blow: Blow, life: i32 },
    /// The worse way cannot win in any order of these unseen cards.
    LosesEveryOrder { unseen: Vec<Card> },
    /// These monsters to come cost less with the better way's weapon. Each is with the better
    /// weapon, and then with the worse.
    StrikesBetter { blows: Vec<[Blow; 2]> },
    /// The better way leaves more life. These are the monsters to come that would cost the worse
    /// way most, each with its weapon as it is.
    KeepsLife { more: i32, dangers: Vec<Blow> },
    /// The worse way wastes this much more of its potions.
    WastesHealing { more: u8, potions: Vec<Card> },
    /// The better way has this weapon or potion still to come, and the worse has used it. These
    /// are the strongest monsters that may come with it or after it.
    Saves { card: Card, for_monsters: Vec<Card> },
    /// The worse way carries a monster that the better one has fought.
    LeavesMonster { later: Blow },
    /// The better way clears monsters of this total value, which the worse one skips. The next
    /// room, which cannot be skipped, may hold these.
    ClearsRoom { monsters: u8, damage: u8, dangers: Vec<Blow> },
    /// The better way skips, which leaves this many cards unseen.
    SeesMore { unseen: usize },
}

/// A monster, and the life that it costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blow {
    pub monster: Card,
    pub cost: u8,
}

/// A fact, and roughly how many tenths of a life it is worth.
type WeightedFact = Option<(i32, Fact)>;

/// Finds the facts that favour one way over another.
struct Comparer<'a> {
    /// Its unseen cards are sorted, so nothing may be read from their order.
    dungeon: &'a Dungeon,
    better: &'a Way,
    worse: &'a Way,
}

impl Comparer<'_> {
    /// How the worse way loses, if it does, and then the two differences that matter most.
    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.loses());
        if self.worse.life <= 0 {
            return facts;
        }
        let differences = [
            self.wastes_healing(),
            self.strikes_better(),
            self.keeps_life(),
            self.saves(),
            self.leaves_monster(),
            self.clears_room(),
            self.sees_more(),
        ];
        let by_weight =
            differences.into_iter().flatten().sorted_by_key(|&(weight, _)| Reverse(weight));
        facts.extend(by_weight.take(2).map(|(_, fact)| fact));
        facts
    }

    fn loses(&self) -> Option<Fact> {
        let unseen = self.dungeon.unseen().to_vec();
        let line = if self.worse.life <= 0 {
            self.worse.moves.clone()
        } else if unseen.len() <= 1 {
            let next = self.dungeon.play(self.worse.first()).ok()?.0;
            [&[self.worse.first()], Solver::new().best(&next).ok()?.line()].concat()
        } else {
            let is_lost = self.worse.chance == Some(Chance::NONE);
            return is_lost.then_some(Fact::LosesEveryOrder { unseen });
        };
        let (&last, before) = line.split_last()?;
        let mut dungeon = self.dungeon.clone();
        for &mv in before {
            (dungeon, _) = dungeon.play(mv).ok()?;
        }
        let events = dungeon.play(last).ok()?.1;
        let &Event::Fought { monster, damage: cost, fatal: true, .. } = events.first()? else {
            return None;
        };
        Some(Fact::Loses { line, blow: Blow { monster, cost }, life: dungeon.life() })
    }

    fn strikes_better(&self) -> WeightedFact {
        let carried =
            if self.better.carried == self.worse.carried { self.better.carried } else { None };
        let saving = |[better, worse]: &[Blow; 2]| i32::from(worse.cost) - i32::from(better.cost);
        let blows: Vec<_> = self
            .monsters_near(carried)
            .map(|monster| [self.better, self.worse].map(|way| self.blow(way, monster)))
            .filter(|blows| saving(blows) > 0)
            .sorted_by_key(|blows| Reverse((saving(blows), blows[0].monster.value())))
            .take(3)
            .collect();
        let weight = 4 * blows.iter().map(saving).sum::<i32>();
        (weight > 0).then_some((weight, Fact::StrikesBetter { blows }))
    }

    fn keeps_life(&self) -> WeightedFact {
        let more = self.better.life - self.worse.life;
        let dangers = self.dangers(self.worse, self.monsters_near(self.worse.carried));
        (more > 0).then_some((9 * more, Fact::KeepsLife { more, dangers }))
    }

    fn wastes_healing(&self) -> WeightedFact {
        let more = self.worse.wasted.checked_sub(self.better.wasted).filter(|&more| more > 0)?;
        let potions = self.worse.faced(Kind::Potion).collect();
        Some((10 * i32::from(more), Fact::WastesHealing { more, potions }))
    }

    fn saves(&self) -> WeightedFact {
        let used = [Kind::Weapon, Kind::Potion].into_iter().flat_map(|it| self.worse.faced(it));
        let kept = used.filter(|&card| self.better.is_skip() || self.better.carried == Some(card));
        let worth = |card: Card| match card.kind() {
            Kind::Weapon => 12 * i32::from(card.value()) - 40,
            _ => 4 * i32::from(card.value()),
        };
        let card = kept.max_by_key(|&card| worth(card))?;
        let monsters: Vec<_> = if self.better.is_skip() {
            self.dungeon.room().filter(|card| card.kind() == Kind::Monster).collect()
        } else {
            self.monsters_near(None).collect()
        };
        let strongest = monsters.into_iter().sorted_by_key(|card| Reverse(card.value()));
        Some((worth(card), Fact::Saves { card, for_monsters: strongest.take(2).collect() }))
    }

    fn leaves_monster(&self) -> WeightedFact {
        let monster =
            self.better.faced(Kind::Monster).find(|&it| self.worse.carried == Some(it))?;
        let later = self.blow(self.worse, monster);
        (later.cost > 0).then_some((7 * i32::from(later.cost), Fact::LeavesMonster { later }))
    }

    fn clears_room(&self) -> WeightedFact {
        let monsters: u8 = self.better.faced(Kind::Monster).map(Card::value).sum();
        let next_room = self.dungeon.deck().take(self.unseen().max(ROOM_SIZE));
        let dangers =
            self.dangers(self.worse, next_room.filter(|card| card.kind() == Kind::Monster));
        let fact = Fact::ClearsRoom { monsters, damage: self.better.damage, dangers };
        let weight = 20 + 8 * (i32::from(monsters) - i32::from(self.better.damage));
        self.worse.is_skip().then_some((weight, fact))
    }

    fn sees_more(&self) -> WeightedFact {
        let fact = Fact::SeesMore { unseen: self.unseen().saturating_sub(ROOM_SIZE) };
        (self.better.is_skip() && self.unseen() > 1).then_some((1, fact))
    }

    fn unseen(&self) -> usize {
        self.dungeon.unseen().len()
    }

    /// The monsters that can come soon: one that is carried, the unseen and the first skipped.
    fn monsters_near(&self, carried: Option<Card>) -> impl Iterator<Item = Card> {
        let deck = self.dungeon.deck().take(self.unseen().max(HORIZON));
        carried.into_iter().chain(deck).filter(|card| card.kind() == Kind::Monster)
    }

    fn blow(&self, way: &Way, monster: Card) -> Blow {
        Blow { monster, cost: way.cost_of(monster, self.dungeon.rules()) }
    }

    /// The two of these monsters that would cost most.
    fn dangers(&self, way: &Way, monsters: impl Iterator<Item = Card>) -> Vec<Blow> {
        let blows = monsters.map(|monster| self.blow(way, monster)).filter(|blow| blow.cost > 0);
        blows.sorted_by_key(|blow| Reverse(blow.cost)).take(2).collect()
    }
}
