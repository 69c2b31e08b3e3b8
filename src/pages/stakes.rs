//! The ladder of stakes, on which each is the one before it with one more hardship.

use crate::progress::stakes::{Ladder, Stake};
use crate::rules::Setup;
use crate::ui::widgets::Constraint::{Fill, Length, Max};
use crate::ui::widgets::{
    Canvas, Column, Glow, Layout, Nav, Rect, Span, Tone, below, beyond, dialog, middle, row, table,
};
use crate::ui::{Keys, Out, Route, Session, Wanted};

const WORDS_WIDTH: u16 = 60;
const WORDS_HEIGHT: u16 = 8;
const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Stake", 16),
    Column::text("", 6),
    Column::text("New rule", 0),
    Column::number("Coach wins", 10),
];

/// A stake is shown by a monster, and a higher one by a stronger.
const PICTURES: [&str; 10] =
    ["Rat", "Spider", "Goblin", "Wolf", "Orc", "Ogre", "Troll", "Medusa", "Minotaur", "Dragon"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stakes {
    ladder: Ladder,
    /// Until it is moved, it rests on the next stake to be won.
    cursor: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum State {
    Won,
    Open,
    Locked,
}

pub fn keys() -> Keys<Msg> {
    Keys::of_menu("the stakes", "play", Msg::Back, Msg::Help)
}

impl Stakes {
    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => {
                let cursor = nav.in_menu(self.cursor(session), self.ladder.stakes().len());
                self.cursor = Some(cursor);
                let deal = Route::Deal(Wanted::Stake(cursor + 1, None));
                if nav.chooses() { Out::go(deal) } else { Out::none() }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
        };
        (self, out)
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        /// A heading and ten stakes.
        const TALLEST_LIST: u16 = 11;
        let (width, height) = if area.height >= 36 { (100, 31) } else { (78, 22) };
        let inside = dialog(canvas, middle(area, width, height), Tone::Dim, "Stakes");
        let (stakes, cursor) = (self.ladder.stakes(), self.cursor(session));
        let won = session.progress.stakes_won();
        // The list leaves at least three rows for the details.
        let list_height = inside.height.saturating_sub(3).min(TALLEST_LIST);
        let gap = if inside.height > 16 { 1 } else { 0 };
        let [list, details] =
            Layout::vertical([Length(list_height), Fill(1)]).spacing(gap).areas(inside);
        table(canvas, list, COLUMNS, stakes.len(), cursor, |at| self.cells(&stakes[at], won));
        if details.height < WORDS_HEIGHT {
            // So small a window may have no room for the list's column of rules.
            canvas.paragraph(details, Tone::Plain, &self.new_rule(&stakes[cursor]));
        } else {
            draw_details(&stakes[cursor], won, canvas, details);
        }
    }

    /// That of the stake at the cursor, for the help.
    pub fn setup(&self, session: &Session) -> &Setup {
        &self.ladder.stakes()[self.cursor(session)].setup
    }

    pub fn tell(&self, session: &Session) -> Vec<String> {
        let won = session.progress.stakes_won();
        let line = |stake: &Stake| {
            let Stake { number, name, coach_wins, .. } = stake;
            let (state, rule) = (State::of(stake, won), self.new_rule(stake));
            format!("{number}: {name}, {state}. {rule} The coach wins {coach_wins}%.")
        };
        let offer =
            "Each keeps the rules before it. Type stake and a number to play it.".to_owned();
        self.ladder.stakes().iter().map(line).chain([offer]).collect()
    }

    pub fn new(session: &Session) -> Self {
        Self { ladder: Ladder::among(&session.content(Ladder::built_in_content())), cursor: None }
    }

    fn cursor(&self, session: &Session) -> usize {
        let next = || session.progress.stakes_won().min(self.ladder.stakes().len() - 1);
        self.cursor.unwrap_or_else(next)
    }

    fn new_rule(&self, stake: &Stake) -> String {
        format!("New rule: {}.", self.ladder.hardship(stake))
    }

    fn cells(&self, stake: &Stake, won: usize) -> Vec<Span<'static>> {
        let state = State::of(stake, won);
        vec![
            stake.number.to_string().into(),
            stake.name.clone().into(),
            state.tone().span(state.to_string()),
            self.ladder.hardship(stake).into(),
            format!("{}%", stake.coach_wins).into(),
        ]
    }
}

impl State {
    fn of(stake: &Stake, won: usize) -> Self {
        match stake.number.saturating_sub(won) {
            0 => Self::Won,
            1 => Self::Open,
            2.. => Self::Locked,
        }
    }

    fn tone(self) -> Tone {
        match self {
            Self::Won => Tone::Good,
            Self::Open => Tone::Accent,
            Self::Locked => Tone::Label,
        }
    }
}

fn draw_details(stake: &Stake, won: usize, canvas: &mut Canvas<Msg>, area: Rect) {
    // A cell is twice as tall as it is wide, so this is a square with a margin at each side.
    let picture_width = area.height * 2 + 4;
    let [picture, beside] = Layout::horizontal([Max(picture_width), Fill(1)]).areas(area);
    canvas.glow(picture, Glow::TORCH);
    canvas.illustration(picture, Tone::Bad, PICTURES[stake.number.min(PICTURES.len()) - 1]);
    let area = middle(beyond(beside, 1), WORDS_WIDTH, WORDS_HEIGHT);
    canvas.text(row(area, 0), Tone::Accent.bold(stake.name.to_uppercase()));
    let used = canvas.paragraph(below(area, 1), Tone::Plain, &stake.terms());
    let outlook = match State::of(stake, won) {
        State::Won => "You have won it. It has high scores of its own.".to_owned(),
        State::Open => "Every deal is proved winnable. Win one without a hint, and without undoing past a new card, to go on.".to_owned(),
        State::Locked => format!("Win stake {} to unlock it. Until then it is practice.", stake.number - 1),
    };
    let gap = if used < 5 { 1 } else { 0 };
    canvas.paragraph(below(area, 1 + used + gap), Tone::Dim, &outlook);
}
