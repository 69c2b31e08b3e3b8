//! The screen of the stakes.

use super::ladder::{Ladder, Stake};
use crate::games::scoundrel::dealer::{Dealer, Wanted};
use crate::games::scoundrel::progress::Progress;
use crate::play::Text;
use crate::rules::Dungeon;

use crate::shell::{Cmd, Keys, Manual, Screen, Session, Told};
use crate::widgets::{
    Canvas, Column, Glow, Nav, Rect, Span, Tone, below, beyond, columns, dialog, middle, row, rows,
    table,
};

const COLUMNS: &[Column] = &[
    Column::number("#", 2),
    Column::text("Stake", 16),
    Column::text("", 6),
    Column::text("Adds", 0),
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
    Shown,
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

impl Screen for Stakes {
    type Msg = Msg;

    fn update(mut self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let cmd = match msg {
            Msg::Nav(nav) => {
                let cursor = nav.in_menu(self.cursor(session), self.ladder.stakes().len());
                self.cursor = Some(cursor);
                nav.chooses().then(|| Dealer::deal(Wanted::Stake(cursor + 1, None)))
            }
            Msg::Back => Some(Cmd::back()),
            Msg::Help => {
                // The help tells the rules of the stake at the cursor.
                self.cursor = Some(self.cursor(session));
                Some(Cmd::help())
            }
            Msg::Shown => Some(Cmd::UpdateProgress),
        };
        (self, Vec::from_iter(cmd))
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let (width, height) = if area.height >= 36 { (100, 31) } else { (78, 22) };
        let inside = dialog(canvas, middle(area, width, height), Tone::Dim, "Stakes");
        let (stakes, cursor) = (self.ladder.stakes(), self.cursor(session));
        let won = Progress::of(session).stakes_won();
        let list = rows(inside, 0, inside.height.saturating_sub(3).min(11));
        table(canvas, list, COLUMNS, stakes.len(), cursor, |at| self.cells(&stakes[at], won));
        let rest = below(inside, list.height + u16::from(inside.height > 16));
        draw_details(&stakes[cursor], won, canvas, rest);
    }

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_show(&self) -> Option<Msg> {
        Some(Msg::Shown)
    }

    fn manual(&self) -> Option<Manual> {
        Some(Dungeon::manual(&self.ladder.stakes()[self.cursor?].setup))
    }

    fn tell(&self, told: &mut Told, session: &Session) -> Option<Vec<String>> {
        told.position = None;
        let won = Progress::of(session).stakes_won();
        let line = |stake: &Stake| {
            let Stake { number, name, coach_wins, .. } = stake;
            let (state, terms) = (State::of(stake, won), stake.terms());
            format!("{number}: {name}, {state}. {terms} The coach wins {coach_wins}%.")
        };
        let offer = "Type stake and a number to play it.".to_owned();
        let lines = self.ladder.stakes().iter().map(line).chain([offer]);
        Some(lines.filter(|_| !told.more_follows).collect())
    }
}

impl Stakes {
    pub fn new(session: &Session) -> Self {
        Self { ladder: Ladder::among(&session.content(Ladder::built_in_content())), cursor: None }
    }

    fn cursor(&self, session: &Session) -> usize {
        let next = || Progress::of(session).stakes_won().min(self.ladder.stakes().len() - 1);
        self.cursor.unwrap_or_else(next)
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
    if area.height < 8 {
        canvas.paragraph(area, Tone::Plain, &stake.terms());
        return;
    }
    let picture = columns(area, 0, area.height * 2 + 4);
    canvas.glow(picture, Glow::TORCH);
    canvas.illustration(picture, Tone::Bad, PICTURES[stake.number.min(PICTURES.len()) - 1]);
    let area = middle(beyond(area, picture.width + 1), 60, 8);
    canvas.text(row(area, 0), Tone::Accent.bold(stake.name.to_uppercase()));
    let used = canvas.paragraph(below(area, 1), Tone::Plain, &stake.terms());
    let outlook = match State::of(stake, won) {
        State::Won => "You have won it. It has high scores of its own.".to_owned(),
        State::Open => "Every deal is proved winnable. Win one without a hint, and without undoing past a new card, to go on.".to_owned(),
        State::Locked => format!("Win stake {} to unlock it. Until then it is practice.", stake.number - 1),
    };
    canvas.paragraph(below(area, used + 1 + u16::from(used < 5)), Tone::Dim, &outlook);
}
