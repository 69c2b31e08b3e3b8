//! What a game can tell of a finished run, beyond its score.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recap {
    /// The player's life at each step of the run.
    pub life: Vec<i64>,
    pub full_life: i64,
    pub findings: Vec<Finding>,
    /// Whether `Game::assess` has more findings, which are yet to come.
    pub awaits_more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub label: &'static str,
    pub value: String,
}
