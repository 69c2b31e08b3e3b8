pub mod bot;
pub mod coach;
pub mod rules;
pub mod solver;
