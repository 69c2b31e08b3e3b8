//! The coach's reasons: whatever one says is so when its lines are played under the rules.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use scoundrel::Bot;
use scoundrel::internal::app::{Route, Wanted};
use scoundrel::internal::{Cause, Comparison, Reason, Seed, Swing, Way, plan};
use scoundrel::{
    Card, Coach, Deck, Dungeon, Kind, Move, Outcome, RuleSet, Setup, Solver, View, Weapon,
};

use crate::rules::coach::hard_cards;
use crate::support::{Home, any_rules, played, seeded, shows, start};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn whatever_a_reason_cites_is_so_when_the_lines_are_played(
        rules in any_rules(), seed: u64, choices in proptest::collection::vec(any::<Index>(), 15),
    ) {
        check_game(&Setup::new(rules), seed, &choices);
    }

    #[test]
    fn whatever_a_reason_cites_in_a_variant_is_so_too(
        rules in any_rules(), seed: u64, choices in proptest::collection::vec(any::<Index>(), 15),
        (endless, merchants) in select(&[(true, false), (false, true), (true, true)][..]),
    ) {
        let setup = Setup::new(rules).with_endless(endless).with_merchants(merchants);
        check_game(&setup, seed, &choices);
    }

    #[test]
    fn no_plan_counts_on_a_merchant(
        seed: u64, life in 1..12, cards in subsequence(hard_cards(), 6), place in 0..4usize,
    ) {
        let setup = Setup::new(RuleSet::Classic).with_merchants(true);
        let merchant = Dungeon::new(&setup, 0).deck().find(|it| it.kind() == Kind::Merchant);
        let deck = Deck::new([&cards[..place], &[merchant.unwrap()], &cards[place..]].concat());
        let dungeon = Dungeon::new(&setup.with_deck(deck.unwrap()).with_life(life), seed);
        let (view, mut coach) = (View::from(&dungeon), Coach::new());
        let advice = coach.advise(&view).unwrap();
        let plan = match coach.reason(&view, &advice, None).unwrap() {
            Reason::Comparison(comparison) => comparison.better.moves,
            Reason::AllEqual { way, .. } => way.moves,
            Reason::Gamble(gamble) => gamble.better.moves,
            Reason::Hopeless { .. } | Reason::Finish(_) => return Ok(()),
        };
        prop_assert!(plan.iter().rev().skip(1).all(|mv| mv.card() != merchant));
        prop_assert!(played(&dungeon, &plan).life() > 0);
    }
}

/// Checks the hint and the reason against some move, at turns all through the first lap.
fn check_game(setup: &Setup, seed: u64, choices: &[Index]) {
    let (mut dungeon, mut coach) = (Dungeon::new(setup, seed), Coach::new());
    // The solver takes no endless game, so the lines are played in one that ends with the lap.
    let mut lap = Dungeon::new(&setup.clone().with_endless(false), seed);
    for choice in choices {
        let view = View::from(&dungeon);
        let advice = coach.advise(&view).unwrap();
        for played in [None, Some(*choice.get(&view.legal_moves()))] {
            check(&lap, view.is_endless(), &coach.reason(&view, &advice, played).unwrap());
        }
        for _ in 0..=choice.index(5) {
            let mv = coach.choose(&View::from(&dungeon));
            (dungeon, lap) = (played(&dungeon, &[mv]), played(&lap, &[mv]));
            if lap.outcome().is_some() {
                return;
            }
        }
    }
}

/// The solver cannot say while a merchant is to come.
fn can_be_won(dungeon: &Dungeon) -> Option<bool> {
    Some(Solver::new().verdict(dungeon).ok()?.is_winnable())
}

/// The most moves that can be made in this room, and whether any way through it is survived.
fn furthest(dungeon: &Dungeon, room: u32) -> (bool, usize) {
    if dungeon.outcome().is_some() || dungeon.room_number() != room {
        return (dungeon.life() > 0, 0);
    }
    let ends = dungeon.legal_moves().into_iter().map(|mv| furthest(&played(dungeon, &[mv]), room));
    ends.map(|(lives, moves)| (lives, moves + 1)).max().unwrap()
}

/// A way, played again under the rules, so that nothing but its moves is taken on trust.
struct Line<'a> {
    start: &'a Dungeon,
    moves: &'a [Move],
    end: Dungeon,
}

impl<'a> Line<'a> {
    fn new(start: &'a Dungeon, way: &'a Way) -> Self {
        Self { start, moves: &way.moves, end: played(start, &way.moves) }
    }

