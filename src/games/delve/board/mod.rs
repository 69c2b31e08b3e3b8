//! Delve's board. A floor is played with the six messages of Scoundrel's table, and between floors a
//! cursor moves over a short list of choices.

mod between;
mod choices;
mod ending;
mod floor;
pub mod keys;
mod lists;
mod tips;
pub mod view;

use self::choices::{Choice, choices};
use super::rules::{Delve, Floor, Move, Stage};
use crate::coach::hint::Hint;
use crate::engine::Run;
use crate::pages::table::cursor::{Cursor, Places};
use crate::pages::table::{self, Selection};
use crate::rules::{self, Card};
use crate::ui::dungeon::ANIMATION_MILLIS;
use crate::ui::play::HINT_COST;
use crate::ui::widgets::Nav;
use crate::ui::{Chapter, Command, Job, List, Out, Picker, Play, Reply, Route, Session};

#[derive(Debug, Clone, PartialEq)]
pub struct Board {
    pub play: Play<Delve>,
    /// On a floor.
    cursor: Cursor,
    /// Between floors. It is none at first, where one Enter too many would decide something.
    choice: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, derive_more::From)]
pub enum Msg {
    /// The table's own messages. Those that need no card work between floors too.
    #[from]
    Table(table::Msg),
    #[from]
    Nav(Nav),
    Move(Move),
    ShowHoldings,
    ShowSales,
    /// The best player's advice on this position.
    HintFound(Box<Delve>, Hint<Move>),
}

pub fn update(mut board: Board, msg: Msg, session: &Session) -> (Board, Out<Msg>) {
    if !matches!(msg, Msg::HintFound(..)) {
        board.play.stop_animation();
    }
    let out = match msg {
        Msg::Table(msg) => board.at_table(msg, session),
        Msg::Nav(nav) => board.navigate(nav, session),
        Msg::Move(Move::Table(mv)) => board.attempt(mv, session),
        Msg::Move(mv) => board.make(mv, session),
        Msg::ShowHoldings => Out::go(Route::Chapters(lists::holdings(board.play.game()))),
        Msg::ShowSales => pick(lists::sales(board.play.game())),
        Msg::HintFound(delve, hint) => board.show_hint(&delve, hint),
    };
    (board, out)
}

impl Board {
    /// A resumed run may be over already, if the program died between its last move and its record.
    pub fn open(run: Run<Delve>, session: &Session) -> (Self, Out<Msg>) {
        let (play, out) = Play::open(run, false, session);
        let out = out.and(ending::finish_if_over(&play.run, session));
        let choice = first_choice(play.game());
        (Self { play, cursor: Cursor::default(), choice }, out)
    }

    fn at_table(&mut self, msg: table::Msg, session: &Session) -> Out<Msg> {
        use table::Msg as Table;
        match msg {
            Table::SelectCard(selection) => self.select(selection),
            Table::Engage => self.face_selected(rules::Move::Face, session),
            Table::Skip => self.attempt(rules::Move::Skip, session),
            Table::Barehanded => self.face_selected(rules::Move::Barehanded, session),
            Table::Pause => Out::go(Route::Pause),
            Table::Help => Out::go(Route::Help),

            Table::Undo => {
                self.play.undo_or_ask(Table::UndoConfirmed.into(), &self.keys(), session)
            }
            Table::Redo => match self.play.move_to_redo() {
                Ok(mv) => self.make(mv, session),
                Err(why) => Out::warn(why),
            },
            Table::Hint => {
                self.play.hint_or_ask(self.hint_job(), HINT_COST, Table::HintConfirmed.into())
            }
            Table::Back => Out::go(Route::Back),
            Table::Move(mv) => self.attempt(mv, session),
            Table::MoveConfirmed(mv) => self.make(Move::Table(mv), session),
            Table::UndoConfirmed => self.play.undo(&self.keys(), session),
            Table::HintConfirmed => self.play.find_hint(self.hint_job()),
            // These are the coach's, who knows no charms.
            Table::Compare | Table::HintFound(..) | Table::Graded(..) => Out::none(),
        }
    }

    /// The cards that can be selected. There are none between floors.
    fn places(&self) -> Places {
        let Some(floor) = self.play.game().floor() else { return Places::default() };
        floor.dungeon().places().map(|card| if card == floor.face_down() { None } else { card })
    }

    fn select(&mut self, selection: Selection) -> Out<Msg> {
        let Some(cursor) = self.cursor.moved(selection, self.places()) else {
            return Out::warn("There is no card face up in that place.");
        };
        self.cursor = cursor;
        Out::none()
    }

    fn face_selected(&mut self, how: fn(Card) -> rules::Move, session: &Session) -> Out<Msg> {
        match self.cursor.card(self.places()) {
            Some(card) => self.attempt(how(card), session),
            None => Out::none(),
        }
    }

    /// Makes a move at the table, but asks first if it is a needless death.
    fn attempt(&mut self, mv: rules::Move, session: &Session) -> Out<Msg> {
        if let Some(floor) = self.play.game().floor()
            && let Some(monster) = mv.card()
            && let Some(life_after) = needless_death(floor, mv)
        {
            let life = floor.dungeon().life();
            return Out::ask(table::deadly_move(mv, monster, life - life_after, life))
                .map(Msg::Table);
        }
        self.make(Move::Table(mv), session)
    }

