//! A run as a small text file that opens on any machine.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::{Value, json};

use super::content::Content;
use super::journal::Header;
use super::rules::Rules;
use super::run::Run;
use super::text::{clean, clean_json, excerpt, joined, same_word, words};

const FORMAT: u32 = 1;
const TITLE: &str = "scoundrel replay";
const MOVES_A_LINE: usize = 12;
const LABELS: &[&str] = &[
    TITLE,
    "game",
    "rules version",
    "setup",
    "seed",
    "name",
    "started",
    "millis",
    "moves",
    "content",
];
const REQUIRED: [&str; 4] = ["game", "rules version", "setup", "seed"];
/// In bytes.
pub const LARGEST: u64 = 16 << 20;
/// Each has to be played, so this bounds the time that a file takes to open.
const MOST_MOVES: usize = 200_000;
const LONGEST_NAME: usize = 2048;
const NEWER: &str = "it was written by a newer version of Scoundrel";

/// Fails rather than give a file that would not open.
pub fn write<R: Rules>(run: &Run<R>) -> Result<String, String> {
    let json = |value: Value| clean_json(&value.to_string());
    let header = run.header();
    let mut lines = vec![
        format!("{TITLE}: {FORMAT}"),
        format!("game: {}", header.game),
        format!("rules version: {}", header.rules_version),
        format!("setup: {}", json(json!(run.setup()))),
        format!("seed: {}", header.seed),
        format!("name: {}", run.name()),
        format!("started: {:.0}", header.started),
        format!("millis: {}", run.millis()),
    ];
    lines.extend(
        run.line().chunks(MOVES_A_LINE).map(|moves| format!("moves: {}", joined(moves, " "))),
    );
    lines.extend(
        header.content.as_ref().map(|_| format!("content: {}", json(json!(**run.content())))),
    );
    let text = lines.join("\n") + "\n";
    if text.len() as u64 > LARGEST {
        return Err(format!("a replay file holds at most {} MB", LARGEST >> 20));
    }
    ReplayFile::parse(&text)?.play::<R>()?;
    Ok(text)
}

/// A line's number, and what follows its label.
type Line<'a> = (usize, &'a str);

pub struct ReplayFile<'a> {
    lines: BTreeMap<&'static str, Vec<Line<'a>>>,
    /// The number of the title's line. A line above it may be the run's, or a note about the run.
    title: usize,
}

fn labelled(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = line.split_once(':')?;
    Some((LABELS.iter().find(|known| same_word(label, known))?, value.trim()))
}