    /// The life that a card costs or heals.
    fn amount(&self, card: Card) -> u8 {
        let at = self.moves.iter().position(|mv| mv.card() == Some(card)).unwrap();
        let [before, after] = [at, at + 1].map(|it| played(self.start, &self.moves[..it]).life());
        before.abs_diff(after) as u8
    }

    fn faced(&self, kind: Kind) -> Vec<Card> {
        self.moves.iter().filter_map(|mv| mv.card()).filter(|it| it.kind() == kind).collect()
    }

    fn total(&self, kind: Kind) -> u8 {
        self.faced(kind).into_iter().map(|card| self.amount(card)).sum()
    }

    fn wasted(&self) -> u8 {
        self.faced(Kind::Potion).into_iter().map(|it| it.value() - self.amount(it)).sum()
    }

    fn carries(&self, card: Card) -> bool {
        self.start.room().contains(&card) && self.end.room().contains(&card)
    }

    /// What a monster that is still to come would cost with the weapon in hand.
    fn cost(&self, monster: Card) -> u8 {
        assert!(self.end.room().chain(self.end.deck()).contains(&monster));
        let strict = u8::from(self.end.rules() == RuleSet::Strict);
        let reaches = |it: &&Weapon| it.rating().is_none_or(|it| monster.value() + strict <= it);
        monster.value().saturating_sub(self.end.weapon().filter(reaches).map_or(0, Weapon::value))
    }

    fn name(&self) -> String {
        format!("playing {}", plan(self.moves))
    }

    /// The position in which a card is faced.
    fn before(&self, card: Card) -> Dungeon {
        let at = self.moves.iter().position(|mv| mv.card() == Some(card)).unwrap();
        played(self.start, &self.moves[..at])
    }

    fn last_blow(&self) -> String {
        let killer = self.moves.last().unwrap().card().unwrap();
        format!("costs {}, and you have {} life", self.amount(killer), self.before(killer).life())
    }

    fn wear(&self) -> String {
        let rating = self.end.weapon().and_then(Weapon::rating).unwrap();
        match self.faced(Kind::Weapon).last() {
            Some(new) => format!("wears the new {new:#} to [{rating}]"),
            None => format!("wears the weapon to {}", self.weapon()),
        }
    }

    fn weapon(&self) -> String {
        match self.end.weapon() {
            Some(weapon) if weapon.rating().is_none() => format!("a fresh {weapon}"),
            Some(weapon) => weapon.to_string(),
            None => "no weapon".to_owned(),
        }
    }
}

