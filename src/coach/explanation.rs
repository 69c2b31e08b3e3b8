//! A reason in words: as a paragraph, and in parts for a board to lay out.

use std::fmt;

use itertools::Itertools;

use super::aim::Aim;
use super::cause::{Cause, Swing};
use super::reason::{Comparison, Gamble, Options, Reason};
use super::way::Way;
use crate::engine::{Chance, joined, listed};
use crate::rules::{Card, Kind, MAX_LIFE, Move, Weapon};

/// The reason for a hint, in parts that a board can lay out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explanation {
    /// The moves that are planned after the best one.
    pub then: String,
    /// The worse way, which the sentences tell of.
    pub other_line: Vec<Move>,
    /// A label, and what the best move and a worse one lead to. The first row names the two.
    pub rows: Vec<(&'static str, [String; 2])>,
    /// The first stands alone, and fits two rows of 78 columns.
    pub sentences: Vec<String>,
}

/// The sentences, and then both ways in full.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences().join(" "))?;
        let Self::Comparison(comparison) = self else { return Ok(()) };
        let [better, worse] = [&comparison.better, &comparison.worse].map(describe_way);
        write!(f, " Compare: {better}; {worse}.")
    }
}

impl Reason {
    /// The first gives the cause, so that a small screen can leave out the rest.
    pub fn sentences(&self) -> Vec<String> {
        match self {
            Self::Comparison(comparison) => comparison.sentences(),
            Self::AllEqual { way, options } => {
                let verdict = nothing_to_choose(way, *options);
                let is_won = way.chance == Some(Chance::SURE) && way.end.outcome().is_some();
                let line = if is_won { "One winning line" } else { "The coach's line" };
                vec![verdict, format!("{line} is {}.", plan(&way.moves))]
            }
            Self::Hopeless { has_merchant: false } => vec!["Every move loses from here.".into()],
            Self::Hopeless { has_merchant: true } => {
                vec!["Every move loses from here, unless a merchant helps.".into()]
            }
            Self::Gamble(gamble) => vec![
                gamble.first_sentence(),
                "A merchant may help or hurt but never kills, and a line stops there.".to_owned(),
                format!("The coach's line is {}.", plan(&gamble.better.moves)),
            ],
            Self::Finish(finish) => {
                let line =
                    finish.line.iter().map(|line| format!("The best line is {}.", plan(line)));
                [finish.in_words()].into_iter().chain(line).collect()
            }
        }
    }

    /// The reason in parts, for the table to lay out.
    pub(crate) fn explanation(&self, aim: Aim) -> Explanation {
        let mut sentences = self.sentences();
        let Self::Comparison(comparison) = self else {
            return Explanation { sentences, ..Explanation::default() };
        };
        let Comparison { better, worse, win, .. } = &**comparison;
        if better.moves.len() > 1 && win.is_none() {
            sentences.push(format!("The coach's line is {}.", plan(&better.moves)));
        }
        let row = |label, cell: &dyn Fn(&Way) -> String| (label, [cell(better), cell(worse)]);
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let mut rows = vec![
            row("", &|way| way.first().in_short()),
            row("life", &|way| {
                if way.is_deadly() { "dead".into() } else { way.life().to_string() }
            }),
            row("weapon", &|way| or_none(way.weapon().map(ToString::to_string))),
            row("carries", &|way| or_none(way.carried.map(|card| format!("{card:#}")))),
        ];
        if better.chance.is_some() {
            rows.push(row(aim.label(), &|way| or_none(way.chance.map(|it| it.to_string()))));
        }
        Explanation {
            then: plan(&better.moves[1..]),
            other_line: worse.moves.clone(),
            rows,
            sentences,
        }
    }
}

/// What to do, and the evidence for it.
type Lesson = (String, String);

/// The characters that are sure to fit two rows, after the longest opening of a sentence.
const LONGEST_LESSON: usize = 130;

