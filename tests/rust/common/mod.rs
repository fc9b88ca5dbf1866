//! What the tests share.

#[cfg(roomy)]
pub mod jobs;
pub mod listing;
pub mod puzzle;
pub mod reading;
pub mod reference;
pub mod sample;
pub mod threads;

/// Decimal arithmetic that shares nothing with the library's.
pub fn times_plus(number: &str, factor: u64, addend: u64) -> String {
    let (mut carry, mut digits) = (addend, Vec::new());
    for digit in number.bytes().rev() {
        carry += u64::from(digit - b'0') * factor;
        digits.push(char::from(b'0' + (carry % 10) as u8));
        carry /= 10;
    }
    let high = if carry > 0 {
        carry.to_string()
    } else {
        String::new()
    };
    high + &String::from_iter(digits.iter().rev())
}

/// Chi-square, with a bound that a fair draw passes all but once in millions.
pub fn assert_even(tally: &[usize]) {
    let (mean, freedom) = (
        tally.iter().sum::<usize>() as f64 / tally.len() as f64,
        tally.len() as f64 - 1.0,
    );
    let spread: f64 = tally
        .iter()
        .map(|&seen| (seen as f64 - mean).powi(2) / mean)
        .sum();
    assert!(spread < freedom + 8.0 * freedom.sqrt() + 25.0, "{tally:?}");
}
