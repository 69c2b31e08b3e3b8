//! The colours of the lit theme. Each has a stand-in, chosen by eye, for a terminal with 256.

use tuirealm::ratatui::layout::{Position, Rect};

use super::tone::{Surface, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paint {
    pub rgb: [u8; 3],
    /// From 16 up: the first sixteen differ between terminals.
    pub index: u8,
}

impl Paint {
    pub const fn new(hex: u32, index: u8) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], index }
    }

    /// At a percentage of its brightness. Among 256 colours only the greys are dark enough.
    pub fn dimmed(self, percent: u16) -> Self {
        let rgb = self.rgb.map(|channel| (u16::from(channel) * percent.min(100) / 100) as u8);
        let brightness = rgb.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
        Self { rgb, index: 232 + (brightness / 11) as u8 }
    }

    /// A percentage of the way to another paint. Among 256 colours it is the nearer of the two.
    pub fn toward(self, other: Self, percent: u16) -> Self {
        let percent = percent.min(100);
        let mix = |at: usize| {
            u16::from(self.rgb[at]) * (100 - percent) + u16::from(other.rgb[at]) * percent
        };
        let index = if percent < 50 { self.index } else { other.index };
        Self { rgb: std::array::from_fn(|at| (mix(at) / 100) as u8), index }
    }

    pub fn of_tone(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::new(0xece2cc, 230),
            Tone::Dim => Self::new(0xb0a494, 248),
            Tone::Label => Self::new(0xc4b8a6, 252),
            Tone::Faint => Self::new(0x6a5a52, 240),
            Tone::Accent => Self::new(0xffcd5a, 221),
            Tone::Good => Self::new(0x82e1a0, 121),
            Tone::Bad => Self::new(0xff8c78, 210),
            Tone::Weapon => Self::new(0x8cbeff, 117),
            Tone::Magic => Self::new(0xdcb0ff, 219),
            Tone::Red => Self::new(0xff6464, 203),
            Tone::Pink => Self::new(0xff9cc8, 218),
            Tone::Lime => Self::new(0xb5e853, 155),
        }
    }

    pub fn of_surface(surface: Surface) -> Self {
        match surface {
            Surface::Panel => Self::new(0x201a22, 234),
            Surface::Selected => Self::new(0x44341e, 237),
            Surface::Track => Self::new(0x3a2c2e, 237),
            Surface::Red => Self::new(0x4a1e2c, 52),
            Surface::Blue => Self::new(0x1e3254, 17),
            Surface::Green => Self::new(0x1a4438, 22),
            Surface::Purple => Self::new(0x3c2658, 53),
        }
    }
}

/// A light in the middle of an area, which fades to darkness at its edge. With 256 colours the
/// steps would show, so there it is flat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glow(Paint);

impl Glow {
    pub const TORCH: Self = Self(Paint::new(0x34261c, 233));
    pub const DANGER: Self = Self(Paint::new(0x520c12, 233));
    pub const GOLD: Self = Self(Paint::new(0x46340e, 234));
    pub const NIGHT: Self = Self(Paint::new(0x161e38, 232));

    const DARKNESS: [u8; 3] = [14, 11, 14];
    /// Few, so that neighbouring cells mostly share a colour and a frame stays small.
    const STEPS: usize = 12;

    /// The light behind a picture on this surface.
    pub fn of(surface: Surface) -> Self {
        Self(Paint { index: Self::TORCH.0.index, ..Paint::of_surface(surface) })
    }

    /// The paint of each step, from the middle outward.
    pub fn shades(self) -> [Paint; Self::STEPS + 1] {
        std::array::from_fn(|step| {
            let dark = step as f32 / Self::STEPS as f32;
            let mix = |channel: usize| {
                f32::from(self.0.rgb[channel]) * (1.0 - dark)
                    + f32::from(Self::DARKNESS[channel]) * dark
            };
            Paint { rgb: std::array::from_fn(|channel| mix(channel) as u8), ..self.0 }
        })
    }

    /// Which of the shades a place in the area has.
    pub fn step_at(area: Rect, place: Position) -> usize {
        let from_middle = |at: u16, first: u16, length: u16| {
            (f32::from(at) + 0.5 - f32::from(first)) / f32::from(length) - 0.5
        };
        let x = from_middle(place.x, area.x, area.width);
        let y = from_middle(place.y, area.y, area.height);
        let distance = ((x * x + y * y).sqrt() * 1.6).min(1.0);
        (distance * Self::STEPS as f32) as usize
    }
}
