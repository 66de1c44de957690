//! Fits how a cost grows with size, from noisy measurements.
//!
//! Slopes are medians over all pairs of points (Theil–Sen), so one run that the machine disturbed
//! moves nothing. The slope on a log–log plot tells the two laws apart: for `size^k` it is k, and
//! for `factor^size` it is the logarithm of the number of steps taken, which is over 10 by the time
//! a run is long enough to measure.

/// Only points within this factor of the largest cost are fitted. Below, lower-order terms rule.
const SPAN: f64 = 300.0;
/// The least factor between the smallest and the largest cost that makes a trend.
const LEAST_SPAN: f64 = 4.0;
/// The steepest log–log slope that is taken for a polynomial's.
const STEEPEST_POLYNOMIAL: f64 = 6.0;
/// The median error, as a logarithm, past which the points follow no law.
const WORST_FIT: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    Polynomial {
        exponent: f64,
    },
    /// The cost is multiplied by `factor` when the size grows by one.
    Exponential {
        factor: f64,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Growth {
    pub law: Law,
    /// The first and the last point that were fitted, as size and cost.
    pub from: (usize, f64),
    pub to: (usize, f64),
    intercept: f64,
}

impl Growth {
    /// `points` are in order of size, with any fixed cost taken off. Costs under `floor` are noise.
    pub fn fit(points: &[(usize, f64)], floor: f64) -> Option<Self> {
        let top = points.last()?.1;
        let floor = floor.max(top / SPAN);
        let rising = points.iter().rev().take_while(|&&(size, cost)| size > 0 && cost >= floor);
        let points = &points[points.len() - rising.count()..];
        let (&from, &to) = (points.first()?, points.last()?);
        if points.len() < 3 || to.1 < from.1 * LEAST_SPAN {
            return None;
        }
        let line = |x: fn(f64) -> f64| {
            Line::through(&points.iter().map(|p| (x(p.0 as f64), p.1.ln())).collect::<Vec<_>>())
        };
        let (power, geometric) = (line(f64::ln)?, line(|size| size)?);
        let (law, line) = if power.slope > STEEPEST_POLYNOMIAL {
            (Law::Exponential { factor: geometric.slope.exp() }, geometric)
        } else {
            (Law::Polynomial { exponent: power.slope }, power)
        };
        let growth = Self { law, from, to, intercept: line.intercept };
        // The law itself must rise, and not only its two ends, which may be noise.
        let rises = growth.predict(to.0) >= growth.predict(from.0) * LEAST_SPAN.sqrt();
        (line.error <= WORST_FIT && rises).then_some(growth)
    }

    /// Whether a law of times in seconds is more than a busy moment: a short one must hold while
    /// the size doubles.
    pub fn outlasts_noise(&self) -> bool {
        self.to.0 >= 2 * self.from.0 || self.to.1 >= 0.1
    }

    pub fn predict(&self, size: usize) -> f64 {
        let size = size as f64;
        match self.law {
            Law::Polynomial { exponent } => (self.intercept + exponent * size.ln()).exp(),
            Law::Exponential { factor } => (self.intercept + factor.ln() * size).exp(),
        }
    }
}

struct Line {
    slope: f64,
    intercept: f64,
    error: f64,
}

impl Line {
    fn through(points: &[(f64, f64)]) -> Option<Self> {
        let pairs = points.iter().flat_map(|a| points.iter().map(move |b| (a, b)));
        let slope =
            median(pairs.filter(|(a, b)| a.0 < b.0).map(|(a, b)| (b.1 - a.1) / (b.0 - a.0)))?;
        let intercept = median(points.iter().map(|(x, y)| y - slope * x))?;
        let error = median(points.iter().map(|(x, y)| (y - slope * x - intercept).abs()))?;
        Some(Self { slope, intercept, error })
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[last / 2].midpoint(values[last.div_ceil(2)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [usize; 8] = [1000, 1250, 1600, 2000, 2500, 3200, 4000, 5000];

    fn law(sizes: impl IntoIterator<Item = usize>, cost: impl Fn(f64) -> f64) -> Option<Law> {
        let points: Vec<_> = sizes.into_iter().map(|size| (size, cost(size as f64))).collect();
        Growth::fit(&points, 1e-3).map(|growth| growth.law)
    }

    #[test]
    fn one_disturbed_run_does_not_move_the_exponent() {
        let found = law(SIZES, |n| n * n * if n == 2000.0 { 5e-8 } else { 1e-8 });
        assert!(
            matches!(found, Some(Law::Polynomial { exponent }) if (exponent - 2.0).abs() < 0.01)
        );
    }

    #[test]
    fn a_fifth_power_is_not_exponential_and_a_slow_exponential_is() {
        let found = law(8..20, |n| n.powi(5) * 1e-7);
        assert!(
            matches!(found, Some(Law::Polynomial { exponent }) if (exponent - 5.0).abs() < 0.01)
        );
        let found = law([32, 40, 50, 63], |n| 1.2_f64.powf(n) * 1e-5);
        assert!(matches!(found, Some(Law::Exponential { factor }) if (factor - 1.2).abs() < 0.01));
    }

    #[test]
    fn a_constant_a_cliff_and_noise_follow_no_law() {
        assert_eq!(law(SIZES, |_| 0.5), None);
        assert_eq!(law(SIZES, |n| if n < 2500.0 { 1e-5 } else { 1.0 }), None);
        assert_eq!(law(SIZES, |n| if n < 2500.0 { 0.01 } else { 1.0 }), None);
        assert_eq!(law(SIZES, |n| n * 1e-9), None);
    }

    #[test]
    fn a_slow_last_run_or_a_brief_spell_is_no_growth() {
        assert_eq!(law(SIZES, |n| if n < 5000.0 { 0.01 + n * 1e-7 } else { 0.05 }), None);
        let spell = Growth::fit(&[(160, 0.0005), (200, 0.0011), (216, 0.002)], 1e-4).unwrap();
        let trend = Growth::fit(&[(50, 0.0005), (100, 0.001), (216, 0.002)], 1e-4).unwrap();
        assert!(!spell.outlasts_noise() && trend.outlasts_noise());
    }

    #[test]
    fn predictions_continue_the_law() {
        let points: Vec<_> = (8..13).map(|size| (size, 3_f64.powi(size as i32))).collect();
        let growth = Growth::fit(&points, 1.0).unwrap();
        assert!((growth.predict(15) / 3_f64.powi(15) - 1.0).abs() < 1e-9);
    }
}
