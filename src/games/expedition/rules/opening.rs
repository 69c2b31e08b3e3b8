//! How a row of enemies stands when a fight begins.

use itertools::Itertools;

use super::enemy::usable;
use super::tables::Tables;

/// The order in which the row threatens most, of those that one drag or push can blunt.
pub fn most_threatening(kinds: &[usize], tables: &Tables) -> Vec<usize> {
    let rank = |row: &Vec<usize>| {
        let (mut dragged, mut pushed) = (row.clone(), row.clone());
        dragged.rotate_right(1);
        pushed.rotate_left(1);
        let now = threat(row, tables);
        (threat(&dragged, tables).min(threat(&pushed, tables)) < now, now)
    };
    kinds.iter().copied().permutations(kinds.len()).max_by_key(rank).unwrap_or_default()
}

/// The sum of each enemy's hardest blow from where it stands.
fn threat(row: &[usize], tables: &Tables) -> i32 {
    let hardest = |(place, &kind): (usize, &usize)| {
        let kind = &tables.enemies[kind];
        let skills = usable(kind, place, row.len()).into_iter().map(|skill| &kind.skills[skill]);
        skills.filter(|skill| skill.effect.is_aggressive()).map(|skill| skill.amount).max()
    };
    row.iter().enumerate().filter_map(hardest).sum()
}
