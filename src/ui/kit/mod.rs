//! What every screen draws with.

pub mod art;
pub mod ascii;
pub mod banner;
pub mod canvas;
pub mod chart;
pub mod key_bar;
pub mod theme;
pub mod view;
pub mod widgets;
