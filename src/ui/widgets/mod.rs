//! What screens are drawn with. Nothing here knows the Model.

mod area;
pub mod art;
pub mod canvas;
mod chart;
pub mod key_bar;
mod list;
mod nav;
mod panel;
mod text;
mod theme;

pub use area::{below, beyond, columns, inset, last_rows, middle, row, rows};
pub use art::Sprite;
pub use canvas::{Canvas, Painter};
pub use chart::{Chart, gauge};
pub use list::{Column, menu, scrollbar, table, tabs, window};
pub use nav::{Edit, Nav};
pub use panel::{Gallery, dialog, headline, page, split_line};
pub use text::{fit, flow, takes_one_cell, to_ascii, width_of, wrap, wrap_evenly};
pub use theme::{Depth, Glow, Look, Paint, Surface, Theme, Tone};
pub use tuirealm::ratatui::layout::{Constraint, Layout, Rect};
pub use tuirealm::ratatui::text::Span;
