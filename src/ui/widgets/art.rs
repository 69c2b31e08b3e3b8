//! The pictures in `config/art/`, each under a line `== Name`, and large letters and numbers.

use std::collections::HashMap;
use std::sync::LazyLock;

use tuirealm::ratatui::layout::{Position, Rect};

use super::theme::{Look, Paint};

static DRAWINGS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    read_drawings(&[
        include_str!("../../../config/art/crawl.txt"),
        include_str!("../../../config/art/charms.txt"),
        include_str!("../../../config/art/creatures.txt"),
        include_str!("../../../config/art/delve.txt"),
        include_str!("../../../config/art/events.txt"),
        include_str!("../../../config/art/dungeon.txt"),
        include_str!("../../../config/art/places.txt"),
        include_str!("../../../config/art/scoundrel.txt"),
        include_str!("../../../config/art/suits.txt"),
    ])
});

static SPRITES: LazyLock<HashMap<&str, Sprite>> = LazyLock::new(|| {
    read_sprites(&[
        include_str!("../../../config/art/sprites/charms.txt"),
        include_str!("../../../config/art/sprites/clubs.txt"),
        include_str!("../../../config/art/sprites/crawl.txt"),
        include_str!("../../../config/art/sprites/delve.txt"),
        include_str!("../../../config/art/sprites/creatures.txt"),
        include_str!("../../../config/art/sprites/gauntlet.txt"),
        include_str!("../../../config/art/sprites/diamonds.txt"),
        include_str!("../../../config/art/sprites/events.txt"),
        include_str!("../../../config/art/sprites/dungeon.txt"),
        include_str!("../../../config/art/sprites/hearts.txt"),
        include_str!("../../../config/art/sprites/merchants.txt"),
        include_str!("../../../config/art/sprites/scenes.txt"),
        include_str!("../../../config/art/sprites/spades.txt"),
    ])
});

/// The paint of each letter, indexed by its ASCII code.
static PALETTE: LazyLock<[Option<Paint>; 128]> = LazyLock::new(|| {
    let entry = |line: &str| {
        let [letter, hex, index] = *line.split(' ').collect::<Vec<_>>().first_chunk()?;
        let paint = Paint::new(u32::from_str_radix(hex, 16).ok()?, index.parse().ok()?);
        Some((letter.parse::<char>().ok()?, paint))
    };
    let mut palette = [None; 128];
    for (letter, paint) in include_str!("../../../config/art/palette.txt").lines().filter_map(entry)
    {
        palette[letter as usize] = Some(paint);
    }
    palette
});

fn read_drawings(sheets: &[&'static str]) -> HashMap<&'static str, Vec<&'static str>> {
    let pictures = sheets.iter().flat_map(|sheet| sheet.trim_start_matches("== ").split("\n== "));
    pictures
        .map(str::lines)
        .filter_map(|mut lines| Some((lines.next()?, lines.collect())))
        .collect()
}

/// This comes before the first frame, so it reads no more of a sprite than its name and first row.
fn read_sprites(sheets: &[&'static str]) -> HashMap<&'static str, Sprite> {
    let named = |text: &'static str| {
        let (name, rows) = text.trim_start().split_once('\n')?;
        Some((name, Sprite { rows, width: rows.find('\n')? }))
    };
    // No pixel is `=`, and a search for one character is much quicker than for several.
    sheets.iter().flat_map(|sheet| sheet.split('=')).filter_map(named).collect()
}

/// The lines of a line drawing. A name that has no drawing gives no lines.
pub fn picture(name: &str) -> &'static [&'static str] {
    DRAWINGS.get(name).map_or(&[], Vec::as_slice)
}

/// A grid of pixels, one letter of the palette each.
#[derive(Debug, Clone, Copy)]
pub struct Sprite {
    /// Each has `width` letters and a line break.
    rows: &'static str,
    width: usize,
}

impl Sprite {
    pub fn named(name: &str) -> Option<Self> {
        SPRITES.get(name).copied()
    }

    pub fn width(self) -> u16 {
        self.width as u16
    }

    pub fn height(self) -> u16 {
        (self.rows.len() / (self.width + 1)) as u16
    }

    /// The upper and the lower pixel of a cell, when the sprite fills an area.
    pub fn pixels_of(self, area: Rect, cell: Position) -> [Option<Paint>; 2] {
        // A sprite with an odd number of rows leaves half of its last cell empty.
        let height = usize::from(self.height().next_multiple_of(2));
        let x = usize::from(cell.x - area.x) * usize::from(self.width()) / usize::from(area.width);
        let y = |half: usize| {
            (usize::from(cell.y - area.y) * 2 + half) * height / usize::from(area.height * 2)
        };
        [self.pixel(x, y(0)), self.pixel(x, y(1))]
    }

    /// A line for each row, with two cells to a pixel. No shade is solid, so that large numbers
    /// beside it stay the brightest thing.
    pub fn in_shades(self) -> impl Iterator<Item = String> {
        let shade = |pixel: Option<Paint>| match pixel.map_or(0, Paint::lightness) {
            0..32 => "  ",
            32..144 => "░░",
            144..192 => "▒▒",
            192.. => "▓▓",
        };
        (0..self.height().into())
            .map(move |y| (0..self.width().into()).map(|x| shade(self.pixel(x, y))).collect())
    }

    /// Nothing where the sprite is transparent.
    pub fn pixel(self, x: usize, y: usize) -> Option<Paint> {
        if x >= self.width {
            return None;
        }
        let letter = *self.rows.as_bytes().get(y * (self.width + 1) + x)?;
        *PALETTE.get(usize::from(letter))?
    }
}

pub const BANNER_HEIGHT: u16 = 5;

/// The rows of a large letter from the top, with `#` for ink.
fn glyph(letter: char) -> &'static str {
    match letter {
        'A' => ".#. #.# ### #.# #.#",
        'C' => ".## #.. #.. #.. .##",
        'D' => "##. #.# #.# #.# ##.",
        'E' => "### #.. ##. #.. ###",
        'F' => "### #.. ##. #.. #..",
        'I' => "### .#. .#. .#. ###",
        'K' => "#.# #.# ##. #.# #.#",
        'L' => "#.. #.. #.. #.. ###",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'H' => "#.# #.# ### #.# #.#",
        'R' => "##. #.# ##. #.# #.#",
        'S' => ".## #.. .#. ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        'U' => "#.# #.# #.# #.# ###",
        'V' => "#.# #.# #.# #.# .#.",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'Y' => "#.# #.# .#. .#. .#.",
        '0' => "### #.# #.# #.# ###",
        '1' => ".# ## .# .# .#",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# ..# ..#",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        '-' => ".. .. ## .. ..",
        '+' => "... .#. ### .#. ...",
        '?' => "### ..# .## ... .#.",
        _ => ".. .. .. .. ..",
    }
}