impl Comparison {
    fn sentences(&self) -> Vec<String> {
        let Self { worse, win, cause, .. } = self;
        let mut sentences = vec![self.first_sentence()];
        if let Cause::Mixed(Some(_)) = cause {
            sentences.push("No one thing explains the whole gap.".to_owned());
        }
        if !worse.is_deadly() && worse.chance == Some(Chance::NONE) {
            sentences.push(format!("{} loses, however you go on.", worse.first().as_subject()));
        }
        if let Some(win) = win {
            sentences.push(format!("One winning line is {}.", plan(&win.moves)));
        }
        sentences
    }

    fn first_sentence(&self) -> String {
        match (&self.cause, self.lesson(&self.cause)) {
            (&Cause::Death(Some(swing)), _) if let Some(how) = self.dulling(swing) => {
                no_way_out(&self.worse, &how)
            }
            (Cause::Death(swing), _) => death(&self.worse, *swing),
            (Cause::OnlySkip, _) => {
                format!("Only a skip survives this room. {}.", capitalised(&last_blow(&self.worse)))
            }
            (_, None) => self.no_one_thing(),
            (Cause::Mixed(_), Some((idea, evidence))) => {
                format!("For one thing, {idea}: {evidence}.")
            }
            (_, Some((idea, evidence))) if self.is_decisive() => {
                format!("To win, {idea}: {evidence}.")
            }
            (_, Some((idea, evidence))) => format!("{}: {evidence}.", capitalised(&idea)),
        }
    }

    /// Tells how the worse way's first blow puts this monster out of the weapon's reach, if it does.
    fn dulling(&self, Swing { card, better, worse }: Swing) -> Option<String> {
        let start = &self.start;
        let after = start.play(self.worse.first()).ok()?.0;
        let (sharp, dull) = (start.weapon()?, after.weapon()?);
        let is_the_cause = card.kind() == Kind::Monster
            && self.worse.first().card() != Some(card)
            && self.worse.faced(Kind::Weapon).next().is_none()
            && sharp.can_strike(card, start.rules())
            && !dull.can_strike(card, start.rules());
        let (weapon, rating) = (bare_name(Some(dull)), dull.rating()?);
        is_the_cause.then(|| {
            format!(
                "it dulls your {weapon} to {rating}, so it cannot strike the {card:#}, which costs {worse}, not {better}"
            )
        })
    }

    /// Whether one way is sure to win and the other sure to lose.
    fn is_decisive(&self) -> bool {
        self.better.chance == Some(Chance::SURE) && self.worse.chance == Some(Chance::NONE)
    }

    fn no_one_thing(&self) -> String {
        let [better, worse] = [&self.better, &self.worse].map(playing);
        let verdict = if self.is_decisive() { "wins, unlike" } else { "works out better than" };
        format!("No one thing decides it, but {better} {verdict} {worse}.")
    }

    fn lesson(&self, cause: &Cause) -> Option<Lesson> {
        Some(match cause {
            Cause::Death(_) | Cause::OnlySkip => return None,
            Cause::Mixed(greatest) => self.lesson(greatest.as_ref()?)?,
            Cause::Life(swing) => self.life(*swing),
            Cause::Weapon(monsters) => self.weapon(*monsters.first()?, monsters.len()),
            Cause::Keeps(card) => self.keeps(*card),
            Cause::Leaves(card) => self.leaves(*card),
            Cause::PutsOff(Kind::Monster) => self.puts_off_monsters(),
            Cause::PutsOff(Kind::Potion) => self.puts_off_potions(),
            Cause::PutsOff(_) => self.puts_off_weapons(),
            Cause::PutsOffCarried(card) => (
                format!("skip to put off the {card:#}"),
                format!("{} carries it into the next room", instead(&self.worse)),
            ),
            Cause::ComesBack(swing) => self.comes_back(*swing),
            Cause::FacesNow(kind) => self.faces_now(*kind),
            Cause::Brings(card) => (
                format!("bring the {card:#} along"),
                format!(
                    "{} carries it into the next room, but a skip sends it under the deck",
                    playing(&self.better)
                ),
            ),
            Cause::KeepsSkip => self.keeps_skip(),
            Cause::DeadlyRoom(room) => (
                "play this room".to_owned(),
                format!("after a skip you must play the room of {}, which kills you", cards(room)),
            ),
        })
    }

