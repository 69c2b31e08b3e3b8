//! Plain mode: the same Model as lines of words, for screen readers and pipes.

use super::model::Model;
use super::navigation::manual;
use crate::engine::joined;
use crate::games::scoundrel::daily::Daily;
use crate::games::scoundrel::dealer::{Dealer, Wanted};
use crate::games::scoundrel::lessons::{LESSONS, Lesson};
use crate::games::scoundrel::puzzles::collection::Puzzle;
use crate::games::scoundrel::stakes::screen::Stakes;
use crate::games::scoundrel::tutorial;
use crate::play::Games;
use crate::screens::records::{Records, Tab};
use crate::shell::{Answer, AnyMsg, AnyScreen, AppMsg, Notice, Screen, Session, Told, Topic};

/// The meaning of a typed line.
pub fn read_line(model: &Model, line: &str) -> Answer<AnyMsg> {
    let line = line.trim().to_lowercase();
    let answer = match line.as_str() {
        "" => Answer::Say(Vec::new()),
        "quit" | "exit" => Answer::Send(AnyMsg::new(AppMsg::Quit)),
        line => model.focused().answer_line(line),
    };
    if !matches!(answer, Answer::Unknown(_)) {
        return answer;
    }
    command(model, &line).map_or(answer, |answer| answer.map(AnyMsg::new))
}

/// The commands that work on every screen.
fn command(model: &Model, line: &str) -> Option<Answer<AppMsg>> {
    let session = &model.session;
    Some(match line {
        "yes" | "y" | "no" => Answer::say("Nothing is waiting for an answer."),
        "help" | "?" => Answer::Say(help(model.games)),
        "rules" => Answer::Say(pages(model, Topic::Rules)),
        "strategy" => Answer::Say(pages(model, Topic::Strategy)),
        "again" => Answer::say("That plays a game again once it is over."),
        "continue" | "resume" => match session.saves.first() {
            Some(save) => Answer::Send(AppMsg::Resume(save.header.id)),
            None => Answer::say("There is no other unfinished run."),
        },
        "daily" => Answer::Send(open(Daily::to_play(session.today()))),
        "stakes" => Answer::Send(open(Stakes::new(session))),
        "puzzle" | "puzzles" => deal(Wanted::NextPuzzle),
        "daily puzzle" => deal(Wanted::Puzzle(Puzzle::daily_number(session.today()))),
        "mistake" | "mistakes" => deal(Wanted::NextMistake),
        _ if let Some(number) = number_after("stake", line) => deal(Wanted::Stake(number, None)),
        _ if let Some(number) = number_after("puzzle", line) => deal(Wanted::Puzzle(number)),
        "feats" => Answer::Send(open(Records::at(model.games, Tab::Feats))),
        "tutorial" => Answer::Send(AppMsg::Start(Box::new(tutorial::new_run()))),
        _ if let Some(number) = line.strip_prefix("lesson") => {
            match number.trim().parse().ok().and_then(Lesson::numbered) {
                Some(lesson) => Answer::Send(AppMsg::Start(Box::new(lesson.new_run()))),
                None => Answer::Say(
                    LESSONS.map(|it| format!("Type lesson {}: {}.", it.number, it.title)).into(),
                ),
            }
        }
        "history" => Answer::Send(open(Records::at(model.games, Tab::History))),
        "stats" => Answer::Send(open(Records::at(model.games, Tab::Statistics))),
        "review" => Answer::Send(open(Records::to_review_the_latest(model.games))),
        "scores" => Answer::Send(AppMsg::Scores(None)),
        "new" => Answer::Send(AppMsg::NewGame(model.games.main().id(), None)),
        _ => new_game(model, line.strip_prefix("new ")?).map_or_else(Answer::say, Answer::Send),
    })
}

