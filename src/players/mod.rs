pub mod hint;
pub mod review;
pub mod simulation;
