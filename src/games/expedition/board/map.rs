//! Drawing the dungeon as far as it is known.

use itertools::Itertools;

use super::{Msg, panel};
use crate::engine::{Direction, Place};
use crate::games::expedition::rules::{Contents, ENTRANCE, Expedition, Move, Room};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Rect, Sprite, Surface, Tone, columns, inset, last_rows, middle, row,
};

const WIDE_PANEL: u16 = 30;
const NARROW_PANEL: u16 = 19;

/// The columns and rows of a room, before they are scaled: painted, framed, or as a letter.
const PAINTED_ROOM: (i32, i32) = (11, 5);
const FRAMED_ROOM: (i32, i32) = (7, 3);
const LETTER_ROOM: (i32, i32) = (3, 1);

/// The parts of a painted room: the column and row of each, and then its width and height.
const FLOOR: [i32; 4] = [2, 1, 7, 3];
const EAST_DOOR: [i32; 4] = [9, 2, 2, 1];
const SOUTH_DOOR: [i32; 4] = [4, 4, 3, 1];

/// The distance from one room to the next.
const PITCH: (i32, i32) = (9, 4);
const LETTER_PITCH: (i32, i32) = (4, 2);

/// How a map is laid out, in columns and rows. Neighbours share a wall where a room is larger than
/// the pitch.
#[derive(Clone, Copy)]
struct Grid {
    area: Rect,
    room: (i32, i32),
    pitch: (i32, i32),
    /// Where the entrance begins, from the area's corner.
    origin: (i32, i32),
}

pub fn draw(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let is_large = area.height >= 14;
    let is_painted = is_large && canvas.look().is_lit();
    let panel_width = if area.width >= 70 { WIDE_PANEL } else { NARROW_PANEL };
    let [map, side] = Layout::horizontal([Fill(1), Length(panel_width)]).areas(area);
    let side = inset(side, 1, if is_large { 1 } else { 0 });

    let scale = if map.width >= 110 && map.height >= 34 { 2 } else { 1 };
    let scaled = |(width, height): (i32, i32)| (width * scale, height * scale);
    let (room_size, pitch) = if is_painted {
        (scaled(PAINTED_ROOM), scaled(PITCH))
    } else if is_large {
        (scaled(FRAMED_ROOM), scaled(PITCH))
    } else {
        (LETTER_ROOM, LETTER_PITCH)
    };
    let rooms = game.map();
    let here = game.room().place;
    let grid = Grid::new(map, room_size, pitch, &rooms, here);
    canvas.glow(map, Glow::NIGHT);
    if is_painted {
        draw_stone(&rooms, here, grid, canvas);
    } else {
        draw_plan(&rooms, here, grid, canvas);
    }
    for room in &rooms {
        let place = grid.without_shared_walls(room.place);
        match here.way_to(room.place) {
            Some(way) => canvas.on_click(place, Msg::Move(Move::Go(way))),
            None if room.place == here => canvas.select(place),
            None => {}
        }
    }
    let seen = rooms.iter().filter(|room| room.visited).count();
    canvas.label(row(map, 0), Tone::Dim.span(format!("{seen} of {} rooms", game.room_count())));
    if is_large && rooms.iter().any(|room| grid.room_at(room.place).is_empty()) {
        draw_overview(&rooms, here, canvas, map);
    }
    panel::draw(game, canvas, side);
}

impl Grid {
    /// The whole map is centred if it fits, and else the player's room is kept near the middle.
    fn new(area: Rect, room: (i32, i32), pitch: (i32, i32), rooms: &[Room], here: Place) -> Self {
        let origin = |axis: fn(Place) -> i16, size: i32, pitch: i32, space: u16| {
            let (low, high) = extent(rooms, axis);
            let space = i32::from(space);
            let (first, last) = (-low * pitch, space - size - high * pitch);
            let following = (space - size) / 2 - i32::from(axis(here)) * pitch;
            if first <= last { (first + last) / 2 } else { following.clamp(last, first) }
        };
        let origin = (
            origin(|place| place.0, room.0, pitch.0, area.width),
            origin(|place| place.1, room.1, pitch.1, area.height),
        );
        Self { area, room, pitch, origin }
    }

    fn room_at(self, place: Place) -> Rect {
        self.part(place, (0, 0), self.room)
    }

    fn without_shared_walls(self, place: Place) -> Rect {
        let wall_width = (self.room.0 - self.pitch.0).max(0) as u16;
        let wall_height = (self.room.1 - self.pitch.1).max(0) as u16;
        inset(self.room_at(place), wall_width, wall_height)
    }

    /// A rectangle measured from a room's corner. It is empty unless it is wholly in view.
    fn part(self, place: Place, offset: (i32, i32), (width, height): (i32, i32)) -> Rect {
        let x = self.origin.0 + i32::from(place.0) * self.pitch.0 + offset.0;
        let y = self.origin.1 + i32::from(place.1) * self.pitch.1 + offset.1;
        let Rect { x: left, y: top, width: columns, height: rows } = self.area;
        let fits = x >= 0 && y >= 0 && x + width <= columns.into() && y + height <= rows.into();
        if fits {
            Rect::new(left + x as u16, top + y as u16, width as u16, height as u16)
        } else {
            Rect::ZERO
        }
    }
}

fn extent(rooms: &[Room], axis: fn(Place) -> i16) -> (i32, i32) {
    rooms.iter().map(|room| i32::from(axis(room.place))).minmax().into_option().unwrap_or_default()
}

fn has_door(rooms: &[Room], from: Place, way: Direction) -> bool {
    rooms.iter().any(|other| other.place == from.step(way))
}

