//! A yes-or-no question.

use super::action::{BAREHANDED, CANCEL, CONFIRM, ENGAGE, EXIT};
use super::key_table::Keys;
use super::session::Session;
use crate::ui::widgets::Constraint::Length;
use crate::ui::widgets::{Canvas, Layout, Rect, Tone, dialog, last_rows, middle, wrap};

const WIDTH: u16 = 76;
const ANSWER_WIDTH: u16 = 18;
/// In a taller window the box stays near the middle, where the board is.
const BOARD_HEIGHT: u16 = 33;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question<Msg> {
    pub title: String,
    pub text: String,
    /// What yes and no would do, in two or three words each.
    pub answers: [&'static str; 2],
    pub on_yes: Msg,
    /// Whether it only guards against a wrong key. A script is not asked such a question.
    pub is_precaution: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
    Ignore,
}

pub fn keys() -> Keys<Choice> {
    Keys::on(
        "a yes-or-no question",
        [
            (CONFIRM, "yes", Choice::Yes),
            // The keys that make a move are listed so that none of them can be given to `confirm`.
            (ENGAGE, "", Choice::Ignore),
            (BAREHANDED, "", Choice::Ignore),
            (EXIT, "", Choice::No),
            (CANCEL, "no", Choice::No),
        ],
    )
}

impl<Msg> Question<Msg> {
    pub fn new(title: &str, text: &str, answers: [&'static str; 2], on_yes: Msg) -> Self {
        Self { title: title.into(), text: text.into(), answers, on_yes, is_precaution: false }
    }

    /// The question before a move that may have been made by accident.
    pub fn precaution(title: &str, text: &str, on_yes: Msg) -> Self {
        Self { is_precaution: true, ..Self::new(title, text, ["Do it", "Think again"], on_yes) }
    }

    pub fn map<Outer>(self, wrap: impl FnOnce(Msg) -> Outer) -> Question<Outer> {
        let Self { title, text, answers, on_yes, is_precaution } = self;
        Question { title, text, answers, on_yes: wrap(on_yes), is_precaution }
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Choice>, area: Rect) {
        let width = area.width.min(WIDTH);
        // The border and its margin take four columns. The border and the answers take four rows.
        let height = wrap(&self.text, width.saturating_sub(4)).len() as u16 + 4;
        // At the foot, so that the cards in question stay in sight.
        let place = last_rows(middle(area, width, BOARD_HEIGHT), height);
        canvas.clear(Rect { x: area.x, width: area.width, ..place });
        let inside = dialog(canvas, place, Tone::Bad, &self.title);
        canvas.select(inside);
        canvas.paragraph(inside, Tone::Plain, &self.text);
        let answers = middle(last_rows(inside, 1), 2 * ANSWER_WIDTH, 1);
        let [left, right] = Layout::horizontal([Length(ANSWER_WIDTH); 2]).areas(answers);
        let [yes, no] = self.answers;
        for (place, action, label, msg) in
            [(left, CONFIRM, yes, Choice::Yes), (right, CANCEL, no, Choice::No)]
        {
            let key = Tone::Accent.bold(format!("[{}] ", session.key(&keys(), action)));
            canvas.centered(place, vec![key, Tone::Plain.span(label)]);
            canvas.on_click(place, msg);
        }
    }
}
