//! What the network is told of the position left after a room.

use super::exits::Exit;
use super::pile::Pile;
use crate::games::scoundrel::rules::{Kind, ROOM_SIZE, RuleSet};
use crate::games::scoundrel::solver::position::{Kit, Token};

const SKIPPED_ROOMS: usize = 7;

// Where each block of inputs begins.
const RULES: usize = 0;
const UNSEEN: usize = RULES + 3;
const SKIPPED: usize = UNSEEN + 2 * Token::COUNT;
const SKIPPED_IN_ROOM: usize = SKIPPED + 2 * Token::COUNT;
const SKIPPED_LAST: usize = SKIPPED_IN_ROOM + SKIPPED_ROOMS * Token::COUNT;
const UNSEEN_COUNT: usize = SKIPPED_LAST + Token::COUNT;
const SKIPPED_COUNT: usize = UNSEEN_COUNT + 47;
const PILE_SUMS: usize = SKIPPED_COUNT + SKIPPED_ROOMS + 1;
const LIFE: usize = PILE_SUMS + 12;
const WEAPON: usize = LIFE + 21;
const CARRIED: usize = WEAPON + 11 * 15;
const EXIT_SUMS: usize = CARRIED + Token::COUNT + 1;
pub const INPUTS: usize = EXIT_SUMS + 8;

/// By weapon, then by reach.
type Costs = [[u8; 16]; 11];

/// What all the exits of a room share, worked out once.
pub struct Outlook {
    /// The damage that the skipped cards would do to each weapon.
    skipped_costs: Costs,
    /// How many unseen monsters there are of each value.
    monsters: [u8; 15],
    /// For each reach, the strongest monster in the deck that is within it.
    useful_reach: [u8; 15],
    /// Potions less monsters.
    balance: f32,
}

impl Outlook {
    /// Passes each input that depends on the deck alone to `feed`, with its strength.
    pub fn new(pile: &Pile, rules: RuleSet, mut feed: impl FnMut(usize, f32)) -> Self {
        feed(RULES + rules as usize, 1.0);
        let mut sums = [[0.0; 4]; 2];
        let mut copies = [[0u8; Token::COUNT]; 2];
        for (part, (start, cards)) in
            [(UNSEEN, &pile.unseen), (SKIPPED, &pile.skipped)].into_iter().enumerate()
        {
            for token in cards {
                let seen = &mut copies[part][token.index()];
                feed(start + 2 * token.index() + usize::from(*seen), 0.5);
                *seen += 1;
                sums[part][token.kind() as usize] += f32::from(token.value());
            }
        }
        let rooms = pile.skipped.len().div_ceil(ROOM_SIZE);
        for (at, token) in pile.skipped.iter().enumerate() {
            feed(
                SKIPPED_IN_ROOM
                    + (at / ROOM_SIZE).min(SKIPPED_ROOMS - 1) * Token::COUNT
                    + token.index(),
                0.35,
            );
            if at / ROOM_SIZE + 1 == rooms {
                feed(SKIPPED_LAST + token.index(), 0.35);
            }
        }
        feed(UNSEEN_COUNT + pile.unseen.len(), 1.0);
        feed(SKIPPED_COUNT + rooms.min(SKIPPED_ROOMS), 1.0);

        let skipped_costs = costs(&pile.skipped, rules);
        let best_weapon = pile
            .unseen
            .iter()
            .rfind(|token| token.kind() == Kind::Weapon)
            .map_or(0, |token| token.value());
        let [[monsters, weapons, potions, _], [old_monsters, old_weapons, old_potions, _]] = sums;
        let net_cost = |weapon: u8, reach: usize| {
            (f32::from(skipped_costs[usize::from(weapon)][reach]) - old_potions) / 30.0
        };
        let size = pile.unseen.len() as f32;
        let strengths = [
            size / 20.0 - 1.0,
            (monsters - 4.7 * size) / 20.0,
            (weapons - 1.2 * size) / 10.0,
            (potions - 1.2 * size) / 10.0,
            old_monsters / 60.0,
            old_weapons / 15.0,
            old_potions / 15.0,
            f32::from(best_weapon) / 5.0 - 1.5,
            net_cost(0, 0),
            net_cost(6, 14),
            net_cost(best_weapon, 14),
            rooms as f32 / 4.0,
        ];
        strengths.into_iter().enumerate().for_each(|(at, strength)| feed(PILE_SUMS + at, strength));

        let (mut counts, mut useful_reach) = ([0; 15], [0; 15]);
        for value in 2..15 {
            counts[value] = copies[0][value - 2];
            let is_left = counts[value] + copies[1][value - 2] > 0;
            useful_reach[value] = if is_left { value as u8 } else { useful_reach[value - 1] };
        }
        Self {
            skipped_costs,
            monsters: counts,
            useful_reach,
            balance: potions + old_potions - monsters - old_monsters,
        }
    }

