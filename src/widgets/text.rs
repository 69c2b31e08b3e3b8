//! Fitting text into columns.

use tuirealm::ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(Into::into).collect()
}

/// In as few lines, but of about the same length, for text that is centred.
pub fn wrap_evenly(text: &str, width: u16) -> Vec<String> {
    let lines = wrap(text, width);
    let least = (text.width() / lines.len().max(1)).min(width.into()) as u16;
    let narrower = (least..width).map(|width| wrap(text, width));
    narrower.into_iter().find(|it| it.len() == lines.len()).unwrap_or(lines)
}

/// Cuts text to a number of columns, and marks the cut.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used <= width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

pub fn width_of(spans: &[Span]) -> u16 {
    // Far wider than any terminal, and small enough to add to.
    spans.iter().map(Span::width).sum::<usize>().min(10_000) as u16
}

/// Sets words of any style in lines, with a space between them.
pub fn flow<'a>(words: impl IntoIterator<Item = Span<'a>>, width: u16) -> Vec<Vec<Span<'a>>> {
    let mut lines: Vec<Vec<Span>> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if usize::from(width_of(line)) + word.width() < width.into() => {
                line.extend([" ".into(), word]);
            }
            _ => lines.push(vec![word]),
        }
    }
    lines
}
