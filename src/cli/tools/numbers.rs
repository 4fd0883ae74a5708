//! Parsers for the numbers that the tools take.

pub(super) fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1")
}

pub(super) fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&number| number > 0.0 && number <= 1e6)
        .ok_or("expected a number above 0, up to a million")
}
