//! A run as a small text file that opens on any machine.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::{Value, json};

use super::content::Content;
use super::journal::Header;
use super::record::Json;
use super::rules::{Game, Rules};
use super::run::Run;
use super::text::{Word, clean, clean_json, excerpt, joined, same_word, words};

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
/// The size limit of a replay file, in bytes.
pub const LARGEST: u64 = 16 << 20;
/// Opening a file plays every move, so this bounds the time that it takes.
const MOST_MOVES: usize = 200_000;
const LONGEST_NAME: usize = 2048;
const NEWER: &str = "it was written by a newer version of Scoundrel";

/// The text of a run's replay file. It is read back first, so that no export fails to open.
pub fn write<R: Rules>(run: &Run<R>) -> Result<String, String> {
    if !run.begins_at_the_deal() {
        return Err("its first moves were lost when its save was damaged".into());
    }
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
    for moves in run.line().chunks(MOVES_A_LINE) {
        lines.push(format!("moves: {}", joined(moves, " ")));
    }
    if header.content.is_some() {
        lines.push(format!("content: {}", json(json!(**run.content()))));
    }
    let text = lines.join("\n") + "\n";
    if text.len() as u64 > LARGEST {
        return Err(format!("a replay file holds at most {} MB", LARGEST >> 20));
    }
    ReplayFile::parse(&text)?.play::<R>(run.setup().clone())?;
    Ok(text)
}

/// A replay file, split into its labelled lines. Its errors say what is wrong and on which line.
pub struct ReplayFile<'a> {
    lines: BTreeMap<&'static str, Vec<Labelled<'a>>>,
}

struct Labelled<'a> {
    number: usize,
    /// What follows the label.
    value: &'a str,
}

impl<'a> ReplayFile<'a> {
    /// Ignores everything above the title, so that a replay can be pasted under a note.
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut lines = text.lines().zip(1..);
        match lines.find_map(|(line, _)| format_in_title(line)) {
            None => return Err(format!("it is not a replay, which begins `{TITLE}: {FORMAT}`")),
            Some(format) if format > FORMAT => return Err(NEWER.into()),
            Some(_) => {}
        }
        let mut file = Self { lines: BTreeMap::new() };
        for (line, number) in lines {
            match split_label(line) {
                Some((TITLE, _)) => return Err(given_twice(TITLE, number)),
                Some((label, value)) => {
                    file.lines.entry(label).or_default().push(Labelled { number, value });
                }
                // This may be the rest of a wrapped line, so ignoring it could lose moves.
                None if line.contains(char::is_alphanumeric) => {
                    return Err(format!(
                        "line {number}: `{}` does not begin with a label such as `moves:`",
                        excerpt(line)
                    ));
                }
                None => {}
            }
        }
        Ok(file)
    }

    pub fn game(&self) -> Result<Game, String> {
        self.read("game", Game::read)?.ok_or_else(|| missing("game"))
    }

    /// As it is stored. What it means depends on the game.
    pub fn setup(&self) -> Result<Json, String> {
        if self.required::<u32>("rules version")? > Header::RULES_VERSION {
            return Err(NEWER.into());
        }
        Ok(Json::of(&self.required::<Value>("setup")?))
    }

    /// The run after its last move.
    pub fn play<R: Rules>(&self, setup: R::Setup) -> Result<Run<R>, String> {
        let content: Content =
            serde_json::from_value(self.optional("content")?.unwrap_or(json!({})))
                .map_err(|why| format!("`content`: {why}"))?;

        let name: String = self.optional("name")?.unwrap_or_default();
        let header = Header {
            rules_version: self.required("rules version")?,
            name: clean(&name).chars().take(LONGEST_NAME).collect(),
            started: self.optional("started")?.unwrap_or_default(),
            ..Header::unstored::<R>(&setup, self.required("seed")?, &content)
        };
        let mut run = Run::new(header, setup, Arc::new(content))
            .map_err(|faults| format!("`content`: {faults}"))?;
        run.spend(self.optional("millis")?.unwrap_or(0));
        self.play_moves(&mut run)?;
        Ok(run)
    }

    fn play_moves<R: Rules>(&self, run: &mut Run<R>) -> Result<(), String> {
        let lines = self.labelled("moves");
        let moves: usize = lines.iter().map(|line| words(line.value).count()).sum();
        if moves > MOST_MOVES {
            return Err(format!("a replay file holds at most {MOST_MOVES} moves"));
        }
        for Labelled { number, value } in lines {
            run.play_all(value).map_err(|why| format!("line {number}, {why}"))?;
        }
        Ok(())
    }

    fn labelled(&self, label: &str) -> &[Labelled<'a>] {
        self.lines.get(label).map_or(&[], Vec::as_slice)
    }

    /// The value of a label that may appear once.
    fn read<T, E: Display>(
        &self,
        label: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, String> {
        match self.labelled(label) {
            [] => Ok(None),
            [Labelled { number, value }] => {
                parse(value).map(Some).map_err(|why| format!("line {number}, `{label}`: {why}"))
            }
            [_, second, ..] => Err(given_twice(label, second.number)),
        }
    }

    fn optional<T: FromStr<Err: Display>>(&self, label: &str) -> Result<Option<T>, String> {
        self.read(label, str::parse)
    }

    fn required<T: FromStr<Err: Display>>(&self, label: &str) -> Result<T, String> {
        self.optional(label)?.ok_or_else(|| missing(label))
    }
}

/// The label and the value of a line that begins with a known label.
fn split_label(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = line.split_once(':')?;
    let known = LABELS.iter().find(|known| same_word(label, known))?;
    Some((known, value.trim()))
}

/// The format's number, if this line is the title.
fn format_in_title(line: &str) -> Option<u32> {
    match split_label(line)? {
        (TITLE, format) => format.parse().ok(),
        _ => None,
    }
}

fn given_twice(label: &str, line: usize) -> String {
    format!("line {line}: `{label}` is given twice")
}

fn missing(label: &str) -> String {
    format!("there is no line `{label}: ...`")
}
