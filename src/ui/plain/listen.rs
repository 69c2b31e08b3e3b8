//! From a typed line to a message.

use super::words::{lists, look};
use super::{duel, expedition};
use crate::app::boards;
use crate::app::intent::{Order, Route};
use crate::app::manual;
use crate::app::model::Model;
use crate::app::msg::Msg;
use crate::app::overlay::Overlay;
use crate::app::screen::Screen;
use crate::app::screens::end::Choice;
use crate::app::screens::town::{self, Town};
use crate::app::tutorial;
use crate::engine::any::{AnyGame, AnySetup, GameId};
use crate::engine::text::{Word, excerpt, joined};
use crate::games::crawl::rules::{Crawl, Tile};

const HELP: &[&str] = &[
    "Type one move or command a line.",
    "In a game: a move, or look, moves, lists, hint, undo, redo, rules.",
    "Anywhere: new, continue, daily, tutorial, scores, help, quit. After a game: again.",
    "For another game: new expedition, new duel, new caverns or new keep.",
];

pub enum Heard {
    Msg(Msg),
    /// An answer that changes nothing.
    Say(Vec<String>),
}

pub fn listen(model: &Model, line: &str) -> Heard {
    let line = line.trim().to_lowercase();
    let say = |text: String| Heard::Say(vec![text]);
    let asked = matches!(model.overlay, Some(Overlay::Question(_)));
    let game = model.play().map(|play| play.run.game());
    Heard::Msg(match (line.as_str(), game) {
        ("", _) => return Heard::Say(Vec::new()),
        ("quit" | "exit", _) => Msg::Quit,
        ("yes" | "y", _) if asked => Msg::Confirm,
        ("no" | "n", _) if asked => Msg::Back,
        _ if asked => return say("Please answer yes or no.".into()),
        ("yes" | "y" | "no", _) => return say("Nothing is waiting for an answer.".into()),
        ("help" | "?", _) => return Heard::Say(HELP.iter().map(|&line| line.into()).collect()),
        ("rules", _) => {
            let pages = manual::rules(&model.screen.setup().unwrap_or_default());
            let rows = pages.into_iter().flat_map(|page| page.rows);
            return Heard::Say(rows.map(|(term, text)| format!("{term}: {text}")).collect());
        }
        ("look" | "l" | "table", Some(game)) => return Heard::Say(look(game)),
        ("lists", Some(game)) => return Heard::Say(lists(game)),
        ("hand", Some(AnyGame::Duel(game))) => return Heard::Say(duel::hand(game)),
        ("moves" | "m", Some(game)) => {
            return say(format!("Moves: {}", joined(game.legal_moves(), " ")));
        }
        ("undo" | "u", _) if model.screen.setup().is_some() => Msg::Undo,
        ("hint", Some(_)) => Msg::Hint,
        ("redo", Some(_)) => Msg::Redo,
        ("new", _) if matches!(model.screen, Screen::End(_)) => Msg::End(Choice::NewDeal),
        ("again", _) if matches!(model.screen, Screen::End(_)) => Msg::End(Choice::SameDeal),
        ("again", _) => return say("That plays a game again once it is over.".into()),
        ("continue" | "resume", _) => match model.session.saves.first() {
            Some(save) => Msg::Continue(save.header.id),
            None => return say("There is no other unfinished run.".into()),
        },
        ("daily", _) => Msg::Open(Route::Daily { play: true }),
        ("tutorial", _) => Msg::Start(tutorial::order()),
        ("scores", _) => Msg::Open(Route::Scores(None)),
        (line, _) if line.split(' ').next() == Some("new") => {
            let name = line.split_once(' ').map_or(GameId::default().word(), |(_, name)| name);
            match name.parse() {
                Ok(GameId::Expedition) => Msg::Open(Route::Town),
                Ok(game) => Msg::Start(Order::new(AnySetup::usual(game), None)),
                Err(why) => return say(format!("{why}.")),
            }
        }
        (line, Some(game))
            if let Some(heard) = game.crawl().and_then(|crawl| journey(crawl, line)) =>
        {
            return heard;
        }
        (line, Some(game)) => match game.read_move(line) {
            Ok(mv) => Msg::Move(mv),
            Err(why) => return say(format!("{why}. Type moves or help.")),
        },
        (line, None) if let Screen::Town(town) = &model.screen => return in_town(town, line),
        (line, None) => {
            return say(format!(
                "No game is in play, and `{}` is not a command. Type help.",
                excerpt(line)
            ));
        }
    })
}

fn in_town(town: &Town, line: &str) -> Heard {
    let msg = match line.split([' ', ':']).collect::<Vec<_>>()[..] {
        ["look" | "l" | "moves"] => {
            return Heard::Say(
                town.campaign
                    .iter()
                    .flat_map(|campaign| expedition::town(town, campaign))
                    .collect(),
            );
        }
        ["go", rank, size] => rank
            .parse()
            .ok()
            .zip(size.parse().ok())
            .map(|(rank, size)| town::Msg::SetOut(rank, size)),
        _ => line.parse().ok().map(town::Msg::Errand),
    };
    msg.map_or_else(
        || Heard::Say(vec![expedition::TOWN_HELP.to_owned()]),
        |msg| Heard::Msg(Msg::Town(msg)),
    )
}

fn journey(crawl: &Crawl, line: &str) -> Option<Heard> {
    let sight = crawl.sight();
    let msg = match line {
        "explore" | "x" => boards::crawl::Msg::Explore,
        "down" | ">" => boards::crawl::Msg::Stairs(Tile::Down),
        "up" | "<" => boards::crawl::Msg::Stairs(Tile::Up),
        _ => {
            let name = line.strip_prefix("go ")?;
            let is_named = |&place: &_| sight.describe(place).0.to_lowercase().contains(name);
            let Some(place) = sight.known_places().into_iter().find(is_named) else {
                return Some(Heard::Say(vec!["You have seen no such thing on this floor.".into()]));
            };
            boards::crawl::Msg::Travel(Some(place))
        }
    };
    Some(Heard::Msg(Msg::Crawl(msg)))
}
