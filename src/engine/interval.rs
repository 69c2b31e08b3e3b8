//! The confidence interval of a win rate.

/// Wilson's 95% interval for a rate.
pub fn interval(wins: usize, games: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games.max(1) as f64;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let bound =
        |sign: f64| ((wins + Z * Z / 2.0 + sign * spread) / (games + Z * Z)).clamp(0.0, 1.0);
    (bound(-1.0), bound(1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = super::interval(90, 100);
        assert_eq!(((low * 1000.0).round(), (high * 1000.0).round()), (826.0, 945.0));
    }
}