    fn navigate(&mut self, nav: Nav, session: &Session) -> Out<Msg> {
        let delve = self.play.game();
        let choices = choices(delve);
        let (at, was_selected) = match (nav, self.choice_among(&choices)) {
            (Nav::To(at), now) => (at, now == Some(at)),
            (_, None) => (0, false),
            (Nav::Left | Nav::Right, Some(now)) => (nav.across(now, choices.len()), true),
            (_, Some(now)) => (nav.in_menu(now, choices.len()), true),
        };
        let Some(&choice) = choices.get(at) else { return Out::none() };
        self.choice = Some(at);
        match choice {
            _ if !nav.chooses() || !was_selected => Out::none(),
            Choice::Move(mv) => self.make(mv, session),
            Choice::Edge(ware) => match lists::cards_for_edge(delve, ware) {
                Ok(list) => pick(vec![list]),
                Err(why) => Out::warn(why),
            },
            Choice::Sales => pick(lists::sales(delve)),
        }
    }

    /// An undo may have left the cursor beyond the end of another list.
    fn choice_among(&self, choices: &[Choice]) -> Option<usize> {
        self.choice.map(|at| at.min(choices.len().saturating_sub(1)))
    }

    fn make(&mut self, mv: Move, session: &Session) -> Out<Msg> {
        let before = self.play.run.shared_game();
        let animation = if matches!(mv, Move::Table(_)) { ANIMATION_MILLIS } else { 0 };
        let saved = match self.play.make(mv, animation, session) {
            Ok(saved) => saved,
            Err(refusal) => return Out::warn(refusal),
        };
        let now = self.play.game();
        let room = |delve: &Delve| delve.floor().map(|floor| floor.dungeon().room_number());
        if room(now) != room(&before) {
            self.cursor = Cursor::default();
        }
        let is_same_shop =
            matches!((&before.stage, &now.stage), (Stage::Peddler(_), Stage::Peddler(_)));
        if !is_same_shop || mv == Move::Restock {
            self.choice = first_choice(now);
        }
        saved.and(ending::finish_if_over(&self.play.run, session))
    }

    fn hint_job(&self) -> Job {
        Job::DelveHint(Box::new(self.play.game().clone()))
    }

    /// A hint for a position that the player has left is dropped.
    fn show_hint(&mut self, delve: &Delve, hint: Hint<Move>) -> Out<Msg> {
        if delve != self.play.game() {
            return Out::none();
        }
        if let Move::Table(mv) = hint.best {
            self.cursor =
                mv.card().and_then(|card| Cursor::on(card, self.places())).unwrap_or(self.cursor);
        } else {
            self.choice = choices::place_of(hint.best, delve);
        }
        self.play.hint = Some(hint);
        Out::none()
    }

    /// Plain mode. A number alone names a card's place, a door or a ware.
    pub fn read_line(&self, line: &str) -> Reply<Msg> {
        let delve = self.play.game();
        if line == "lists" {
            let mut lines: Vec<_> =
                lists::holdings(delve).iter().flat_map(Chapter::lines).collect();
            if matches!(delve.stage, Stage::Peddler(_)) {
                lines.extend(lists::sales(delve).iter().flat_map(List::lines));
            }
            return Reply::Say(lines);
        }
        let mv = match (line.parse::<Move>(), &delve.stage) {
            (Ok(mv), _) => Ok(mv),
            (Err(_), Stage::Floor(..))
                if let Some(card) = line.strip_prefix('b')
                    && let Ok(mv) = format!("bare:{card}").parse() =>
            {
                Ok(mv)
            }
            (Err(_), Stage::Floor(..)) => {
                table::text::read_move(self.places(), line).map(Move::Table)
            }
            (Err(_), Stage::Doors(_)) if let Ok(mv) = format!("door:{line}").parse() => Ok(mv),
            (Err(_), Stage::Peddler(_)) if let Ok(mv) = format!("buy:{line}").parse() => Ok(mv),
            (Err(why), _) => Err(why.to_string()),
        };
        self.play.read_line(line, mv).map(|command| match command {
            Command::Move(mv) => Msg::Move(mv),
            Command::Undo => table::Msg::Undo.into(),
            Command::Redo => table::Msg::Redo.into(),
            Command::Hint => table::Msg::Hint.into(),
        })
    }
}

fn pick(lists: Vec<List<Move>>) -> Out<Msg> {
    Out::pick(Picker::new(lists, 0).map(Msg::Move))
}

/// The Gambler and the stairs follow a floor's last Enter.
fn first_choice(delve: &Delve) -> Option<usize> {
    if matches!(delve.stage, Stage::Gambler(_) | Stage::Stairs) { None } else { Some(0) }
}

/// The life that a deadly move would leave, unless every other move kills too.
fn needless_death(floor: &Floor, mv: rules::Move) -> Option<i32> {
    let life_after = |mv| floor.preview(mv).ok().map(|preview| preview.after.life());
    let life = life_after(mv)?;
    let has_another =
        || floor.legal_moves().into_iter().filter_map(life_after).any(|life| life > 0);
    if life <= 0 && has_another() { Some(life) } else { None }
}
