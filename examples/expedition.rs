//! Measures how far Expedition can be won without thought:
//! `cargo run --release --example expedition -- [--content FOLDER] [OPTIONS] [RANK]...`.
//!
//! The biggest-number player walks, rests and picks rewards as `best` does. In a fight it plays the
//! card with the biggest number until its plays are spent, and never looks at an intent. For each
//! rank, and each way to read "biggest", a search finds the deck that serves it best.
//!
//! With `--grinders` it measures instead what players earn who avoid the risk of a boss.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use itertools::Itertools;
use rayon::prelude::*;
use scoundrel::internal::expedition::{
    Card, Effect, Expedition, Move, Setup, Size, Style, Tables, Verb, choose, search_deck, stacks,
    typical_setup,
};
use scoundrel::internal::games::{Content, Rules, Status, play_out, seeds};
use scoundrel::internal::{Rng, Seed};

/// The dungeons of `scoundrel simulate expedition --seed 1`.
const MEASURED: Seed = Seed(1);
/// The search plays others, so that a deck cannot be fitted to the ones that measure it.
const SEARCHED: Seed = Seed(2);
/// A deck is dropped once it is clearly behind, after any batch of this many dungeons.
const BATCH: usize = 30;
const BATCHES: usize = 8;

#[derive(Parser)]
struct Args {
    /// All of them, if none is given
    ranks: Vec<usize>,
    /// A folder of tables that replace the built-in ones
    #[arg(long)]
    content: Option<PathBuf>,
    /// How many changes each climb tries
    #[arg(long, default_value_t = 600)]
    steps: usize,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// The biggest-number player never harms an enemy with thorns, except to win the fight
    #[arg(long)]
    shun_thorns: bool,
    /// Measure players who leave early, or keep to an easy dungeon
    #[arg(long)]
    grinders: bool,
}

/// How the biggest-number player picks its cards.
#[derive(Clone, Copy)]
struct Routine {
    reading: Reading,
    shuns_thorns: bool,
}

/// What makes a card's number big.
#[derive(Debug, Clone, Copy)]
enum Reading {
    /// The sum of the numbers on its face, apart from costs.
    Face,
    /// What it adds up to now: a sweep counts for each enemy, a hit gains might, a bash gains
    /// block, and healing stops at full health.
    Total,
    /// As `Total`, but damage and venom come before all else.
    Damage,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let tables = Arc::new(Tables::read(&content(&args)?).map_err(|faults| faults.to_string())?);
    let ranks =
        if args.ranks.is_empty() { (1..=tables.ranks.len()).collect() } else { args.ranks.clone() };
    for rank in ranks {
        let bought = typical_setup(&tables, rank, Size::Small, Style::default());
        if args.grinders {
            report_grinders(&tables, &bought, args.games);
            continue;
        }
        let report = |player: &str, setup: &Setup, routine| {
            let games = (0..args.games).into_par_iter();
            let wins = games.filter(|&it| is_won(&play(&tables, setup, routine, MEASURED, it)));
            let rate = 100.0 * wins.count() as f64 / args.games as f64;
            let deck = setup.deck.iter().flatten().map(|(id, copies)| format!("{copies} {id}"));
            println!("rank {rank}  {player:<6} {rate:>5.1}%  {}", deck.format(", "));
        };
        report("best", &bought, None);
        // Each search goes on from the deck of the one before, and from a fresh pair.
        let mut found = bought;
        for reading in [Reading::Total, Reading::Damage, Reading::Face] {
            let routine = Routine { reading, shuns_thorns: args.shun_thorns };
            let starts = [best_pair(&tables, &found, routine), found];
            found = best_from(&tables, &starts, routine, args.steps);
            report(&format!("{reading:?}").to_lowercase(), &found, Some(routine));
        }
    }
    Ok(())
}

fn content(args: &Args) -> Result<Content, Box<dyn Error>> {
    let mut content = Tables::built_in_content();
    let Some(folder) = &args.content else { return Ok(content) };
    for (name, _) in Tables::built_in_content().files() {
        if folder.join(name).exists() {
            content = content.with(Content::of(&[(name, &fs::read_to_string(folder.join(name))?)]));
        }
    }
    Ok(content)
}

/// Climbs from each of the starts, and keeps the best result.
fn best_from(tables: &Arc<Tables>, starts: &[Setup], routine: Routine, steps: usize) -> Setup {
    let mut rng = Rng::new(SEARCHED);
    let climbs = starts.iter().map(|start| {
        let mut judge = Judge::new(tables, routine);
        let score = |setup: &Setup| judge.score(setup);
        let found = search_deck(tables, start.clone(), start.rank, steps, rng.seed(), score);
        (judge.best_totals[BATCHES - 1], found)
    });
    climbs.max_by_key(|&(score, _)| score).map_or_else(Setup::default, |(_, found)| found)
}

