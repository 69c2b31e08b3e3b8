//! What the end screen says of a Delve.

use crate::engine::{Mood, Record, Rules, Run, listed};
use crate::games::delve::rules::{Delve, Setup, Tables};
use crate::progress::delves::Delves;
use crate::ui::{Finished, Out, Route, Session, play};

pub fn finish_if_over<Msg>(run: &Run<Delve>, session: &Session) -> Out<Msg> {
    if run.game().outcome().is_none() {
        return Out::none();
    }
    let usual = Finished::new(run.clone().into(), session.now.date);
    let news = unlocked(&usual.record, &session.progress.delves, run.game().tables());
    play::finish(Finished {
        reward: news.map(|news| (Mood::Good, news)),
        deal: format!("Deal: {}", run.deal()),
        arguments: Some(arguments(run.setup(), &usual.record)),
        next: ("Delve again", Route::Delve),
        ..usual
    })
}

/// What this run adds to what earlier ones have unlocked.
fn unlocked(record: &Record, before: &Delves, tables: &Tables) -> Option<String> {
    let mut after = before.clone();
    after.add(record);
    let heroes =
        tables.heroes.iter().filter(|hero| hero.is_unlocked(&after) && !hero.is_unlocked(before));
    let mut news: Vec<_> = heroes.map(|hero| hero.name.clone()).collect();
    if tables.wares_unlocked(&after) > tables.wares_unlocked(before) {
        news.push("more wares".to_owned());
    }
    if tables.depth_unlocked(&after) > tables.depth_unlocked(before) {
        news.push(format!("depth {}", tables.depth_unlocked(&after)));
    }
    if news.is_empty() { None } else { Some(format!("Unlocked: {}.", listed(news))) }
}

/// The fewest options that give a friend this run.
fn arguments(setup: &Setup, record: &Record) -> String {
    if let Some(date) = record.daily {
        return format!("delve --daily --date {date}");
    }
    let usual = Setup::default();
    let mut arguments = format!("delve --seed {}", record.seed);
    if setup.hero != usual.hero {
        arguments += &format!(" --hero {}", setup.hero);
    }
    if setup.depth != usual.depth {
        arguments += &format!(" --depth {}", setup.depth);
    }
    if setup.wares != usual.wares {
        arguments += &format!(" --wares {}", setup.wares);
    }
    arguments
}
