//! The screen at the end of a campaign.

use super::rules::Expedition;
use super::town::Town;
use crate::engine::{Record, Run};
use crate::play::manual_of;
use crate::play::text::news;
use crate::shell::action::{EXIT, HELP, NEW_GAME};
use crate::shell::{Answer, Cmd, Keys, Manual, Screen, Session, Told};
use crate::widgets::{Canvas, Glow, Rect, Tone, below, headline, middle, row, rows, wrap_evenly};

#[derive(Debug, Clone, PartialEq)]
pub struct Ending {
    run: Run<Expedition>,
    score: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Town,
    Back,
    Help,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the campaign's ending",
        [
            (NEW_GAME, "back to town", Msg::Town),
            (EXIT, "menu", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Ending {
    pub fn new(run: &Run<Expedition>, record: &Record) -> Self {
        Self { run: run.clone(), score: record.score }
    }

    fn words(&self) -> [String; 3] {
        let game = self.run.game();
        [
            format!(
                "{} came up from {} at sunrise, and the bells have not stopped since. No one need go down again.",
                self.run.name(),
                game.rank().name
            ),
            format!(
                "The last haul was worth {}, with {} health to spare.",
                self.score, game.state.health
            ),
            "In town you can begin a new campaign, plain or harder. This one is kept.".to_owned(),
        ]
    }
}

impl Screen for Ending {
    type Msg = Msg;

    fn update(self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Town => {
                Town::new(session).map_or_else(Cmd::warn, |town| Cmd::replace(town.at_campaigns()))
            }
            Msg::Back => Cmd::back(),
            Msg::Help => Cmd::help(),
        };
        (self, vec![cmd])
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        canvas.glow(area, Glow::GOLD);
        let (title, picture) = match (area.width, area.height) {
            (154.., 38..) => (6, 21),
            (76.., 22..) => (6, 11),
            _ => (1, 0),
        };
        let area = middle(area, area.width, title + picture + 10);
        let area = below(
            area,
            u16::from(area.height > 22) * (area.height.saturating_sub(title + picture + 5) / 2),
        );
        headline(canvas, rows(area, 0, title), Tone::Accent, "THE END");
        canvas.illustration(
            rows(area, title, picture.saturating_sub(1)),
            Tone::Accent,
            "Homecoming",
        );
        let words = self.words().into_iter().zip([Tone::Plain, Tone::Accent, Tone::Dim]);
        let lines = words.flat_map(|(text, tone)| {
            wrap_evenly(&text, area.width.min(76)).into_iter().map(move |line| tone.span(line))
        });
        for (line, at) in lines.zip(title + picture..) {
            canvas.centered(row(area, at), line);
        }
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn manual(&self) -> Option<Manual> {
        Some(manual_of(&self.run))
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        if line == "new" { Answer::Send(Msg::Town) } else { Answer::no_game(line) }
    }

    fn tell(&self, told: &mut Told, _: &Session) -> Option<Vec<String>> {
        let mut lines = news(&self.run, told);
        if !lines.is_empty() {
            lines.push(format!("You won, with a score of {}. The end.", self.score));
            lines.extend(self.words());
            lines.push("Type new for the town, or quit.".to_owned());
        }
        Some(lines)
    }
}
