//! The moment between asking for a game and playing it, when its deal has to be looked for.

use super::puzzles::collection::Puzzle;
use super::puzzles::mistakes;
use super::puzzles::rating::Standing;
use super::stakes::ladder::{Ladder, highest_won};
use crate::engine::{Practice, Seed};
use crate::rules::{Dungeon, Mode, Setup};
use crate::shell::action::EXIT;
use crate::shell::{AppMsg, Cmd, History, Keys, NewRun, Reply, Screen, Session};
use crate::solver::seed_to_deal;
use crate::widgets::{Canvas, Rect, Tone, middle};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dealer(Wanted);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    Game(Setup, Option<Seed>),
    Stake(usize, Option<Seed>),
    Puzzle(usize),
    /// The one that suits the player's rating.
    NextPuzzle,
    NextMistake,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Shown,
    Loaded(History),
    Found(Result<Box<NewRun>, String>),
    Back,
}

impl Dealer {
    pub fn new(wanted: Wanted) -> Self {
        Self(wanted)
    }

    pub fn deal(wanted: Wanted) -> Cmd {
        match wanted {
            Wanted::Game(setup, seed) if !setup.winnable => {
                Cmd::start(NewRun::new::<Dungeon>(&setup, seed))
            }
            wanted => Cmd::open(Self(wanted)),
        }
    }
}

impl Screen for Dealer {
    type Msg = Msg;

    fn update(self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmds = match (msg, &self.0) {
            (Msg::Back, _) => vec![Cmd::back()],
            (Msg::Found(Ok(run)), _) => vec![Cmd::back(), start_or_resume(*run, session)],
            (Msg::Found(Err(why)), _) => {
                vec![Cmd::back(), Cmd::warn(format!("Not started: {why}."))]
            }
            (Msg::Shown, Wanted::Stake(..) | Wanted::NextPuzzle) => {
                vec![Cmd::LoadHistory(Reply::new(Msg::Loaded))]
            }
            (Msg::Loaded(history), &Wanted::Stake(number, seed)) => {
                vec![find_stake(number, seed, &history, session)]
            }
            (Msg::Loaded(history), Wanted::NextPuzzle) => {
                vec![found(Ok(Standing::of(&history.records).next_puzzle().new_run()))]
            }
            (_, Wanted::Game(setup, seed)) => {
                vec![find_winnable(setup.clone(), NewRun::new::<Dungeon>(setup, *seed))]
            }
            (_, &Wanted::Puzzle(number)) => {
                vec![found(Puzzle::numbered(number).map(|it| it.new_run()))]
            }
            (_, Wanted::NextMistake) => vec![Cmd::LoadMistakes(Reply::new(|runs: Vec<NewRun>| {
                Msg::Found(runs.into_iter().next().map(Box::new).ok_or(mistakes::NONE.to_owned()))
            }))],
        };
        (self, cmds)
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.centered(middle(area, area.width, 1), Tone::Dim.span("Dealing…"));
    }

    fn keys(&self) -> Keys<Msg> {
        Keys::on("the wait for a deal", [(EXIT, "back", Msg::Back)])
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }
}

fn found(run: Result<NewRun, String>) -> Cmd {
    Cmd::send(Msg::Found(run.map(Box::new)))
}

fn find_stake(number: usize, seed: Option<Seed>, history: &History, session: &Session) -> Cmd {
    let ladder = Ladder::among(&session.content(Ladder::built_in_content()));
    let setup = match ladder.get(number) {
        Ok(stake) => stake.setup.clone(),
        Err(why) => return found(Err(why)),
    };
    let won = highest_won(&history.records).map_or(0, |(number, _)| number);
    let run = NewRun::new::<Dungeon>(&setup, seed);
    let practice = (run.practice)
        .or((ladder != Ladder::built_in()).then_some(Practice::Content))
        .or((number - 1 > won).then_some(Practice::Locked));
    find_winnable(setup, NewRun { practice, ..run })
}

fn find_winnable(setup: Setup, run: NewRun) -> Cmd {
    Cmd::random(move |rng| {
        let asked = run.seed.unwrap_or_else(|| rng.seed());
        Cmd::compute(move || {
            let seed = seed_to_deal(&setup, asked).map_err(|why| why.to_string());
            Some(Msg::Found(seed.map(|seed| Box::new(NewRun { seed: Some(seed), ..run }))))
        })
    })
}

/// A puzzle that was left half done is taken up again.
fn start_or_resume(run: NewRun, session: &Session) -> Cmd {
    let same = session.saves.iter().find(|save| {
        matches!(Mode::read(&save.mode), Some(Mode::Puzzle(_))) && save.header.setup == run.setup
    });
    same.map_or_else(|| Cmd::start(run), |save| Cmd::send(AppMsg::Resume(save.header.id)))
}
