//! The pictures in `config/art/`, each under a line `== Name`.

const SHEETS: &[&str] = &[
    include_str!("../../../config/art/scoundrel.txt"),
    include_str!("../../../config/art/places.txt"),
    include_str!("../../../config/art/duel.txt"),
];

/// The lines of a picture. A thing without one is drawn without.
pub fn picture(name: &str) -> Vec<&'static str> {
    let heading = format!("== {name}\n");
    let from_name = SHEETS.iter().find_map(|sheet| Some(sheet.split_once(&heading)?.1));
    from_name.unwrap_or("").lines().take_while(|line| !line.starts_with("== ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::scoundrel::rules::Card;

    #[test]
    fn every_card_has_a_picture_that_fits_it() {
        for card in Card::all() {
            let lines = picture(card.name());
            assert_eq!(lines.len(), 5, "{card}");
            assert!(lines.iter().all(|line| line.is_ascii() && line.len() <= 14), "{card}");
        }
    }
}
