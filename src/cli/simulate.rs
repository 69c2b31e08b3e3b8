//! `scoundrel simulate`.

use std::io::Write;
use std::sync::Arc;

use serde_json::json;

use super::args::{self, Simulate};
use super::batch::read_decks;
use super::output::{self, Done, Failure};
use crate::players::duel;
use crate::players::expedition::{Style, career, seasoned};
use crate::players::simulation::{self, Mind, Played, Player, interval};
use crate::rules::any::{AnyGame, AnySetup, GameId};
use crate::rules::content::Content;
use crate::rules::duel::Tables as DuelTables;
use crate::rules::expedition::{self, Tables};
use crate::rules::game::Status;
use crate::rules::scoundrel::Setup;
use crate::rules::text::{joined, same_word};

pub fn run(out: &mut dyn Write, args: &Simulate, edited: &Content) -> Done {
    let mut setup = args.deal.setup_of(args.game)?;
    let for_others = [
        (GameId::Scoundrel, args.batch.decks.is_some()),
        (
            GameId::Duel,
            args.opponent.is_some() || !args.pairing.is_empty() || args.player.is_duel_level(),
        ),
        (GameId::Expedition, args.expedition != args::Expedition::default()),
    ];
    if let Some((game, _)) =
        for_others.into_iter().find(|&(game, given)| given && game != args.game)
    {
        return Err(Failure::BadInput(format!(
            "some of these options are for {game}, not {}",
            args.game
        )));
    }
    let style = Style {
        greed: args.expedition.greed.unwrap_or_default(),
        cautious: args.expedition.cautious,
    };
    if args.game == GameId::Expedition {
        let tables =
            Arc::new(Tables::read(&setup.content().edited(edited)).map_err(Failure::bad_input)?);
        if args.expedition.campaign {
            return campaigns(out, args, &tables, style);
        }
        setup = expedition_setup(&args.expedition, &tables)?;
    }
    let duels = (args.game == GameId::Duel)
        .then(|| duel_decks(&args.pairing, &setup.content().edited(edited)))
        .transpose()?;
    let play = |setup: &AnySetup, number: usize| -> Result<Played, Failure> {
        let (seed, whim) = simulation::seeds(args.deal.seed.unwrap_or_default(), number as u64);
        let game = match &duels {
            Some((tables, pairing)) => AnyGame::Duel(duel::bout(tables, *pairing, seed, number)),
            None => {
                setup.start(seed, &setup.content().edited(edited)).map_err(Failure::bad_input)?
            }
        };
        let mut mind = Mind::new(args.player, whim);
        (mind.style, mind.opponent) = (style, args.opponent.unwrap_or(Player::Random));
        Ok(mind.play(game))
    };
    if let Some(path) = &args.batch.decks {
        let decks = read_decks(path)?;
        let work = |at: usize| {
            let setup = Setup { deck: Some(decks[at].clone()), ..args.deal.setup() };
            let Played { moves, game } = play(&AnySetup::Scoundrel(setup), at)?;
            let status = game.outcome().map_or("playing", |ending| ending.status.word());
            Ok(
                json!({"deck": decks[at], "moves": joined(moves, " "), "status": status, "score": game.score()}),
            )
        };
        return args.batch.spread(decks.len(), work, |line| output::json(out, &line));
    }

    let (mut statuses, mut total, mut starter_wins) = ([0; Status::ALL.len()], 0, 0);
    let work = |number| {
        play(&setup, number).map(|played| (number, played.game.outcome(), played.game.score()))
    };
    args.batch.spread(args.games as usize, work, |(number, ending, score)| {
        // In a duel the player starts the even games.
        let starter_won = [Status::Won, Status::Lost][number % 2];
        starter_wins +=
            usize::from(ending.as_ref().is_some_and(|ending| ending.status == starter_won));
        statuses[ending.map_or(Status::Abandoned, |ending| ending.status) as usize] += 1;
        total += score;
        Ok(())
    })?;
    let [wins, losses, draws, retreats, unfinished] = statuses;
    let (games, mean) = (args.games as usize, total as f64 / f64::from(args.games));
    let (rate, (low, high)) = (wins as f64 / games as f64, interval(wins, games));
    if args.json {
        let all = json!({
            "games": games, "wins": wins, "losses": losses, "draws": draws, "retreats": retreats,
            "unfinished": unfinished, "win_rate": rate, "interval": [low, high], "mean_score": mean,
            "starter_wins": duels.is_some().then_some(starter_wins),
        });
        return output::json(out, &all);
    }
    let [rate, low, high] = [rate, low, high].map(|fraction| format!("{:.1}", fraction * 100.0));
    writeln!(
        out,
        "{} won {wins} of {games}: {rate}% (95% interval {low} to {high}). Mean score {mean:.1}.",
        args.player
    )?;
    if duels.is_some() {
        writeln!(out, "Of {} decided duels, the starting seat won {starter_wins}.", wins + losses)?;
    }
    for (number, what) in [(draws, "drawn"), (retreats, "retreated"), (unfinished, "unfinished")] {
        if number > 0 {
            writeln!(out, "{number} {what}.")?;
        }
    }
    Ok(())
}

