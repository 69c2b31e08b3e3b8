//! Cutting a terminal's input into keys. An escape sequence may arrive in pieces, and some are no
//! keys at all, so the cutting is done here and only whole sequences are parsed.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// Ctrl+c and Ctrl+z.
const INTERRUPTS: [u8; 2] = [0x03, 0x1a];
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Long enough for a slow link, and too short to be felt after a lone Esc.
const SHORT_WAIT: Duration = Duration::from_millis(55);
/// For the rest of something that is certainly a sequence.
const LONG_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Splitter(Vec<u8>);

impl Splitter {
    /// Returns the sequences that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Vec<u8>> {
        self.0.extend(bytes);
        let mut whole = Vec::new();
        while let Some(length) = uninterrupted_length(&self.0) {
            let mut sequence: Vec<u8> = self.0.drain(..length).collect();
            // Some terminals, and tmux, put an Esc before an arrow.
            if sequence.starts_with(&[ESC, ESC]) {
                sequence.remove(0);
            }
            whole.push(sequence);
        }
        whole
    }

    /// How long to wait for more, if a sequence has begun.
    pub fn wait(&self) -> Option<Duration> {
        let may_be_a_key = matches!(self.0[..], [ESC] | [ESC, _]) && !self.0.ends_with(b"[");
        (!self.0.is_empty()).then_some(if may_be_a_key { SHORT_WAIT } else { LONG_WAIT })
    }

    /// Nothing more has come. Returns the keys that the bytes so far were, if they were keys.
    pub fn give_up(&mut self) -> Vec<Vec<u8>> {
        match std::mem::take(&mut self.0)[..] {
            [ESC] => vec![vec![ESC]],
            [ESC, ESC] => vec![vec![ESC]; 2],
            [ESC, letter] => vec![vec![ESC, letter]],
            _ => Vec::new(),
        }
    }
}

/// An interrupt ends whatever has begun, so that no Esc before it can swallow it.
fn uninterrupted_length(bytes: &[u8]) -> Option<usize> {
    let length = first_length(bytes);
    let sequence = &bytes[..length.unwrap_or(bytes.len())];
    if sequence.starts_with(PASTE_START) {
        return length;
    }
    match sequence.iter().position(|byte| INTERRUPTS.contains(byte)) {
        Some(at @ 1..) => Some(at),
        Some(0) | None => length,
    }
}

/// The length of the first sequence, unless it is not yet whole.
fn first_length(bytes: &[u8]) -> Option<usize> {
    let end_of = |ending: &[u8]| {
        Some(bytes.windows(ending.len()).position(|it| it == ending)? + ending.len())
    };
    let length = match bytes {
        [] | [ESC] | [ESC, ESC] => return None,
        _ if bytes.starts_with(PASTE_START) => end_of(PASTE_END)?,
        [ESC, ESC, b'[' | b'O', ..] => 1 + first_length(&bytes[1..])?,
        [ESC, ESC, ..] => 1,
        // The Linux console's function keys, and the mouse in its oldest encoding.
        [ESC, b'[', b'[', ..] => 4,
        [ESC, b'[', b'M', ..] => 6,
        [ESC, b'[', rest @ ..] => {
            match rest.iter().position(|byte| !(0x20..0x40).contains(byte))? {
                at if rest[at] < 0x20 => 2 + at,
                at => 3 + at,
            }
        }
        [ESC, b'O', b'2'..=b'8', ..] => 4,
        [ESC, b'O', ..] => 3,
        // A terminal's reply to a question of an earlier program.
        [ESC, b']' | b'P' | b'_' | b'^', ..] => {
            [end_of(&[BELL]), end_of(&[ESC, b'\\'])].into_iter().flatten().min()?
        }
        [ESC, rest @ ..] => 1 + first_length(rest)?,
        [first, rest @ ..] => {
            let expected = (first.leading_ones() as usize).clamp(1, 4);
            // A byte that is not UTF-8 must not swallow the key after it.
            let broken = rest.iter().take(expected - 1).position(|byte| byte.leading_ones() != 1);
            broken.map_or(expected, |at| 1 + at)
        }
    };
    (length <= bytes.len()).then_some(length)
}