fn check(dungeon: &Dungeon, is_endless: bool, reason: &Reason) {
    let sentence = reason.sentences().remove(0);
    assert!(textwrap::wrap(&sentence, 78).len() <= 2, "{sentence}");
    assert!(!(is_endless && reason.to_string().contains(" win")), "{reason}");
    let after = dungeon.legal_moves().into_iter().map(|mv| played(dungeon, &[mv]));
    let safe = after.filter(|next| next.life() > 0).map(|next| View::from(&next)).collect_vec();
    let has_choice = safe.iter().any(|view| *view != safe[0]);
    assert!(!(has_choice && sentence.contains("is the only move")), "{sentence}");
    assert!(has_choice || !(sentence.contains("alike") || sentence.starts_with("Any")));
    let wins_after = |mv: Move| can_be_won(&played(dungeon, &[mv]));
    match reason {
        Reason::Comparison(comparison) => {
            let Comparison { better, worse, cause, win, .. } = &**comparison;
            assert!(better.chance > worse.chance);
            let lines = [better, worse].map(|way| Line::new(dungeon, way));
            assert!(lines[0].end.life() > 0);
            let win = win.as_ref().map(|win| Line::new(dungeon, win));
            assert!(win.as_ref().is_none_or(|win| win.end.outcome() == Some(Outcome::Won)));
            if View::from(dungeon).unseen().len() <= 1 && !is_endless {
                assert!(win.is_some() || can_be_won(dungeon).is_none());
            }
            if reason.to_string().contains("loses, however you go on") {
                assert_ne!(wins_after(worse.first()), Some(true), "{reason}");
            }
            let cited = cited(cause, &lines, win.as_ref());
            assert!(
                cited.iter().any(|it| sentence.contains(it)),
                "{sentence} cites none of {cited:?}"
            );
            check_the_other_line_is_marked(&sentence, &lines);
            if sentence.contains("wears the ") {
                assert!(sentence.contains(&lines[1].wear()), "{sentence}");
            }
            let [more, less] = lines.each_ref().map(|line| line.end.life());
            if sentence.contains(" life, not ") {
                assert!(sentence.contains(&format!("{less} life, not {more}")) && less < more);
            }
            let unseen = View::from(dungeon).unseen().clone();
            for card in unseen.iter().filter(|card| sentence.contains(&format!(" {card:#}"))) {
                let is_a_guess = sentence.contains(&format!("the {card:#} would cost"));
                // A weapon in hand may be dealt again in the next lap.
                assert!(
                    is_a_guess || unseen.len() == 1 || card.kind() == Kind::Weapon,
                    "{sentence}"
                );
            }
            if sentence.starts_with("To win") {
                assert_ne!(wins_after(better.first()), Some(false), "{sentence}");
                assert_ne!(wins_after(worse.first()), Some(true), "{sentence}");
            }
        }
        Reason::AllEqual { way, .. } => {
            assert!(played(dungeon, &way.moves).life() > 0);
            let lives = |&mv: &Move| played(dungeon, &[mv]).life() > 0;
            let mut moves = dungeon.legal_moves().into_iter().filter(lives);
            assert!(!sentence.contains("wins") || moves.all(|mv| wins_after(mv) != Some(false)));
        }
        Reason::Hopeless { .. } => assert_ne!(can_be_won(dungeon), Some(true)),
        Reason::Finish(finish) => {
            let end = finish.line.as_ref().map(|line| played(dungeon, line));
            assert!(end.as_ref().is_none_or(|end| end.outcome() == Some(Outcome::Won)));
            if let (Some(end), true) = (&end, is_endless) {
                assert!(sentence.contains(&format!("enter it with {} life", end.life())));
            } else if let Some(end) = end {
                let best = |mv| Solver::new().best(&played(dungeon, &[mv])).unwrap().score();
                let [more, less] = finish.moves.map(|mv| best(mv).unwrap());
                assert!(end.score() == Some(more) && less < more, "{sentence}");
                assert!(sentence.contains(&format!("leads to {more},")), "{sentence}");
                assert!(sentence.ends_with(&format!(" to {less}.")), "{sentence}");
            }
            assert!(is_endless || finish.moves.iter().all(|&mv| wins_after(mv) != Some(false)));
        }
        Reason::Gamble(gamble) => {
            let Some(worse) = &gamble.worse else { return };
            assert!(gamble.better.chance > worse.chance, "{sentence}");
            let lines = [&gamble.better, worse].map(|way| Line::new(dungeon, way));
            let meets = lines.each_ref().map(|line| !line.faced(Kind::Merchant).is_empty());
            let cited = match gamble.swing {
                swing if lines[1].end.life() <= 0 => cited(&Cause::Death(swing), &lines, None),
                Some(swing) => swing_words(&lines[0], &lines[1], &swing),
                None => vec!["works out better".to_owned(), "leaves it a rating".to_owned()],
            };
            assert!(cited.iter().any(|it| sentence.contains(it)), "{sentence}");
            check_the_other_line_is_marked(&sentence, &lines);
            assert!(!sentence.starts_with("Meet the") || meets == [true, false]);
            assert!(!sentence.starts_with("Carry the") || meets == [false, true]);
        }
    }
}

/// A sentence that tells of the worse line says "instead", unless it calls that line worse or deadly.
fn check_the_other_line_is_marked(sentence: &str, [better, worse]: &[Line; 2]) {
    let is_judged = worse.end.life() <= 0
        || ["works out better than", "wins, unlike"].iter().any(|it| sentence.contains(it));
    if !is_judged && sentence.contains(&format!("{} ", worse.name())) {
        assert!(sentence.contains(&format!("{} instead ", worse.name())), "{sentence}");
    }
    assert!(!sentence.contains(&format!("{} instead", better.name())), "{sentence}");
    assert!(sentence.matches("instead").count() <= 1, "{sentence}");
}

/// Checks that a card leaves the better line more life, and gives the true words for that.
fn swing_words(better: &Line, worse: &Line, &Swing { card, .. }: &Swing) -> Vec<String> {
    let (good, bad) = (better.amount(card), worse.amount(card));
    assert!(if card.kind() == Kind::Monster { good < bad } else { good > bad });
    vec![
        format!("pays {bad} for the {card:#}, not {good}"),
        format!("heals {bad} with the {card:#}, not {good}"),
        format!(", but {good} when the winning line"),
    ]
}

