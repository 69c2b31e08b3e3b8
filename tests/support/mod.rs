//! What the tests share.

pub mod driver;
pub mod fuzz;
#[cfg(unix)]
pub mod pty;

use std::fs;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use scoundrel::internal::app::{NewRun, PageMsg, Route, TableMsg};
use scoundrel::internal::games::{Bots, Content, Rules, Run};
use scoundrel::internal::{Seed, Word, games};
use scoundrel::{Card, Dungeon, Move, RuleSet, Setup, Solver};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::driver::{Driver, MoveOf, Playable, SetupOf};

pub const BINARY: &str = env!("CARGO_BIN_EXE_scoundrel");

/// The same cases every time, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let asked = ProptestConfig::default();
    ProptestConfig {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { asked.cases } else { cases },
        rng_seed: if asked.rng_seed == RngSeed::Random {
            RngSeed::Fixed(44)
        } else {
            asked.rng_seed
        },
        failure_persistence: None,
        ..asked
    }
}

pub fn any_rules() -> impl Strategy<Value = RuleSet> {
    proptest::sample::select(RuleSet::ALL)
}

/// Half of them have house rules, of the kinds that the stakes are made of.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    let variants = (any_rules(), any::<bool>(), any::<bool>());
    (variants, proptest::option::of(any_house_rules())).prop_map(|(variants, house_rules)| {
        let (rules, endless, merchants) = variants;
        let (life, removed) = house_rules.unwrap_or((20, Vec::new()));
        let setup = Setup::new(rules).with_endless(endless).with_merchants(merchants);
        setup.with_life(life).without(removed)
    })
}

pub fn any_house_rules() -> impl Strategy<Value = (i32, Vec<Card>)> {
    (1..=20, proptest::sample::subsequence(Vec::from_iter(Card::dungeon()), 0..=6))
}

pub fn played(dungeon: &Dungeon, moves: &[Move]) -> Dungeon {
    moves.iter().fold(dungeon.clone(), |dungeon, &mv| dungeon.play(mv).unwrap().0)
}

/// Makes a legal move for each choice, while the game lasts.
pub fn advance(mut dungeon: Dungeon, choices: &[Index]) -> (Dungeon, Vec<Move>) {
    let mut moves = Vec::new();
    for choice in choices {
        if dungeon.outcome().is_none() {
            moves.push(*choice.get(&dungeon.legal_moves()));
            dungeon = dungeon.play(moves[moves.len() - 1]).unwrap().0;
        }
    }
    (dungeon, moves)
}

