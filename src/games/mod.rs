pub mod crawl;
pub mod duel;
pub mod expedition;
pub mod scoundrel;
