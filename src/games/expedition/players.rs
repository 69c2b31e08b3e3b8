//! The computer players, the hint, and Expedition's options for `scoundrel simulate`.

use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::bot::{
    Build, Career, FightLengths, Greed, Style, best_deck, career, careless_move, choose,
    fight_lengths, plan, typical_setup,
};
use super::rules::{Expedition, Move, Setup, Size, Tables};
use crate::coach::hint::Hint;
use crate::engine::{
    Bots, Report, Request, Rng, Seed, Simulation, Tactics, joined, random_move, seeds,
    simulation_of, simulation_with,
};
use crate::games::one_of;

#[derive(Debug, Clone, Default, PartialEq, Args)]
#[group(skip)]
#[command(next_help_heading = "Expedition")]
pub struct Options {
    /// The rank of the dungeon, and of a player with a deck to match
    #[arg(long, value_name = "N")]
    rank: Option<usize>,
    /// The size of the dungeon
    #[arg(long, ignore_case = true, value_parser = one_of::<Size>())]
    size: Option<Size>,
    /// How much loot to take
    #[arg(long, ignore_case = true, value_parser = one_of::<Greed>())]
    greed: Option<Greed>,
    /// Retreat when hurt, and collect loot late
    #[arg(long)]
    cautious: bool,
    /// Use the starting deck, whatever the rank
    #[arg(long)]
    starting_deck: bool,
    /// The kind of card to prefer in town
    #[arg(long, ignore_case = true, value_parser = one_of::<Build>())]
    build: Option<Build>,
    /// Take no card that drags or pushes
    #[arg(long)]
    no_shifts: bool,
    /// Use the best deck that a search finds among the cards up to this rank
    #[arg(long, value_name = "RANK", conflicts_with_all = ["starting_deck", "build", "no_shifts"])]
    search_deck: Option<usize>,
    /// Tell how many moves an ordinary fight takes
    #[arg(long)]
    fights: bool,
    /// Play whole campaigns; one that reaches the ending is a win
    #[arg(long, conflicts_with_all = ["rank", "size", "starting_deck", "search_deck", "fights"])]
    campaign: bool,
}

impl Bots for Expedition {
    type Player = Tactics;

    fn bot(player: Tactics, seed: Seed) -> impl FnMut(&Self) -> Option<Move> {
        bot_with(Style::default(), player, seed)
    }
}

pub fn simulation(request: Request<Tactics>, options: Options) -> Result<Simulation, String> {
    let content = Tables::built_in_content().edited(&request.edited);
    let tables = Arc::new(Tables::read(&content).map_err(|faults| faults.to_string())?);
    let style = Style {
        greed: options.greed.unwrap_or_default(),
        build: options.build.unwrap_or_default(),
        shuns_shifts: options.no_shifts,
        cautious: options.cautious,
    };
    let player = request.player;
    if options.fights {
        let setup = setup(&options, &tables, style)?;
        let play = move |start, seed| fight_lengths(start, style, seed);
        return Ok(simulation_with(setup, &request, play, report_fights));
    }
    if !options.campaign {
        let bot = move |seed| bot_with(style, player, seed);
        return Ok(simulation_of::<Expedition, _>(setup(&options, &tables, style)?, &request, bot));
    }
    if player != Tactics::Best {
        return Err("only the player `best` knows how to shop, and so to play a campaign".into());
    }
    let play = move |number| Ok(career(&tables, style, seeds(request.seed, number).0));
    Ok(Simulation::new(play, report_campaigns))
}

fn bot_with(style: Style, player: Tactics, seed: Seed) -> impl FnMut(&Expedition) -> Option<Move> {
    let mut rng = Rng::new(seed);
    move |game| match player {
        Tactics::Random => random_move(game, &mut rng),
        Tactics::Greedy => {
            choose(&game.player_view(rng.seed()), Style { greed: Greed::All, ..style })
        }
        Tactics::Careless if game.fight().is_some() => Some(careless_move(game, &mut rng)),
        Tactics::Best | Tactics::Careless => choose(&game.player_view(rng.seed()), style),
    }
}

