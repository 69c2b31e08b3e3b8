//! Work that is too slow to stand between a key and its frame.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::app::intent::Notice;
use crate::app::msg::News;
use crate::app::session::History;
use crate::store::data::Folder;

pub fn load_history(folder: &Folder) -> Vec<News> {
    let (records, trouble) = folder.history().unwrap_or_else(|trouble| (Vec::new(), Some(trouble)));
    let history = History { records: Arc::new(records), zone: TimeZone::system() };
    let warning =
        trouble.map(|trouble| News::Notice(Notice::Warning(format!("History: {trouble}."))));
    [News::History(history)].into_iter().chain(warning).collect()
}
