//! What screens are drawn with. Nothing here knows the Model.

pub mod area;
pub mod art;
pub mod ascii;
pub mod banner;
pub mod canvas;
pub mod chart;
pub mod key_bar;
pub mod list;
pub mod nav;
pub mod panel;
pub mod text;
pub mod theme;