/// What the better line does so that this card leaves more life. The first letter is left out, since
/// it may be a capital.
fn remedy(card: Card, lines: &[Line; 2]) -> String {
    let [good, bad] = lines.each_ref().map(|line| line.before(card));
    let [strong, weak] = [&good, &bad].map(|it| it.weapon().map(Weapon::value));
    // A merchant's gift may have the value of a weapon in the room.
    let [good_is_new, bad_is_new] = [&good, &bad].map(|at| {
        lines[0].start.room().any(|it| it.kind() == Kind::Weapon && !at.room().contains(&it))
    });
    match card.kind() {
        Kind::Potion if bad.drank_here() && bad.rules() != RuleSet::Classic && bad.life() < 20 => {
            format!("rink the {card:#} as the first potion")
        }
        Kind::Potion => {
            assert!(good.life() < bad.life());
            format!("rink the {card:#} when hurt more")
        }
        _ if bad_is_new && !good_is_new => format!("se your {}♦ first", strong.unwrap()),
        _ if good_is_new && (!bad_is_new || strong != weak) => {
            format!("se the {}♦ on the {card:#}", strong.unwrap())
        }
        _ if lines[1].moves.contains(&Move::Barehanded(card)) => "se your weapon".to_owned(),
        _ => format!("trike the {card:#} sooner"),
    }
}

