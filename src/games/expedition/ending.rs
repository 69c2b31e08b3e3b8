//! The screen at the end of a campaign.

use super::rules::Expedition;
use crate::engine::{Rules, Run};
use crate::ui::action::{EXIT, HELP, NEW_GAME};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Glow, Layout, Painter, Rect, Tone, headline, middle, wrap_evenly};
use crate::ui::{Keys, Reply, Route};

const WORDS_WIDTH: u16 = 76;
/// The most rows that the words can take.
const WORDS_HEIGHT: u16 = 10;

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
        let (title_height, picture_height, gap) = match (area.width, area.height) {
            (154.., 38..) => (6, 20, 1),
            (76.., 22..) => (6, 10, 1),
            _ => (1, 0, 0),
        };
        let above_words = title_height + picture_height + gap;
        let area = middle(area, area.width, above_words + WORDS_HEIGHT);
        // A window with room for the picture is wide, so the words take only half their rows. A
        // margin keeps the whole in the middle.
        let spare = area.height.saturating_sub(above_words + WORDS_HEIGHT / 2);
        let margin = if picture_height > 0 { spare / 2 } else { 0 };
        let [_, title, picture, _, words] = Layout::vertical([
            Length(margin),
            Length(title_height),
            Length(picture_height),
            Length(gap),
            Fill(1),
        ])
        .areas(area);

        headline(canvas, title, Tone::Accent, "THE END");
        canvas.illustration(picture, Tone::Accent, "Homecoming");
        let mut lines = Vec::new();
        for (text, tone) in self.words().into_iter().zip([Tone::Plain, Tone::Accent, Tone::Dim]) {
            let wrapped = wrap_evenly(&text, words.width.min(WORDS_WIDTH));
            lines.extend(wrapped.into_iter().map(|line| tone.span(line)));
        }
        for (line, row) in lines.into_iter().zip(words.rows()) {
            canvas.centered(row, line);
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
