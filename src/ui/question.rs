//! A yes-or-no question.

use super::action::{BAREHANDED, CANCEL, CONFIRM, ENGAGE, EXIT};
use super::key_table::Keys;
use super::session::Session;
use crate::ui::widgets::{Canvas, Rect, Tone, columns, dialog, last_rows, middle, wrap};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question<Msg> {
    pub title: String,
    pub text: String,
    /// What yes and no would do, in two or three words each.
    pub answers: [&'static str; 2],
    pub on_yes: Msg,
    /// It only guards against a slip of the finger, so a script is not asked.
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

    /// The question before a move that may be a slip.
    pub fn precaution(title: &str, text: &str, on_yes: Msg) -> Self {
        Self { is_precaution: true, ..Self::new(title, text, ["Do it", "Think again"], on_yes) }
    }

    pub fn map<Outer>(self, wrap: impl FnOnce(Msg) -> Outer) -> Question<Outer> {
        let Self { title, text, answers, on_yes, is_precaution } = self;
        Question { title, text, answers, on_yes: wrap(on_yes), is_precaution }
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Choice>, area: Rect) {
        let width = area.width.min(76);
        let height = wrap(&self.text, width.saturating_sub(4)).len() as u16 + 4;
        // At the foot, so that the cards in question stay in sight.
        let place = last_rows(middle(area, width, 33), height);
        canvas.clear(Rect { x: area.x, width: area.width, ..place });
        let inside = dialog(canvas, place, Tone::Bad, &self.title);
        canvas.select(inside);
        canvas.paragraph(inside, Tone::Plain, &self.text);
        let answers = middle(last_rows(inside, 1), 36, 1);
        let [yes, no] = self.answers;
        for (x, action, label, msg) in
            [(0, CONFIRM, yes, Choice::Yes), (18, CANCEL, no, Choice::No)]
        {
            let place = columns(answers, x, 18);
            let key = session.key(&keys(), action);
            canvas.centered(
                place,
                vec![Tone::Accent.bold(format!("[{key}] ")), Tone::Plain.span(label)],
            );
            canvas.on_click(place, msg);
        }
    }
}
