//! Saying what has changed since the last line.

use super::expedition;
use super::words::{changes, look};
use crate::app::intent::Notice;
use crate::app::model::Model;
use crate::app::overlay::Overlay;
use crate::app::screen::Screen;
use crate::app::screens::end::End;
use crate::app::screens::play::TAKEN_BACK;
use crate::app::tutorial::Lesson;
use crate::engine::any::AnyGame;
use crate::engine::record::RunId;
use crate::engine::run::Run;
use crate::engine::text::{clock, joined};

/// What the player has been told so far.
#[derive(Default)]
pub struct Told {
    run: Option<(RunId, usize, AnyGame)>,
    greeted: bool,
}

impl Told {
    pub fn catch_up(&mut self, model: &Model) -> Vec<String> {
        let mut lines = Vec::new();
        let asking = model.overlay.is_some();
        match &model.screen {
            Screen::Play(play) => {
                lines.extend(self.follow(&play.run));
                if let Some(hint) = &play.hint {
                    let chances = joined(
                        hint.chances.iter().map(|(mv, chance)| format!("{mv} {chance}")),
                        ", ",
                    );
                    lines.push(
                        format!("{} Type {}. {chances}", hint.words, hint.best)
                            .trim_end()
                            .to_owned(),
                    );
                }
            }
            Screen::End(end) => {
                let news = self.follow(&end.run);
                let ended_now = !news.is_empty();
                lines.extend(
                    news.into_iter().chain(ended_now.then(|| verdict(end)).into_iter().flatten()),
                );
            }
            Screen::Scores(scores) => {
                for table in scores.tables.iter().filter(|table| !table.rows.is_empty()) {
                    let rows = table
                        .rows
                        .iter()
                        .take(5)
                        .map(|(run, day)| format!("{} by {} on {day}", run.score, run.name));
                    lines.push(format!(
                        "{}: {}.",
                        table.game.mode_title(&table.mode),
                        joined(rows, "; ")
                    ));
                }
                lines.extend(lines.is_empty().then(|| "No high scores yet.".to_owned()));
                lines.extend(
                    model.session.saves.first().map(|_| "Type continue to play on.".to_owned()),
                );
                self.run = None;
            }
            Screen::Town(town) if !asking && model.notice.is_none() => {
                lines
                    .extend(town.campaign.iter().map(|campaign| expedition::purse(town, campaign)));
                lines.extend(
                    (self.run.take().is_some() || !self.greeted)
                        .then(|| expedition::TOWN_HELP.to_owned()),
                );
            }
            _ if asking || self.greeted => {}
            _ => {
                lines.push(format!(
                    "Scoundrel. Welcome, {}. Type new, daily, tutorial, help or quit.",
                    model.session.settings.name
                ));
                lines.extend(
                    model
                        .session
                        .saves
                        .first()
                        .map(|save| format!("Type continue for your run: {}.", save.summary())),
                );
            }
        }
        self.greeted |= !lines.is_empty();
        if let Some(Notice::Warning(text) | Notice::News(text)) = &model.notice {
            // The news of an undo names a key, and has been given above in words.
            lines.extend((!text.starts_with(TAKEN_BACK)).then(|| text.clone()));
        }
        if let Some(Overlay::Question(question)) = &model.overlay {
            lines.push(format!("{} Type yes or no.", question.text));
        }
        lines
    }

    fn follow(&mut self, run: &Run) -> Vec<String> {
        let (header, made, game) = (run.header(), run.moves().len(), run.game());
        let mut lines = match self.run.replace((header.id, made, game.clone())) {
            Some((id, before, _)) if id == header.id && before == made => return Vec::new(),
            Some((id, before, old)) if id == header.id && before < made => {
                let events = run.events_since(before).map(ToString::to_string);
                events.chain(changes(&old, game)).collect()
            }
            Some((id, ..)) if id == header.id => [vec![TAKEN_BACK.to_owned()], look(game)].concat(),
            _ => [vec![title(run) + " Type a move, or moves, look or help."], look(game)].concat(),
        };
        if let Some(lesson) = Lesson::of(run).filter(|_| game.outcome().is_none()) {
            let next = lesson.awaited.map(|mv| format!(" Type {mv}.")).unwrap_or_default();
            lines.push(format!("{}{next}", lesson.text));
        }
        lines
    }
}

fn title(run: &Run) -> String {
    let (header, practice) =
        (run.header(), if run.practice().is_some() { ", practice" } else { "" });
    format!(
        "{}, {}, {}{practice}.",
        header.setup.game().title(),
        header.setup.mode(),
        header.deal()
    )
}

fn verdict(end: &End) -> Vec<String> {
    let (record, game) = (&end.record, end.run.game());
    let terms =
        joined(game.tally().iter().map(|term| format!("{}: {}.", term.label, term.points)), " ");
    vec![
        format!(
            "You {}, with a score of {}, in {}. {terms}",
            record.status,
            record.score,
            clock(record.millis)
        ),
        "Type new, again, undo, scores or quit.".to_owned(),
    ]
}

/// A whole run, move by move.
pub fn story(run: &Run) -> Vec<String> {
    let mut run = run.clone();
    let (moves, mut lines) = (run.moves().to_vec(), vec![title(&run)]);
    if run.seek(0).is_ok() {
        lines.extend(look(run.game()));
        for (mv, number) in moves.into_iter().zip(1..) {
            let Ok(_) = run.play(mv) else { break };
            lines.push(format!("{number}. {mv}: {}", joined(run.last_events(), " ")));
        }
    }
    let game = run.game();
    lines.push(match game.outcome() {
        Some(ending) => format!("You {}, with a score of {}.", ending.status, game.score()),
        None => format!("Unfinished: {}.", game.whereabouts()),
    });
    lines
}