/// A word in large letters. A dot is two columns wide, which makes it square.
pub fn banner(word: &str) -> Vec<String> {
    let row = |at| {
        let dots: Vec<_> =
            word.chars().filter_map(|letter| glyph(letter).split(' ').nth(at)).collect();
        dots.join(" ").replace('#', "██").replace('.', "  ")
    };
    (0..BANNER_HEIGHT.into()).map(row).collect()
}

/// A number in half blocks, as large as fits in so many rows, with a line for each of them. There
/// is none if the rows are too few, or if it needs the half blocks that ASCII lacks.
pub fn numerals(number: &str, rows: u16, look: Look) -> Option<Vec<String>> {
    let pixels = usize::from(rows) * 2;
    // How many pixels wide and high each dot of a glyph is.
    let scale = pixels / usize::from(BANNER_HEIGHT);
    if scale == 0 || (look.is_ascii && scale % 2 == 1) {
        return None;
    }
    let margin = (pixels % usize::from(BANNER_HEIGHT)).div_ceil(2);
    let top = if look.is_ascii { margin.next_multiple_of(2) } else { margin };
    let glyphs: Vec<Vec<&[u8]>> =
        number.chars().map(|it| glyph(it).split(' ').map(str::as_bytes).collect()).collect();
    let line = |row: usize| {
        let characters = glyphs.iter().map(|dots| {
            let is_inked = |x: usize, y: usize| {
                let dots = y.checked_sub(top).and_then(|y| dots.get(y / scale));
                dots.is_some_and(|dots| dots[x / scale] == b'#')
            };
            let cell = |x| match (is_inked(x, row * 2), is_inked(x, row * 2 + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            (0..dots[0].len() * scale).map(cell).collect::<String>()
        });
        characters.collect::<Vec<_>>().join(" ")
    };
    Some((0..rows.into()).map(line).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numerals_grow_with_their_rows_and_need_no_half_blocks_in_ascii() {
        let ascii = Look { is_ascii: true, ..Look::BARE };
        assert_eq!(numerals("-12", 2, Look::BARE), None);
        assert_eq!(
            numerals("-12", 3, Look::BARE).unwrap(),
            ["    ▄ ▄▄▄", "▄▄ ▀█ ▄▄█", "    █ █▄▄"]
        );
        assert_eq!(numerals("-12", 3, ascii), None);
        assert_eq!(numerals("7", 6, ascii).unwrap()[..3], ["      ", "██████", "    ██"]);
    }

    #[test]
    fn every_sprite_is_a_rectangle_in_the_palette() {
        assert!(SPRITES.len() > 46);
        assert!(PALETTE.iter().flatten().all(|paint| paint.index >= 16));
        for (name, sprite) in SPRITES.iter() {
            let is_known = |letter| letter == b'.' || PALETTE[usize::from(letter)].is_some();
            assert!(sprite.rows.ends_with('\n'), "{name}");
            for row in sprite.rows.split_terminator('\n') {
                assert!(row.len() == sprite.width && row.bytes().all(is_known), "{name}: {row}");
            }
        }
    }
}