/// Each error says what is wrong with the file, and where.
impl<'a> ReplayFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let is_title = |(label, value): (_, &str)| label == TITLE && value.parse::<u32>().is_ok();
        let title = text.lines().position(|line| labelled(line).is_some_and(is_title));
        let mut file = Self { lines: BTreeMap::new(), title: title.map_or(0, |at| at + 1) };
        let mut stray = None;
        for (line, number) in text.lines().zip(1..) {
            match labelled(line) {
                Some((label, value)) => file.lines.entry(label).or_default().push((number, value)),
                // Anything may stand above the title. Below it, a wrapped line would lose moves.
                None if number < file.title || !line.contains(char::is_alphanumeric) => {}
                None => stray = stray.or(Some((number, line))),
            }
        }
        match file.optional::<u32>(TITLE)? {
            None => return Err(format!("it is not a replay, which begins `{TITLE}: {FORMAT}`")),
            Some(format) if format > FORMAT => return Err(NEWER.into()),
            Some(_) => {}
        }
        if let Some((number, line)) = stray {
            return Err(format!(
                "line {number}: `{}` does not begin with a label such as `moves:`",
                excerpt(line)
            ));
        }
        Ok(file)
    }

    /// Only the file's writer knows for sure whether moves above the title are the run's.
    pub fn warning(&self) -> Option<String> {
        let (line, _) = self.above_and_below("moves").0.first()?;
        Some(format!(
            "line {line}: `moves` stands above the title; put it below if it is part of the run, or else delete it"
        ))
    }

    /// Looks up the game that the file names.
    pub fn game<T, E: Display>(&self, find: impl Fn(&str) -> Result<T, E>) -> Result<T, String> {
        self.read("game", find)?.ok_or_else(|| missing("game"))
    }

    /// The run after its last move.
    pub fn play<R: Rules>(&self) -> Result<Run<R>, String> {
        let rules_version = self.required("rules version")?;
        if rules_version > R::VERSION {
            return Err(NEWER.into());
        }
        let setup: Value = self.required("setup")?;
        let content: Content =
            serde_json::from_value(self.optional("content")?.unwrap_or(json!({})))
                .map_err(|why| format!("`content`: {why}"))?;
        let setup = serde_json::from_value(setup).map_err(|why| format!("`setup`: {why}"))?;
        let name: String = self.optional("name")?.unwrap_or_default();
        let header = Header {
            rules_version,
            name: clean(&name).chars().take(LONGEST_NAME).collect(),
            started: self.optional("started")?.unwrap_or_default(),
            ..Header::unstored::<R>(&setup, self.required("seed")?, &content)
        };
        let mut run = Run::new(header, setup, Arc::new(content))
            .map_err(|faults| format!("`content`: {faults}"))?;
        run.spend(self.optional("millis")?.unwrap_or(0));
        let (above, below) = self.above_and_below("moves");
        let is_moves = |line: &&Line| words(line.1).any(|word| word.parse::<R::Move>().is_ok());
        let with_above = || play_lines(run.clone(), above.iter().filter(is_moves).chain(below));
        let is_below = |label: &&str| !self.above_and_below(label).1.is_empty();
        if above.is_empty() || below.is_empty() || !REQUIRED.iter().all(is_below) {
            return with_above();
        }
        // A whole run stands below the title, unless its moves need those above to be legal.
        play_lines(run.clone(), below.iter()).or_else(|why| with_above().map_err(|_| why))
    }

    /// The lines with this label, on each side of the title.
    fn above_and_below(&self, label: &str) -> (&[Line<'a>], &[Line<'a>]) {
        let all = self.lines.get(label).map_or(&[][..], Vec::as_slice);
        all.split_at(all.partition_point(|line| line.0 < self.title))
    }

    fn read<T, E: Display>(
        &self,
        label: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        let (above, below) = self.above_and_below(label);
        match *if below.is_empty() { above } else { below } {
            [] => Ok(None),
            [(line, text)] => {
                parse(text).map(Some).map_err(|why| format!("line {line}, `{label}`: {why}"))
            }
            [_, (line, _), ..] => Err(format!("line {line}: `{label}` is given twice")),
        }
    }

    fn optional<T: FromStr<Err: Display>>(&self, label: &str) -> Result<Option<T>, String> {
        // Above the title, a line such as `Started: at noon` is a note.
        let is_note = self.above_and_below(label).1.is_empty();
        self.read(label, str::parse).or_else(|why| if is_note { Ok(None) } else { Err(why) })
    }

    fn required<T: FromStr<Err: Display>>(&self, label: &str) -> Result<T, String> {
        self.read(label, str::parse)?.ok_or_else(|| missing(label))
    }
}

fn play_lines<'a, R: Rules>(
    mut run: Run<R>,
    lines: impl Iterator<Item = &'a Line<'a>> + Clone,
) -> Result<Run<R>, String> {
    if lines.clone().flat_map(|line| words(line.1)).nth(MOST_MOVES).is_some() {
        return Err(format!("a replay file holds at most {MOST_MOVES} moves"));
    }
    for (line, moves) in lines {
        run.play_all(moves).map_err(|why| format!("line {line}, {why}"))?;
    }
    Ok(run)
}

fn missing(label: &str) -> String {
    format!("there is no line `{label}: ...`")
}
