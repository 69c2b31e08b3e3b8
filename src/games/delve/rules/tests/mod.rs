//! Delve's rules, checked on floors that are dealt by hand and on runs played at random.

mod floors;
mod invariants;
mod runs;