fn setup(options: &Options, tables: &Arc<Tables>, style: Style) -> Result<Setup, String> {
    let rank = options.rank.unwrap_or(1);
    if !(1..=tables.ranks.len()).contains(&rank) {
        return Err(format!("--rank runs from 1 to {}", tables.ranks.len()));
    }
    let smallest = tables.rank(rank).smallest;
    let size = options.size.unwrap_or(smallest);
    if size < smallest {
        return Err(format!("a dungeon of rank {rank} comes no smaller than {smallest}"));
    }
    let unequipped = Setup { rank, size, player_rank: rank, ..Setup::default() };
    Ok(match options.search_deck {
        Some(highest) => {
            let deck = typical_setup(tables, highest.min(rank), size, style).deck;
            best_deck(tables, Setup { deck, ..unequipped }, highest, style)
        }
        None if options.starting_deck => unequipped,
        None => typical_setup(tables, rank, size, style),
    })
}

fn report_fights(_: &str, runs: &[FightLengths]) -> Report {
    let fights: usize = runs.iter().map(|run| run.count).sum();
    let moves: usize = runs.iter().map(|run| run.moves).sum();
    let mean = moves as f64 / fights.max(1) as f64;
    Report {
        lines: vec![format!(
            "{fights} ordinary fights took {mean:.1} moves each, with the reward."
        )],
        json: json!({"games": runs.len(), "fights": fights, "mean_moves": mean}),
    }
}

fn report_campaigns(player: &str, campaigns: &[Career]) -> Report {
    let finished = campaigns.iter().filter(|campaign| campaign.finished);
    let games = campaigns.len();
    let wins = finished.clone().count();
    let expeditions: f64 = finished.map(|campaign| f64::from(campaign.expeditions)).sum();
    let mean = if wins > 0 { Some(expeditions / wins as f64) } else { None };
    let length =
        mean.map(|mean| format!(", in {mean:.1} expeditions on average")).unwrap_or_default();
    Report {
        lines: vec![format!("{player} finished {wins} of {games} campaigns{length}.")],
        json: json!({"games": games, "wins": wins, "unfinished": games - wins, "mean_expeditions": mean}),
    }
}

/// What the computer player would do.
pub fn hint(game: &Expedition) -> Option<Hint<Move>> {
    let view = game.player_view(Seed(0));
    let best = choose(&view, Style::default())?;
    let words = match best {
        Move::Play(_) => turn_in_words(&view),
        Move::EndTurn => format!("End your turn, which costs {} health.", game.incoming()),
        Move::Choose(choice) => format!("Choose: {}.", game.choices().get(choice)?.0),
        Move::Cast(place) => format!("Cast {}.", game.card_name(*game.state.deck.get(place)?)),
        Move::Take(loot) => format!("Take a {loot}."),
        Move::Go(way) => format!("The computer would go {way}."),
        Move::Leave => "Go home.".to_owned(),
    };
    Some(Hint::in_words(best, words))
}

fn turn_in_words(view: &Expedition) -> String {
    let plan = plan(view);
    let hand = view.fight().map_or(&[][..], |fight| &fight.hand);
    // A card that the plan would draw first is only a guess.
    let known = plan.plays.iter().take_while(|(card, _)| hand.contains(card));
    let cards = joined(known.clone().map(|&(card, _)| view.card_name(card)), ", then ");
    let enemies = |game: &Expedition| game.fight().map_or(0, |fight| fight.enemies.len());
    let result = match (enemies(&plan.after), enemies(view) - enemies(&plan.after)) {
        _ if known.count() < plan.plays.len() => "See what that draws.".to_owned(),
        (0, _) => "That wins the fight.".to_owned(),
        (_, slain) => {
            let kills = match slain {
                0 => "The".to_owned(),
                1 => "That slays an enemy, and the".to_owned(),
                _ => format!("That slays {slain} enemies, and the"),
            };
            format!(
                "{kills} turn then costs {} health; ending it now costs {}.",
                plan.after.incoming(),
                view.incoming()
            )
        }
    };
    format!("Play {cards}. {result}")
}
