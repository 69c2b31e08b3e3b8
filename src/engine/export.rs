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
use super::text::{clean, excerpt, joined, same_word, words};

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
/// Each has to be played, so this bounds the time that a file takes to open.
const MOST_MOVES: usize = 200_000;
const LONGEST_NAME: usize = 2048;
const NEWER: &str = "it was written by a newer version of Scoundrel";

pub fn write<R: Rules>(run: &Run<R>) -> String {
    let header = run.header();
    let mut lines = vec![
        format!("{TITLE}: {FORMAT}"),
        format!("game: {}", header.game),
        format!("rules version: {}", header.rules_version),
        format!("setup: {}", json!(run.setup())),
        format!("seed: {}", header.seed),
        format!("name: {}", run.name()),
        format!("started: {:.0}", header.started),
        format!("millis: {}", run.millis()),
    ];
    lines.extend(
        run.line().chunks(MOVES_A_LINE).map(|moves| format!("moves: {}", joined(moves, " "))),
    );
    lines.extend(header.content.as_ref().map(|_| format!("content: {}", json!(**run.content()))));
    lines.join("\n") + "\n"
}

/// The lines of a replay file by their labels, each with its number.
pub struct ReplayFile<'a>(BTreeMap<&'static str, Vec<(usize, &'a str)>>);

/// Each error says what is wrong with the file, and where.
impl<'a> ReplayFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut file = Self(BTreeMap::new());
        let mut stray = None;
        for (line, number) in text.lines().zip(1..) {
            let (label, value) = line.split_once(':').unwrap_or((line, ""));
            match LABELS.iter().find(|known| same_word(label, known) && line.contains(':')) {
                Some(label) => file.0.entry(label).or_default().push((number, value.trim())),
                // Anything may stand above the title. Below it, a wrapped line would lose moves.
                None if file.all(TITLE).is_empty() || !line.contains(char::is_alphanumeric) => {}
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
        if file.all("moves").iter().flat_map(|line| words(line.1)).nth(MOST_MOVES).is_some() {
            return Err(format!("a replay file holds at most {MOST_MOVES} moves"));
        }
        Ok(file)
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
        for &(line, moves) in self.all("moves") {
            run.play_all(moves).map_err(|why| format!("line {line}, {why}"))?;
        }
        Ok(run)
    }

    fn all(&self, label: &str) -> &[(usize, &str)] {
        self.0.get(label).map_or(&[], Vec::as_slice)
    }

    fn read<T, E: Display>(
        &self,
        label: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        match *self.all(label) {
            [] => Ok(None),
            [(line, text)] => {
                parse(text).map(Some).map_err(|why| format!("line {line}, `{label}`: {why}"))
            }
            [_, (line, _), ..] => Err(format!("line {line}: `{label}` is given twice")),
        }
    }

    fn optional<T: FromStr<Err: Display>>(&self, label: &str) -> Result<Option<T>, String> {
        self.read(label, str::parse)
    }

    fn required<T: FromStr<Err: Display>>(&self, label: &str) -> Result<T, String> {
        self.optional(label)?.ok_or_else(|| missing(label))
    }
}

fn missing(label: &str) -> String {
    format!("there is no line `{label}: ...`")
}
