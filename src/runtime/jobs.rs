//! Work that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::intent::Notice;
use crate::app::msg::News;
use crate::app::screens::daily::Dealt;
use crate::app::session::History;
use crate::rules::daily::{self, Calendar};
use crate::store::data::Folder;

pub fn load_history(folder: &Folder) -> Vec<News> {
    let (records, trouble) = folder.history().unwrap_or_else(|trouble| (Vec::new(), Some(trouble)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning =
        trouble.map(|trouble| News::Notice(Notice::Warning(format!("History: {trouble}."))));
    [News::History(history)].into_iter().chain(warning).collect()
}

pub fn deal_daily(folder: &Folder, date: Date) -> Vec<News> {
    let calendar = Calendar::of(&folder.history().unwrap_or_default().0);
    daily::seeds(date)
        .next()
        .map(|seed| News::Daily(Dealt { seed, calendar }))
        .into_iter()
        .collect()
}
