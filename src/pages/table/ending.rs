//! Where a game of Scoundrel goes when it is over, and what the end screen says of it.

use crate::engine::{Practice, Record, Run, Seed, Status, joined};
use crate::progress::lessons::{Lesson, next_lesson};
use crate::progress::puzzles;
use crate::progress::stakes::Ladder;
use crate::rules::{Dungeon, Mode, RuleSet, Setup};
use crate::ui::{Effect, Finished, NewRun, Out, Route, Session, Wanted, play};

pub fn finish_if_over<Msg>(run: &Run<Dungeon>, session: &Session) -> Out<Msg> {
    if run.game().outcome().is_none() && puzzles::verdict(run).is_none() {
        return Out::none();
    }
    let usual = Finished::new(run.clone().into(), session.now.date);
    if puzzles::is_known(run.setup()) {
        let record = Box::new(usual.record);
        let verdict = Route::PuzzleEnd(Box::new(run.clone()), record.clone());
        return Out::effect(Effect::Finish(record)).and(Out::go(verdict));
    }
    let lesson = Lesson::of(run.setup());
    play::finish(Finished {
        deal: match lesson {
            Some(lesson) => format!("{}: {}", lesson.place(), lesson.title),
            None => format!("Deal: {}", run.deal()),
        },
        arguments: arguments(run.setup(), &usual.record),
        next: next_game(run.setup(), &usual.record),
        again: if lesson.is_some() { "This lesson again" } else { "Same deal again" },
        ..usual
    })
}

fn next_game(setup: &Setup, record: &Record) -> (&'static str, Route) {
    if let Some(lesson) = next_lesson(setup) {
        return ("Next lesson", Route::start(NewRun::teaching(lesson.setup())));
    }
    if let Some(stake) = setup.stake {
        let next = stake.saturating_add(1);
        let is_won = record.status == Status::Won && record.is_ranked();
        if is_won && Ladder::built_in().get(next).is_ok() {
            return ("Next stake", Route::Deal(Wanted::Stake(next, None)));
        }
    }
    let shuffled = Setup { merchants: setup.has_merchants(), deck: None, ..setup.clone() };
    let route = match Mode::of(&shuffled) {
        Mode::Chosen(setup) => Route::play(setup.into(), None),
        Mode::Stake(number) => Route::Deal(Wanted::Stake(number, None)),
        Mode::Puzzle(..) => Route::Deal(Wanted::NextPuzzle),
        Mode::Mistake(_) => Route::Deal(Wanted::NextMistake),
    };
    ("New deal", route)
}

/// What follows `scoundrel play` in the command for a friend. The tutorial and the lessons have none.
fn arguments(setup: &Setup, record: &Record) -> Option<String> {
    if let Some(date) = record.daily {
        return Some(format!("--daily --date {date}"));
    }
    let is_taught = record.practice == Some(Practice::Tutorial) || Lesson::of(setup).is_some();
    if is_taught { None } else { Some(deal_arguments(setup, record.seed)) }
}

/// The fewest options that deal this game.
fn deal_arguments(setup: &Setup, seed: Seed) -> String {
    let is_stake = Ladder::built_in().stakes().iter().any(|stake| stake.setup == *setup);
    if is_stake && let Some(number) = setup.stake {
        return format!("--stake {number} --seed {seed}");
    }
    let mut options = Vec::new();
    if setup.deck.is_none() || !setup.is_solvable() {
        options.push(format!("--seed {seed}"));
    }
    if let Some(deck) = &setup.deck {
        options.push(format!("--deck {}", joined(deck.cards(), ",")));
    }
    if setup.rules != RuleSet::default() {
        options.push(format!("--rules {}", setup.rules));
    }
    if setup.endless {
        options.push("--endless".to_owned());
    }
    if setup.merchants {
        options.push("--merchants".to_owned());
    }
    if let Some(life) = setup.life {
        options.push(format!("--life {life}"));
    }
    if let Some(cards) = &setup.without {
        options.push(format!("--without {}", joined(cards.cards(), ",")));
    }
    options.join(" ")
}
