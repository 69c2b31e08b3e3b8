use super::*;
use crate::engine::Word;

fn tables() -> Arc<Tables> {
    Arc::new(Tables::read(&Tables::built_in_content()).unwrap())
}

/// Shuffles what the seat to move cannot see, without the help of `Field::redeal_hidden`.
fn with_hidden_cards_reordered(duel: &Duel, rng: &mut Rng) -> Duel {
    let mut twin = duel.clone();
    let seat = duel.field.turn;
    rng.shuffle(&mut twin.field.sides[seat].deck);
    let foe = &mut twin.field.sides[1 - seat];
    let mut unseen: Vec<_> = foe.hand.iter().chain(&foe.deck).copied().collect();
    rng.shuffle(&mut unseen);
    for (place, card) in foe.hand.iter_mut().chain(&mut foe.deck).zip(unseen) {
        *place = card;
    }
    twin
}

#[test]
fn reordering_hidden_cards_never_changes_the_move() {
    let tables = tables();
    let mut rng = Rng::new(Seed(1));
    for (number, &level) in Level::ALL.iter().cycle().take(6).enumerate() {
        let mut duel = series_duel(&tables, None, rng.seed(), number);
        while !duel.field.is_over() {
            let twin = with_hidden_cards_reordered(&duel, &mut rng);
            let seed = rng.seed();
            let mv = choose(&duel, level, &mut Rng::new(seed));
            assert_eq!(choose(&twin, level, &mut Rng::new(seed)), mv, "{level}");
            duel = duel.play(mv.unwrap()).unwrap().0;
        }
        assert_eq!(choose(&duel, level, &mut rng), None);
    }
}

#[test]
fn a_playout_makes_legal_moves_to_the_end() {
    let tables = tables();
    let mut rng = Rng::new(Seed(2));
    for number in 0..50 {
        let mut field = series_duel(&tables, None, rng.seed(), number).field;
        while !field.is_over() {
            field.play(random_move(&field, &mut rng), &tables, &mut |_, _| {}).unwrap();
        }
    }
}

#[test]
fn the_seats_of_a_series_take_turns_to_start() {
    let tables = tables();
    for number in 0..20 {
        let field = series_duel(&tables, None, Seed(number as u64), number).field;
        assert_eq!(field.turn, number % 2);
        assert_eq!(
            [field.turn, 1 - field.turn].map(|seat| field.sides[seat].hand.len()),
            tables.hands
        );
    }
}
