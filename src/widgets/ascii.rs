//! A stand-in for every character that a plain terminal may lack, or draw two columns wide.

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
    text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
}
