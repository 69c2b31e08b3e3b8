//! Whole numbers as spreadsheets write them: `12`, `12,00`, `1.2E+01`, `12 000`, `12,000`.

/// Every whole number that a text could mean. `1,000` is a thousand to some and one to others.
pub fn readings(text: &str) -> Vec<i64> {
    let mut found = Vec::new();
    for (point, grouping) in [('.', ','), (',', '.')] {
        let reading = read(text, point, grouping).filter(|number| !found.contains(number));
        found.extend(reading);
    }
    found
}

fn read(text: &str, point: char, grouping: char) -> Option<i64> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
    let groups: Vec<_> = whole.split([grouping, ' ', '\'']).collect();
    let (first, later) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    if !(later.is_empty() || leads && later.iter().all(|group| group.len() == 3)) {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    // A fraction that the exponent does not use up is not whole.
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len().try_into().ok()?)?;
    (groups.concat() + fraction).parse::<i64>().ok()?.checked_mul(10_i64.checked_pow(zeros)?)
}

#[cfg(test)]
mod tests {
    use super::readings;

    #[test]
    fn each_spelling_has_its_meanings() {
        let spellings: [(&str, &[i64]); 14] = [
            ("12", &[12]),
            ("12.0", &[12]),
            ("12,00", &[12]),
            ("1.2E+01", &[12]),
            ("1 200", &[1200]),
            ("1,200", &[1200]),
            ("1.200,00", &[1200]),
            ("0,000", &[0]),
            ("1,000", &[1000, 1]),
            ("1,5", &[]),
            ("1 2", &[]),
            ("1e99", &[]),
            ("NaN", &[]),
            ("", &[]),
        ];
        for (text, meanings) in spellings {
            assert_eq!(readings(text), meanings, "{text}");
        }
    }
}