    fn life(&self, swing: Swing) -> Lesson {
        let idea = match swing.card.kind() {
            Kind::Potion => self.how_to_heal_more(swing.card),
            _ => self.how_to_pay_less(swing.card),
        };
        let (instead, swing) = (instead(&self.worse), swing_in_words(swing));
        (idea, format!("{instead} {swing}{}", self.less_life()))
    }

    /// What the better way does so that this monster costs less.
    fn how_to_pay_less(&self, monster: Card) -> String {
        let Self { start, better, worse, .. } = self;
        let taken_up = |way: &Way| {
            let earlier = way.cards().take_while(|&card| card != monster);
            earlier.filter(|card| card.kind() == Kind::Weapon).last()
        };
        match (taken_up(better), taken_up(worse)) {
            (Some(good), bad) if bad != Some(good) => {
                format!("use the {good:#} on the {monster:#}")
            }
            (None, Some(_)) => format!("use your {} first", bare_name(start.weapon())),
            _ if worse.moves.contains(&Move::Barehanded(monster)) => "use your weapon".to_owned(),
            _ => format!("strike the {monster:#} sooner"),
        }
    }

    /// What the better way does so that this potion heals more.
    fn how_to_heal_more(&self, potion: Card) -> String {
        let Self { start, worse, .. } = self;
        let is_second =
            worse.amount(potion) == Some(0) && worse.before(start, potion).life() < MAX_LIFE;
        if is_second {
            format!("drink the {potion:#} as the first potion")
        } else {
            format!("drink the {potion:#} when hurt more")
        }
    }

    fn keeps_skip(&self) -> Lesson {
        let Self { better, worse, .. } = self;
        let with_less = if worse.life() < better.life() {
            format!(" with {}", worse.life())
        } else {
            String::new()
        };
        let evidence = format!(
            "{} leaves you {} life and free to skip, but a skip forces you into the next room{with_less}",
            playing(better),
            better.life()
        );
        ("save your skip".to_owned(), evidence)
    }

    /// A clause on the life that the worse way ends with, if that is less.
    fn less_life(&self) -> String {
        let [better, worse] = [self.better.life(), self.worse.life()];
        if worse < better {
            format!(", and leaves {worse} life, not {better}")
        } else {
            String::new()
        }
    }

    fn weapon(&self, Swing { card, better, worse }: Swing, monsters: usize) -> Lesson {
        let ways = [&self.better, &self.worse];
        let [kept, left] = ways.map(weapon);
        let is_same = ways.iter().map(|way| way.weapon().map(Weapon::value)).all_equal();
        let idea = match (self.better.is_skip(), is_same) {
            (true, _) => "skip to spare the weapon",
            (false, true) => "keep the weapon sharp",
            (false, false) => "be better armed",
        };
        let evidence = |such_as| {
            format!(
                "{} leaves {left}, not {kept}, so {such_as}the {card:#} would cost {worse}, not {better}",
                instead(&self.worse)
            )
        };
        let in_full = evidence("a monster like ");
        let fits = idea.len() + in_full.chars().count() <= LONGEST_LESSON;
        (idea.to_owned(), if monsters > 1 && fits { in_full } else { evidence("") })
    }

    fn keeps(&self, card: Card) -> Lesson {
        let worse = &self.worse;
        let other = worse.carried.map(|it| format!(" and carries the {it:#}")).unwrap_or_default();
        let cost = -worse.life_from(card);
        let harm = match card.kind() {
            Kind::Weapon => return self.keeps_weapon(card),
            Kind::Monster if cost > 0 => {
                let mut later = worse.cards().skip_while(|&it| it != card);
                let blocked = card.value() - cost as u8;
                let when = match later.find(|it| it.kind() == Kind::Weapon) {
                    Some(weapon) if weapon.value() > blocked => {
                        format!("before taking up the {weapon:#}")
                    }
                    _ => "now".to_owned(),
                };
                format!("pays {cost} for it {when}{}", self.less_life())
            }
            Kind::Potion if worse.waste_of(card) > 0 => {
                format!("wastes {} of its healing{other}", worse.waste_of(card))
            }
            Kind::Potion if worse.wasted() > self.better.wasted() => {
                format!("drinks it too, and wastes {} healing in all", worse.wasted())
            }
            _ => format!("faces it now{other}"),
        };
        (format!("carry the {card:#}"), format!("{} {harm}", instead(worse)))
    }

