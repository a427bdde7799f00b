//! Reads the numbers and durations that limit how long things are kept.

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const WEEK: f64 = 7.0 * DAY;
/// Twelve months make a year, so that writing one for the other is no change.
const MONTH: f64 = YEAR / 12.0;
const YEAR: f64 = 365.0 * DAY;

/// Two amounts can be compared only if both have a unit, or neither has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Number(f64),
    Seconds(f64),
}

impl Amount {
    /// Reads `30`, `72h`, `1h30m`, `7 days` or `P30D`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        if let Ok(number) = text.parse::<f64>() {
            return number.is_finite().then_some(Self::Number(number));
        }
        let Some(iso) = text.strip_prefix('p') else {
            return Some(Self::Seconds(sum_of_parts(&text, MINUTE)?));
        };
        // In ISO 8601, `M` is a month before the `T` and a minute after it.
        let (date, time) = iso.split_once('t').unwrap_or((iso, ""));
        let parts = [sum_of_parts(date, MONTH), sum_of_parts(time, MINUTE)];
        let is_read = (parts[0].is_some() || date.is_empty() && !time.is_empty())
            && (parts[1].is_some() || time.is_empty());
        is_read.then(|| Self::Seconds(parts.iter().flatten().sum()))
    }

    /// `None` if the two cannot be compared.
    pub fn is_less_than(self, other: Self) -> Option<bool> {
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => Some(own < other),
            (Self::Seconds(own), Self::Seconds(other)) => Some(own < other),
            // Zero is the same in every unit.
            (Self::Number(own), Self::Seconds(other))
            | (Self::Seconds(own), Self::Number(other)) => {
                (own == 0.0 || other == 0.0).then_some(own < other)
            }
        }
    }
}

/// The seconds in one or more numbers, each with its unit. `m` says what that letter stands for.
fn sum_of_parts(text: &str, m: f64) -> Option<f64> {
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let mut seconds = 0.0;
    let mut rest = text;
    loop {
        let (number, after_number) = rest.split_at(rest.find(|next| !is_numeric(next))?);
        let unit_length = after_number.find(is_numeric).unwrap_or(after_number.len());
        let (unit, after_unit) = after_number.split_at(unit_length);
        seconds += number.parse::<f64>().ok()? * seconds_in(unit, m)?;
        if after_unit.is_empty() {
            return Some(seconds);
        }
        rest = after_unit;
    }
}

fn seconds_in(unit: &str, m: f64) -> Option<f64> {
    let seconds = match unit.trim_matches([' ', '_', '-']) {
        "ms" => 0.001,
        "s" | "sec" | "second" | "seconds" => 1.0,
        "m" => m,
        "min" | "minute" | "minutes" => MINUTE,
        "h" | "hour" | "hours" => HOUR,
        "d" | "day" | "days" => DAY,
        "w" | "week" | "weeks" => WEEK,
        "month" | "months" => MONTH,
        "y" | "year" | "years" => YEAR,
        _ => return None,
    };
    Some(seconds)
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::Amount::{self, Number, Seconds};

    #[test_case("30" => Some(Number(30.0)))]
    #[test_case("-1" => Some(Number(-1.0)))]
    #[test_case("86400.5s" => Some(Seconds(86_400.5)))]
    #[test_case("1h30m" => Some(Seconds(5_400.0)))]
    #[test_case("2 DAYS" => Some(Seconds(172_800.0)))]
    #[test_case("P1DT1M" => Some(Seconds(86_460.0)))]
    #[test_case("P12M" => Some(Seconds(31_536_000.0)))]
    #[test_case("PT0S" => Some(Seconds(0.0)))]
    #[test_case("500ms" => Some(Seconds(0.5)))]
    #[test_case("2 minutes" => Some(Seconds(120.0)))]
    #[test_case("1w" => Some(Seconds(604_800.0)))]
    #[test_case("12 months" => Some(Seconds(31_536_000.0)))]
    #[test_case("1y" => Some(Seconds(31_536_000.0)))]
    #[test_case("P" => None)]
    #[test_case("2026-01-01" => None)]
    #[test_case("10GB" => None)]
    #[test_case("inf" => None)]
    #[test_case("" => None; "nothing")]
    fn parse(text: &str) -> Option<Amount> {
        Amount::parse(text)
    }

    #[test_case("24h", "1d" => Some(false))]
    #[test_case("23h", "1d" => Some(true))]
    #[test_case("0", "1d" => Some(true))]
    #[test_case("1d", "0" => Some(false))]
    #[test_case("0", "0s" => Some(false))]
    #[test_case("7", "1d" => None)]
    fn is_less_than(first: &str, second: &str) -> Option<bool> {
        Amount::parse(first)?.is_less_than(Amount::parse(second)?)
    }
}