    /// Passes each input that depends on the exit to `feed`.
    pub fn feed_exit(&self, exit: Exit, mut feed: impl FnMut(usize, f32)) {
        let Kit { life, weapon, reach } = exit.kit;
        let carried =
            |kind| exit.carried.filter(|token| token.kind() == kind).map_or(0, Token::value);
        let monster = carried(Kind::Monster);
        let reach = usize::from(self.useful_reach[usize::from(reach)].max(if monster <= reach {
            monster
        } else {
            0
        }));
        // A merchant can hone a weapon beyond any that the network has met.
        let weapon = if reach == 0 { 0 } else { weapon.min(10) };
        feed(LIFE + life as usize, 1.0);
        feed(WEAPON + usize::from(weapon) * 15 + reach, 1.0);
        feed(CARRIED + exit.carried.map_or(Token::COUNT, Token::index), 1.0);

        let spared: u8 =
            (2..=reach).map(|value| self.monsters[value] * weapon.min(value as u8)).sum();
        let blocked = if usize::from(monster) <= reach { monster.min(weapon) } else { 0 };
        let costs = &self.skipped_costs;
        let (life, potion) = (f32::from(life), f32::from(carried(Kind::Potion)));
        let strengths = [
            life / 7.0 - 2.0,
            f32::from(weapon) / 4.0 - 1.5,
            reach as f32 / 6.0 - 1.5,
            f32::from(spared) / 50.0,
            (potion - f32::from(monster - blocked)) / 6.0,
            f32::from(carried(Kind::Weapon)) / 5.0,
            f32::from(costs[0][0] - costs[usize::from(weapon)][reach]) / 15.0,
            (life + potion - f32::from(monster) + self.balance) / 50.0 + 1.5,
        ];
        strengths.into_iter().enumerate().for_each(|(at, strength)| feed(EXIT_SUMS + at, strength));
    }
}

/// A rough price of the skipped cards: the least damage if each room's weapons came first, and then
/// its monsters from the strongest down. Worked out from the last card back.
fn costs(skipped: &[Token], rules: RuleSet) -> Costs {
    let mut costs = [[0; 16]; 11];
    for room in skipped.chunks(ROOM_SIZE).rev() {
        let mut room: arrayvec::ArrayVec<_, ROOM_SIZE> = room.iter().copied().collect();
        room.sort_unstable();
        let best_weapon = room.iter().rfind(|token| token.kind() == Kind::Weapon);
        for monster in
            room.iter().filter(|token| token.kind() == Kind::Monster).map(|token| token.value())
        {
            for (weapon, by_reach) in (0..).zip(&mut costs) {
                let struck =
                    by_reach[usize::from(rules.reach(monster))] + monster.saturating_sub(weapon);
                for (reach, cost) in (0..).zip(by_reach) {
                    *cost = (*cost + monster).min(if monster <= reach { struck } else { u8::MAX });
                }
            }
        }
        if let Some(weapon) = best_weapon {
            costs = [[costs[usize::from(weapon.value())][14]; 16]; 11];
        }
    }
    costs
}
