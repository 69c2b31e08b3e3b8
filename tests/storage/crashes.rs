//! The real binary, killed at random moments. `KILLS=500 cargo test crashes` asks for more of them.
//!
//! A headless twin resumes a copy of the same run and gets the same keys, and so knows which moves
//! each screen stands for.

use std::collections::BTreeSet;
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use scoundrel::Dungeon;
use scoundrel::internal::app::Route;
use scoundrel::internal::games::{Delve, Duel, Expedition, Rules};
use scoundrel::internal::{Rng, Seed, Word};

use crate::support::driver::{Caverns, Driver, Keep, MoveOf, Playable};
use crate::support::pty::Pty;
use crate::support::{Home, copy_folder};

type Kill = fn(&Home, &Kind, &mut Rng) -> String;

/// A kind of run: its game, the line of plain mode that starts it, and the keys to press in it.
struct Kind(Kill, &'static str, &'static [&'static str]);

const TABLE_KEYS: &[&str] = &["Enter", "y", "b", "s", "2", "3"];
const KINDS: [Kind; 10] = [
    Kind(kill_once::<Dungeon>, "new", TABLE_KEYS),
    Kind(
        kill_once::<Expedition>,
        "new expedition\ngo 1 small",
        &["Enter", "e", "y", "c", "Up", "Down", "Left", "Right"],
    ),
    Kind(kill_once::<Delve>, "new delve", &["Enter", "y", "b", "s", "2", "d"]),
    Kind(kill_once::<Duel>, "new duel", &["a", "w", "d", "Right"]),
    // A puzzle that is left without a move is not kept.
    Kind(kill_once::<Dungeon>, "puzzle 1\n9H", TABLE_KEYS),
    Kind(kill_once::<Dungeon>, "streak\n1\ny", TABLE_KEYS),
    Kind(kill_once::<Caverns>, "new caverns", &["w", "a", "s", "d", "."]),
    Kind(kill_once::<Dungeon>, "stake 1", TABLE_KEYS),
    Kind(kill_once::<Duel>, "new duel --gauntlet", &["a", "w", "d", "Right", "Enter"]),
    Kind(kill_once::<Keep>, "new keep", &["w", "a", "s", "d", "."]),
];

fn bytes_of(key: &str) -> &str {
    let named = [
        ("Enter", "\r"),
        ("Up", "\x1b[A"),
        ("Down", "\x1b[B"),
        ("Right", "\x1b[C"),
        ("Left", "\x1b[D"),
    ];
    named.into_iter().find(|(name, _)| *name == key).map_or(key, |(_, bytes)| bytes)
}

/// The words of a screen, less the clock. A `▀` of one colour is sent as a space, so it counts as one.
fn words(screen: &str) -> Vec<String> {
    let is_clock = |word: &str| word.len() == 5 && word.as_bytes()[2] == b':';
    let screen = screen.replace('▀', " ");
    screen.split_whitespace().filter(|word| !is_clock(word)).map(str::to_owned).collect()
}

fn shown(real: &Pty) -> Vec<String> {
    words(&real.parser.screen().rows(0, 80).collect::<Vec<_>>().join("\n"))
}

fn catch_up(real: &mut Pty, twin: &mut Driver) {
    let screen = twin.screen();
    // The game's clock sends a frame each second, so waiting for silence would never end.
    let deadline = Instant::now() + Duration::from_secs(30);
    while shown(real) != words(&screen) {
        assert!(
            Instant::now() < deadline && real.read(Duration::from_secs(30)),
            "{}\nis not\n{screen}",
            real.parser.screen().contents()
        );
    }
}

/// The game's unfinished run in play, if it has one.
fn resume<G: Playable>(home: &Home, seed: u64) -> Driver {
    let mut driver = home.open(seed);
    let saves = &driver.model().session.saves;
    if let Some(save) = saves.iter().find(|save| save.header.game == G::GAME) {
        driver.go(Route::Resume(save.header.id));
    }
    assert_eq!(driver.model().notice, None);
    driver
}

fn moves<G: Playable>(driver: &Driver) -> Option<Vec<MoveOf<G>>> {
    // A duel that is over stays in sight, but is no longer in play.
    let run = driver.run::<G>().filter(|run| run.game().outcome().is_none())?;
    Some(run.moves().to_vec())
}

/// Returns the id of the run.
fn kill_once<G: Playable>(home: &Home, Kind(_, start, keys): &Kind, rng: &mut Rng) -> String {
    let game = G::GAME;
    // The first move in a streak's puzzle may lose it, and then the next streak has another.
    for _ in 0..20 {
        if resume::<G>(home, 0).run::<G>().is_some() {
            break;
        }
        home.plain(&[], start);
    }
    let id = resume::<G>(home, 0).run::<G>().unwrap().header().id.to_string();
    let copy = Home::new();
    copy_folder(home.path(), copy.path());
    let mut twin = resume::<G>(&copy, 0);
    let mut real = Pty::spawn(home.path(), &["resume", game.word()]);

    // The kill comes during start-up, or after some key: the last one, or the one that ends the run.
    let (mut before, mut screen, mut key) = (moves::<G>(&twin).unwrap(), None, "");
    for _ in 0..rng.below(8) * rng.below(8) {
        let Some(made) = moves::<G>(&twin) else { break };
        catch_up(&mut real, &mut twin);
        (before, screen) = (made, Some(shown(&real)));
        // The same key twice in a row would be taken for a held one.
        let others: Vec<_> = keys.iter().filter(|&&other| other != key).collect();
        key = rng.pick(&others).unwrap();
        twin.wait(200).press(key);
        real.send(bytes_of(key));
    }
    sleep(Duration::from_micros(rng.below(1 << 13) as u64 >> rng.below(6)));
    real.kill();

    let was_answered = screen.is_some_and(|screen| screen != shown(&real));
    let (expected, found) = (moves::<G>(&twin), moves::<G>(&resume::<G>(home, 0)));
    match (&expected, &found) {
        (Some(all), Some(found)) => {
            let least = (before.len() + usize::from(was_answered)).min(all.len());
            assert!(all.starts_with(found) && found.len() >= least, "{game} lost a move");
        }
        (None, Some(found)) => assert!(!was_answered && found.starts_with(&before)),
        (_, None) => assert!(expected.is_none(), "{game} lost its run"),
    }
    id
}

#[test]
fn a_kill_at_any_moment_loses_and_doubles_nothing() {
    let kills = std::env::var("KILLS").map_or(24, |kills| kills.parse().unwrap());
    let mut rng = Rng::new(Seed(9));
    // Each kind has a home of its own, since some would take each other's place.
    let mut homes = KINDS.map(|kind| (kind, Home::new(), BTreeSet::new()));
    for at in (0..KINDS.len()).cycle().take(kills) {
        let (kind, home, begun) = &mut homes[at];
        begun.insert(kind.0(home, kind, &mut rng));
        let history = fs::read_to_string(home.path().join("history.jsonl")).unwrap_or_default();
        let unfinished = format!("{:?}", home.journals("unfinished"));
        for id in &*begun {
            assert_eq!(history.matches(id).count() + unfinished.matches(id).count(), 1, "run {id}");
        }
    }
    let (_, home, _) = &homes[1];
    let campaign = fs::read_to_string(home.path().join("campaigns/main.json")).unwrap();
    let expeditions = home.history("game").iter().filter(|&game| game == "expedition").count();
    assert!(campaign.contains(&format!("\"expeditions\":{expeditions},")), "{campaign}");
    for (Kind(_, start, _), home, begun) in &homes {
        println!("{start:?}: {} runs, {} finished", begun.len(), home.history("id").len());
    }
}
