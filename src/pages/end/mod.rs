//! After a run of any game: its score, and what to do next.

mod view;

use crate::engine::{Entry, Game, Refused, RunId, clock, high_scores, joined};
use crate::games::run::GameRun;
use crate::progress::daily::day_counted;
use crate::progress::recap::{Finding, Recap, recap};
use crate::ui::action::{
    AGAIN, Action, CHOOSE, COPY, DAILY, DOWN, EXIT, HELP, NEW_GAME, REPLAY, REVIEW, SCORES, UNDO,
    UP,
};
use crate::ui::widgets::Nav;
use crate::ui::{
    Effect, Finished, History, Job, Keys, NewRun, Out, Query, Question, Reply, Route, Session,
    descent,
};

#[derive(Debug, Clone, PartialEq)]
pub struct End {
    pub finished: Finished,
    /// Whether it ends a second try, from which the way leads back to the review.
    pub is_trial: bool,
    /// Only a game of Scoundrel has one.
    recap: Option<Recap>,
    /// Its place in the high scores and how many there are, once the history has been read.
    rank: Option<(usize, usize)>,
    /// None at first, so that one Enter too many does not close the result.
    cursor: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Choose(Choice),
    UndoConfirmed,
    Help,
    History(History),
    Findings(RunId, Vec<Finding>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Share,
    NewGame,
    SameAgain,
    Review,
    Replay,
    Undo,
    CopyCommand,
    Scores,
    Leave,
}

/// A row of the menu.
struct Row {
    choice: Choice,
    label: &'static str,
    /// The row names this action's key.
    action: Action,
}

pub fn keys(is_trial: bool) -> Keys<Msg> {
    Keys::on(
        "the end screen",
        [
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (CHOOSE, "choose", Msg::Nav(Nav::Choose)),
            (NEW_GAME, "", Msg::Choose(Choice::NewGame)),
            (AGAIN, "", Msg::Choose(Choice::SameAgain)),
            (REVIEW, "", Msg::Choose(Choice::Review)),
            (REPLAY, "", Msg::Choose(Choice::Replay)),
            (UNDO, "", Msg::Choose(Choice::Undo)),
            (DAILY, "", Msg::Choose(Choice::Share)),
            (COPY, "", Msg::Choose(Choice::CopyCommand)),
            (SCORES, "", Msg::Choose(Choice::Scores)),
            (EXIT, if is_trial { "back" } else { "menu" }, Msg::Choose(Choice::Leave)),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl End {
    pub fn new(finished: Finished, is_trial: bool) -> Self {
        let recap = match &finished.run {
            GameRun::Scoundrel(run) => recap(run),
            _ => None,
        };
        Self { finished, is_trial, recap, rank: None, cursor: None }
    }

    pub fn load(&self, session: &Session) -> Vec<Effect> {
        let mut effects = Vec::new();
        // Plain mode tells neither a rank nor findings, and would have to wait for them.
        if !session.terminal.is_plain {
            if self.finished.record.is_ranked() && self.rank.is_none() {
                effects.push(Effect::Load(Query::History));
            }
            if let Ok(run) = self.finished.run.reviewable()
                && self.awaits_findings()
            {
                effects.push(Effect::Compute(Job::Findings(Box::new(run.clone()))));
            }
        }
        effects.push(Effect::Load(Query::Progress));
        effects
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => self.navigate(nav),
            Msg::Choose(choice) => self.choose(choice),
            Msg::UndoConfirmed => self.without_last_move().map_or_else(Out::warn, Out::go),
            Msg::Help => Out::go(Route::Help),
            Msg::History(history) => {
                self.rank = self.rank_in(&history).or(self.rank);
                Out::none()
            }
            Msg::Findings(id, findings) => {
                if let Some(recap) = &mut self.recap
                    && recap.awaits_more
                    && id == self.finished.record.id
                {
                    recap.findings.extend(findings);
                    recap.awaits_more = false;
                }
                Out::none()
            }
        };
        (self, out)
    }

    fn navigate(&mut self, nav: Nav) -> Out<Msg> {
        if self.cursor.is_none() && !matches!(nav, Nav::To(_)) {
            self.cursor = Some(0);
            return Out::none();
        }
        let rows = self.rows();
        let cursor = nav.in_menu(self.cursor.unwrap_or(0), rows.len());
        self.cursor = Some(cursor);
        if nav.chooses() { self.choose(rows[cursor].choice) } else { Out::none() }
    }

    fn choose(&self, choice: Choice) -> Out<Msg> {
        let Finished { run, record, next, .. } = &self.finished;
        match choice {
            Choice::Share => match record.daily {
                Some(date) if record.game == Game::Scoundrel => Out::go(Route::Daily(date)),
                Some(_) | None => Out::none(),
            },
            Choice::NewGame => Out::go(next.1.clone()),
            Choice::SameAgain => Out::go(Route::start(NewRun::repeating(run))),
            Choice::Review => Out::review(run),
            Choice::Replay => Out::go(Route::Replay(Box::new(run.clone()), 0)),
            Choice::Undo => self.undo(),
            Choice::CopyCommand => match self.command() {
                Some(command) => Out::effect(Effect::Copy(command))
                    .and(Out::inform("Sent to the clipboard. It is also printed when you quit.")),
                None => Out::none(),
            },
            Choice::Scores => Out::go(Route::Scores(record.game, record.mode.clone())),
            Choice::Leave => Out::go(Route::Back),
        }
    }

    fn undo(&self) -> Out<Msg> {
        match self.without_last_move() {
            Err(why) => Out::warn(why),
            Ok(route) if self.finished.record.practice.is_some() => Out::go(route),
            Ok(_) => {
                let title = "Play on as practice?";
                let text = "This result stays in your history. You can take back the last move and play on, as practice.";
                Out::ask(Question::new(
                    title,
                    text,
                    ["Take it back", "Leave it"],
                    Msg::UndoConfirmed,
                ))
            }
        }
    }

    /// The result is already in the history, so play goes on in a run of its own.
    fn without_last_move(&self) -> Result<Route, Refused> {
        let mut run = self.finished.run.clone();
        run.undo()?;
        let mut new = NewRun::continuing(&run);
        if let Some((_, entries)) = &mut new.branch {
            // The clock goes on from where it stopped.
            entries.push(Entry::Rest {
                millis: self.finished.record.millis,
                whereabouts: run.whereabouts(),
            });
        }
        Ok(Route::start(new))
    }

    fn awaits_findings(&self) -> bool {
        self.recap.as_ref().is_some_and(|recap| recap.awaits_more)
    }

    /// The command with which a friend plays the same deal.
    fn command(&self) -> Option<String> {
        self.finished.arguments.as_ref().map(|arguments| format!("scoundrel play {arguments}"))
    }

    fn rank_in(&self, history: &History) -> Option<(usize, usize)> {
        let record = &self.finished.record;
        let tables = high_scores(&history.records);
        let table = tables.get(&(record.game, record.mode.as_str()))?;
        let place = table.iter().position(|other| other.id == record.id)?;
        Some((place + 1, table.len()))
    }

    /// The few things that most players do next. The other choices have only their keys.
    fn rows(&self) -> Vec<Row> {
        let Finished { run, record, next, again, .. } = &self.finished;
        let row = |choice, label, action| Row { choice, label, action };
        let look_back = match run.reviewable() {
            Ok(_) => row(Choice::Review, "Review your play", REVIEW),
            Err(_) => row(Choice::Replay, "Watch the replay", REPLAY),
        };
        let new_game = row(Choice::NewGame, next.0, NEW_GAME);
        // Only the first try of a daily deal counts, so sharing it takes the place of another.
        if day_counted(record).is_some() {
            vec![row(Choice::Share, "Share your result", DAILY), new_game, look_back]
        } else {
            vec![new_game, row(Choice::SameAgain, again, AGAIN), look_back]
        }
    }

    /// The result, for plain mode.
    pub fn tell(&self, session: &Session) -> Vec<String> {
        let Finished { run, record, deal, .. } = &self.finished;
        let terms = run.tally().into_iter().map(|term| format!("{}: {}.", term.label, term.points));
        let mut lines = vec![format!(
            "{}, with a score of {}, in {}. {}",
            run.result(record.status),
            record.score,
            clock(record.millis),
            joined(terms, " ")
        )];
        lines.extend(self.finished.epilogue.iter().flat_map(|it| it.facts.clone()));
        if let GameRun::Delve(run) = run {
            lines.extend(descent::tell(run.game()));
            lines.extend(self.finished.reward.iter().map(|(_, reward)| reward.clone()));
        }
        if record.practice.is_none() {
            lines.push(format!("{deal}."));
        }
        lines.extend(session.progress.honours(record.id));
        if let Some(command) = self.command() {
            lines.push(format!("For a friend: {command}"));
        }
        let review = if run.reviewable().is_ok() { "review, " } else { "" };
        let undo = if self.without_last_move().is_ok() { "undo, " } else { "" };
        lines.push(format!("Type new, again, {undo}{review}scores or quit."));
        lines
    }
}

pub fn read_line(line: &str) -> Reply<Msg> {
    match line {
        "new" => Reply::Send(Msg::Choose(Choice::NewGame)),
        "again" => Reply::Send(Msg::Choose(Choice::SameAgain)),
        "review" => Reply::Send(Msg::Choose(Choice::Review)),
        "undo" | "u" => Reply::Send(Msg::Choose(Choice::Undo)),
        _ => Reply::no_game(line),
    }
}
