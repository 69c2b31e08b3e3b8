//! Work that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::intent::Notice;
use crate::app::msg::News;
use crate::app::screens::daily::Dealt;
use crate::app::screens::stats::Accuracy;
use crate::app::session::History;
use crate::engine::any::{AnyGame, AnyMove, GameId};
use crate::engine::daily::{self, Calendar};
use crate::engine::record::Record;
use crate::engine::rng::{Rng, Seed};
use crate::engine::run::Run;
use crate::games::duel::bot as duel;
use crate::games::scoundrel::rules::{RuleSet, Setup};
use crate::games::scoundrel::solver::deals::first_winnable;
use crate::players::hint::Hint;
use crate::players::review::Review;
use crate::store::accuracy;
use crate::store::folder::Folder;

pub fn load_history(folder: &Folder) -> Vec<News> {
    let (records, trouble) = folder.history().unwrap_or_else(|trouble| (Vec::new(), Some(trouble)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning =
        trouble.map(|trouble| News::Notice(Notice::Warning(format!("History: {trouble}."))));
    [News::History(history)].into_iter().chain(warning).collect()
}

pub fn deal_daily(folder: &Folder, date: Date) -> Vec<News> {
    let calendar = Calendar::of(&folder.history().unwrap_or_default().0);
    first_winnable(&Setup::default(), daily::seeds(date))
        .map(|seed| News::Daily(Dealt { seed, calendar }))
        .into_iter()
        .collect()
}

pub fn find_winnable(setup: Setup, from: Seed) -> Vec<News> {
    let mut rng = Rng::new(from);
    let seed = first_winnable(&setup, std::iter::repeat_with(|| rng.seed()));
    seed.map(|seed| News::Winnable(setup, seed)).into_iter().collect()
}

pub fn hint(game: Box<AnyGame>) -> Vec<News> {
    Hint::of(&game).map(|hint| News::Hint(game, hint)).into_iter().collect()
}

pub fn review(run: &Run) -> Vec<News> {
    vec![match Review::of(run) {
        Ok(review) => News::Review(run.header().id, review),
        Err(why) => News::Notice(Notice::Warning(why.to_string())),
    }]
}

pub fn load_accuracy(folder: &Folder, records: &[Record]) -> Vec<News> {
    const RUNS: usize = 60;
    let known = accuracy::read(folder);
    let is_plain_scoundrel = |record: &&Record| {
        record.game == GameId::Scoundrel && record.mode.parse::<RuleSet>().is_ok()
    };
    let mut by_mode = Accuracy::new();
    for record in records
        .iter()
        .rev()
        .filter(is_plain_scoundrel)
        .filter(|record| record.is_ranked())
        .take(RUNS)
    {
        let percent = known.get(&record.id).copied().unwrap_or_else(|| {
            let percent = Review::of(&folder.replay(record.id).ok()?).ok()?.accuracy();
            accuracy::remember(folder, record.id, percent);
            percent
        });
        by_mode.entry(record.game.mode_title(&record.mode)).or_default().splice(0..0, percent);
    }
    vec![News::Accuracy(by_mode)]
}

pub fn think(game: Box<AnyGame>, whim: Seed) -> Vec<News> {
    let AnyGame::Duel(state) = &*game else { return Vec::new() };
    let reply =
        state.computer_to_move().and_then(|level| duel::choose(state, level, &mut Rng::new(whim)));
    reply.map(|mv| News::Reply(game, AnyMove::Duel(mv))).into_iter().collect()
}