    /// A weapon is carried so that it stays fresh, or so that another can be used before it.
    fn keeps_weapon(&self, card: Card) -> Lesson {
        let Self { start, better, worse, .. } = self;
        let carry = format!("carry the {card:#}");
        let in_hand = bare_name(better.weapon());
        let is_stronger = better.weapon().is_some_and(|it| it.value() > card.value());
        let is_new = better.faced(Kind::Weapon).next().is_some();
        let is_old = better.weapon().is_some() && !is_new;
        let last = worse.faced(Kind::Weapon).last().unwrap_or(card);
        let (idea, harm) = match worse.carried {
            _ if last != card => {
                (carry, format!("takes it up, and then drops it for the {last:#}"))
            }
            _ if worse.wears_weapon(start) && !is_stronger => (
                carry,
                format!("wears it down to {} now, but carried it stays fresh", weapon(worse)),
            ),
            Some(left) if is_old && better.strikes(left) => (
                format!("use your {in_hand} first"),
                format!(
                    "drops it for the {card:#} and carries the {left:#}, which the {in_hand} would slay for {}",
                    price(better.amount(left).unwrap_or(0))
                ),
            ),
            _ if is_old && is_stronger => (
                format!("keep your {in_hand}"),
                format!("drops it for the {card:#}, which you could carry"),
            ),
            _ if is_stronger => (
                format!("go on with the {in_hand}"),
                format!("leaves you {}, not {}", weapon(worse), weapon(better)),
            ),
            _ if is_new || (is_old && !self.is_spent()) => (
                format!("use the {in_hand} before the {card:#}"),
                format!("takes it up now, but carried it stays fresh while the {in_hand} serves"),
            ),
            Some(left) => (carry, format!("takes it up now and carries the {left:#}")),
            None => (carry, "takes it up now".to_owned()),
        };
        (idea, format!("{} {harm}", instead(worse)))
    }

    /// Whether the better way's weapon can strike none of the monsters that are left.
    fn is_spent(&self) -> bool {
        let mut monsters = self.start.deck().filter(|card| card.kind() == Kind::Monster);
        monsters.all(|monster| self.better.cost_of(monster) == monster.value())
    }

    fn leaves(&self, card: Card) -> Lesson {
        let Self { start, better, worse, .. } = self;
        let (now, later) = (better.amount(card).unwrap_or(0), worse.cost_of(card));
        let idea = match card.kind() {
            Kind::Monster => format!("slay the {card:#} now for {}", price(now)),
            Kind::Potion => format!("drink the {card:#} now"),
            Kind::Weapon | Kind::Merchant | Kind::Helper => format!("take up the {card:#} now"),
        };
        let other = better.carried.map(|it| format!(", and not the {it:#}")).unwrap_or_default();
        let harm = match card.kind() {
            Kind::Monster if later > now => {
                format!(", and with {} it would cost {later}", weapon(worse))
            }
            Kind::Potion if worse.wears_weapon(start) && !better.wears_weapon(start) => {
                format!(", {}{}", wear(worse), self.less_life())
            }
            Kind::Potion => self.less_life(),
            Kind::Weapon if better.faced(Kind::Weapon).last() == Some(card) => {
                format!(", and leaves you {}, not {}", weapon(worse), weapon(better))
            }
            _ => format!(" into the next room{other}"),
        };
        (idea, format!("{} carries it{harm}", instead(worse)))
    }

    fn puts_off_monsters(&self) -> Lesson {
        let Self { start, worse, .. } = self;
        let damage = worse.total(Kind::Monster);
        let unarmed = if worse.weapon().is_none() { " with no weapon" } else { "" };
        let pays = (damage > 0).then(|| format!("takes {damage} damage{unarmed}"));
        let wears = worse.wears_weapon(start).then(|| wear(worse));
        let monsters: Vec<_> = worse.faced(Kind::Monster).collect();
        let mut harm = joined(pays.into_iter().chain(wears), " and ");
        if !worse.wears_weapon(start) && worse.life() < start.life() {
            harm += &format!(", and leaves {} life", worse.life());
        }
        (format!("skip to put off the {}", cards(&monsters)), format!("{} {harm}", instead(worse)))
    }

