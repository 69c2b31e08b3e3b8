//! Expedition's campaigns. Each change reads, changes and writes the file under a lock.

use std::collections::HashMap;
use std::io::ErrorKind;

use super::file::{At, MEGABYTE, Trouble, is_newer, open_lock, read_bytes, write_whole};
use super::folder::Folder;
use super::journal::Unreadable;
use crate::games::expedition::rules::Campaign;

#[derive(Default)]
pub struct Campaigns {
    /// Those that could not be written, so that play can go on.
    unsaved: HashMap<String, Campaign>,
}

impl Campaigns {
    /// Returns the campaign after the change, and any trouble on the way. There is none if the
    /// file is not ours to touch.
    pub fn change(
        &mut self,
        folder: &Folder,
        name: &str,
        fresh: impl FnOnce() -> Option<Campaign>,
        change: impl FnOnce(Campaign) -> Campaign,
    ) -> (Option<Campaign>, Option<Trouble>) {
        let stem: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let path = folder.path(&format!("campaigns/{stem}.json"));
        let lock = path.as_ref().ok().and_then(|path| open_lock(&path.with_extension("lock")).ok());
        let _held = lock.filter(|lock| lock.lock().is_ok());

        let (mut stored, mut trouble) = (None, None);
        if let Ok(path) = &path {
            match read_bytes(path, 16 * MEGABYTE) {
                Err(why)
                    if matches!(why.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(why) => return (None, Some(Trouble::at(path, why))),
                Ok(bytes) if is_newer(&bytes, Campaign::FORMAT) => {
                    return (None, Some(Trouble::at(path, Unreadable::Newer)));
                }
                Ok(bytes) => match serde_json::from_slice::<Campaign>(&bytes) {
                    Ok(campaign) => stored = Some(campaign),
                    Err(why) => {
                        trouble = Some(folder.set_aside(path, Unreadable::Damaged(why.to_string())))
                    }
                },
            }
            if trouble.is_some() && path.exists() {
                return (None, trouble);
            }
        }
        let Some(before) = self.unsaved.remove(name).or_else(|| stored.clone()).or_else(fresh)
        else {
            return (None, trouble);
        };
        let after = change(before);
        if stored.as_ref() != Some(&after)
            && let Err(why) =
                path.and_then(|path| write_whole(&path, &serde_json::to_string(&after).at(&path)?))
        {
            self.unsaved.insert(name.to_owned(), after.clone());
            trouble =
                Some(Trouble(format!("The campaign is not saved, but you can play on: {why}")));
        }
        (Some(after), trouble)
    }
}