/// Checks that a cause favours the better line, and gives the true words that may stand for it.
fn cited(cause: &Cause, lines: &[Line; 2], win: Option<&Line>) -> Vec<String> {
    let [better, worse] = lines;
    let room = worse.start.room_number();
    let swing = |better: &Line, swing: &Swing| swing_words(better, worse, swing);
    match cause {
        Cause::Death(cause) => {
            let next = played(worse.start, &worse.moves[..1]);
            assert_eq!(furthest(&next, room), (false, worse.moves.len() - 1));
            match cause {
                Some(cause) if worse.moves.len() > 1 => {
                    let card = cause.card;
                    let reach = |at: &Dungeon| at.weapon().and_then(Weapon::rating);
                    let (good, bad) = (better.amount(card), worse.amount(card));
                    let is_dulled = reach(&next) != reach(worse.start) && bad == card.value();
                    let dulling = reach(&next).filter(|_| is_dulled).map(|rating| {
                        format!("to {rating}, so it cannot strike the {card:#}, which costs {bad}, not {good}")
                    });
                    swing(better, cause).into_iter().chain(dulling).collect()
                }
                _ => vec![worse.last_blow()],
            }
        }
        Cause::OnlySkip => {
            let mut moves = worse.start.legal_moves().into_iter().filter(|&mv| mv != Move::Skip);
            assert!(moves.all(|mv| !furthest(&played(worse.start, &[mv]), room).0));
            vec![worse.last_blow()]
        }
        Cause::Life(cause) => {
            let remedy = remedy(cause.card, lines);
            swing(better, cause)
                .iter()
                .map(|it| format!("{remedy}: {} instead {it}", worse.name()))
                .collect()
        }
        Cause::ComesBack(cause) => swing(win.unwrap(), cause),
        Cause::Weapon(monsters) => {
            assert!(monsters.iter().all(|it| better.cost(it.card) < worse.cost(it.card)));
            let card = monsters[0].card;
            vec![format!("the {card:#} would cost {}, not {}", worse.cost(card), better.cost(card))]
        }
        &Cause::Keeps(card) => {
            assert!(better.carries(card) && !worse.carries(card));
            let mut words = vec![
                format!("pays {} for it now", worse.amount(card)),
                format!("wastes {} of its healing", card.value() - worse.amount(card)),
                format!("then drops it for the {}♦", worse.end.weapon().map_or(0, Weapon::value)),
                format!("wears it down to {}♦ [", card.value()),
                format!("pays {} for it before taking up", worse.amount(card)),
                format!("wastes {} healing in all", worse.wasted()),
                "faces it now".to_owned(),
                "takes it up now".to_owned(),
            ];
            let in_hand = better.end.weapon().map_or(0, Weapon::value);
            if in_hand > card.value() {
                words.push(format!("drops it for the {card:#}, which you could carry"));
                words.push(format!("leaves you {}, not {}", worse.weapon(), better.weapon()));
            }
            for slain in better.faced(Kind::Monster).into_iter().filter(|&it| worse.carries(it)) {
                let cost = slain.value().saturating_sub(in_hand);
                let price = if cost == 0 { "nothing".to_owned() } else { format!("{cost} life") };
                if better.amount(slain) == cost {
                    words.push(format!("{slain:#}, which the {in_hand}♦ would slay for {price}"));
                }
            }
            words
        }
        &Cause::Leaves(card) => {
            assert!(worse.carries(card) && !better.carries(card));
            match card.kind() {
                Kind::Monster if worse.cost(card) > better.amount(card) => {
                    vec![format!("with {} it would cost {}", worse.weapon(), worse.cost(card))]
                }
                Kind::Potion => vec![" life, not ".to_owned()],
                Kind::Weapon if better.faced(Kind::Weapon).last() == Some(&card) => {
                    vec![format!("leaves you {}, not {}", worse.weapon(), better.weapon())]
                }
                _ => vec!["carries it into the next room".to_owned()],
            }
        }
        &Cause::PutsOff(kind) => {
            let faced = worse.faced(kind);
            assert!(
                !faced.is_empty()
                    && faced
                        .iter()
                        .all(|it| better.end.skipped().contains(it)
                            || better.end.room().contains(it))
            );
            let waste = worse.wasted();
            match (kind, worse.total(kind), worse.start.weapon()) {
                (Kind::Monster, 0, _) => vec![worse.wear()],
                (Kind::Monster, damage, _) => vec![format!("takes {damage} damage")],
                (Kind::Potion, ..) if waste > 0 => vec![format!("wastes {waste} healing")],
                (Kind::Potion, ..) => vec!["uses up that healing".to_owned()],
                (.., Some(held)) => vec![format!("your {held}")],
                (.., None) => vec![format!("leaves you {}", worse.weapon())],
            }
        }
        &Cause::PutsOffCarried(card) => {
            assert!(worse.carries(card) && better.moves == [Move::Skip]);
            vec![format!("put off the {card:#}")]
        }
        &Cause::FacesNow(kind) => {
            assert!(worse.moves == [Move::Skip] && !better.faced(kind).is_empty());
            assert!(kind != Kind::Potion || better.end.life() > worse.end.life());
            match (kind, better.total(kind)) {
                (Kind::Monster, 0) => vec!["for nothing".to_owned()],
                (Kind::Monster, damage) => vec![format!("for {damage} life")],
                (Kind::Potion, _) => vec![format!("leaves you {} life", better.end.life())],
                _ => vec![
                    format!("leaves you {}, but", better.weapon()),
                    format!("leaves you {} and carries", better.weapon()),
                ],
            }
        }
        Cause::KeepsSkip => {
            assert!(better.end.check(Move::Skip).is_ok() && worse.end.check(Move::Skip).is_err());
            vec![format!("leaves you {} life and free to skip", better.end.life())]
        }
        &Cause::Brings(card) => {
            assert!(better.carries(card) && worse.moves == [Move::Skip]);
            vec![format!("the {card:#} along")]
        }
        Cause::DeadlyRoom(cards) => {
            assert!(
                worse.end.room().eq(cards.iter().copied()) && !furthest(&worse.end, room + 1).0
            );
            vec!["which kills you".to_owned()]
        }
        Cause::Mixed(Some(greatest)) => cited(greatest, lines, win),
        Cause::Mixed(None) => vec!["No one thing decides it".to_owned()],
    }
}

fn reason(arguments: &[&str]) -> String {
    let hint = Home::new().json(&[&["hint"], arguments].concat());
    hint["reason"].as_str().unwrap().to_owned()
}

#[test]
fn a_line_that_loses_for_want_of_life_is_not_blamed_on_the_weapon() {
    let reason = reason(&["--deck", "9D 3C 2S KS QC JS 10C"]);
    assert!(
        reason.contains("To win, use the 9D on the KS: playing") && !reason.contains("would cost"),
        "{reason}"
    );
    assert!(reason.contains("9D, 2S (bare), KS leaves 14 life"), "{reason}");
}

#[test]
fn a_move_that_kills_is_a_mistake_however_slim_the_chance_was() {
    let moves = "skip 2S 9C 7H 5D 9S 5S JS 10D 7C skip 9D 6D 7D AS";
    let review = Home::new().json(&["review", "--seed", "111", "--moves", moves]);
    let last = review["decisions"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["grade"], &last["best"]), (&"mistake".into(), &"skip".into()));
    assert!(last["reason"].as_str().unwrap().contains("Engaging AS kills you"));
}

