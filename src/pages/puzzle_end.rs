//! The page after a try at a puzzle: the verdict, with a line to step through on the table.

use crate::coach::Explanation;
use crate::coach::hint::Hint;
use crate::engine::{Record, Run, RunId, Status, joined};
use crate::progress::aftermath::Aftermath;
use crate::progress::puzzles::{Listing, best_line, goal, how_it_ends, in_short};
use crate::rules::{Dungeon, Goal, Move, Series, Setup};
use crate::ui::action::{
    AGAIN, CHOOSE, COPY, EXIT, HELP, HINT, LEFT, NEW_GAME, RIGHT, WINNING_LINE,
};
use crate::ui::dungeon::{Detail, Prompt, draw_position};
use crate::ui::widgets::{Canvas, Glow, Nav, Rect, Span, Tone, split_line, width_of};
use crate::ui::{
    Challenge, Effect, History, Job, Keys, NewRun, Out, Query, Reply, Route, Scene, Session, Wanted,
};

const NONE_LEFT: &str = "No more mistakes are waiting.";

#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleEnd {
    /// Its line is the one to step through, and its position is just before the move that is shown.
    run: Run<Dungeon>,
    id: RunId,
    is_solved: bool,
    /// The try's last move.
    last_move: Move,
    /// How many moves came before that.
    earlier_moves: usize,
    /// What the last move did, for plain mode.
    last_events: String,
    attempt: Try,
    /// False once it is known that this was the last of the player's mistakes.
    has_next: bool,
    detail: Detail,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Try {
    BuiltIn {
        puzzle: Listing,
        series: Series,
        /// For a lost try this is the coach's reason, and empty while it thinks.
        sentences: Vec<String>,
        shows_solution: bool,
        /// Absent until the history has been read.
        aftermath: Option<Aftermath>,
    },
    /// One of the player's own mistakes. The coach's explanation is absent while it thinks.
    Mistake(Option<Hint<Move>>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Step(Nav),
    Next,
    Again,
    Solution,
    Share,
    Compare,
    Back,
    Help,
    History(History),
    Explained(RunId, Hint<Move>),
    MistakesLeft(usize),
}

pub fn keys(is_built_in: bool, is_solved: bool, is_daily: bool) -> Keys<Msg> {
    let label = |is_offered: bool, label| if is_offered { label } else { "" };
    Keys::on(
        "the end of a puzzle",
        [
            (NEW_GAME, "next puzzle", Msg::Next),
            (AGAIN, label(is_built_in && !is_solved, "try again"), Msg::Again),
            (WINNING_LINE, label(is_built_in && !is_solved, "solution"), Msg::Solution),
            (COPY, label(is_daily, "share"), Msg::Share),
            (LEFT, label(is_built_in, "step"), Msg::Step(Nav::Up)),
            (RIGHT, label(is_built_in, "step"), Msg::Step(Nav::Down)),
            (HINT, "", Msg::Compare),
            (CHOOSE, "", Msg::Step(Nav::Down)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl PuzzleEnd {
    /// Returns `None` if the run is not a puzzle.
    pub fn new(run: &Run<Dungeon>, record: &Record) -> Option<Self> {
        let is_solved = record.status == Status::Won;
        let attempt = match *goal(run.setup())? {
            Goal::Win { number, series } => {
                let puzzle = Listing::numbered(number).ok()?;
                let played = format!("You played {}.", in_short(run.moves()));
                Try::BuiltIn {
                    puzzle,
                    series,
                    sentences: if is_solved {
                        vec![puzzle.theme.idea().to_owned(), played]
                    } else {
                        Vec::new()
                    },
                    shows_solution: false,
                    aftermath: None,
                }
            }
            Goal::Improve { .. } | Goal::Finish { .. } => Try::Mistake(None),
        };
        let (&last, earlier) = run.moves().split_last()?;
        let mut end = Self {
            run: run.clone(),
            id: record.id,
            is_solved,
            last_move: last,
            earlier_moves: earlier.len(),
            last_events: joined(run.last_events(), " "),
            attempt,
            has_next: true,
            detail: Detail::Brief,
        };
        end.run.forget_undone();
        end.run.seek(if is_solved { 0 } else { earlier.len() }).ok()?;
        if !is_solved && end.is_built_in() {
            end.follow_to_the_end(&[last]);
        }
        Some(end)
    }

    pub fn load(&self) -> Vec<Effect> {
        let explain = Effect::Compute(self.explain());
        let mut effects = match (&self.attempt, self.is_solved) {
            (Try::BuiltIn { .. }, true) => vec![Effect::Load(Query::History)],
            (Try::BuiltIn { .. }, false) => vec![explain, Effect::Load(Query::History)],
            (Try::Mistake(_), true) => vec![explain, Effect::Load(Query::Mistakes)],
            // This one comes back, so there is always a next.
            (Try::Mistake(_), false) => vec![explain],
        };
        effects.push(Effect::Load(Query::Progress));
        effects
    }

    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match (msg, &mut self.attempt) {
            (Msg::Step(nav), Try::BuiltIn { .. }) => {
                let to = nav.in_list(self.run.moves().len(), self.run.line().len());
                self.run.seek(to).map_or_else(Out::warn, |()| Out::none())
            }
            (Msg::Next, Try::BuiltIn { puzzle, series, .. }) => {
                Out::go(Route::Deal(match series {
                    Series::Rated | Series::Unrated => Wanted::NextPuzzle,
                    Series::Theme => Wanted::ThemePuzzle(Some(puzzle.theme)),
                    Series::Streak(_) => Wanted::StreakPuzzle,
                }))
            }
            (Msg::Next, Try::Mistake(_)) if !self.has_next => Out::inform(NONE_LEFT),
            (Msg::Next, Try::Mistake(_)) => Out::go(Route::Deal(Wanted::NextMistake)),
            (Msg::Again, _) => Out::go(Route::start(NewRun::repeating(&self.run.clone().into()))),
            (Msg::Solution, _) => {
                self.show_solution();
                Out::none()
            }
            (Msg::Compare, _) => {
                self.detail = self.detail.toggled();
                Out::none()
            }
            (Msg::Share, _) => self.share(),
            (Msg::Back, Try::BuiltIn { series, .. }) => {
                Out::go(Route::BackToChallenges(match series {
                    Series::Rated | Series::Unrated => Challenge::Puzzles,
                    Series::Theme => Challenge::Themes,
                    Series::Streak(_) => Challenge::Streak,
                }))
            }
            (Msg::Back, Try::Mistake(_)) => Out::go(Route::BackToChallenges(Challenge::Mistakes)),
            (Msg::Help, _) => Out::go(Route::Help),
            (Msg::History(history), Try::BuiltIn { puzzle, series, aftermath, .. }) => {
                *aftermath = Some(Aftermath::of(self.id, *puzzle, *series, &history.records));
                Out::none()
            }
            (Msg::Explained(id, found), Try::Mistake(hint)) if id == self.id => {
                *hint = Some(found);
                Out::none()
            }
            (Msg::Explained(id, found), Try::BuiltIn { .. }) if id == self.id => {
                self.take_reason(*found.explanation);
                Out::none()
            }
            (Msg::MistakesLeft(count), Try::Mistake(_)) => {
                self.has_next = count > 0 || !self.is_solved;
                Out::none()
            }
            (Msg::Step(_) | Msg::History(_) | Msg::Explained(..) | Msg::MistakesLeft(_), _) => {
                Out::none()
            }
        };
        (self, out)
    }

    pub fn keys(&self) -> Keys<Msg> {
        let mut keys = keys(self.is_built_in(), self.is_solved, self.share_line().is_some());
        if !self.has_next
            && let Some(next) = keys.bindings.iter_mut().find(|it| it.action == NEW_GAME)
        {
            next.label = "";
        }
        match &self.attempt {
            Try::Mistake(Some(hint)) => self.detail.offer(hint, keys),
            Try::Mistake(None) | Try::BuiltIn { .. } => keys,
        }
    }

    pub fn setup(&self) -> &Setup {
        self.run.setup()
    }

    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        match line {
            "next" | "n" => Reply::Send(Msg::Next),
            "again" => Reply::Send(Msg::Again),
            "solution" => Reply::Send(Msg::Solution),
            _ => Reply::no_game(line),
        }
    }

    pub fn tell(&self, session: &Session) -> Vec<String> {
        let (word, sentence) = self.verdict();
        let mut lines = Vec::new();
        if !self.shows_solution() {
            lines.push(self.last_events.clone());
        }
        lines.push(format!("{word}. {sentence}").trim_end().to_owned());
        match &self.attempt {
            Try::BuiltIn { sentences, .. } => lines.push(sentences.join(" ")),
            Try::Mistake(Some(hint)) => lines.push(hint.words.clone()),
            Try::Mistake(None) => {}
        }
        lines.extend(self.aftermath().map(|it| format!("{}.", it.in_full.replace('→', "to"))));
        lines.extend(self.share_line().map(|line| format!("To share: {line}")));
        lines.extend(session.progress.honours(self.id));
        let retry = if self.is_built_in() && !self.is_solved { ", again, solution" } else { "" };
        lines.push(if self.has_next {
            format!("Type next{retry} or quit.")
        } else {
            format!("{NONE_LEFT} Type help or quit.")
        });
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// Only the first sentence is taken, since the others give the solution away.
    fn take_reason(&mut self, reason: Explanation) {
        let Try::BuiltIn { sentences, shows_solution: false, .. } = &mut self.attempt else {
            return;
        };
        *sentences = reason.sentences.into_iter().take(1).collect();
        // The line to step through becomes the one that the reason tells of.
        if !self.has_stepped() && reason.other_line.first() == Some(&self.last_move) {
            self.follow_to_the_end(&reason.other_line);
        }
    }

    /// Goes back to before the losing move, and on from there by a line that wins.
    fn show_solution(&mut self) {
        let Try::BuiltIn { puzzle, sentences, shows_solution, .. } = &mut self.attempt else {
            return;
        };
        if self.is_solved || self.run.seek(self.earlier_moves).is_err() {
            return;
        }
        let line = best_line(self.run.game());
        let idea = if self.earlier_moves < 3 {
            format!("{} ", puzzle.theme.idea())
        } else {
            String::new()
        };
        *sentences = vec![format!("{idea}This wins: {}.", in_short(&line))];
        *shows_solution = true;
        self.follow(&line);
    }

    /// Makes these the moves to step through, without leaving the position.
    fn follow(&mut self, line: &[Move]) {
        let here = self.run.moves().len();
        self.run.forget_undone();
        self.run.play_line(line).ok();
        self.run.seek(here).ok();
    }

    /// Follows these moves, and then the best that is left after them.
    fn follow_to_the_end(&mut self, first: &[Move]) {
        let start = self.run.game().clone();
        let Some(after) = first.iter().try_fold(start, |it, &mv| Some(it.play(mv).ok()?.0)) else {
            return;
        };
        self.follow(&[first, &best_line(&after)].concat());
    }

    /// Whether the table has left the position that the verdict is about.
    fn has_stepped(&self) -> bool {
        self.run.moves().len() != if self.is_solved { 0 } else { self.earlier_moves }
    }

    /// Whether the table is past the losing move, on the way to a death.
    fn is_past_saving(&self) -> bool {
        !self.is_solved && !self.shows_solution() && self.run.moves().len() > self.earlier_moves
    }

    /// The word for the result, and the sentence after it.
    fn verdict(&self) -> (&'static str, String) {
        let played = self.last_move.as_subject();
        match (&self.attempt, self.is_solved) {
            (Try::BuiltIn { shows_solution: true, .. }, _) => ("SOLUTION", String::new()),
            (Try::BuiltIn { puzzle, .. }, true) => ("SOLVED", puzzle.theme.praise().to_owned()),
            (Try::BuiltIn { .. }, false) => ("LOST", format!("{played} leaves no way to win.")),
            (Try::Mistake(_), true) => {
                let then = self.blunder().map(|mv| format!(" You had played {}.", mv.in_short()));
                let now = match goal(self.run.setup()) {
                    Some(Goal::Finish { .. }) => "You won the ending.".to_owned(),
                    _ => format!("{played} puts it right."),
                };
                ("RIGHT", now + &then.unwrap_or_default())
            }
            (Try::Mistake(_), false) => {
                ("NOT YET", format!("{played} is a mistake. It will come back."))
            }
        }
    }

    /// The bad move that the player made in the original game.
    fn blunder(&self) -> Option<Move> {
        match *goal(self.run.setup())? {
            Goal::Improve { blunder, .. } => blunder,
            Goal::Finish { mistake } => Some(mistake),
            Goal::Win { .. } => None,
        }
    }

    fn aftermath(&self) -> Option<&Aftermath> {
        let Try::BuiltIn { aftermath, .. } = &self.attempt else { return None };
        aftermath.as_ref()
    }

    /// Only the daily puzzle has one.
    fn share_line(&self) -> Option<&str> {
        self.aftermath()?.share_line.as_deref()
    }

    fn share(&self) -> Out<Msg> {
        let Some(line) = self.share_line() else {
            return Out::warn("Only the daily puzzle has a line to share.");
        };
        let sent = "Sent to the clipboard. It is also printed when you quit.";
        Out::effect(Effect::Copy(line.to_owned())).and(Out::inform(sent))
    }

    fn is_built_in(&self) -> bool {
        matches!(self.attempt, Try::BuiltIn { .. })
    }

    fn shows_solution(&self) -> bool {
        matches!(self.attempt, Try::BuiltIn { shows_solution: true, .. })
    }

    /// Asks the coach why the try failed or, if it was right, why the original blunder was wrong.
    fn explain(&self) -> Job {
        let played = match self.blunder() {
            Some(blunder) if self.is_solved => blunder,
            _ => self.last_move,
        };
        Job::Explain(self.id, Box::new(self.run.game().clone()), played)
    }
}

pub fn view(end: &PuzzleEnd, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
    let hint = hint(end, session);
    let run = &end.run;
    let scene = Scene { hint: hint.as_ref(), aside: None, ..Scene::of_replay(run, session) };
    if end.is_solved {
        canvas.glow(area, Glow::GOLD);
    }

    let is_roomy = area.width >= 72;
    let prompt = prompt(end, is_roomy);
    let header = canvas.without_clicks(|canvas| {
        draw_position(&scene, run.next_move(), end.detail, prompt, canvas, area)
    });
    let [left, right] = heading(end, session, is_roomy, header.width);
    split_line(canvas, header, left, right);
    canvas.on_wheel(Msg::Step);
}

/// The title and the result. A mistake's reason needs all its rows, so its honours stand here.
fn heading(
    end: &PuzzleEnd,
    session: &Session,
    is_roomy: bool,
    width: u16,
) -> [Vec<Span<'static>>; 2] {
    let title = title(end, is_roomy);
    if end.is_built_in() {
        let result = end.aftermath().map(|it| if is_roomy { &it.in_full } else { &it.in_short });
        return [title, Vec::from_iter(result.map(|words| Tone::Plain.bold(words.clone())))];
    }
    let honours = vec![Tone::Plain.bold(session.progress.honours(end.id).join(" "))];
    if width_of(&title) + width_of(&honours) < width {
        [title, honours]
    } else {
        [honours, Vec::new()]
    }
}

fn title(end: &PuzzleEnd, is_roomy: bool) -> Vec<Span<'static>> {
    let Try::BuiltIn { puzzle, .. } = &end.attempt else {
        return vec![Tone::Accent.bold(end.run.mode().to_uppercase())];
    };
    let daily = if is_roomy && end.share_line().is_some() { "DAILY " } else { "" };
    let mut title = vec![Tone::Accent.bold(format!("{daily}PUZZLE {}", puzzle.number))];
    if is_roomy {
        title.push(Tone::Dim.span(format!("  difficulty {}", puzzle.rating)));
    }
    title
}

/// The table shows a hint's sentences in the place of its log.
fn hint(end: &PuzzleEnd, session: &Session) -> Option<Hint<Move>> {
    let mut sentences = match &end.attempt {
        Try::Mistake(hint) => return hint.clone(),
        Try::BuiltIn { .. } if end.is_past_saving() => {
            let rest = &end.run.line()[end.run.moves().len()..];
            Vec::from_iter(how_it_ends(end.run.game(), rest))
        }
        Try::BuiltIn { sentences, .. } => sentences.clone(),
    };
    // Only the first sentence is sure to be shown, so the honours are made part of it.
    if let Some(first) = sentences.first_mut() {
        *first = joined(session.progress.honours(end.id).into_iter().chain([first.clone()]), " ");
    }
    let explanation = Box::new(Explanation { sentences, ..Explanation::default() });
    Some(Hint { explanation, ..Hint::in_words(end.run.next_move()?, String::new()) })
}

fn prompt(end: &PuzzleEnd, is_roomy: bool) -> Prompt {
    let (word, sentence) = end.verdict();
    let tone = if end.is_solved || end.shows_solution() { Tone::Good } else { Tone::Red };
    let made = end.run.moves().len();
    let mut words = vec![tone.bold(format!("{word}  "))];
    if !end.has_stepped() && is_roomy && !sentence.is_empty() {
        words.push(Span::from(sentence));
    } else if let Some(mv) = end.run.next_move() {
        // A move of a losing line must not read as advice.
        words.push(Span::from(match (end.is_past_saving(), is_roomy) {
            _ if end.is_solved || end.shows_solution() => format!("Next: {}.", mv.describe()),
            (true, true) => format!("Every move loses now. This line tries {}.", in_short(&[mv])),
            (true, false) => format!("{} loses too.", in_short(&[mv])),
            (false, _) => format!("You played {}.", in_short(&[mv])),
        }));
    }
    let place = Tone::Dim.span(format!("move {}/{}", made + 1, end.run.line().len()));
    Prompt { words, aside: end.is_built_in().then_some(place) }
}
