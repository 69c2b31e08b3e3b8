//! Fitting text into columns, and into the characters that a plain terminal has.

use tuirealm::ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(width.max(1))).into_iter().map(Into::into).collect()
}

/// Wraps into as many lines as `wrap`, but of about equal length, which looks better centred.
pub fn wrap_evenly(text: &str, width: u16) -> Vec<String> {
    let lines = wrap(text, width);
    // Any narrower, and a word would be broken.
    let longest_word = text.split_whitespace().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let least = (text.width() / lines.len().max(1)).max(longest_word).min(width.into()) as u16;
    let mut narrower = (least..width).map(|width| wrap(text, width));
    narrower.find(|it| it.len() == lines.len()).unwrap_or(lines)
}

/// Cuts text to a number of columns, and marks the cut.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    if width == 0 {
        return String::new();
    }
    let mut kept = String::new();
    let mut used = 0;
    for grapheme in text.graphemes(true) {
        used += grapheme.width();
        // The last column is for the mark.
        if used >= width {
            break;
        }
        kept.push_str(grapheme);
    }
    kept + "…"
}

/// ASCII, the box-drawing and block characters, and the suits. It is quicker than measuring them.
pub fn takes_one_cell(character: char) -> bool {
    matches!(character, ' '..='~' | '·' | '─'..='▸' | '♠'..='♦')
}

pub fn width_of(spans: &[Span]) -> u16 {
    // The cap is wider than any terminal, and keeps sums of widths from overflowing.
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

/// A stand-in for every character that a plain terminal may lack, or draw two columns wide.
const STAND_INS: &[(&str, char)] = &[
    ("♠", 'S'),
    ("♣", 'C'),
    ("♦", 'D'),
    ("♥", 'H'),
    ("─┄", '-'),
    ("━═", '='),
    ("│┆", '|'),
    ("┃║█▇▆", '#'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼", '+'),
    ("┏┓┗┛", '#'),
    ("▒▅▄", '='),
    ("░", ':'),
    ("▓", '%'),
    ("·…", '.'),
    ("▃▂▁", '_'),
    ("←◂", '<'),
    ("→▸", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("▀", '"'),
    ("†", '!'),
    ("×", 'x'),
    ("●◆✓", '*'),
    ("○◇", 'o'),
];

/// The stand-in for one of the game's own characters.
pub fn stand_in(c: char) -> Option<char> {
    if c.is_ascii() {
        Some(c)
    } else {
        STAND_INS.iter().find(|(all, _)| all.contains(c)).map(|&(_, plain)| plain)
    }
}

/// Replaces the game's own characters, and leaves a player's name as it is.
pub fn to_ascii(text: &str) -> String {
    // In a change of chance, one character would read as "more than".
    text.replace("% → ", "% -> ").chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_lines_break_no_word_that_fits() {
        assert_eq!(wrap_evenly("Pickpockets -4 gold", 18), ["Pickpockets", "-4 gold"]);
    }
}