#[test]
fn monsters_that_cost_the_same_after_either_move_are_not_given_as_the_reason() {
    let said = Home::new().plain(&["play", "--stake", "3", "--seed", "956612380"], "4\n2\nhint\n");
    let hint = said.lines().find(|line| line.starts_with("Best:")).unwrap();
    assert!(
        hint.contains("to 7D [9], and leaves 7 life, not 17") && !hint.contains("would cost 14"),
        "{said}"
    );
}

#[test]
fn the_whole_reason_shows_in_the_smallest_usual_window() {
    let home = Home::new();
    let mut game = home.open(1);
    game.go(Route::Deal(Wanted::Stake(3, Some(Seed(956612380)))));
    game.press("4 Enter 2 Enter 1 h");
    shows(
        &mut game,
        "Drink the 8♥ now: playing 9♣ instead carries it, wears the weapon to 7♦ [9],",
    );
    shows(&mut game, "and leaves 7 life, not 17.");
}

#[test]
fn the_one_safe_move_is_called_the_only_one() {
    let reason = reason(&["--deck", "2C 9H KS", "--life", "8", "--moves", "2C"]);
    assert!(reason.contains("Engaging 9H is the only move that does not kill you"), "{reason}");
}

#[test]
fn a_plain_hint_gives_bare_hands_a_chance_only_where_the_weapon_could_strike() {
    let said = Home::new().plain(&["play", "--deck", "9D 3C 2S KS QC JS 10C"], "hint\n9D\nhint\n");
    let hints = said.lines().filter_map(|line| line.split_once("Chances: "));
    assert_eq!(hints.map(|(_, it)| it.contains("bare:KS")).collect_vec(), [false, true], "{said}");
}

#[test]
fn an_endless_game_with_merchants_names_its_mode_and_what_its_chances_are_of() {
    let home = Home::new();
    let mut game = home.open(1);
    let setup = Setup::default().with_endless(true).with_merchants(true);
    shows(start::<Dungeon>(&mut game, &setup, Some(3)), "classic+endless+merchants");
    shows(game.press("h"), "to last this lap and the next");
    shows(&mut game, "classic+endless+merchants");
}

#[test]
fn a_plan_ties_bare_hands_to_the_one_card_that_gets_them() {
    let deck = "9D 3C 2S KS QC JS 10C";
    let start = Dungeon::new(&Setup::new(RuleSet::Classic).with_deck(deck.parse().unwrap()), 0);
    let after = |moves: [&str; 3]| played(&start, &moves.map(|mv| mv.parse().unwrap()));
    assert_eq!(can_be_won(&after(["9D", "bare:2S", "KS"])), Some(true));
    assert_eq!(can_be_won(&after(["9D", "bare:2S", "bare:KS"])), Some(false));
    let home = Home::new();
    shows(home.deal(deck).press("h h"), "then 2♠ (bare), K♠");
}

#[test]
fn a_comparison_says_that_its_figures_are_for_the_end_of_the_room() {
    let home = Home::new();
    let mut game = home.deal("9D 3C 2S KS QC JS 10C");
    shows(game.press("h h"), "At the end of the room:");
    shows(game.resize(40, 12), "room end");
}

#[test]
fn a_deadly_move_is_called_deadly_beside_a_merchant_too() {
    let args = ["review", "--deck", "10D KS X1 2C 3C", "--life", "9", "--moves", "KS"];
    let review = Home::new().json(&args);
    let reason = review["decisions"][0]["reason"].as_str().unwrap();
    assert!(
        reason.contains("Engaging KS kills you: it costs 13, and you have 9 life."),
        "{reason}"
    );
}

#[test]
fn the_cards_are_not_called_kind_under_a_loss() {
    let review = |seed: u64| {
        let (end, moves) = first_moves(Dungeon::new(&Setup::new(RuleSet::Classic), seed));
        assert_eq!(end.outcome(), Some(Outcome::Lost));
        Home::new().run(&["review", "--seed", &seed.to_string(), "--moves", &moves]).out
    };
    let reviews = (0..8).map(review).join("");
    assert!(reviews.contains("Luck was not to blame.") && !reviews.contains("were kind"));
    assert!(reviews.contains("% -> 0%") && !reviews.contains("points"));
}

/// Plays the leftmost card until the game ends.
fn first_moves(mut dungeon: Dungeon) -> (Dungeon, String) {
    let mut moves = Vec::new();
    while let Some(&mv) = dungeon.legal_moves().first() {
        dungeon = played(&dungeon, &[mv]);
        moves.push(mv);
    }
    (dungeon, moves.iter().join(" "))
}
