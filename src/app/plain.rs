//! Plain mode, for screen readers and pipes: what a typed line means. `narration` says the answers.

use clap::{Args, FromArgMatches};

use super::Model;
use super::help::rules;
use super::narration::look;
use super::page::{Overlay, Page, PageMsg};
use crate::engine::{Game, Word, joined};
use crate::games::crawl;
use crate::games::delve::options::Options as DelveOptions;
use crate::games::duel::options::PlayOptions;
use crate::games::expedition::ending;
use crate::pages::end;
use crate::progress::daily::read_date;
use crate::progress::lessons::{LESSONS, Lesson, tutorial_setup};
use crate::progress::puzzles::{Puzzle, Theme};
use crate::ui::question::Choice;
use crate::ui::{Chapter, DelveWanted, NewRun, RecordsTab, Reply, Route, Session, Topic, Wanted};

const HOW_TO_TYPE: &str = "Type one move or command a line.";
const CARD_GAME_COMMANDS: [&str; 2] = [
    "In a game: a move, or look, moves, lists, hint, undo, redo, rules, strategy.",
    "In Scoundrel, 1 to 4 face the card in that place, b2 fights the second barehanded, and s skips.",
];
const COMMON_COMMANDS: [&str; 7] = [
    "Anywhere: new, continue, daily, tutorial, lessons, help, quit. After a game: again.",
    "For a run of six floors with a shop: delve, new delve or daily delve.",
    "For a challenge: puzzle, daily puzzle, streak, themes, mistakes, stakes.",
    "For past daily deals: calendar, or daily and a date, as in daily 2026-03-01.",
    "For your records: review, scores, stats, history, feats.",
    "For another game: new expedition, new duel, new caverns or new keep.",
    "A game's options follow its name, as on the command line. Put --help there to hear them.",
];

/// The page or overlay in focus has the first say, and then the commands that work everywhere.
pub fn read_line(model: &Model, line: &str) -> Reply<PageMsg> {
    let line = line.trim().to_lowercase();
    let reply = match (line.as_str(), &model.overlay) {
        ("", _) => Reply::Say(Vec::new()),
        ("quit" | "exit", _) => Reply::Send(PageMsg::Go(Route::Quit)),
        ("yes" | "y", Some(Overlay::Question(_))) => Reply::Send(PageMsg::Question(Choice::Yes)),
        ("no" | "n", Some(Overlay::Question(_))) => Reply::Send(PageMsg::Question(Choice::No)),
        (_, Some(Overlay::Question(_))) => Reply::say("Please answer yes or no."),
        (line, Some(_)) => Reply::no_game(line),
        (line, None) => on_page(&model.page, line),
    };
    match reply {
        Reply::Unknown(_) if let Some(command) = command(model, &line) => command.map(PageMsg::Go),
        Reply::Unknown(why) if model.page.run().is_none() && !model.session.saves.is_empty() => {
            Reply::Unknown(format!("{why} To go back to your unfinished run, type continue."))
        }
        reply => reply,
    }
}

fn on_page(page: &Page, line: &str) -> Reply<PageMsg> {
    if matches!(line, "look" | "l" | "table")
        && let Some(run) = page.run()
    {
        return Reply::Say(look(&run));
    }
    match page {
        Page::Table(table) => table.read_line(line).map(PageMsg::Table),
        Page::End(_) => end::read_line(line).map(PageMsg::End),
        Page::Review(review) => review.read_line(line).map(PageMsg::Review),
        Page::PuzzleEnd(end) => end.read_line(line).map(PageMsg::PuzzleEnd),
        Page::Records(records) => records.read_line(line).map(PageMsg::Records),
        Page::Delve(board) => board.read_line(line).map(PageMsg::Delve),
        Page::Town(town) => town.read_line(line).map(PageMsg::Town),
        Page::Expedition(board) => board.read_line(line).map(PageMsg::Expedition),
        Page::CampaignEnd(_) => ending::read_line(line).map(PageMsg::Go),
        Page::Duel(board) => board.read_line(line).map(PageMsg::Duel),
        Page::Crawl(board) => board.read_line(line).map(PageMsg::Crawl),
        _ => Reply::no_game(line),
    }
}

