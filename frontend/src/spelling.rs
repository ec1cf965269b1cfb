//! Finds the name that a user probably meant.

/// The candidate that is nearest to `wrong`, if any is near enough to be a slip of the fingers.
pub fn closest<'a>(wrong: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let limit = ((wrong.chars().count() + 1) / 3).min(3);
    let lower = wrong.to_lowercase();
    candidates
        .into_iter()
        .filter(|&candidate| candidate != wrong && candidate.len().abs_diff(wrong.len()) <= limit)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= limit)
        .min()
        .map(|(_, candidate)| candidate)
}
