//! What screens are drawn with. Nothing here knows the Model.

pub mod area;
pub mod art;
pub mod ascii;
pub mod banner;
pub mod canvas;
pub mod chart;
pub mod gallery;
pub mod key_bar;
pub mod list;
mod lit;
pub mod nav;
pub mod paint;
pub mod painter;
pub mod panel;
pub mod text;
pub mod theme;
pub mod tone;

pub use area::{below, beyond, columns, inset, last_rows, middle, row, rows};
pub use art::Sprite;
pub use ascii::to_ascii;
pub use canvas::Canvas;
pub use chart::Chart;
pub use gallery::Gallery;
pub use list::{Column, menu, scrollbar, table, tabs, window};
pub use nav::{Edit, Nav};
pub use paint::{Glow, Paint};
pub use painter::Painter;
pub use panel::{dialog, gauge, headline, page, split_line};
pub use text::{fit, flow, width_of, wrap, wrap_evenly};
pub use theme::{Depth, Look, Theme};
pub use tone::{Surface, Tone};
pub use tuirealm::ratatui::layout::Rect;
pub use tuirealm::ratatui::text::Span;