fn expedition_setup(args: &args::Expedition, tables: &Arc<Tables>) -> Result<AnySetup, Failure> {
    let rank = args.rank.unwrap_or(1);
    if !(1..=tables.ranks.len()).contains(&rank) {
        return Err(Failure::BadInput(format!("--rank runs from 1 to {}", tables.ranks.len())));
    }
    let smallest = tables.rank(rank).smallest;
    let size = args.size.unwrap_or(smallest);
    if size < smallest {
        return Err(Failure::BadInput(format!(
            "a dungeon of rank {rank} comes no smaller than {smallest}"
        )));
    }
    let unequipped =
        expedition::Setup { rank, size, player_rank: rank, ..expedition::Setup::default() };
    Ok(AnySetup::Expedition(if args.starting_deck {
        unequipped
    } else {
        seasoned(tables, rank, size)
    }))
}

fn campaigns(out: &mut dyn Write, args: &Simulate, tables: &Arc<Tables>, style: Style) -> Done {
    if args.player != Player::Best {
        return Err(Failure::bad_input(
            "only the player `best` knows how to shop, and so to play a campaign",
        ));
    }
    let mut lengths = Vec::new();
    let work = |number| {
        Ok(career(
            tables,
            style,
            simulation::seeds(args.deal.seed.unwrap_or_default(), number as u64).0,
        ))
    };
    args.batch.spread(args.games as usize, work, |career| {
        lengths.extend(career.finished.then_some(f64::from(career.expeditions)));
        Ok(())
    })?;
    let (games, wins) = (args.games as usize, lengths.len());
    let mean = (wins > 0).then(|| lengths.iter().sum::<f64>() / wins as f64);
    if args.json {
        return output::json(
            out,
            &json!({"games": games, "wins": wins, "unfinished": games - wins, "mean_expeditions": mean}),
        );
    }
    let length =
        mean.map(|mean| format!(", in {mean:.1} expeditions on average")).unwrap_or_default();
    Ok(writeln!(out, "best finished {wins} of {games} campaigns{length}.")?)
}

type Pairing = Option<[usize; 2]>;

fn duel_decks(names: &[String], content: &Content) -> Result<(Arc<DuelTables>, Pairing), Failure> {
    let tables = DuelTables::read(content).map_err(Failure::bad_input)?;
    let find = |name: &String| tables.decks.iter().position(|deck| same_word(&deck.0, name));
    let pairing = match names.iter().map(find).collect::<Vec<_>>()[..] {
        [] => None,
        [Some(first), Some(second)] => Some([first, second]),
        _ => {
            return Err(Failure::BadInput(format!(
                "--pairing takes two of: {}",
                joined(tables.decks.iter().map(|deck| &deck.0), ", ")
            )));
        }
    };
    Ok((Arc::new(tables), pairing))
}
