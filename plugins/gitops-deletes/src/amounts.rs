//! Reads sizes and periods, so that `1Gi` equals `1024Mi` and `1d` equals `24h`.

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
const MONTH: f64 = 31.0 * DAY;

/// How a field writes an amount.
#[derive(Clone, Copy)]
pub enum Unit {
    Number,
    /// Kubernetes' quantity, such as `10Gi` or `1e9`.
    Quantity,
    /// Prometheus' size, in which `GB` means `GiB`.
    Bytes,
    /// Go's or Prometheus' duration, such as `1d12h`.
    Duration,
    /// VictoriaMetrics' period, in which a bare number counts months.
    Months,
    /// Barman's period, in which `m` means months.
    Barman,
}

impl Unit {
    /// `None` if the text is no such amount, as when it is a variable.
    pub fn read(self, text: &str) -> Option<f64> {
        if let Ok(number) = text.parse::<f64>() {
            return Some(number * self.factor("")?);
        }
        let mut total = None;
        let mut rest = text;
        while !rest.is_empty() {
            let (number, from_suffix) = rest.split_at(rest.find(char::is_alphabetic)?);
            rest = from_suffix.trim_start_matches(char::is_alphabetic);
            let suffix = from_suffix.strip_suffix(rest)?;
            let amount = number.parse::<f64>().ok()? * self.factor(suffix)?;
            *total.get_or_insert(0.0) += amount;
        }
        total
    }

    fn factor(self, suffix: &str) -> Option<f64> {
        match (self, suffix) {
            (Self::Months, "" | "M") | (Self::Barman, "m") => Some(MONTH),
            (_, "") | (Self::Bytes, "B") => Some(1.0),
            (Self::Number, _) => None,
            (Self::Quantity, "m") => Some(0.001),
            (Self::Quantity, _) => match suffix.strip_suffix('i') {
                Some(prefix) => power(1024.0, prefix),
                None => power(1000.0, suffix),
            },
            (Self::Bytes, _) => power(1024.0, suffix.trim_end_matches(['i', 'B'])),
            (Self::Duration | Self::Months | Self::Barman, _) => seconds(suffix),
        }
    }
}

fn power(base: f64, prefix: &str) -> Option<f64> {
    let prefixes = ["K", "M", "G", "T", "P", "E"];
    let position = prefixes
        .iter()
        .position(|known| known.eq_ignore_ascii_case(prefix))?;
    Some(base.powi(position as i32 + 1))
}

fn seconds(suffix: &str) -> Option<f64> {
    match suffix {
        "ms" => Some(0.001),
        "s" => Some(1.0),
        "m" => Some(60.0),
        "h" => Some(HOUR),
        "d" => Some(DAY),
        "w" => Some(7.0 * DAY),
        "y" => Some(365.0 * DAY),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use test_case::test_case;

    use super::Unit;

    #[test_case(Unit::Quantity, "1.5Gi", "1536Mi")]
    #[test_case(Unit::Quantity, "1G", "1e9")]
    #[test_case(Unit::Bytes, "1GB", "1024MiB")]
    #[test_case(Unit::Duration, "1d12h", "36h")]
    #[test_case(Unit::Duration, "1m30s", "90000ms")]
    #[test_case(Unit::Duration, "2w", "14d")]
    #[test_case(Unit::Months, "1", "31d")]
    #[test_case(Unit::Barman, "1m", "31d")]
    fn two_spellings_are_equal(unit: Unit, left: &str, right: &str) {
        assert_eq!(unit.read(left).unwrap(), unit.read(right).unwrap());
    }

    #[test_case("${RETENTION}"; "a variable")]
    #[test_case("3 days"; "an unknown unit")]
    #[test_case(""; "nothing")]
    fn it_is_no_duration(text: &str) {
        assert_eq!(Unit::Duration.read(text), None);
    }
}
