//! Many games at once: `scoundrel simulate`, and spreading a batch of work over the cores.

use std::io::Write;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::json;

use super::args::{self, Batch, Simulate};
use super::deal::{Deal, check_deal, deal};
use super::output::{self, Done, Failure};
use crate::bot::players::{self, Player};
use crate::engine::{Bots, Content, Game, Request, Rules, Word, joined, play_out, seeds};
use crate::games::crawl::rules::Realm;
use crate::games::{crawl, delve, duel, expedition};
use crate::rules::{Deck, Dungeon};

/// Results are handed on in chunks, so that memory stays flat and a closed pipe is noticed.
const CHUNK: usize = 512;

pub fn run(out: &mut dyn Write, args: &Simulate, edited: Content) -> Done {
    let player = args.player.to_lowercase();
    check_deal(&args.deal, args.game)?;
    check_options(args, &player)?;
    let simulation = match args.game {
        Game::Scoundrel => {
            let request = request(args, edited)?;
            if let Some(path) = &args.batch.decks {
                return play_decks(out, args, &request, path);
            }
            Ok(players::simulation(deal(&args.deal, &request.edited)?.setup().clone(), &request))
        }
        Game::Delve => delve::players::simulation(&request(args, edited)?, &args.delve),
        Game::Expedition => {
            expedition::players::simulation(request(args, edited)?, args.expedition.clone())
        }
        Game::Duel => duel::players::simulation(request(args, edited)?, args.duel.clone()),
        Game::Caverns => {
            Ok(crawl::players::simulation(Realm::Caverns, &request(args, edited)?, &args.keep))
        }
        Game::Keep => {
            Ok(crawl::players::simulation(Realm::Keep, &request(args, edited)?, &args.keep))
        }
    };
    let simulation = simulation.map_err(Failure::BadInput)?;
    let games = args.games as usize;
    let (pool, progress) = (args.batch.pool()?, progress_bar(games));
    let report = pool.install(|| simulation.run(&player, games, &|| progress.inc(1)));
    drop(progress);
    let report = report.map_err(Failure::bad_input)?;
    if args.json {
        output::json(out, &report.json)
    } else {
        Ok(writeln!(out, "{}", report.lines.join("\n"))?)
    }
}

fn request<P: Word>(args: &Simulate, edited: Content) -> Result<Request<P>, Failure> {
    let player = P::read(&args.player).map_err(Failure::bad_input)?;
    Ok(Request { player, seed: args.deal.seed.unwrap_or_default(), edited })
}

fn play_decks(
    out: &mut dyn Write,
    args: &Simulate,
    request: &Request<Player>,
    path: &Path,
) -> Done {
    let work = |at, deck: Deck| {
        let chosen = Deal { deck: Some(deck.clone()), ..args.deal.clone() };
        let setup = deal(&chosen, &request.edited)?.setup().clone();
        let (game_seed, bot_seed) = seeds(request.seed, at);
        let content = Dungeon::content(&setup).edited(&request.edited);
        let start = Dungeon::start(&setup, game_seed, &content).map_err(Failure::bad_input)?;
        let (end, moves) = play_out(start, Dungeon::bot(request.player, bot_seed));
        let status = Rules::outcome(&end).map_or("playing", |ending| ending.status.word());
        let moves = joined(moves, " ");
        Ok(json!({"deck": deck, "moves": moves, "status": status, "score": end.total()}))
    };
    args.batch.answer_decks(out, path, work)
}

/// Refuses an option or a player that belongs to another game.
fn check_options(args: &Simulate, player: &str) -> Done {
    let has_options = |game| match game {
        Game::Scoundrel => args.batch.decks.is_some(),
        Game::Delve => args.delve != Default::default(),
        Game::Expedition => args.expedition != Default::default(),
        Game::Duel => args.duel != Default::default(),
        Game::Caverns => false,
        Game::Keep => args.keep != Default::default(),
    };
    let has_player = |game| args::players(game).contains(&player);
    let mut others = Game::ALL.iter().copied().filter(|&game| game != args.game);
    match others.find(|&game| has_options(game) || (has_player(game) && !has_player(args.game))) {
        Some(owner) => Err(Failure::BadInput(format!(
            "some of these options are for {owner}, not {}",
            args.game
        ))),
        None => Ok(()),
    }
}

/// It is drawn on standard error if that is a terminal, and cleared when it is dropped.
fn progress_bar(count: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}, {eta} left");
    let style = style.expect("a valid template").progress_chars("= ");
    ProgressBar::new(count as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Batch {
    pub fn pool(&self) -> Result<ThreadPool, Failure> {
        let builder = ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        builder.build().map_err(|why| Failure::Other(why.to_string()))
    }

    /// Does `work` for each of `count` jobs, and hands on the results in order.
    pub fn spread<Job: Send, T: Send>(
        &self,
        count: usize,
        mut jobs: impl Iterator<Item = Job>,
        work: impl Fn(Job) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(T) -> Done,
    ) -> Done {
        let (pool, progress) = (self.pool()?, progress_bar(count));
        loop {
            let chunk: Vec<_> = jobs.by_ref().take(CHUNK).collect();
            if chunk.is_empty() {
                return Ok(());
            }
            let chunk = chunk.into_par_iter().with_max_len(1);
            let work_and_count = |job| {
                let result = work(job);
                progress.inc(1);
                result
            };
            let results: Vec<_> = pool.install(|| chunk.map(work_and_count).collect());
            progress.suspend(|| results.into_iter().try_for_each(|result| take(result?)))?;
        }
    }
}
