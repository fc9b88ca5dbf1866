//! Cells that are numbers, as programs print them: `255`, `-1`, `12.0`, `1,0`, `1.2e+01` or `true`.

/// What a number is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Number {
    /// One that is too large is cut to the range of this type.
    Whole(i64),
    Fraction,
}

pub(super) fn number(field: &str) -> Option<Number> {
    if let Some(value) = ["false", "true"]
        .iter()
        .position(|word| field.eq_ignore_ascii_case(word))
    {
        return Some(Number::Whole(value as i64));
    }
    let (sign, unsigned) = field
        .strip_prefix('-')
        .map_or((1, field), |rest| (-1, rest));
    let (mantissa, power) = match unsigned.split_once(['e', 'E']) {
        // Without its sign, `1E1` is a row with a goal.
        Some((mantissa, power)) if power.starts_with(['+', '-']) => {
            (mantissa, power.parse::<i8>().ok()?)
        }
        _ => (unsigned, 0),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let mut digits = whole.chars().chain(fraction.chars()).map(digit);
    if whole.is_empty() || digits.clone().any(|digit| digit.is_none()) {
        return None;
    }
    let mut value = 0i64;
    for _ in 0..whole.chars().count().saturating_add_signed(power.into()) {
        value = value
            .saturating_mul(10)
            .saturating_add(digits.next().flatten().unwrap_or(0).into());
    }
    Some(if digits.all(|digit| digit == Some(0)) {
        Number::Whole(sign * value)
    } else {
        Number::Fraction
    })
}

/// The value of a digit, which may be an East Asian keyboard's wide one.
fn digit(symbol: char) -> Option<u32> {
    match symbol {
        '０'..='９' => Some(symbol as u32 - '０' as u32),
        _ => symbol.to_digit(10),
    }
}

/// Whether a field is a number that cannot be a row of digits, as `0010` is.
pub(super) fn is_number(field: &str) -> bool {
    !matches!(first_digits(field), [Some(0), Some(_)]) && number(field).is_some()
}

fn first_digits(field: &str) -> [Option<u32>; 2] {
    let mut symbols = field.chars();
    [(); 2].map(|()| symbols.next().and_then(digit))
}

/// The digit that a field of several characters spells out, such as `1.0`, `0e+00` or `true`.
pub(super) fn spelt_digit(field: &str) -> Option<&'static str> {
    match field.chars().nth(1).map(digit) {
        Some(None) => match number(field)? {
            Number::Whole(0) => Some("0"),
            Number::Whole(1) => Some("1"),
            _ => None,
        },
        _ => None,
    }
}