/// It is kept in the folder of `snapshots/` that is named as the calling test's folder is.
#[track_caller]
pub fn snapshot(name: &str, text: &str) {
    let group = Path::new(Location::caller().file()).parent().and_then(Path::file_name).unwrap();
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots").join(group));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // Windows cannot suspend, and its help does not offer to.
    if cfg!(windows) && text.contains("Quit, from anywhere") {
        return assert!(!text.contains("Ctrl+z"));
    }
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// A player's config file and data folder.
pub struct Home(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self::with_config("name = \"Ada\"\nanimations = false\n")
    }

    pub fn with_config(text: impl AsRef<[u8]>) -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::write(home.config(), text).unwrap();
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn config(&self) -> PathBuf {
        self.path().join("config.toml")
    }

    /// Each `seed` gives other deals and run ids.
    pub fn open(&self, seed: u64) -> Driver {
        Driver::new(self.path(), seed)
    }

    pub fn deal(&self, deck: &str) -> Driver {
        self.start(Setup::default().with_deck(deck.parse().unwrap()))
    }

    pub fn start(&self, setup: Setup) -> Driver {
        let mut game = self.open(1);
        start::<Dungeon>(&mut game, &setup, None);
        game
    }

    /// The journals in a part of the data folder.
    pub fn journals(&self, part: &str) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path().join(part))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        files
            .filter(|path| path.extension().is_some_and(|extension| extension == "jsonl"))
            .collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .env("SCOUNDREL_CONFIG", self.config())
            .env("SCOUNDREL_DATA_DIR", self.path());
        command.env("TERM", "xterm").env("LC_ALL", "C.UTF-8").stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.command(args).into()
    }

    /// What plain mode says to these lines.
    pub fn plain(&self, args: &[&str], input: &str) -> String {
        let script = self.path().join("script");
        fs::write(&script, input).unwrap();
        let mut command = self.command(&[args, &["--plain"]].concat());
        command.stdin(fs::File::open(script).unwrap());
        let ran = Ran::from(command);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        ran.out
    }

    pub fn json(&self, args: &[&str]) -> Value {
        let ran = self.run(&[args, &["--json"]].concat());
        assert_eq!(ran.code, 0, "{}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    /// One field of each run in the history.
    pub fn history(&self, field: &str) -> Vec<Value> {
        self.json(&["history"]).as_array().unwrap().iter().map(|run| run[field].clone()).collect()
    }
}

impl From<Command> for Ran {
    fn from(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

/// Ignores how the text was wrapped.
#[track_caller]
pub fn shows(game: &mut Driver, text: &str) {
    let screen = game.screen();
    let words: Vec<_> = screen
        .split(|c: char| c.is_whitespace() || c == '│')
        .filter(|word| !word.is_empty())
        .collect();
    assert!(words.join(" ").contains(text), "no `{text}` in:\n{screen}");
}

#[track_caller]
pub fn hides(game: &mut Driver, text: &str) {
    let screen = game.screen();
    assert!(!screen.contains(text), "`{text}` in:\n{screen}");
}

/// Calls a function that is generic over a game, once for each game.
macro_rules! for_every_game {
    ($function:ident($($argument:expr),*)) => {{
        use scoundrel::internal::games::{Delve, Duel, Expedition, Game};
        use $crate::support::driver::{Caverns, Keep};
        let each: [_; <Game as scoundrel::internal::Word>::ALL.len()] = [
            $function::<scoundrel::Dungeon>($($argument),*),
            $function::<Delve>($($argument),*),
            $function::<Expedition>($($argument),*),
            $function::<Duel>($($argument),*),
            $function::<Caverns>($($argument),*),
            $function::<Keep>($($argument),*),
        ];
        each
    }};
}
pub(crate) use for_every_game;

pub fn start<'a, G: Playable>(
    driver: &'a mut Driver,
    setup: &SetupOf<G>,
    seed: Option<u64>,
) -> &'a mut Driver {
    driver.go(Route::start(NewRun::new(setup.clone(), seed.map(Seed))))
}

/// Says yes if it is asked about, and goes on from the last board of a duel.
pub fn make_move<G: Playable>(driver: &mut Driver, mv: MoveOf<G>) -> &mut Driver {
    driver.send(G::message(mv)).confirm().send(PageMsg::Duel(games::DuelMsg::LeaveLastBoard))
}

/// Faces the first card until the game of Scoundrel ends.
pub fn play_out(game: &mut Driver) {
    while game.run::<Dungeon>().is_some() {
        game.send(PageMsg::Table(TableMsg::Engage)).confirm();
    }
}

/// Ends the game of Scoundrel with the best score that it allows.
pub fn win(game: &mut Driver) -> &mut Driver {
    let best = Solver::new().best(&game_of::<Dungeon>(game).unwrap()).unwrap();
    assert!(best.is_winnable());
    for &mv in best.line() {
        make_move::<Dungeon>(game, mv);
    }
    game
}

pub fn is_winnable(dungeon: &Dungeon) -> bool {
    Solver::new().verdict(dungeon).unwrap().is_winnable()
}

/// Makes a move after which the puzzle cannot be won.
pub fn lose_puzzle(game: &mut Driver) -> &mut Driver {
    let dungeon = game_of::<Dungeon>(game).unwrap();
    let mv = dungeon.legal_moves().into_iter().find(|&mv| !is_winnable(&played(&dungeon, &[mv])));
    make_move::<Dungeon>(game, mv.unwrap())
}

/// A new window, in the run that was played last.
pub fn resumed(home: &Home) -> Driver {
    let mut game = home.open(2);
    game.go(Route::Resume(game.model().session.saves[0].header.id));
    game
}

pub fn game_of<G: Playable>(driver: &Driver) -> Option<G::Rules> {
    driver.run::<G>().map(|run| run.game().clone())
}

pub fn best_player<G: Playable>() -> impl FnMut(&G::Rules) -> Option<MoveOf<G>> {
    G::Rules::bot(Word::read("best").unwrap(), Seed(0))
}

/// No board shows this, so there is no need to draw one.
pub const THE_END: &str = "the end";

/// Makes the best player's moves until the screen shows some text, or the run ends.
pub fn play_until<G: Playable>(driver: &mut Driver, text: &str) {
    let mut bot = best_player::<G>();
    while let Some(game) = game_of::<G>(driver)
        && (text == THE_END || !driver.screen().contains(text))
    {
        make_move::<G>(driver, bot(&game).unwrap());
    }
}

/// The best player's game on a seed, with a line for each move that made something happen.
pub fn playthrough<G: Playable>(seed: u64) -> String {
    let mut run = Run::<G::Rules>::unstored(G::setup(), Seed(seed), &Content::default()).unwrap();
    let mut lines = String::new();
    for mv in games::play_out(run.game().clone(), best_player::<G>()).1 {
        run.play(mv).unwrap();
        let told: Vec<_> = run.last_events().iter().map(ToString::to_string).collect();
        if !told.is_empty() {
            lines += &format!("{:<12} {}\n", mv.to_string(), told.join(" "));
        }
    }
    lines + &format!("Score {}", run.game().total())
}

/// A history of runs, each given by the fields in which it differs from a plain win.
pub fn write_history(home: &Home, runs: impl IntoIterator<Item = Value>) {
    let line = |(changes, id): (Value, u64)| {
        let mut run = json!({
            "format": 1, "id": format!("{id:x}"), "game": "scoundrel", "mode": "classic", "name": "Ada",
            "status": "won", "score": 10, "date": "2030-06-14T12:00:00Z", "millis": 200_000, "moves": 48, "seed": "1",
        });
        run.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        format!("{run}\n")
    };
    fs::write(
        home.path().join("history.jsonl"),
        runs.into_iter().zip(1..).map(line).collect::<String>(),
    )
    .unwrap();
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.file_type().unwrap().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}
