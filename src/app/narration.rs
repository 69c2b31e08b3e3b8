//! The Model in words, for plain mode, and a whole run in words, for `scoundrel replay`.

use super::Model;
use super::page::{Overlay, Page};
use crate::coach::hint::Hint;
use crate::engine::Practice;
use crate::games::run::GameRun;
use crate::games::{crawl, delve, duel, expedition};
use crate::pages::table;
use crate::progress::puzzles;
use crate::ui::{Notice, Session};

/// Remembers what the player has heard, so that only changes are told next.
#[derive(Default)]
pub struct Narrator {
    /// The run as it was last described, unless another page has been told of since.
    last_run: Option<GameRun>,
    has_spoken: bool,
}

impl Narrator {
    pub fn tell(&mut self, model: &Model) -> Vec<String> {
        let mut lines = match self.tell_page(model) {
            Some(lines) => lines,
            None if self.has_spoken || model.overlay.is_some() => Vec::new(),
            None => greeting(&model.session),
        };
        self.has_spoken |= !lines.is_empty();
        if let Some(Notice::Warning(text) | Notice::Info(text)) = &model.notice {
            lines.push(text.clone());
        }
        if let Some(Overlay::Question(question)) = &model.overlay {
            lines.push(format!("{} Type yes or no.", question.text));
        }
        lines
    }

    /// A page that has no words returns none.
    fn tell_page(&mut self, model: &Model) -> Option<Vec<String>> {
        let session = &model.session;
        // A long page gives way to a notice or a question.
        let more_follows = model.overlay.is_some() || model.notice.is_some();
        if let Some(run) = model.page.run() {
            let mut lines = self.news(run);
            lines.extend(hint(&model.page));
            return Some(lines);
        }
        let lines = match &model.page {
            Page::End(end) => {
                return Some(self.last_news(end.finished.run.clone(), end.tell(session)));
            }
            Page::CampaignEnd(end) => {
                return Some(self.last_news(end.run.clone().into(), end.tell()));
            }
            Page::Entrance(_) if more_follows => Some(Vec::new()),
            Page::Entrance(entrance) => Some(entrance.tell(session)),
            Page::Town(_) if more_follows => return None,
            Page::Town(town) => Some(town.tell(self.last_run.is_some() || !self.has_spoken)),
            Page::Stakes(_) | Page::Themes(_) | Page::PuzzleEnd(_) if more_follows => {
                Some(Vec::new())
            }
            Page::Stakes(stakes) => Some(stakes.tell(session)),
            Page::Themes(themes) => Some(themes.tell()),
            Page::Daily(daily) if !more_follows => Some(daily.tell(session)),
            Page::PuzzleEnd(end) => Some(end.tell(session)),
            Page::Records(records) => records.tell(more_follows, session),
            Page::Review(review) => review.tell(),
            _ => return None,
        };
        self.last_run = None;
        lines
    }

    /// The end of a run and its result, which are told once.
    fn last_news(&mut self, run: GameRun, result: Vec<String>) -> Vec<String> {
        let news = self.news(run);
        if news.is_empty() { news } else { [news, result].concat() }
    }

    /// What has happened in a run since it was last described.
    fn news(&mut self, run: GameRun) -> Vec<String> {
        let last = self.last_run.replace(run.clone());
        let mut lines = match last.filter(|last| last.header().id == run.header().id) {
            Some(last) if last.moves_made() == run.moves_made() => return Vec::new(),
            Some(last) if last.moves_made() < run.moves_made() => {
                [events_since(&run, last.moves_made()), changes(&last, &run)].concat()
            }
            Some(_) => [vec!["Taken back.".to_owned()], glance(&run)].concat(),
            None => {
                let title = title(&run, &run.deal_in_play());
                [vec![title + " Type a move, or moves, look or help."], glance(&run)].concat()
            }
        };
        if let GameRun::Scoundrel(run) = &run
            && run.game().outcome().is_none()
        {
            lines.extend(table::text::guidance(run));
        }
        lines
    }
}

fn greeting(session: &Session) -> Vec<String> {
    let name = &session.settings.name;
    let mut lines = vec![format!(
        "Scoundrel. Welcome, {name}. Type new, delve, daily, puzzle, tutorial, help or quit."
    )];
    if let Some(save) = session.saves.first() {
        lines.push(format!("Type continue for your run: {}.", save.summary()));
    }
    lines
}

fn hint(page: &Page) -> Option<String> {
    match page {
        Page::Table(table) => table.verdict_in_words().or(table.play.hint.as_ref().map(Hint::line)),
        Page::Delve(board) => board.play.hint.as_ref().map(Hint::line),
        Page::Expedition(board) => board.play.hint.as_ref().map(Hint::line),
        Page::Duel(board) => board.play.hint.as_ref().map(Hint::line),
        _ => None,
    }
}

/// All that the player may see.
pub fn look(run: &GameRun) -> Vec<String> {
    match run {
        GameRun::Scoundrel(run) => table::text::look(run.game()),
        GameRun::Delve(run) => delve::text::look(run.game()),
        GameRun::Expedition(run) => expedition::text::look(run.game()),
        GameRun::Duel(run) => duel::text::look(run.game()),
        GameRun::Crawl(run) => crawl::text::look(run.game()),
    }
}

/// As much of that as is told unasked.
fn glance(run: &GameRun) -> Vec<String> {
    match run {
        GameRun::Scoundrel(run) => table::text::glance(run.game()),
        _ => look(run),
    }
}

/// What has changed between two positions, beyond what the events say.
fn changes(before: &GameRun, now: &GameRun) -> Vec<String> {
    if let (GameRun::Scoundrel(before), GameRun::Scoundrel(now)) = (before, now) {
        return table::text::changes(before.game(), now.game());
    }
    if let (GameRun::Delve(before), GameRun::Delve(now)) = (before, now) {
        return delve::text::changes(before.game(), now.game());
    }
    let old = look(before);
    look(now).into_iter().filter(|line| !old.contains(line)).collect()
}

fn events_since(run: &GameRun, moves: usize) -> Vec<String> {
    run.events_since(moves).into_iter().map(|(_, sentence)| sentence).collect()
}

fn title(run: &GameRun, deal: &str) -> String {
    let setup = run.setup();
    let puzzle = match run {
        GameRun::Scoundrel(run) => puzzles::name(run.setup(), None),
        _ => None,
    };
    let (game, mode) = (setup.game().title(), puzzle.unwrap_or_else(|| setup.mode()));
    match (setup.practice(), run.practice()) {
        (Some(Practice::Puzzle | Practice::Friend), _) => format!("{game}, {mode}."),
        (_, Some(_)) => format!("{game}, {mode}, {deal}, practice."),
        (_, None) => format!("{game}, {mode}, {deal}."),
    }
}

/// A whole run, move by move.
pub fn story(run: &GameRun) -> Vec<String> {
    let mut run = run.clone();
    run.forget_undone();
    let mut lines = vec![title(&run, &run.deal())];
    if run.seek(0).is_ok() {
        lines.extend(look(&run));
        while let Some(mv) = run.next_move()
            && run.redo().is_ok()
        {
            let number = run.moves_made();
            lines.push(format!("{number}. {mv}: {}", events_since(&run, number - 1).join(" ")));
        }
    }
    lines.push(match run.outcome() {
        Some(ending) => format!("{}, with a score of {}.", run.result(ending.status), run.total()),
        None => format!("Unfinished: {}.", run.whereabouts()),
    });
    lines
}
