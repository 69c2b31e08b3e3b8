//! After a run: its score, and what to do next.

use strum::VariantArray;

use super::game::{EndText, Game, NO_REVIEW};
use super::replay::Replay;
use super::text::news;
use crate::engine::{GameEvent, Mood, Record, Run, Status, clock, count, high_scores, joined};
use crate::overlays::Question;
use crate::shell::action::{
    AGAIN, CHOOSE, DAILY, DOWN, EXIT, HELP, NEW_GAME, REPLAY, REVIEW, SCORES, UNDO, UP,
};
use crate::shell::{
    Answer, AnyScreen, AppMsg, Cmd, History, Key, Keys, Manual, NewRun, Reply, Screen, Session,
    Told,
};
use crate::widgets::{
    Canvas, Nav, Rect, Tone, below, beyond, columns, fit, headline, menu, middle, row, rows,
    split_line, wrap,
};

/// Nobody has read the result this soon.
const SETTLING_MILLIS: u64 = 700;

#[derive(Debug, Clone, PartialEq)]
pub struct End<G: Game> {
    run: Run<G>,
    record: Record,
    text: EndText,
    review: Option<AnyScreen>,
    share: Option<AnyScreen>,
    /// Its place in the high scores and their number, once the history has been read.
    rank: Option<(usize, usize)>,
    /// None at first, so that one Enter too many does not sweep the result away.
    cursor: Option<usize>,
    opened_at: u64,
    /// The messages of the keys that made moves on the board. One may still be on its way.
    also_moves: Vec<Msg>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Choose(Choice),
    Help,
    Shown,
    Loaded(History),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Choice {
    Share,
    NewGame,
    SameAgain,
    Review,
    Replay,
    Undo,
    Scores,
    Menu,
}

pub fn keys() -> Keys<Msg> {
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
            (SCORES, "", Msg::Choose(Choice::Scores)),
            (EXIT, "menu", Msg::Choose(Choice::Menu)),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl<G: Game> Screen for End<G> {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let is_early = session.now.millis.saturating_sub(self.opened_at) < SETTLING_MILLIS;
        let cmd = match msg {
            Msg::Choose(_) if is_early && self.also_moves.contains(&msg) => None,
            Msg::Nav(nav) => self.navigate(nav, session),
            Msg::Choose(choice) => self.choose(choice, session),
            Msg::Help => Some(Cmd::help()),
            // Plain mode tells no place in the high scores, and would have to wait for it.
            Msg::Shown if session.terminal.is_plain || self.rank.is_some() => None,
            Msg::Shown => {
                self.record.is_ranked().then(|| Cmd::LoadHistory(Reply::new(Msg::Loaded)))
            }
            Msg::Loaded(history) => {
                self.rank = self.rank_in(&history);
                None
            }
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let roomy = area.height >= 20 && area.width >= 70;
        let spacing = u16::from(roomy);
        let mut area = below(middle(area, 72, 23), spacing);
        let (word, tone) = match self.record.status {
            _ if let Some(winner) = self.text.winner => (winner, Tone::Good),
            Status::Won => ("VICTORY", Tone::Good),
            Status::Lost | Status::Abandoned => ("DEFEAT", Tone::Bad),
            Status::Drawn => ("DRAW", Tone::Accent),
            Status::Retreated => ("HOME", Tone::Accent),
        };
        area = below(
            area,
            headline(canvas, rows(area, 0, if roomy { 5 } else { 1 }), tone, word) + spacing,
        );

        let since = self.run.moves().len().saturating_sub(self.text.moves_told);
        let told = self.run.events_since(since).filter(|event| event.mood() != Mood::Routine);
        let story = wrap(&joined(told, "\n"), area.width);
        for line in &story[story.len().saturating_sub(2 + usize::from(spacing))..] {
            canvas.centered(row(area, 0), Tone::Plain.span(line));
            area = below(area, 1);
        }
        area = below(area, spacing);

        let choices = if roomy {
            self.draw_score(canvas, columns(area, 0, 43), true);
            beyond(area, 45)
        } else {
            let used = self.draw_score(canvas, area, false);
            columns(below(area, used), 0, area.width.saturating_sub(1))
        };
        let items: Vec<_> =
            self.choices().into_iter().map(|choice| self.label(choice, session)).collect();
        menu(canvas, choices, &items, self.cursor, 22);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn manual(&self) -> Option<Manual> {
        Some(G::manual(self.run.setup()))
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        match line {
            "new" => Answer::Send(Msg::Choose(Choice::NewGame)),
            "again" => Answer::Send(Msg::Choose(Choice::SameAgain)),
            "undo" | "u" => Answer::Send(Msg::Choose(Choice::Undo)),
            _ => Answer::no_game(line),
        }
    }

    fn tell(&self, told: &mut Told, _: &Session) -> Option<Vec<String>> {
        let mut lines = news(&self.run, told);
        if !lines.is_empty() {
            let Record { status, score, millis, .. } = self.record;
            let tally = self.run.game().tally();
            let terms =
                joined(tally.iter().map(|term| format!("{}: {}.", term.label, term.points)), " ");
            lines.push(format!(
                "You {status}, with a score of {score}, in {}. {terms}",
                clock(millis)
            ));
            lines.extend(self.record.practice.is_none().then(|| format!("{}.", self.text.deal)));
            lines.push("Type new, again, undo, scores or quit.".to_owned());
        }
        Some(lines)
    }
}

impl<G: Game> End<G> {
    pub fn new(run: Run<G>, record: Record, move_keys: &[Key], session: &Session) -> Self {
        let table = keys();
        let also_moves =
            move_keys.iter().filter_map(|&key| session.settings.keys.message(&table, key));
        Self {
            text: G::end_text(&run, &record),
            review: G::review(&run),
            share: G::share(&record, session),
            rank: None,
            cursor: None,
            opened_at: session.now.millis,
            also_moves: also_moves.collect(),
            run,
            record,
        }
    }

    fn choices(&self) -> Vec<Choice> {
        let is_offered = |choice: &Choice| match choice {
            Choice::Share => self.share.is_some(),
            Choice::Review => self.review.is_some(),
            Choice::Undo => self.run.forbids_undo().is_none(),
            Choice::NewGame
            | Choice::SameAgain
            | Choice::Replay
            | Choice::Scores
            | Choice::Menu => true,
        };
        Choice::VARIANTS.iter().copied().filter(is_offered).collect()
    }

    fn navigate(&mut self, nav: Nav, session: &Session) -> Option<Cmd> {
        if self.cursor.is_none() && !matches!(nav, Nav::To(_)) {
            self.cursor = Some(0);
            return None;
        }
        let choices = self.choices();
        let cursor = nav.in_menu(self.cursor.unwrap_or(0), choices.len());
        self.cursor = Some(cursor);
        nav.chooses().then(|| self.choose(choices[cursor], session))?
    }

    fn choose(&self, choice: Choice, session: &Session) -> Option<Cmd> {
        let open = |screen| Cmd::send(AppMsg::Open(screen));
        Some(match choice {
            Choice::Share => open(self.share.clone()?),
            Choice::NewGame => G::new_game(self.run.setup(), session),
            Choice::SameAgain => Cmd::start(NewRun::repeating(&self.run)),
            Choice::Review => self.review.clone().map_or_else(|| Cmd::warn(NO_REVIEW), open),
            Choice::Replay => Cmd::open(Replay::new(self.run.clone(), 0)),
            Choice::Undo => self.undo(),
            Choice::Scores => Cmd::scores(Some((G::ID, self.run.mode()))),
            Choice::Menu => Cmd::back(),
        })
    }

    /// The result is already in the history, so play goes on in a run of its own.
    fn undo(&self) -> Cmd {
        let mut run = self.run.clone();
        if let Err(why) = run.undo() {
            return Cmd::warn(why);
        }
        let start = AppMsg::Start(Box::new(NewRun::continuing(&run)));
        if self.record.practice.is_some() {
            return Cmd::send(start);
        }
        let text = "This result stays in your history. You can take back the last move and play on, as practice.";
        Cmd::overlay(Question::new(
            "Play on as practice?",
            text,
            ["Take it back", "Leave it"],
            start,
        ))
    }

    fn rank_in(&self, history: &History) -> Option<(usize, usize)> {
        let tables = high_scores(&history.records);
        let table = tables.get(&(&self.record.game, self.record.mode.as_str()))?;
        let place = table.iter().position(|other| other.id == self.record.id)?;
        Some((place + 1, table.len()))
    }

    /// A row of the menu, with its key.
    fn label(&self, choice: Choice, session: &Session) -> (String, String) {
        let (label, action) = match choice {
            Choice::Share => ("Share the result", DAILY),
            Choice::NewGame => (self.text.new_game, NEW_GAME),
            Choice::SameAgain => (self.text.same_again, AGAIN),
            Choice::Review => ("Review your play", REVIEW),
            Choice::Replay => ("Watch the replay", REPLAY),
            Choice::Undo => ("Undo the last move", UNDO),
            Choice::Scores => ("High scores", SCORES),
            Choice::Menu => ("Menu", EXIT),
        };
        (label.to_owned(), session.key(&keys(), action))
    }

    /// Returns the rows used.
    fn draw_score(&self, canvas: &mut Canvas<Msg>, area: Rect, roomy: bool) -> u16 {
        let record = &self.record;
        let mut lines = area.rows();
        let mut next = || lines.next().unwrap_or_default();
        let tally = self.run.game().tally();
        for term in &tally {
            split_line(
                canvas,
                next(),
                vec![Tone::Plain.span(fit(&term.label, 33))],
                vec![Tone::Plain.span(term.points.to_string())],
            );
        }
        if roomy {
            canvas.text(next(), Tone::Dim.span("─".repeat(area.width.into())));
        }
        split_line(
            canvas,
            next(),
            vec![Tone::Accent.bold("Score")],
            vec![Tone::Accent.bold(record.score.to_string())],
        );
        if roomy {
            next();
        }
        let standing = match (record.practice, self.rank) {
            (Some(why), _) => Tone::Magic.span(format!("Practice: {}.", why.reason())),
            (None, Some((1, 2..))) => Tone::Good.bold("A new high score!"),
            (None, Some((place, of))) => {
                Tone::Plain.span(format!("Number {place} of {of} in the high scores."))
            }
            (None, None) => Tone::Plain.span(""),
        };
        canvas.text(next(), standing);
        if roomy {
            if let Some(reward) = &self.text.reward {
                canvas.text(next(), Tone::Good.span(reward));
            }
            canvas.text(
                next(),
                Tone::Dim.span(format!(
                    "{} in {}",
                    count(record.moves, "move"),
                    clock(record.millis)
                )),
            );
            canvas.text(next(), Tone::Dim.span(format!("Mode: {}", record.mode)));
            canvas.text(next(), Tone::Dim.span(&self.text.deal));
        }
        tally.len() as u16 + 2
    }
}
