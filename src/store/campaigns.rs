//! Expedition's campaigns. Each change reads, changes and writes the file under a lock.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;

use super::file::{FileError, MEGABYTE, is_newer, is_padding, read_bytes, text_of, write_whole};
use super::folder::Folder;
use super::journal::Unreadable;
use super::lock;
use crate::engine::Json;
use crate::games::expedition::rules::Campaigns;

const FORMAT: u32 = 1;

#[derive(Default)]
pub struct CampaignFiles {
    /// Those that could not be written, so that play can go on.
    unsaved: HashMap<String, Unsaved>,
    /// Whether changes have been given up since the player was last told.
    pub has_dropped: bool,
}

struct Unsaved {
    /// What the file held when the changes were made.
    base: Option<Campaigns>,
    campaign: Campaigns,
}

impl CampaignFiles {
    /// Tries again to write the unsaved ones. Returns why any still are.
    pub fn retry(&mut self, folder: &Folder) -> Vec<FileError> {
        let names: Vec<_> = self.unsaved.keys().cloned().collect();
        names.iter().filter_map(|name| self.change(folder, name, |_| None).err()).collect()
    }

    /// Gives `change` the campaign, if it has been begun, and stores whatever that returns. It is
    /// not called if the file is there but cannot be used.
    pub fn change(
        &mut self,
        folder: &Folder,
        name: &str,
        change: impl FnOnce(Option<Campaigns>) -> Option<Campaigns>,
    ) -> Result<(), FileError> {
        let stem: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let path = folder.path(&format!("campaigns/{stem}.json"));
        let _lock = path.as_deref().ok().and_then(lock::wait_for);

        let mut damage = Ok(());
        let mut stored = None;
        if let Ok(path) = &path {
            match read(path) {
                Ok(campaign) => stored = campaign,
                Err(why) => damage = Err(folder.set_aside(path, why)),
            }
            if damage.is_err() && path.exists() {
                return damage;
            }
        }
        let mut unsaved = self.unsaved.remove(name);
        // What another window has stored since comes first.
        self.has_dropped |= unsaved.take_if(|it| stored.is_some() && stored != it.base).is_some();
        let before = unsaved.map(|it| it.campaign).or_else(|| stored.clone());
        let after = change(before.clone()).or(before);
        if let Some(after) = after.filter(|after| stored.as_ref() != Some(after))
            && let Err(why) = path.and_then(|path| write_whole(&path, Json::of(&after).text()))
        {
            self.unsaved.insert(name.to_owned(), Unsaved { base: stored, campaign: after });
            return Err(FileError(format!(
                "The campaign is not saved, but you can play on: {why}"
            )));
        }
        damage
    }
}

fn read(path: &Path) -> Result<Option<Campaigns>, Unreadable> {
    let bytes = match read_bytes(path, 16 * MEGABYTE) {
        Err(why) if matches!(why.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    let text = text_of(&bytes);
    let text = text.trim_matches(is_padding);
    if is_newer(text.as_bytes(), FORMAT) {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map(Some).map_err(|why| Unreadable::Damaged(why.to_string()))
}
