//! Delve, Expedition, Duel and the two crawls.

mod crawl;
mod delve;
mod duel;
mod expedition;
