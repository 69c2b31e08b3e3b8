//! The screen at the end of a campaign.

use super::rules::Expedition;
use crate::engine::{Rules, Run};
use crate::ui::action::{EXIT, HELP, NEW_GAME};
use crate::ui::widgets::{
    Glow, Painter, Rect, Tone, below, headline, middle, row, rows, wrap_evenly,
};
use crate::ui::{Keys, Reply, Route};

#[derive(Debug, Clone, PartialEq)]
pub struct CampaignEnd {
    pub run: Run<Expedition>,
}

/// The page never changes, so its keys lead straight to a route.
pub fn keys() -> Keys<Route> {
    Keys::on(
        "the campaign's ending",
        [
            (NEW_GAME, "back to town", Route::Campaigns),
            (EXIT, "menu", Route::Back),
            (HELP, "help", Route::Help),
        ],
    )
}

impl CampaignEnd {
    pub fn view(&self, canvas: &mut Painter, area: Rect) {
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

    /// For plain mode.
    pub fn tell(&self) -> Vec<String> {
        let mut lines =
            vec![format!("You won, with a score of {}. The end.", self.run.game().total())];
        lines.extend(self.words());
        lines.push("Type new for the town, or quit.".to_owned());
        lines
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
                self.run.game().total(),
                game.state.health
            ),
            "In town you can begin a new campaign, plain or harder. This one is kept.".to_owned(),
        ]
    }
}

pub fn read_line(line: &str) -> Reply<Route> {
    if line == "new" { Reply::Send(Route::Campaigns) } else { Reply::no_game(line) }
}
