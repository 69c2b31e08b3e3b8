//! A run as a small text file that opens on any machine.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::{Value, json};

use super::any::GameId;
use super::content::Content;
use super::journal::Header;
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

pub fn write(run: &Run) -> String {
    let header = run.header();
    let mut lines = vec![
        format!("{TITLE}: {FORMAT}"),
        format!("game: {}", header.setup.game()),
        format!("rules version: {}", header.rules_version),
        format!("setup: {}", json!(header.setup)["setup"]),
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

/// The lines of a file by their labels, each with its number.
struct Fields<'a>(BTreeMap<&'static str, Vec<(usize, &'a str)>>);

impl Fields<'_> {
    fn all(&self, label: &str) -> &[(usize, &str)] {
        self.0.get(label).map_or(&[], Vec::as_slice)
    }

    fn optional<T: FromStr<Err: Display>>(&self, label: &str) -> Result<Option<T>, String> {
        match *self.all(label) {
            [] => Ok(None),
            [(line, text)] => {
                text.parse().map(Some).map_err(|why| format!("line {line}, `{label}`: {why}"))
            }
            [_, (line, _), ..] => Err(format!("line {line}: `{label}` is given twice")),
        }
    }

    fn required<T: FromStr<Err: Display>>(&self, label: &str) -> Result<T, String> {
        self.optional(label)?.ok_or_else(|| format!("there is no line `{label}: ...`"))
    }
}

/// Returns the run after its last move, or what is wrong with the file and where.
pub fn read(text: &str) -> Result<Run, String> {
    let (mut fields, mut stray) = (Fields(BTreeMap::new()), None);
    for (line, number) in text.lines().zip(1..) {
        let (label, value) = line.split_once(':').unwrap_or((line, ""));
        match LABELS.iter().find(|known| same_word(label, known) && line.contains(':')) {
            Some(label) => fields.0.entry(label).or_default().push((number, value.trim())),
            // Anything may stand above the title. Below it, a wrapped line would lose moves.
            None if fields.all(TITLE).is_empty() || !line.contains(char::is_alphanumeric) => {}
            None => stray = stray.or(Some((number, line))),
        }
    }
    let newer = || "it was written by a newer version of Scoundrel".to_owned();
    match fields.optional::<u32>(TITLE)? {
        None => return Err(format!("it is not a replay, which begins `{TITLE}: {FORMAT}`")),
        Some(format) if format > FORMAT => return Err(newer()),
        Some(_) => {}
    }
    if let Some((number, line)) = stray {
        return Err(format!(
            "line {number}: `{}` does not begin with a label such as `moves:`",
            excerpt(line)
        ));
    }
    if fields.all("moves").iter().flat_map(|line| words(line.1)).nth(MOST_MOVES).is_some() {
        return Err(format!("a replay file holds at most {MOST_MOVES} moves"));
    }
    let game: GameId = fields.required("game")?;
    let rules_version = fields.required("rules version")?;
    if rules_version > game.rules_version() {
        return Err(newer());
    }
    let setup = json!({ "game": game, "setup": fields.required::<Value>("setup")? });
    let content: Content = serde_json::from_value(fields.optional("content")?.unwrap_or(json!({})))
        .map_err(|why| format!("`content`: {why}"))?;
    let setup = serde_json::from_value(setup).map_err(|why| format!("`setup`: {why}"))?;
    let name: String = fields.optional("name")?.unwrap_or_default();
    let header = Header {
        rules_version,
        name: clean(&name).chars().take(LONGEST_NAME).collect(),
        started: fields.optional("started")?.unwrap_or_default(),
        ..Header::unstored(setup, fields.required("seed")?, &content)
    };
    let mut run =
        Run::new(header, Arc::new(content)).map_err(|faults| format!("`content`: {faults}"))?;
    run.spend(fields.optional("millis")?.unwrap_or(0));
    for &(line, moves) in fields.all("moves") {
        run.play_all(moves).map_err(|why| format!("line {line}, {why}"))?;
    }
    Ok(run)
}