fn draw_stone(rooms: &[Room], here: Place, grid: Grid, canvas: &mut Canvas<Msg>) {
    let scale = grid.pitch.1 / PITCH.1;
    let scaled = |place, [x, y, width, height]: [i32; 4]| {
        grid.part(place, (x * scale, y * scale), (width * scale, height * scale))
    };
    let mut paint = |place, part, name: &str| {
        let area = scaled(place, part);
        if let Some(sprite) = Sprite::named(name) {
            canvas.paint_over(area, sprite);
        }
    };
    // The brighter rooms are painted last, so that a shared wall is theirs.
    for room in rooms.iter().sorted_by_key(|room| (room.place == here, room.visited)) {
        let name = match room.visited {
            _ if room.place == here => "Map Own Room",
            true => "Map Room",
            false => "Map Dark Room",
        };
        paint(room.place, [0, 0, PAINTED_ROOM.0, PAINTED_ROOM.1], name);
    }
    for room in rooms {
        if has_door(rooms, room.place, Direction::East) {
            paint(room.place, EAST_DOOR, "Map Door East");
        }
        if has_door(rooms, room.place, Direction::South) {
            paint(room.place, SOUTH_DOOR, "Map Door South");
        }
        if !grid.room_at(room.place).is_empty() {
            paint(room.place, FLOOR, Sign::of(room, here).sprite);
        }
    }
    // A door has the colour of a visited floor, so there it is drawn as a dark gap. Otherwise the
    // rooms would run together. Arrows mark the ways out of the player's own room.
    let is_visited = |place| rooms.iter().any(|room| room.visited && room.place == place);
    for room in rooms {
        for (way, door, arrows) in
            [(Direction::East, EAST_DOOR, ["→", "←"]), (Direction::South, SOUTH_DOOR, ["↓", "↑"])]
        {
            let ends = [room.place, room.place.step(way)];
            let door = scaled(room.place, door);
            if has_door(rooms, room.place, way) && ends.into_iter().any(is_visited) {
                canvas.fill(door, Surface::Panel);
                if let Some(end) = ends.iter().position(|&place| place == here) {
                    canvas.centered(middle(door, door.width, 1), Tone::Plain.bold(arrows[end]));
                }
            }
        }
    }
    if here != ENTRANCE {
        let floor = grid.without_shared_walls(ENTRANCE);
        canvas.label(last_rows(floor, 1), Tone::Weapon.bold("exit"));
    }
}

fn draw_plan(rooms: &[Room], here: Place, grid: Grid, canvas: &mut Canvas<Msg>) {
    let ((width, height), pitch) = (grid.room, grid.pitch);
    for room in rooms {
        let Sign { tone, letter, word, .. } = Sign::of(room, here);
        let place = grid.room_at(room.place);
        if height > 1 {
            let border = if room.visited && room.place != here { Tone::Plain } else { tone };
            let inside = canvas.frame(place, border, room.place == here);
            canvas.centered(middle(inside, inside.width, 1), tone.bold(word));
        } else {
            canvas.text(place, tone.bold(format!("[{letter}]")));
        }
        if has_door(rooms, room.place, Direction::East) {
            let passage = grid.part(room.place, (width, height / 2), (pitch.0 - width, 1));
            canvas.text(passage, Tone::Dim.span("─".repeat(passage.width.into())));
        }
        if has_door(rooms, room.place, Direction::South) {
            let passage = grid.part(room.place, (width / 2, height), (1, pitch.1 - height));
            canvas.lines(passage, std::iter::repeat(Tone::Dim.span("│")));
        }
    }
}

/// The whole of a map that does not fit, one letter a room, in a corner.
fn draw_overview(rooms: &[Room], here: Place, canvas: &mut Canvas<Msg>, area: Rect) {
    let size = |axis: fn(Place) -> i16| {
        let (low, high) = extent(rooms, axis);
        (high - low + 1) as u16
    };
    let (across, down) = (size(|place| place.0), size(|place| place.1));
    let corner = last_rows(columns(area, 0, across * 2 + 1), down);
    canvas.fill(corner, Surface::Panel);
    let grid = Grid::new(corner, (1, 1), (2, 1), rooms, here);
    for room in rooms {
        let Sign { tone, letter, .. } = Sign::of(room, here);
        let letter = if letter == ' ' { '·' } else { letter };
        canvas.text(grid.room_at(room.place), tone.bold(letter.to_string()));
    }
}

/// What stands for a room's contents, on maps of each size.
struct Sign {
    tone: Tone,
    letter: char,
    word: &'static str,
    sprite: &'static str,
}

impl Sign {
    fn of(room: &Room, here: Place) -> Self {
        let (tone, letter, word, sprite) = match room.holds {
            _ if room.place == here => (Tone::Accent, '@', "you", "Map Hero"),
            Contents::Boss(_) => (Tone::Bad, 'B', "BOSS", "Map Boss"),
            _ if !room.is_known() => (Tone::Dim, '?', "?", "Map Unknown"),
            Contents::Enemies(_) => (Tone::Bad, '!', "foes", "Map Foes"),
            Contents::Relic => (Tone::Magic, '*', "relic", "Map Relic"),
            _ if room.place == ENTRANCE => (Tone::Weapon, '<', "exit", "Map Exit"),
            _ if room.loot() > 0 => (Tone::Accent, '$', "loot", "Map Loot"),
            Contents::Nothing if room.visited => (Tone::Plain, ' ', "", ""),
            Contents::Nothing => (Tone::Dim, '.', "empty", ""),
        };
        Self { tone, letter, word, sprite }
    }
}