/// The strongest deck that is nearly all of two kinds of card. A climb seldom finds two cards that
/// are good only together.
fn best_pair(tables: &Arc<Tables>, bought: &Setup, routine: Routine) -> Setup {
    let open = tables.cards.iter().filter(|card| card.rank <= bought.rank).map(|card| &card.id);
    let cap = tables.rank(bought.rank).level_cap;
    let trained =
        Setup { levels: open.clone().map(|id| (id.clone(), cap)).collect(), ..bought.clone() };
    let copies = tables.numbers.most_copies as u32;
    let fillers = (tables.numbers.smallest_deck as usize).saturating_sub(2 * copies as usize);
    let decks = open.clone().tuple_combinations().map(|(one, other)| {
        let rest = open.clone().filter(|&id| id != one && id != other).take(fillers);
        let cards = rest.map(|id| (id, 1)).chain([(one, copies), (other, copies)]);
        cards.map(|(id, copies)| (id.clone(), copies)).collect::<BTreeMap<_, _>>()
    });
    let mut judge = Judge::new(tables, routine);
    let setups = decks
        .filter(|deck| tables.allows(deck))
        .map(|deck| Setup { deck: Some(deck), ..trained.clone() });
    let scored = setups.map(|setup| (judge.score(&setup), setup));
    scored.max_by_key(|&(score, _)| score).map_or_else(|| trained.clone(), |(_, setup)| setup)
}

/// Scores decks on the same dungeons, and remembers the best so far.
struct Judge<'a> {
    tables: &'a Arc<Tables>,
    routine: Routine,
    /// The best deck's running total after each batch.
    best_totals: [usize; BATCHES],
}

impl<'a> Judge<'a> {
    /// A win scores this, and each room entered 1, so that decks that never win can be compared.
    const WIN: usize = 20;
    /// How many wins a deck may be behind before it is dropped.
    const SLACK: usize = 3;

    fn new(tables: &'a Arc<Tables>, routine: Routine) -> Self {
        Self { tables, routine, best_totals: [0; BATCHES] }
    }

    fn score(&mut self, setup: &Setup) -> usize {
        let points = |number| {
            let end = play(self.tables, setup, Some(self.routine), SEARCHED, number);
            let rooms = end.map().iter().filter(|room| room.visited).count();
            Self::WIN * usize::from(is_won(&end)) + rooms
        };
        let mut totals = [0; BATCHES];
        let mut total = 0;
        for (batch, best) in self.best_totals.iter().enumerate() {
            total +=
                (batch * BATCH..(batch + 1) * BATCH).into_par_iter().map(points).sum::<usize>();
            if total + Self::SLACK * Self::WIN < *best {
                return 0;
            }
            totals[batch] = total;
        }
        if total > self.best_totals[BATCHES - 1] {
            self.best_totals = totals;
        }
        total
    }
}

/// Plays one dungeon of a series. With no routine, `best` fights too.
fn play(
    tables: &Arc<Tables>,
    setup: &Setup,
    routine: Option<Routine>,
    series: Seed,
    number: usize,
) -> Expedition {
    let (dungeon, player) = seeds(series, number);
    let mut rng = Rng::new(player);
    let bot = |game: &Expedition| match routine {
        Some(routine) if game.fight().is_some() => Some(biggest(game, routine)),
        _ => choose(&game.player_view(rng.seed()), Style::default()),
    };
    play_out(Expedition::new(setup, dungeon, tables.clone()), bot).0
}

fn is_won(game: &Expedition) -> bool {
    game.outcome().is_some_and(|ending| ending.status == Status::Won)
}

/// It does not throw away a consumable, since the game asks before that.
fn biggest(game: &Expedition, routine: Routine) -> Move {
    let hand = game.fight().map(|fight| stacks(&fight.hand)).unwrap_or_default();
    let plays = hand.into_iter().filter_map(|stack| {
        let (Card::Kind(kind), mv) = (stack.card, Move::Play(stack.place)) else { return None };
        let number: i32 =
            game.effects(kind).iter().map(|&it| number(game, it, routine.reading)).sum();
        let is_shunned = || routine.shuns_thorns && is_pricked_in_vain(game, kind, mv);
        (game.check(mv).is_ok() && game.wasted_by(mv).is_none() && !is_shunned())
            .then_some((number, mv))
    });
    plays.max_by_key(|&(number, _)| number).map_or(Move::EndTurn, |(_, mv)| mv)
}