/// The event that a whole sequence stands for, if it stands for one.
pub fn parse(sequence: &[u8]) -> Option<Event> {
    let function_key = |number| Some(Event::Key(KeyCode::F(number).into()));
    match *sequence {
        // F3 with a modifier looks like a report that the cursor is in the first row.
        [ESC, b'[', b'1', b';', b'2'..=b'8', b'R'] => parse_key(sequence),
        // A terminal's replies.
        [ESC, b'[', .., b'R'] | [ESC, b']' | b'P' | b'_' | b'^', _, ..] => None,
        // Konsole's F1 to F4 with a modifier.
        [ESC, b'O', modifier, key] => parse(&[ESC, b'[', b'1', b';', modifier, key]),
        // terminput misnumbers F15 to F20 of the Linux console and rxvt.
        [ESC, b'[', b'2', digit @ b'8'..=b'9', b'~'] => function_key(15 + (digit - b'8')),
        [ESC, b'[', b'3', digit @ b'1'..=b'4', b'~'] => function_key(17 + (digit - b'1')),
        _ => parse_key(sequence),
    }
}

fn parse_key(sequence: &[u8]) -> Option<Event> {
    let event = terminput::Event::parse_from(sequence).ok()??;
    terminput_crossterm::to_crossterm(event).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use tuirealm::event::Event;

    use super::*;
    use crate::ui::Key;

    /// `|` marks the end of a read, and `~~` a wait that runs out.
    fn events(input: &str) -> Vec<String> {
        let mut splitter = Splitter::default();
        let mut sequences = Vec::new();
        for burst in input.split("~~") {
            burst.split('|').for_each(|piece| sequences.extend(splitter.feed(piece.as_bytes())));
            sequences.extend(splitter.give_up());
        }
        let name = |event| match Event::<()>::from(event) {
            Event::Keyboard(key) => Key::from(key).to_string(),
            Event::Paste(text) => format!("paste {text}"),
            _ => "mouse".to_owned(),
        };
        sequences.iter().filter_map(|sequence| parse(sequence)).map(name).collect()
    }

    #[test]
    fn each_sequence_is_one_key_or_none_however_it_arrives() {
        let cases: [(&str, &[&str]); 21] = [
            ("\x1b|[C", &["Right"]),
            ("\x1b[|1;|2A", &["Shift+Up"]),
            ("\x1b\x1b[C", &["Right"]),
            ("\x1b|OD", &["Left"]),
            ("\x1b~~s", &["Esc", "s"]),
            ("\x1b\x1b", &["Esc", "Esc"]),
            ("\x1bs\x1b[Z", &["Alt+s", "Shift+Tab"]),
            ("\x1b]11;rgb:1e1e/|2b2b/3a3a\x1b|\\s", &["s"]),
            ("\x1b]11;rgb:0/0/0\x07\x1bP>|tmux\x1b\\\x1b[?62;4c\x1b[12;1R", &[]),
            ("\x1b]~~b", &["Alt+]", "b"]),
            ("\x1b[Eы\r", &["ы", "Enter"]),
            ("\x1b[200~b\r|s\x1b[201~u", &["paste b\rs", "u"]),
            ("\x1b[<0;5;|5M\x1b[M !!", &["mouse", "mouse"]),
            ("\x1b[[A\x08", &["F1", "Ctrl+h"]),
            ("\x1b[1\x03", &["Ctrl+c"]),
            ("\x1b|\x03\x1b\x1a", &["Esc", "Ctrl+c", "Esc", "Ctrl+z"]),
            ("\x1b]11;\x03", &["Ctrl+c"]),
            ("\x1b[200~\x03\x1b[201~", &["paste \x03"]),
            ("\x1b[1;2R\x1b[1;5R\x1b[2;2R\x1b[1;40R", &["Shift+F3", "Ctrl+F3"]),
            ("\x1bO2|R\x1b[13;2~", &["Shift+F3", "Shift+F3"]),
            ("\x1b[25~\x1b[28~\x1b[34~", &["F13", "F15", "F20"]),
        ];
        for (input, keys) in cases {
            assert_eq!(events(input), keys, "{input:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(44), ..ProptestConfig::with_cases(3000) })]

        #[test]
        fn no_bytes_cause_a_panic_or_hold_up_later_keys(input in r"(\x1b\[?[<M\[]?[0-9;]{0,7}[ -~]?|\x1bO[0-9]?|\x03|\PC){0,6}") {
            prop_assert_eq!(events(&format!("{input}~~q")).pop(), Some("q".to_owned()));
        }
    }
}
