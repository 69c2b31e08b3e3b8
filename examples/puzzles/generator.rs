//! Making a puzzle from one deal: reaching an ending, proving that it is a puzzle, naming its
//! themes and rating it. A test includes this file to check the built-in puzzles against it.

use std::hash::Hash;

use itertools::Itertools;
use scoundrel::internal::{Puzzle, PuzzleTheme as Theme, Rng, Seed, student, student_points};
use scoundrel::{Card, Dungeon, Event, Kind, Move, Outcome, RuleSet, Setup, Solver, View};

/// The sizes of a puzzle. In a game of the whole deck, a room begins with each of these left.
const CARDS_LEFT: [usize; 3] = [8, 11, 14];
const RULES: [RuleSet; 6] = {
    use RuleSet::{Classic, Official, Strict};
    [Classic, Classic, Classic, Classic, Official, Strict]
};
/// The player that leads up to a position makes this many moves in a hundred at random.
const SLIPS: i32 = 3;

/// The puzzle that a deal leads to, if it leads to one, with its position. It has no number yet.
pub fn puzzle_of_deal(seed: u64) -> Option<(Puzzle, Dungeon)> {
    let mut rng = Rng::stream(Seed(seed), &[0]);
    let (rules, cards_left) = (*rng.pick(&RULES)?, *rng.pick(&CARDS_LEFT)?);
    let mut dungeon = Dungeon::new(&Setup::new(rules), seed);
    let mut moves = Vec::<Move>::new();
    while dungeon.room().count() + dungeon.deck_size() > cards_left {
        let mv = if rng.percent(SLIPS) {
            *rng.pick(&dungeon.legal_moves())?
        } else {
            student(&View::from(&dungeon))?
        };
        dungeon = dungeon.play(mv).ok()?.0;
        moves.push(mv);
    }
    let ways = prove(&dungeon)?;
    let themes = themes(&ways);
    if themes.is_empty() {
        return None;
    }
    let rating = rating(&dungeon);
    Some((Puzzle { number: 0, rating, themes, rules, seed: Seed(seed), moves }, dungeon))
}

/// One way to leave a room alive, move by move.
struct RoomPlay {
    /// A monster is fought `Barehanded` only where the weapon could have struck it.
    moves: Vec<Move>,
    after: Dungeon,
    wins: bool,
}

impl RoomPlay {
    fn all(dungeon: &Dungeon, solver: &mut Solver) -> Vec<Self> {
        let mut ways = Vec::new();
        let mut unfinished = vec![(Vec::new(), dungeon.clone())];
        while let Some((moves, here)) = unfinished.pop() {
            for mv in distinct_moves(&here) {
                let Ok((after, events)) = here.play(mv) else { continue };
                let moves = [&moves[..], &[mv]].concat();
                if events.iter().any(|event| matches!(event, Event::Entered { .. } | Event::Won)) {
                    let wins = solver.verdict(&after).is_ok_and(|verdict| verdict.is_winnable());
                    ways.push(Self { moves, after, wins });
                } else if after.life() > 0 {
                    unfinished.push((moves, after));
                }
            }
        }
        ways
    }

    fn is_skip(&self) -> bool {
        self.moves == [Move::Skip]
    }

    fn carried(&self) -> Option<Card> {
        if self.is_skip() { None } else { self.after.room().next() }
    }

    fn bare_fights(&self) -> usize {
        self.moves.iter().filter(|mv| matches!(mv, Move::Barehanded(_))).count()
    }

    /// Ways that agree in this lead to the same position.
    fn result(&self) -> impl Clone + Eq + Hash + use<> {
        let weapon = self.after.weapon().map(|it| (it.value(), it.rating()));
        (self.after.life(), weapon, self.carried())
    }
}

/// The legal moves. Where the weapon cannot strike, a bare fight is the same as engaging, so it is
/// left out.
fn distinct_moves(dungeon: &Dungeon) -> impl Iterator<Item = Move> {
    dungeon.legal_moves().into_iter().filter(|&mv| match mv {
        Move::Barehanded(card) => {
            dungeon.weapon().is_some_and(|weapon| weapon.can_strike(card, dungeon.rules()))
        }
        _ => true,
    })
}

/// At most one in so many ways out of the first room may win.
const WAYS_A_WIN: usize = 5;

/// The ways out of the first room, if the position can be won, but only by few of them and never
/// by taking the most life at each move.
fn prove(dungeon: &Dungeon) -> Option<Vec<RoomPlay>> {
    let mut solver = Solver::new();
    if !solver.verdict(dungeon).ok()?.is_winnable() {
        return None;
    }
    let ways = RoomPlay::all(dungeon, &mut solver);
    // Few must win, whether ways are counted by their moves or by the positions that they reach.
    let is_narrow = few_win(ways.iter()) && few_win(ways.iter().unique_by(|way| way.result()));
    (is_narrow && !greed_can_win(dungeon)).then_some(ways)
}

fn few_win<'a>(ways: impl Iterator<Item = &'a RoomPlay> + Clone) -> bool {
    ways.clone().filter(|way| way.wins).count() * WAYS_A_WIN <= ways.count()
}

/// Whether always keeping the most life can win, with any tie-break and with or without skips.
fn greed_can_win(dungeon: &Dungeon) -> bool {
    let next = |mv| dungeon.play(mv).ok().map(|(next, _)| (mv, next));
    let options: Vec<_> = dungeon.legal_moves().into_iter().filter_map(next).collect();
    let faced = options.iter().filter(|(mv, _)| *mv != Move::Skip);
    let most = faced.map(|(_, next)| next.life()).max();
    let mut greedy = options.iter().filter(|(_, next)| Some(next.life()) >= most);
    dungeon.outcome() == Some(Outcome::Won) || greedy.any(|(_, next)| greed_can_win(next))
}