/// `request` is a game's name, and then any of its own options for `scoundrel play`.
fn new_game(model: &Model, request: &str) -> Result<AppMsg, String> {
    let name = request.split_whitespace().next().unwrap_or_default();
    let game = model.games.named(name).map_err(|why| format!("{why}."))?;
    let command = game.add_play_options(clap::Command::new("new"));
    let given = command.clone().try_get_matches_from(request.split_whitespace());
    let given = given.map_err(|why| match why.kind().as_str() {
        Some(fault) => format!("Not started: {fault}. {}", usage(&command)),
        None => usage(&command),
    })?;
    let edited = model.session.edited.as_ref().map(|it| it.tables.clone()).unwrap_or_default();
    match game.chosen_run(&given, None, &edited) {
        Some(run) => {
            Ok(AppMsg::Start(Box::new(run.map_err(|why| format!("Not started: {why}."))?)))
        }
        None => Ok(AppMsg::NewGame(game.id(), None)),
    }
}

fn usage(command: &clap::Command) -> String {
    let options = command
        .get_arguments()
        .filter_map(|option| Some(format!("--{}: {}.", option.get_long()?, option.get_help()?)));
    Some(joined(options, " ")).filter(|it| !it.is_empty()).unwrap_or("It takes no options.".into())
}

fn number_after(word: &str, line: &str) -> Option<usize> {
    line.strip_prefix(word)?.trim().parse().ok()
}

fn deal(wanted: Wanted) -> Answer<AppMsg> {
    Answer::Send(open(Dealer::new(wanted)))
}

fn open(screen: impl Screen) -> AppMsg {
    AppMsg::Open(AnyScreen::new(screen))
}

fn pages(model: &Model, topic: Topic) -> Vec<String> {
    let pages = manual(model).pages.into_iter().filter(|page| page.topic == topic);
    let rows = pages.flat_map(|page| page.rows).map(|(term, text)| format!("{term}: {text}"));
    let lines: Vec<_> = rows.collect();
    if lines.is_empty() { vec!["This game has no such page.".to_owned()] } else { lines }
}

fn help(games: Games) -> Vec<String> {
    let mut others: Vec<_> =
        games.iter().skip(1).map(|game| format!("new {}", game.id())).collect();
    let last = others.pop().unwrap_or_default();
    vec![
        "Type one move or command a line.".into(),
        "In a game: a move, or look, moves, lists, hint, undo, redo, rules, strategy.".into(),
        "In Scoundrel, 1 to 4 face the card in that place, b2 fights the second barehanded, and s skips.".into(),
        "Anywhere: new, continue, daily, tutorial, lessons, help, quit. After a game: again.".into(),
        "For a challenge: puzzle, daily puzzle, mistakes, stakes.".into(),
        "For your records: review, scores, stats, history, feats.".into(),
        format!("For another game: {} or {last}.", joined(others, ", ")),
        "A game's options follow its name, as on the command line. Put --help there to hear them.".into(),
    ]
}

/// What has changed since the player was last told.
pub fn tell(model: &Model, told: &mut Told) -> Vec<String> {
    let session = &model.session;
    told.more_follows = model.overlay.is_some() || model.notice.is_some();
    let mut lines = match model.screen.tell_changes(told, session) {
        Some(lines) => lines,
        None if told.anything || model.overlay.is_some() => Vec::new(),
        None => greeting(session),
    };
    told.anything |= !lines.is_empty();
    if let Some(Notice::Warning(text) | Notice::Info(text)) = &model.notice {
        lines.push(text.clone());
    }
    let asked = model.overlay.as_ref().and_then(|overlay| overlay.tell_changes(told, session));
    lines.into_iter().chain(asked.unwrap_or_default()).collect()
}

fn greeting(session: &Session) -> Vec<String> {
    let name = &session.settings.name;
    let welcome =
        format!("Scoundrel. Welcome, {name}. Type new, daily, puzzle, tutorial, help or quit.");
    let save = session
        .saves
        .first()
        .map(|save| format!("Type continue for your run: {}.", save.summary()));
    [welcome].into_iter().chain(save).collect()
}