    fn puts_off_potions(&self) -> Lesson {
        let worse = &self.worse;
        let wasted = worse.wasted();
        let is_named = |&potion: &Card| wasted == 0 || worse.waste_of(potion) > 0;
        let potions: Vec<_> = worse.faced(Kind::Potion).filter(is_named).collect();
        let harm = match wasted {
            0 => "uses up that healing now".to_owned(),
            _ => format!("wastes {wasted} healing"),
        };
        (format!("skip to save the {}", cards(&potions)), format!("{} {harm}", instead(worse)))
    }

    fn puts_off_weapons(&self) -> Lesson {
        let Self { start, worse, .. } = self;
        let faced = worse.faced(Kind::Weapon).collect_vec();
        let (instead, weapons) = (instead(worse), cards(&faced));
        let them = if faced.len() == 1 { "it" } else { "them" };
        let end = match start.weapon() {
            Some(held) if faced.iter().all(|card| card.value() < held.value()) => {
                let evidence = format!("{instead} gives it up for the {weapons}");
                return (format!("skip to keep your {held}"), evidence);
            }
            Some(held) => format!("gives up your {held}"),
            None => format!("leaves you {}", weapon(worse)),
        };
        let evidence = format!("{instead} takes {them} up now, and {end}");
        (format!("skip to save the {weapons} for later"), evidence)
    }

    fn comes_back(&self, Swing { card, better, worse }: Swing) -> Lesson {
        let verb = if card.kind() == Kind::Monster { "costs" } else { "heals" };
        let evidence = format!(
            "it {verb} {worse} if you play {} instead, but {better} when the winning line comes back to it",
            plan(&self.worse.moves)
        );
        (format!("skip to put off the {card:#}"), evidence)
    }

    fn faces_now(&self, kind: Kind) -> Lesson {
        let Self { better, worse, .. } = self;
        let (idea, gain) = match kind {
            Kind::Monster => (
                "clear this room",
                format!(
                    "slays the {} for {}, and a skip only puts that off",
                    cards(&better.faced(kind).collect_vec()),
                    price(better.total(kind))
                ),
            ),
            Kind::Potion => (
                "heal now",
                format!(
                    "leaves you {} life, but a skip forces you into the next room with {}",
                    better.life(),
                    worse.life()
                ),
            ),
            Kind::Weapon | Kind::Merchant | Kind::Helper => {
                let spare = better.carried.filter(|card| card.kind() == Kind::Weapon);
                let spare = spare.map(|it| format!(" and carries the {it:#}")).unwrap_or_default();
                let [armed, unarmed] = [better, worse].map(weapon);
                let gain =
                    format!("leaves you {armed}{spare}, but a skip forces you on with {unarmed}");
                ("arm yourself", gain)
            }
        };
        (idea.to_owned(), format!("{} {gain}", playing(better)))
    }
}

impl Gamble {
    /// A bargain's worth cannot be taken apart, so no difference is called the greatest.
    fn first_sentence(&self) -> String {
        let Self { better, swing, options, .. } = self;
        let Some(worse) = &self.worse else { return nothing_to_choose(better, *options) };
        if worse.is_deadly() {
            return death(worse, *swing);
        }
        if let Some(swing) = *swing {
            return format!("For one thing, {} {}.", instead(worse), swing_in_words(swing));
        }
        let idea = match (better.first(), worse.first()) {
            (Move::Barehanded(card), Move::Face(struck)) if card == struck => {
                let rating = card.value();
                return format!(
                    "For one thing, spare the weapon: striking the {card:#} instead leaves it a rating of {rating}."
                );
            }
            (Move::Skip, _) | (_, Move::Skip) => "No one thing decides it",
            _ if !worse.meets_merchant() => "Meet the merchant in this room",
            _ if !better.meets_merchant() => "Carry the merchant",
            _ => "No one thing decides it",
        };
        let [better, worse] = [better, worse].map(playing);
        format!("{idea}: over all the bargains, {better} works out better than {worse}.")
    }
}

