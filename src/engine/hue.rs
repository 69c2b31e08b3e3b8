//! The colours that content tables and the config file can name.

use strum::{Display, IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Hue {
    White,
    Grey,
    Gold,
    Green,
    Orange,
    Blue,
    Purple,
    Red,
    Pink,
    Lime,
}
