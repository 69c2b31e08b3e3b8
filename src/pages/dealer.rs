//! The moment between asking for a game of Scoundrel and playing it, while its deal is looked for.

use crate::engine::{Practice, Rng, Seed};
use crate::games::run::GameSetup;
use crate::progress::mistakes;
use crate::progress::mistakes::Drill;
use crate::progress::pick::{Pick, Picked};
use crate::progress::stakes::{Ladder, highest_won};
use crate::rules::{Mode, Setup};
use crate::ui::action::EXIT;
use crate::ui::widgets::{Painter, Rect, Tone, middle};
use crate::ui::{Effect, History, Job, Keys, NewRun, Out, Query, Route, Save, Session, Wanted};

/// What the dealer is waiting for. Any other answer is for an earlier request, and is dropped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Dealer {
    /// The history, which says whether the stake is open.
    Stake {
        number: usize,
        chosen: Option<Seed>,
        first_seed: Seed,
    },
    /// The history, which says which puzzle suits the player, and whether it has been tried.
    Puzzle(Pick),
    Mistake,
    /// A winnable seed for this run, from `first_seed` on.
    Winnable {
        run: Box<NewRun>,
        first_seed: Seed,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    History(History),
    Mistakes(Vec<Drill>),
    WinnableSeed { setup: Box<Setup>, asked: Seed, found: Result<Seed, String> },
    Back,
}

pub fn keys() -> Keys<Msg> {
    Keys::on("the wait for a deal", [(EXIT, "back", Msg::Back)])
}

pub fn view(canvas: &mut Painter, area: Rect) {
    canvas.centered(middle(area, area.width, 1), Tone::Dim.span("Dealing…"));
}

impl Dealer {
    pub fn open(wanted: Wanted, rng: &mut Rng) -> (Self, Out<Msg>) {
        let load = |query| Out::effect(Effect::Load(query));
        // Another window may have begun the puzzle. The saves come first, so that a try that ends
        // between the two readings is in one of them.
        let puzzle = |pick| (Self::Puzzle(pick), load(Query::Saves).and(load(Query::History)));
        match wanted {
            Wanted::Game(setup, chosen) => {
                let first_seed = chosen.unwrap_or_else(|| rng.seed());
                Self::find_winnable(NewRun::new(setup.clone(), chosen), setup, first_seed)
            }
            Wanted::Stake(number, chosen) => {
                let first_seed = chosen.unwrap_or_else(|| rng.seed());
                (Self::Stake { number, chosen, first_seed }, load(Query::History))
            }
            Wanted::Puzzle(number) => puzzle(Pick::Numbered(number)),
            Wanted::NextPuzzle => puzzle(Pick::Rated),
            Wanted::ThemePuzzle(theme) => puzzle(Pick::Theme(theme)),
            Wanted::StreakPuzzle => puzzle(Pick::Streak),
            Wanted::NextMistake => (Self::Mistake, load(Query::Mistakes)),
        }
    }

    pub fn update(self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match (&self, msg) {
            (_, Msg::Back) => Out::go(Route::Back),
            (&Self::Stake { number, chosen, first_seed }, Msg::History(history)) => {
                match stake_run(number, chosen, &history, session) {
                    Ok((run, setup)) => return Self::find_winnable(run, setup, first_seed),
                    Err(why) => give_up(&why),
                }
            }
            (Self::Puzzle(pick), Msg::History(history)) => {
                match pick.after(&history.records, session.today()) {
                    Ok(picked) => start_built_in(picked, session),
                    Err(why) => give_up(&why),
                }
            }
            (Self::Mistake, Msg::Mistakes(drills)) => match drills.into_iter().next() {
                Some(Drill { setup, seed }) => start_drill(NewRun::new(setup, Some(seed)), session),
                None => give_up(mistakes::NONE),
            },
            (Self::Winnable { run, first_seed }, Msg::WinnableSeed { setup, asked, found })
                if asked == *first_seed && run.setup == GameSetup::Scoundrel((*setup).clone()) =>
            {
                match found {
                    Ok(seed) => {
                        Out::go(Route::start(NewRun { seed: Some(seed), ..(**run).clone() }))
                    }
                    Err(why) => give_up(&why),
                }
            }
            (_, Msg::History(_) | Msg::Mistakes(_) | Msg::WinnableSeed { .. }) => Out::none(),
        };
        (self, out)
    }

    fn find_winnable(run: NewRun, setup: Setup, first_seed: Seed) -> (Self, Out<Msg>) {
        let search = Effect::Compute(Job::WinnableSeed(Box::new(setup), first_seed));
        (Self::Winnable { run: Box::new(run), first_seed }, Out::effect(search))
    }
}

fn give_up(why: &str) -> Out<Msg> {
    Out::go(Route::Back).and(Out::warn(format!("Not started: {why}.")))
}

/// A stake is practice if its seed was chosen, its table edited, or the one before it not yet won.
fn stake_run(
    number: usize,
    chosen: Option<Seed>,
    history: &History,
    session: &Session,
) -> Result<(NewRun, Setup), String> {
    let ladder = Ladder::among(&session.content(Ladder::built_in_content()));
    let setup = ladder.get(number)?.setup.clone();
    let won = highest_won(&history.records).map_or(0, |(number, _)| number);
    let run = NewRun::new(setup.clone(), chosen);
    let practice = match run.practice {
        None if ladder != Ladder::built_in() => Some(Practice::Content),
        None if number - 1 > won => Some(Practice::Locked),
        other => other,
    };
    Ok((NewRun { practice, ..run }, setup))
}

/// A puzzle has one try at a time, whatever the series or the window, so that none is a rehearsal
/// for another.
fn start_built_in(Picked { puzzle, series, is_retry }: Picked, session: &Session) -> Out<Msg> {
    let series_of = |save: &Save| match Mode::read(&save.setup.mode())? {
        Mode::Puzzle(number, series) if number == puzzle.number => Some(series),
        _ => None,
    };
    if session.in_other_windows.iter().any(|save| series_of(save).is_some()) {
        return give_up(&format!("puzzle {} is open in another window", puzzle.number));
    }
    if let Some(save) = session.saves.iter().find(|save| series_of(save).is_some()) {
        let resume = Out::go(Route::Resume(save.header.id));
        if series_of(save) == Some(series) {
            return resume;
        }
        return resume.and(Out::inform("You have begun this puzzle already, so that try goes on."));
    }
    let run = NewRun::new(puzzle.setup(series), Some(puzzle.seed));
    Out::go(Route::start(NewRun { is_retry, ..run }))
}

/// A mistake that was left half done is taken up again.
fn start_drill(run: NewRun, session: &Session) -> Out<Msg> {
    let is_same = |save: &&Save| save.setup == run.setup && Some(save.header.seed) == run.seed;
    match session.saves.iter().find(is_same) {
        Some(save) => Out::go(Route::Resume(save.header.id)),
        None => Out::go(Route::start(run)),
    }
}