/// For a position in which no move is worse than this way's, unless it kills at once.
fn nothing_to_choose(way: &Way, Options { safe, can_kill }: Options) -> String {
    let such = if can_kill { "move that does not kill you at once" } else { "move" };
    if safe == 1 {
        format!("{} is the only {such}.", way.first().as_subject())
    } else if way.chance == Some(Chance::SURE) {
        format!("Any {such} still wins, if you play on well.")
    } else {
        format!("The coach rates every {such} alike.")
    }
}

fn death(way: &Way, swing: Option<Swing>) -> String {
    if way.moves.len() == 1 {
        return format!("{}.", last_blow(way));
    }
    let how = match swing {
        Some(swing) => format!("{} {}", playing(way), swing_in_words(swing)),
        None => last_blow(way),
    };
    no_way_out(way, &how)
}

fn no_way_out(way: &Way, how: &str) -> String {
    format!("{} leaves no way to survive this room: {how}.", way.first().as_subject())
}

/// How a deadly way dies.
fn last_blow(way: &Way) -> String {
    let (earlier, last) = way.moves.split_at(way.moves.len() - 1);
    let cost = last[0].card().map_or(0, |killer| -way.life_from(killer));
    let price = format!("costs {cost}, and you have {} life", way.life() + cost);
    if earlier.is_empty() {
        format!("{} kills you: it {price}", way.first().as_subject())
    } else {
        format!("after {}, the {} {price}", plan(earlier), plan(last))
    }
}

/// Moves in order, as in `9♦, 2♠ (bare), K♠`. The brackets tie bare hands to one card.
pub fn plan(moves: &[Move]) -> String {
    let in_words = |&mv: &Move| match mv {
        Move::Barehanded(card) => format!("{card:#} (bare)"),
        _ => mv.in_short(),
    };
    joined(moves.iter().map(in_words), ", ")
}

/// The whole way is named, since what is said of it may not hold for its first move alone.
fn playing(way: &Way) -> String {
    if way.is_skip() { "skipping".to_owned() } else { format!("playing {}", plan(&way.moves)) }
}

/// Names the worse way. After advice, a line that is not marked as the other one reads as more advice.
fn instead(worse: &Way) -> String {
    format!("{} instead", playing(worse))
}

/// A weapon that the way takes up is called new, since even worn it may beat the one in hand.
fn wear(way: &Way) -> String {
    match (way.faced(Kind::Weapon).last(), way.weapon().and_then(Weapon::rating)) {
        (Some(new), Some(rating)) => format!("wears the new {new:#} to [{rating}]"),
        _ => format!("wears the weapon to {}", weapon(way)),
    }
}

fn swing_in_words(Swing { card, better, worse }: Swing) -> String {
    if card.kind() == Kind::Monster {
        format!("pays {worse} for the {card:#}, not {better}")
    } else {
        format!("heals {worse} with the {card:#}, not {better}")
    }
}

fn describe_way(way: &Way) -> String {
    let chance = way.chance.map(|chance| format!(" ({chance})")).unwrap_or_default();
    let leaves = format!("leaves {} life and {}", way.life(), weapon(way));
    let end = match way.carried {
        _ if way.is_deadly() => "dies".to_owned(),
        Some(card) => format!("{leaves}, and carries {card:#}"),
        None => leaves,
    };
    format!("{} {end}{chance}", plan(&way.moves))
}

fn weapon(way: &Way) -> String {
    weapon_in_words(way.weapon())
}

fn weapon_in_words(weapon: Option<&Weapon>) -> String {
    match weapon {
        None => "no weapon".to_owned(),
        Some(weapon) if weapon.rating().is_none() => format!("a fresh {weapon}"),
        Some(weapon) => weapon.to_string(),
    }
}

/// As in `7♦`, without its rating.
fn bare_name(weapon: Option<&Weapon>) -> String {
    weapon.map_or("hands".to_owned(), |weapon| format!("{}♦", weapon.value()))
}

fn price(life: u8) -> String {
    if life == 0 { "nothing".to_owned() } else { format!("{life} life") }
}

/// As in `2♠, 3♠ and 4♠`.
fn cards(cards: &[Card]) -> String {
    listed(cards.iter().map(|card| format!("{card:#}")))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
