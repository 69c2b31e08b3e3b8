//! The one difference between two ways that most explains why one is better. Each difference is
//! taken away in turn, and weighed by how much of the gap in chance goes with it.

use std::cmp::Reverse;

use itertools::Itertools;

use super::scales::{Landing, Scales};
use super::way::Way;
use crate::rules::{Card, Dungeon, Kind, MAX_LIFE, Move};
use crate::solver::{CompactHero, CompactRoom};

/// A difference that makes less than this share of the gap does not explain it alone.
const LEAST_SHARE: f64 = 0.5;
/// Less life than this, wasted or gained, is too little to give as the reason for or against a skip.
const TELLING_LIFE: u8 = 3;
/// A skipped monster is a poor example until it is among this many cards to come.
const HORIZON: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    /// After the worse move, every way through the room is deadly. The swing is the card that
    /// serves the better way best, if any does.
    Death(Option<Swing>),
    /// Every way through the room is deadly, so only the skip survives.
    OnlySkip,
    /// The cards that both ways face leave the worse with less life, and this card most of all.
    Life(Swing),
    /// These monsters would cost more with the worse way's weapon. The best example is first.
    Weapon(Vec<Swing>),
    /// The better way carries the right card, which is better faced later.
    Keeps(Card),
    /// The worse way carries the wrong card, which is better faced now.
    Leaves(Card),
    /// The better way skips, which puts off the cards of this kind that the worse way faces.
    PutsOff(Kind),
    /// The better way skips, which puts off the card that the worse way carries.
    PutsOffCarried(Card),
    /// The better way skips, and this card does more for the winning line when it comes back.
    ComesBack(Swing),
    /// The worse way skips, and the cards of this kind are better faced now.
    FacesNow(Kind),
    /// The worse way skips, and puts off the weapon or potion that the better way carries on.
    Brings(Card),
    /// The worse way skips, so it cannot skip the next room.
    KeepsSkip,
    /// The worse way skips into this room, which it cannot survive.
    DeadlyRoom(Vec<Card>),
    /// No one difference explains the gap. This is the greatest, if any counts at all.
    Mixed(Option<Box<Self>>),
}

/// The life that a card costs or heals in the better way, and in the worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Swing {
    pub card: Card,
    pub better: u8,
    pub worse: u8,
}

impl Swing {
    /// The life that the better way gains by it.
    fn gain(self) -> i32 {
        let more = i32::from(self.better) - i32::from(self.worse);
        if self.card.kind() == Kind::Monster { -more } else { more }
    }

    /// One for each card that both ways face, but for a merchant, whose roll is not known.
    fn between(better: &Way, worse: &Way) -> impl Iterator<Item = Self> {
        better.cards().filter(|card| card.kind() != Kind::Merchant).filter_map(|card| {
            Some(Self { card, better: better.amount(card)?, worse: worse.amount(card)? })
        })
    }

    /// The greatest, if the better way gains by all of them together.
    pub(super) fn of_net_gain(better: &Way, worse: &Way) -> Option<Self> {
        let gain: i32 = Self::between(better, worse).map(Self::gain).sum();
        if gain > 0 { Self::greatest(better, worse) } else { None }
    }

    fn greatest(better: &Way, worse: &Way) -> Option<Self> {
        Self::between(better, worse).filter(|swing| swing.gain() > 0).max_by_key(|it| it.gain())
    }
}

/// A cause, and the part of the gap that it makes.
type Weighed = (Cause, f64);

pub struct Comparer<'a> {
    /// Its unseen cards are sorted, so nothing may be read from their order.
    pub start: &'a Dungeon,
    pub better: &'a Way,
    pub worse: &'a Way,
    /// The better way played on to a win, if the order is known.
    pub win: Option<&'a Way>,
}

