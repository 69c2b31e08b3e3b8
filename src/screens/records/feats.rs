//! The list of feats.

use jiff::tz::TimeZone;

use crate::games::scoundrel::feats::{FEATS, Feat};
use crate::games::scoundrel::progress::Progress;
use crate::widgets::{Canvas, Column, Nav, Rect, Tone, below, last_rows, row, rows, table};

const COLUMNS: &[Column] =
    &[Column::text("Feat", 16), Column::text("", 0), Column::text("Earned", 10)];

pub const ROWS: usize = FEATS.len();

fn tally(progress: &Progress) -> String {
    format!("{} of {ROWS} feats", FEATS.iter().filter_map(|feat| progress.earned(feat)).count())
}

pub fn draw<Msg: From<Nav>>(
    progress: &Progress,
    zone: &TimeZone,
    cursor: usize,
    canvas: &mut Canvas<Msg>,
    area: Rect,
) {
    let note = Tone::Dim.span("  Practice games of Scoundrel earn none");
    canvas.text(row(area, 0), vec![Tone::Accent.bold(tally(progress)), note]);
    let mut list = below(area, 1);
    if area.width < 74 {
        list = rows(list, 0, list.height.saturating_sub(2));
        canvas.paragraph(last_rows(area, 2), Tone::Plain, FEATS[cursor].task);
    }
    table(canvas, list, COLUMNS, ROWS, cursor, |at| {
        let Feat { name, task, .. } = FEATS[at];
        match progress.earned(&FEATS[at]) {
            Some(earned) => vec![
                Tone::Good.span(format!("✓ {name}")),
                task.into(),
                zone.to_datetime(earned.date).date().to_string().into(),
            ],
            None => vec![format!("  {name}").into(), Tone::Label.span(task)],
        }
    });
}

pub fn tell(progress: &Progress) -> Vec<String> {
    let line = |feat: &Feat| {
        let state = if progress.earned(feat).is_some() { "Earned" } else { "Not yet" };
        format!("{state}: {}. {}.", feat.name, feat.task)
    };
    [tally(progress) + "."].into_iter().chain(FEATS.iter().map(line)).collect()
}