/// The commands that work on every page.
fn command(model: &Model, line: &str) -> Option<Reply<Route>> {
    let session = &model.session;
    let deal = |wanted| Reply::Send(Route::Deal(wanted));
    let not_started = |why| Reply::say(format!("Not started: {why}."));
    let teach = |setup| Reply::Send(Route::start(NewRun::teaching(setup)));
    Some(match line {
        "yes" | "y" | "no" => Reply::say("Nothing is waiting for an answer."),
        "help" | "?" => Reply::Say(help(&model.page)),
        "rules" => Reply::Say(chapters(model, Topic::Rules)),
        "strategy" => Reply::Say(chapters(model, Topic::Strategy)),
        "again" => Reply::say("That plays a game again once it is over."),
        "continue" | "resume" => match session.saves.first() {
            Some(save) => Reply::Send(Route::Resume(save.header.id)),
            None => Reply::say("There is no other unfinished run."),
        },
        "daily" => Reply::Send(Route::PlayDaily(None)),
        "delve" => Reply::Send(Route::Delve),
        "daily delve" => Reply::Send(Route::PlayDelve(DelveWanted::Daily(None))),
        "stakes" => Reply::Send(Route::Stakes),
        "puzzle" | "puzzles" => deal(Wanted::NextPuzzle),
        "daily puzzle" => deal(Wanted::Puzzle(Puzzle::daily_number(session.today()))),
        "calendar" => Reply::Send(Route::Daily(session.today())),
        _ if let Some(date) = line.strip_prefix("daily ") => read_date(date.trim())
            .map_or_else(not_started, |date| Reply::Send(Route::PlayDaily(Some(date)))),
        "streak" => deal(Wanted::StreakPuzzle),
        "themes" => Reply::Send(Route::Themes),
        "theme" => deal(Wanted::ThemePuzzle(None)),
        _ if let Some(name) = line.strip_prefix("theme ") => Theme::named(name.trim())
            .map_or_else(not_started, |it| deal(Wanted::ThemePuzzle(Some(it)))),
        "mistake" | "mistakes" => deal(Wanted::NextMistake),
        _ if let Some(number) = number_after("stake", line) => deal(Wanted::Stake(number, None)),
        _ if let Some(number) = number_after("puzzle", line) => deal(Wanted::Puzzle(number)),
        "tutorial" => teach(tutorial_setup()),
        _ if line.starts_with("lesson") => {
            match number_after("lesson", line).and_then(Lesson::numbered) {
                Some(lesson) => teach(lesson.setup()),
                None => Reply::Say(
                    LESSONS.map(|it| format!("Type lesson {}: {}.", it.number, it.title)).into(),
                ),
            }
        }
        "feats" => Reply::Send(Route::Feats),
        "history" => Reply::Send(Route::Records(RecordsTab::History)),
        "stats" => Reply::Send(Route::Records(RecordsTab::Progress)),
        "scores" => Reply::Send(Route::Records(RecordsTab::Scores)),
        "review" if model.page.run().is_some() => {
            Reply::say("A game is reviewed once it is over. For an earlier one, type history.")
        }
        "review" => Reply::Send(Route::ReviewLatest),
        "new" => Reply::Send(Route::play_usual(Game::Scoundrel, None)),
        _ => new_game(line.strip_prefix("new ")?, session).map_or_else(Reply::say, Reply::Send),
    })
}

/// The Caverns and the Keep have commands of their own, in place of those of the card games.
fn help(page: &Page) -> Vec<String> {
    let of_the_game: &[&str] = match page {
        Page::Crawl(_) => &crawl::help::COMMANDS,
        _ => &CARD_GAME_COMMANDS,
    };
    [&[HOW_TO_TYPE], of_the_game, &COMMON_COMMANDS]
        .concat()
        .into_iter()
        .map(str::to_owned)
        .collect()
}

/// `request` is a game's name, and then any of its own options for `scoundrel play`.
fn new_game(request: &str, session: &Session) -> Result<Route, String> {
    let name = request.split_whitespace().next().unwrap_or_default();
    let game = Game::read(name).map_err(|why| format!("{why}."))?;
    let command = clap::Command::new("new");
    let command = match game {
        Game::Delve => DelveOptions::augment_args(command),
        Game::Duel => PlayOptions::augment_args(command),
        _ => command,
    };
    let given = command.clone().try_get_matches_from(request.split_whitespace());
    let given = given.map_err(|why| match why.kind().as_str() {
        Some(fault) => format!("Not started: {fault}. {}", usage(&command)),
        None => usage(&command),
    })?;
    let edited = session.edited.as_ref().map(|it| it.tables.clone()).unwrap_or_default();
    let route = match game {
        Game::Delve => {
            let options = DelveOptions::from_arg_matches(&given).map_err(|_| usage(&command))?;
            options.choice(&edited).map(|choice| Route::PlayDelve(DelveWanted::Run(choice, None)))
        }
        Game::Duel => {
            let options = PlayOptions::from_arg_matches(&given).map_err(|_| usage(&command))?;
            options.setup(&edited).map(|setup| Route::play(setup.into(), None))
        }
        _ => Ok(Route::play_usual(game, None)),
    };
    route.map_err(|why| format!("Not started: {why}."))
}

fn usage(command: &clap::Command) -> String {
    let options = command
        .get_arguments()
        .filter_map(|option| Some(format!("--{}: {}.", option.get_long()?, option.get_help()?)));
    let all = joined(options, " ");
    if all.is_empty() { "It takes no options.".to_owned() } else { all }
}

fn number_after(word: &str, line: &str) -> Option<usize> {
    line.strip_prefix(word)?.trim().parse().ok()
}

fn chapters(model: &Model, topic: Topic) -> Vec<String> {
    let (_, chapters) = rules(model);
    let of_topic = chapters.iter().filter(|chapter| chapter.topic == topic);
    let lines: Vec<_> = of_topic.flat_map(Chapter::lines).collect();
    if lines.is_empty() { vec!["This game has no such page.".to_owned()] } else { lines }
}
