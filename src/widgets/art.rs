//! The pictures in `config/art/`, each under a line `== Name`.

const SHEETS: &[&str] = &[
    include_str!("../../config/art/scoundrel.txt"),
    include_str!("../../config/art/places.txt"),
    include_str!("../../config/art/creatures.txt"),
];

/// The lines of a picture. A thing without one is drawn without.
pub fn picture(name: &str) -> Vec<&'static str> {
    let heading = format!("== {name}\n");
    let from_name = SHEETS.iter().find_map(|sheet| Some(sheet.split_once(&heading)?.1));
    from_name.unwrap_or("").lines().take_while(|line| !line.starts_with("== ")).collect()
}
