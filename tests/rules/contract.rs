//! What the shell relies on, checked for every game alike, through the real `Run`.

use proptest::prelude::*;
use proptest::sample::Index;
use scoundrel::Dungeon;
use scoundrel::internal::Seed;
use scoundrel::internal::games::{Content, Entry, Journal, Rules, Run};

use crate::support::driver::{Playable, SetupOf};
use crate::support::{any_setup, for_every_game, seeded};

#[derive(Debug, Clone)]
pub enum Action {
    Move(Index),
    /// Any move that has ever been legal, whether or not it is now.
    Try(Index),
    Undo,
    Redo,
    Leave,
}

pub fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        20 => any::<Index>().prop_map(Action::Move),
        4 => any::<Index>().prop_map(Action::Try),
        4 => Just(Action::Undo),
        3 => Just(Action::Redo),
        1 => Just(Action::Leave),
    ];
    prop::collection::vec(action, 150)
}

fn keeps_the_contract<G: Playable>(setup: SetupOf<G>, seed: u64, actions: &[Action]) {
    let mut run = Run::<G::Rules>::unstored(setup, Seed(seed), &Content::default()).unwrap();
    let mut journal = run.opening();
    let mut ever_legal = Vec::new();
    for (step, action) in actions.iter().enumerate() {
        let legal = run.game().legal_moves();
        assert_eq!(
            legal.is_empty(),
            run.game().outcome().is_some(),
            "an unfinished game has a move"
        );
        ever_legal.extend(legal.iter().filter(|mv| !ever_legal.contains(*mv)).collect::<Vec<_>>());
        for &mv in &ever_legal {
            assert_eq!(
                run.game().play(mv).is_ok(),
                legal.contains(&mv),
                "{mv} is legal just when listed"
            );
        }
        let saved = serde_json::to_string(&run.game().save()).unwrap();
        assert_eq!(&run.game().load(serde_json::from_str(&saved).unwrap()).unwrap(), run.game());

        let before = run.clone();
        let done = match action {
            Action::Move(choice) if !legal.is_empty() => run.play(*choice.get(&legal)),
            Action::Move(choice) | Action::Try(choice) => run.play(*choice.get(&ever_legal)),
            Action::Undo => run.undo(),
            Action::Redo => run.next_move().map_or(Ok(Vec::new()), |mv| run.play(mv)),
            Action::Leave => Ok(run.rest()),
        };
        match done {
            Ok(entries) => journal.extend(entries),
            Err(_) => assert_eq!(run, before, "a refusal changes nothing"),
        }
        if step % 25 == 24 {
            let restored = restored::<G>(&run, &journal);
            assert_eq!(restored, run, "the journal restores the same run");
            assert!(restored.log().eq(run.log()), "with the same log");
        }
    }
    let mut replayed =
        Run::<G::Rules>::unstored(run.setup().clone(), Seed(seed), run.content()).unwrap();
    replayed.play_all(&run.moves().iter().map(|mv| format!("{mv} ")).collect::<String>()).unwrap();
    assert_eq!(replayed.game(), run.game(), "the moves alone lead to the same position");
}

fn keeps_it_with_the_usual_setup<G: Playable>(seed: u64, actions: &[Action]) {
    keeps_the_contract::<G>(G::setup(), seed, actions);
}

/// By way of the text that is stored.
fn restored<G: Playable>(run: &Run<G::Rules>, entries: &[Entry]) -> Run<G::Rules> {
    let header = serde_json::from_str(&serde_json::to_string(run.header()).unwrap()).unwrap();
    let entries = serde_json::from_str(&serde_json::to_string(entries).unwrap()).unwrap();
    Run::restore(run.setup().clone(), Journal { header, content: run.content().clone(), entries })
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_mode_of_scoundrel_keeps_the_contract(setup in any_setup(), seed: u64, actions in any_actions()) {
        keeps_the_contract::<Dungeon>(setup, seed, &actions);
    }

    #[test]
    fn every_game_keeps_the_contract(seed: u64, actions in any_actions()) {
        for_every_game!(keeps_it_with_the_usual_setup(seed, &actions));
    }
}
