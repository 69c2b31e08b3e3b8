//! What the shell relies on, checked for every game alike.

use proptest::prelude::*;
use scoundrel::internal::{AnyMove, AnySaved, AnySetup, GameId, Rng, Seed, Word};

use crate::support::{any_setup, seeded};

const MOST_MOVES: usize = 150;

fn keeps_the_contract(setup: &AnySetup, seed: u64) -> Result<(), TestCaseError> {
    let content = setup.content();
    let start = setup.start(Seed(seed), &content).unwrap();
    let (mut game, mut rng) = (start.clone(), Rng::new(Seed(seed)));
    let (mut line, mut ever_legal) = (Vec::new(), Vec::<AnyMove>::new());
    for _ in 0..MOST_MOVES {
        let legal = game.legal_moves();
        prop_assert_eq!(
            legal.is_empty(),
            game.outcome().is_some(),
            "an unfinished game has a move"
        );
        ever_legal.extend(legal.iter().filter(|mv| !ever_legal.contains(mv)).collect::<Vec<_>>());
        for &mv in &ever_legal {
            prop_assert_eq!(
                game.play(mv).is_ok(),
                legal.contains(&mv),
                "{} is legal just when it is listed",
                mv
            );
        }
        let saved = serde_json::to_string(&game.save()).unwrap();
        prop_assert_eq!(
            &start.load(serde_json::from_str::<AnySaved>(&saved).unwrap()).unwrap(),
            &game
        );
        let Some(&mv) = legal.get(rng.below(legal.len())) else { break };
        line.push(mv.to_string());
        game = game.play(mv).unwrap().0;
    }
    let replayed =
        line.iter().fold(start, |game, text| game.play(game.read_move(text).unwrap()).unwrap().0);
    prop_assert_eq!(replayed, game);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn scoundrel_keeps_the_contract(setup in any_setup(), seed: u64) {
        keeps_the_contract(&AnySetup::Scoundrel(setup), seed)?;
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_game_keeps_the_contract(seed: u64) {
        for &game in GameId::ALL {
            keeps_the_contract(&AnySetup::usual(game), seed)?;
        }
    }
}