/// Whether a card would meet thorns, and leave the fight unfinished.
fn is_pricked_in_vain(game: &Expedition, kind: usize, mv: Move) -> bool {
    game.effects(kind).iter().any(|effect| game.thorns_met_by(effect.verb) > 0)
        && game.player_view(Seed(0)).make(mv).is_ok_and(|(next, _)| next.fight().is_some())
}

fn number(game: &Expedition, Effect { verb, amount }: Effect, reading: Reading) -> i32 {
    let Some(fight) = game.fight() else { return 0 };
    let row = fight.enemies.len() as i32;
    let loot = fight.hand.iter().filter(|card| matches!(card, Card::Loot(_))).count() as i32;
    let total = match verb {
        Verb::Near | Verb::Far => amount + fight.might,
        Verb::Sweep => (amount + fight.might) * row,
        Verb::Bash => amount + fight.might + fight.block * game.tables.numbers.bash / 100,
        Verb::Hoard => amount * loot + fight.might,
        Verb::Fumes => amount * row,
        Verb::Fester => fight.enemies.first().map_or(0, |enemy| enemy.venom * (amount - 1)),
        Verb::Heal => amount.min(game.state.full_health - game.state.health),
        _ => amount,
    };
    let harms = verb.harms() || verb == Verb::Fester;
    match reading {
        _ if verb.is_a_cost() => 0,
        Reading::Face => amount,
        Reading::Damage if harms => 100 * total,
        Reading::Total | Reading::Damage => total,
    }
}

/// Prints what a trip brings on average, for each way to make a living with this deck.
fn report_grinders(tables: &Arc<Tables>, bought: &Setup, games: usize) {
    let report = |player: &str, trip: &(dyn Fn(usize) -> Expedition + Sync)| {
        let ends = (0..games).into_par_iter().map(trip);
        let hauls: Vec<_> = ends.map(|end| (end.state.health == 0, end.haul(""))).collect();
        let mean = |total: u32| f64::from(total) / games as f64;
        println!(
            "rank {}  {player:<16} dies {:>4.1}%  ${:>6.1}  {:>4.1} crystals  {:.2} experience",
            bought.rank,
            100.0 * mean(hauls.iter().map(|&(died, _)| u32::from(died)).sum()),
            mean(hauls.iter().map(|(_, haul)| haul.coins).sum()),
            mean(hauls.iter().map(|(_, haul)| haul.crystals).sum()),
            mean(hauls.iter().map(|(_, haul)| haul.experience).sum()),
        );
    };
    report("to the boss", &|number| play(tables, bought, None, MEASURED, number));
    report("1 room and out", &|number| raid(tables, bought, 1, number));
    report("3 rooms and out", &|number| raid(tables, bought, 3, number));
    if bought.rank > 1 {
        let easy = Setup { rank: bought.rank - 1, size: Size::Small, ..bought.clone() };
        report("one rank below", &|number| play(tables, &easy, None, MEASURED, number));
    }
}

/// Enters up to so many rooms but never the boss's, takes all the loot that it can, and goes back
/// the way it came. It fights as `best` does.
fn raid(tables: &Arc<Tables>, setup: &Setup, rooms: usize, number: usize) -> Expedition {
    let (dungeon, player) = seeds(MEASURED, number);
    let mut rng = Rng::new(player);
    let mut trail = Vec::new();
    let mut entered = 0;
    let bot = |game: &Expedition| {
        let view = game.player_view(rng.seed());
        let moves = game.moves();
        let finds_loot = |&&mv: &&Move| match mv {
            Move::Take(_) => true,
            Move::Choose(_) => {
                view.make(mv).is_ok_and(|(next, _)| next.room().loot() > view.room().loot())
            }
            _ => false,
        };
        if let Some(&mv) = moves.iter().find(finds_loot) {
            return Some(mv);
        }
        if game.fight().is_some() || !game.choices().is_empty() {
            return choose(&view, Style::default());
        }
        let here = game.room().place;
        let unvisited = game.map().into_iter().filter(|room| !room.visited && !room.has_boss());
        // The deepest room first, since those beside the entrance are all guarded.
        let onward = unvisited
            .filter(|room| room.place.distance(here) == 1)
            .max_by_key(|room| room.place.0.abs() + room.place.1.abs());
        match onward {
            Some(room) if entered < rooms => {
                entered += 1;
                trail.push(here);
                here.way_to(room.place).map(Move::Go)
            }
            _ => match trail.pop() {
                Some(back) => here.way_to(back).map(Move::Go),
                None => Some(Move::Leave),
            },
        }
    };
    play_out(Expedition::new(setup, dungeon, tables.clone()), bot).0
}
