//! The list of the puzzles' themes, to practise one. It opens on the player's weakest.

use strum::VariantArray;

use crate::progress::puzzles::Theme;
use crate::progress::rating::Standing;
use crate::progress::themes::{Tally, weakest};
use crate::ui::widgets::{Canvas, Gallery, Nav, Rect};
use crate::ui::{History, Keys, Out, Route, Wanted};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Themes {
    /// Until it is moved, it rests on the weakest theme.
    cursor: Option<usize>,
    /// Absent until the history has been read.
    standing: Option<Standing>,
}

#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    History(History),
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the puzzles' themes", "practise", Msg::Back, Msg::Help)
}

impl Themes {
    pub fn update(mut self, msg: Msg) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => {
                let cursor = nav.in_menu(self.cursor(), Theme::VARIANTS.len());
                self.cursor = Some(cursor);
                let deal = Route::Deal(Wanted::ThemePuzzle(Some(Theme::VARIANTS[cursor])));
                if nav.chooses() { Out::go(deal) } else { Out::none() }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
            Msg::History(history) => {
                self.standing = Some(Standing::of(&history.records));
                Out::none()
            }
        };
        (self, out)
    }

    pub fn view(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        const LIST_WIDTH: u16 = 44;
        let label = |&theme: &Theme| (theme.title().to_owned(), self.note(theme));
        let rows: Vec<_> = Theme::VARIANTS.iter().map(label).collect();
        let cursor = self.cursor();
        let theme = Theme::VARIANTS[cursor];
        Gallery {
            title: "Puzzle themes",
            rows: &rows,
            list_width: LIST_WIDTH,
            cursor,
            picture: picture(theme),
            about: theme.idea(),
        }
        .draw(canvas, area);
    }

    pub fn tell(&self) -> Vec<String> {
        let line = |&theme: &Theme| {
            let (word, title, note) = (theme.word(), theme.title(), self.note(theme));
            format!("{title}: {note}. {} Type theme {word}.", theme.idea())
        };
        Theme::VARIANTS.iter().map(line).collect()
    }

    fn weakest(&self) -> Option<Theme> {
        weakest(self.standing.as_ref()?)
    }

    fn cursor(&self) -> usize {
        self.cursor.or(self.weakest().map(|theme| theme as usize)).unwrap_or(0)
    }

    fn note(&self, theme: Theme) -> String {
        let Some(standing) = &self.standing else { return "looking…".to_owned() };
        match Tally::rated(standing, theme) {
            Tally { tried: 0, .. } => "no rated try yet".to_owned(),
            Tally { solved, tried } if self.weakest() == Some(theme) => {
                format!("weakest: {solved} of {tried}")
            }
            Tally { solved, tried } => format!("{solved} of {tried} solved"),
        }
    }
}

fn picture(theme: Theme) -> &'static str {
    match theme {
        Theme::Skip => "Dragon",
        Theme::BareHands => "Rat",
        Theme::PotionTiming => "Elixir",
        Theme::OrderOfBlows => "Axe",
        Theme::CardCarried => "Mummy",
    }
}
