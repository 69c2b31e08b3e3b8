//! Expedition, Duel and the two crawls.

mod crawl;
mod duel;
mod expedition;