impl Comparer<'_> {
    pub fn cause(&self, scales: &mut Scales) -> Cause {
        if let Some(cause) = self.evident_cause() {
            return cause;
        }
        let weighed = if self.better.is_skip() {
            self.for_skipping(scales)
        } else if self.worse.is_skip() {
            self.against_skipping(scales)
        } else {
            self.between_played_ways(scales)
        };
        let [better, worse] = self.landings().map(|landing| scales.weigh(&landing));
        match weighed.into_iter().filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((cause, weight)) if weight >= LEAST_SHARE * (better - worse) => cause,
            heaviest => Cause::Mixed(heaviest.map(|(cause, _)| Box::new(cause))),
        }
    }

    /// A cause that can be counted out, and so needs no weighing.
    fn evident_cause(&self) -> Option<Cause> {
        let Self { better, worse, .. } = *self;
        if worse.is_deadly() && better.is_skip() && self.is_room_deadly() {
            Some(Cause::OnlySkip)
        } else if worse.is_deadly() {
            Some(Cause::Death(Swing::greatest(better, worse)))
        } else if better.end.outcome().is_some() {
            Some(Swing::greatest(better, worse).map_or(Cause::Mixed(None), Cause::Life))
        } else if worse.is_skip() && self.win.is_some() {
            let ways = Way::all(&worse.end, worse.end.legal_moves(), None);
            ways.iter().all(Way::is_deadly).then(|| Cause::DeadlyRoom(worse.end.room().collect()))
        } else {
            None
        }
    }

    fn is_room_deadly(&self) -> bool {
        let ways = Way::all(self.start, self.start.legal_moves(), None);
        ways.iter().all(|way| way.is_skip() || way.is_deadly())
    }

    fn landings(&self) -> [Landing; 2] {
        [self.better, self.worse].map(|way| Landing::after(self.start, way))
    }

    /// Two ways that both play the room can differ in life, in the weapon and in the card carried.
    fn between_played_ways(&self, scales: &mut Scales) -> Vec<Weighed> {
        let Self { better, worse, .. } = *self;
        let mut weighed = Vec::new();
        let gain: i32 = Swing::between(better, worse).map(Swing::gain).sum();
        let swing = Swing::of_net_gain(better, worse);
        // A potion that heals less since the worse way drank one more is the fault of that one.
        let is_crowded_out = swing.is_some_and(|it| it.card.kind() == Kind::Potion)
            && better.carried.is_some_and(|kept| worse.life_from(kept) > 0)
            && better.life() <= worse.life();
        if let Some(swing) = swing
            && !is_crowded_out
        {
            let difference = Difference { life: gain, weapon: false, carried: false };
            weighed.push((Cause::Life(swing), self.weight(scales, difference)));
        }
        let monsters = self.dearer_monsters();
        if !monsters.is_empty() {
            let difference = Difference { life: 0, weapon: true, carried: false };
            weighed.push((Cause::Weapon(monsters), self.weight(scales, difference)));
        }
        if let (Some(kept), Some(left)) = (better.carried, worse.carried)
            && kept != left
        {
            // A card that is carried is only put off, so what it does when faced goes with it.
            let crowded_out = if is_crowded_out { gain } else { 0 };
            let difference = Difference {
                life: better.life_from(left) - worse.life_from(kept) + crowded_out,
                weapon: [kept, left].iter().any(|card| card.kind() == Kind::Weapon),
                carried: true,
            };
            weighed.push((self.wrong_carry(kept, left), self.weight(scales, difference)));
        }
        weighed
    }

    /// What the worse way would gain without this difference. If that would give it an impossible
    /// life, it is what the better way would lose instead.
    fn weight(&self, scales: &mut Scales, difference: Difference) -> f64 {
        let [better, worse] = self.landings();
        if (1..=MAX_LIFE).contains(&(self.worse.life() + difference.life)) {
            scales.weigh(&difference.moved(&worse, &better)) - scales.weigh(&worse)
        } else {
            let reversed = Difference { life: -difference.life, ..difference };
            scales.weigh(&better) - scales.weigh(&reversed.moved(&better, &worse))
        }
    }

    /// The monsters left in both ways that would cost more in the worse, even with a weapon that it
    /// carries. In a known ending, only those count that the winning line strikes with this weapon.
    fn dearer_monsters(&self) -> Vec<Swing> {
        let Self { start, better, worse, win } = *self;
        let spare = worse.carried.filter(|card| card.kind() == Kind::Weapon).map_or(0, Card::value);
        let carried = if better.carried == worse.carried { better.carried } else { None };
        let near = start.unseen().len().max(HORIZON);
        let is_struck = |swing: &Swing| {
            win.is_none_or(|win| {
                let later = win.cards().skip(better.cards().count());
                let mut with_this_weapon = later.take_while(|card| card.kind() != Kind::Weapon);
                with_this_weapon.contains(&swing.card)
                    && win.amount(swing.card) == Some(swing.better)
            })
        };
        let swing = |card| {
            let [better, worse] = [better, worse].map(|way| way.cost_of(card));
            Swing { card, better, worse }
        };
        (carried.into_iter().chain(start.deck()))
            .filter(|card| card.kind() == Kind::Monster)
            .map(swing)
            .filter(|it| it.better < it.worse.min(it.card.value().saturating_sub(spare)))
            .filter(is_struck)
            .sorted_by_key(|it| {
                (start.deck().skip(near).contains(&it.card), Reverse((it.gain(), it.worse)))
            })
            .collect()
    }

    /// Of the two cards that the ways carry, names the one on which more life turns.
    fn wrong_carry(&self, kept: Card, left: Card) -> Cause {
        let Self { start, better, worse, .. } = *self;
        let more_life = (better.life() - worse.life()).max(0);
        let by_keeping = match kept.kind() {
            Kind::Monster => more_life.min(-worse.life_from(kept)),
            Kind::Potion => {
                worse.waste_of(kept).max(worse.wasted().saturating_sub(better.wasted())).into()
            }
            Kind::Weapon if better.weapon().is_some() || worse.wears_weapon(start) => {
                // A weapon in hand serves for more than one blow.
                let in_hand = self.dearer_monsters().first().map_or(0, |it| 2 * it.gain());
                in_hand.max(i32::from(kept.value()) / 2).max(self.weapon_dropped())
            }
            Kind::Weapon | Kind::Merchant | Kind::Helper => 0,
        };
        let by_facing = match left.kind() {
            // To be rid of a monster is worth something, even at its full price.
            Kind::Monster => (i32::from(worse.cost_of(left)) + better.life_from(left)).max(1),
            Kind::Potion => more_life.min(better.life_from(left)),
            Kind::Weapon => 1,
            Kind::Merchant | Kind::Helper => 0,
        };
        if by_keeping >= by_facing { Cause::Keeps(kept) } else { Cause::Leaves(left) }
    }

    /// The value of the weapon in hand, if only the worse way drops it, and the better way has a
    /// use for it.
    fn weapon_dropped(&self) -> i32 {
        let Self { start, better, worse, .. } = *self;
        let Some(held) = start.weapon() else { return 0 };
        let is_kept = better.faced(Kind::Weapon).next().is_none();
        let mut monsters = start.deck().filter(|card| card.kind() == Kind::Monster);
        let serves = worse.carried.is_some_and(|left| better.strikes(left))
            || monsters.any(|it| it.value() - better.cost_of(it) == held.value());
        if is_kept && serves { held.value().into() } else { 0 }
    }

    fn for_skipping(&self, scales: &mut Scales) -> Vec<Weighed> {
        let played = self.worse;
        let faces = |kind| played.faced(kind).next().is_some();
        let hurts = played.total(Kind::Monster) > 0 || played.wears_weapon(self.start);
        let stands_apart =
            |potion: Card| !hurts || played.waste_of(potion) >= TELLING_LIFE.min(potion.value());
        let steps = self.steps(played, stands_apart);
        let [weapons, monsters, potions, rest] = gains(scales, &steps);
        let for_monsters = self.wear(scales, &steps, -monsters);
        let causes = [
            faces(Kind::Weapon).then_some((Cause::PutsOff(Kind::Weapon), -weapons)),
            hurts
                .then(|| (for_monsters.unwrap_or_else(|| self.puts_off(Kind::Monster)), -monsters)),
            faces(Kind::Potion).then(|| (self.puts_off(Kind::Potion), -potions)),
            played.carried.map(|card| (Cause::PutsOffCarried(card), -rest)),
        ];
        causes.into_iter().flatten().collect()
    }

    /// The wear on the weapon in hand, if that is most of what the room's monsters cost.
    fn wear(&self, scales: &mut Scales, steps: &Steps, cost: f64) -> Option<Cause> {
        let monsters = self.dearer_monsters();
        if monsters.is_empty() || self.worse.faced(Kind::Weapon).next().is_some() {
            return None;
        }
        let [skipped, _, fought, ..] = steps;
        let unworn = Difference { life: 0, weapon: true, carried: false }.moved(fought, skipped);
        let weight = scales.weigh(&unworn) - scales.weigh(fought);
        (weight >= LEAST_SHARE * cost).then_some(Cause::Weapon(monsters))
    }

    /// In a known ending, it names the card of this kind that does most better when it comes back.
    fn puts_off(&self, kind: Kind) -> Cause {
        let swings = self.win.into_iter().flat_map(|win| Swing::between(win, self.worse));
        let telling =
            swings.filter(|it| it.card.kind() == kind && it.gain() >= TELLING_LIFE.into());
        telling.max_by_key(|it| it.gain()).map_or(Cause::PutsOff(kind), Cause::ComesBack)
    }

    fn against_skipping(&self, scales: &mut Scales) -> Vec<Weighed> {
        let played = self.better;
        let faces = |kind| played.faced(kind).next().is_some();
        let gained = played.life() - self.start.life();
        let heals = gained >= TELLING_LIFE.into() || (gained > 0 && !faces(Kind::Monster));
        let steps = self.steps(played, |_| heals);
        let [weapons, monsters, potions, rest] = gains(scales, &steps);
        let brought = played.carried.filter(|it| matches!(it.kind(), Kind::Weapon | Kind::Potion));
        let [.., whole] = &steps;
        let bringing = if brought.is_some() { scales.worth_of_carrying(whole) } else { 0.0 };
        // In a known ending, a skip is worth keeping only if the winning line makes it.
        let needs_skip = match self.win {
            Some(win) => win.moves.get(played.moves.len()) == Some(&Move::Skip),
            None => played.end.check(Move::Skip).is_ok(),
        };
        let causes = [
            faces(Kind::Weapon).then_some((Cause::FacesNow(Kind::Weapon), weapons)),
            faces(Kind::Monster).then_some((Cause::FacesNow(Kind::Monster), monsters)),
            heals.then_some((Cause::FacesNow(Kind::Potion), potions)),
            brought.map(|card| (Cause::Brings(card), bringing)),
            needs_skip.then_some((Cause::KeepsSkip, rest - bringing.max(0.0))),
        ];
        causes.into_iter().flatten().collect()
    }

    /// A potion that does not stand apart is part of the price of the monsters, and goes with them.
    fn steps(&self, played: &Way, stands_apart: impl Fn(Card) -> bool) -> Steps {
        let step_of = |card: Card| match card.kind() {
            Kind::Weapon => 1,
            Kind::Potion if stands_apart(card) => 3,
            _ => 2,
        };
        let after_step = |step| {
            let is_faced = |mv: &&Move| mv.card().is_some_and(|card| step_of(card) <= step);
            let moves = played.moves.iter().filter(is_faced);
            let room = CompactRoom::of(self.start);
            let mut rest = moves.fold(room, |room, &mv| room.after_move(mv).unwrap_or(room));
            rest.hero.life = rest.hero.life.max(1);
            Landing::skipping(self.start, &rest)
        };
        let [skip, weapons, monsters, potions] = [0, 1, 2, 3].map(after_step);
        [skip, weapons, monsters, potions, Landing::after(self.start, played)]
    }
}

/// From a skip to a played way: the skip, and then with the way's weapons faced, its monsters too,
/// its potions too, and at last with a card carried on and no skip made.
type Steps = [Landing; 5];

/// What each step adds to the chance.
fn gains(scales: &mut Scales, steps: &Steps) -> [f64; 4] {
    let [skip, weapons, monsters, potions, whole] = steps.each_ref().map(|it| scales.weigh(it));
    [weapons - skip, monsters - weapons, potions - monsters, whole - potions]
}

/// A part of what sets two landings apart.
#[derive(Clone, Copy)]
struct Difference {
    life: i32,
    weapon: bool,
    carried: bool,
}

impl Difference {
    /// One landing, made like the other in this part.
    fn moved(self, from: &Landing, to: &Landing) -> Landing {
        let mut moved = from.clone();
        let life = (i32::from(from.exit.hero.life) + self.life).clamp(1, MAX_LIFE) as i8;
        let armed = if self.weapon { to } else { from };
        moved.exit.hero = CompactHero { life, ..armed.exit.hero };
        if self.carried {
            moved.exit.carried = to.exit.carried;
        }
        moved
    }
}