/// The ideas that the first room turns on, the most telling first.
fn themes(ways: &[RoomPlay]) -> Vec<Theme> {
    let (winning, losing): (Vec<&RoomPlay>, Vec<&RoomPlay>) = ways.iter().partition(|way| way.wins);
    if winning.iter().all(|way| way.is_skip()) {
        return vec![Theme::Skip];
    }
    let has_losing_twin = |way: &RoomPlay, is_twin: fn(&RoomPlay, &RoomPlay) -> bool| {
        losing.iter().any(|other| other.carried() == way.carried() && is_twin(way, other))
    };
    let carried_for_most_life =
        ways.iter().filter(|way| !way.is_skip()).max_set_by_key(|way| way.after.life());
    let is_odd_card = |card| carried_for_most_life.iter().all(|way| way.carried() != card);
    let carried = winning.iter().map(|way| way.carried()).all_equal_value().ok();
    let carried = carried.filter(|&card| is_odd_card(card)).flatten();
    let saves_potion = carried.is_some_and(|card| card.kind() == Kind::Potion);
    let times_potion = winning.iter().all(|way| has_losing_twin(way, moves_only_potions));
    let themes = [
        (Theme::BareHands, winning.iter().all(|way| way.bare_fights() > 0)),
        (Theme::PotionTiming, saves_potion || times_potion),
        (Theme::CardCarried, carried.is_some()),
        (Theme::OrderOfBlows, winning.iter().all(|way| has_losing_twin(way, reorders_blows))),
    ];
    themes.into_iter().filter(|&(_, holds)| holds).map(|(theme, _)| theme).collect()
}

fn is_potion(mv: &Move) -> bool {
    mv.card().map(Card::kind) == Some(Kind::Potion)
}

fn moves_only_potions(way: &RoomPlay, other: &RoomPlay) -> bool {
    let blows =
        |way: &RoomPlay| way.moves.iter().copied().filter(|mv| !is_potion(mv)).collect_vec();
    blows(way) == blows(other)
}

/// Whether two ways have the same moves, with every potion in the same place.
fn reorders_blows(way: &RoomPlay, other: &RoomPlay) -> bool {
    let has_same_moves = way.moves.iter().all(|mv| other.moves.contains(mv));
    has_same_moves && way.moves.iter().zip(&other.moves).all(|(a, b)| !is_potion(a) || a == b)
}

const PLAYERS: i32 = 14;
const WEAKEST_RATING: i32 = 500;
const RATING_STEP: i32 = 170;
/// The cards that the weakest player can think through.
const WEAKEST_PATIENCE: f64 = 4.0;
/// A way that counts this many tenths of a point less for the student is e times less natural.
const TEMPERATURE: f64 = 30.0;
/// How natural a skip or a needless bare fight is, beside a plain way of the same points.
const ODD_MOVE: f64 = 0.4;
/// How often a player tries any way out of a room, natural or not.
const CURIOSITY: f64 = 0.25;

/// Rates a puzzle by how often graded computer players would solve it.
///
/// Each player thinks through lines that look natural, one after another, until one wins or it has
/// gone through as many cards as it can. A stronger one can go through twice as many. The chance
/// that a line wins is worked out exactly, so no game has to be played.
fn rating(dungeon: &Dungeon) -> i32 {
    let misses = 1.0 - chance_of_a_line(dungeon, &mut Solver::new());
    let cards = (dungeon.room().count() + dungeon.deck_size()) as f64;
    let solves =
        |player| 1.0 - libm::pow(misses, WEAKEST_PATIENCE * f64::from(1 << player) / cards);
    let solved: f64 = (0..PLAYERS).map(solves).sum();
    let expected = |rating: i32| -> f64 {
        let lead = |player| f64::from(WEAKEST_RATING + RATING_STEP * player - rating);
        (0..PLAYERS).map(|player| 1.0 / (1.0 + libm::pow(10.0, -lead(player) / 400.0))).sum()
    };
    let ratings = (0..4000).collect_vec();
    ratings.partition_point(|&rating| expected(rating) > solved) as i32
}

/// The chance that a natural line wins a position that can be won. The last room is counted out.
fn chance_of_a_line(dungeon: &Dungeon, solver: &mut Solver) -> f64 {
    if dungeon.deck_size() == 0 {
        return 1.0;
    }
    let mut ways = RoomPlay::all(dungeon, solver);
    ways.sort_by_key(RoomPlay::bare_fights);
    let appeal = |way: &RoomPlay| {
        let points = student_points(dungeon, &way.after, way.carried());
        let odd_moves = way.bare_fights() + usize::from(way.is_skip());
        libm::exp(f64::from(points) / TEMPERATURE) * libm::pow(ODD_MOVE, odd_moves as f64)
    };
    let ways = ways.iter().unique_by(|way| way.result()).collect_vec();
    let total: f64 = ways.iter().map(|way| appeal(way)).sum();
    let chance = |way| (1.0 - CURIOSITY) * appeal(way) / total + CURIOSITY / ways.len() as f64;
    let winning = ways.iter().filter(|way| way.wins);
    winning.map(|way| chance(way) * chance_of_a_line(&way.after, solver)).sum()
}
