//! The line at the foot of every screen that names its keys.

use tuirealm::ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, columns, middle};
use super::theme::Tone;
use super::view::{View, message};
use crate::app::command::Scope;
use crate::app::keymap::KeyMap;
use crate::app::msg::Msg;

const GAP: u16 = 2;

struct Hint {
    keys: String,
    label: &'static str,
    click: Option<Msg>,
}

impl Hint {
    fn width(&self) -> u16 {
        (self.keys.width() + 1 + self.label.width()) as u16
    }
}

pub fn draw(view: &dyn View, scope: Scope, keys: &KeyMap, canvas: &mut Canvas, area: Rect) {
    let mut hints = match view.fixed_keys() {
        Some(fixed) => fixed
            .iter()
            .map(|&(keys, label)| Hint { keys: keys.into(), label, click: None })
            .collect(),
        None => hints(view, scope, keys),
    };
    let width = |hints: &[Hint]| {
        hints.iter().map(|hint| hint.width() + GAP).sum::<u16>().saturating_sub(GAP)
    };
    // The last hint stays whatever else must go: it leads to the help, or out.
    while hints.len() > 1 && width(&hints) > area.width {
        hints.remove(hints.len() - 2);
    }
    canvas.clear(area);
    let (bar, mut x) = (middle(area, width(&hints), 1), 0);
    for hint in hints {
        let place = columns(bar, x, hint.width());
        x += hint.width() + GAP;
        canvas.text(
            place,
            vec![Tone::Accent.bold(hint.keys), " ".into(), Tone::Dim.span(hint.label)],
        );
        if let Some(msg) = hint.click {
            canvas.on_click(place, msg);
        }
    }
}

fn hints(view: &dyn View, scope: Scope, map: &KeyMap) -> Vec<Hint> {
    let groups = scope.bar().chunk_by(|a, b| a.1 == b.1).filter(|group| !group[0].1.is_empty());
    let hint = |group: &[(_, &'static str)]| {
        let first_key = |&(command, _): &(_, _)| Some(map.keys(scope, command).first()?.label());
        let names: Vec<_> = group.iter().filter_map(first_key).collect();
        let arrows = names.iter().all(|name| "←→↑↓".contains(name.as_str()));
        let (command, label) = *group.last()?;
        let keys = names.join(if arrows { "" } else { "/" });
        (!keys.is_empty()).then(|| Hint { keys, label, click: message(view, command) })
    };
    groups.filter_map(hint).collect()
}
