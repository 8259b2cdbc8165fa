use labkit::testing::assert_close;

use super::*;
use crate::Summary;

fn exact(sides: u32, steps: u64) -> Exact {
    Exact::of(sides, steps).unwrap()
}

fn all_walks(sides: i64, steps: u64) -> Vec<Summary> {
    let mut walks = vec![Summary::default()];
    for _ in 0..steps {
        for walk in std::mem::take(&mut walks) {
            for pads in (-sides..=sides).filter(|&pads| pads != 0) {
                walks.push(walk.after_landing_on(walk.position + pads));
            }
        }
    }
    walks
}

#[test]
fn every_value_is_the_mean_over_all_short_walks() {
    for (sides, most_steps) in [(1, 13), (2, 7), (3, 5), (6, 4)] {
        for steps in 0..=most_steps {
            let exact = exact(sides, steps);
            let walks = all_walks(sides.into(), steps);
            let mean = |of: &dyn Fn(&Summary) -> i64| {
                walks.iter().map(of).sum::<i64>() as f64 / walks.len() as f64
            };
            assert_close(exact.distance, mean(&|walk| walk.position.abs()));
            assert_close(exact.farthest, mean(&|walk| walk.farthest_right));
            assert_close(-exact.farthest, mean(&|walk| walk.farthest_left));
            assert_close(exact.home_visits, mean(&|walk| walk.home_visits as i64));
            assert_close(
                squared_distance(sides, steps),
                mean(&|walk| walk.position.pow(2)),
            );
            for pads in [0..=0, 1..=1, -3..=2, 4..=i64::MAX, i64::MIN..=-2] {
                assert_close(
                    exact.chance(&pads),
                    mean(&|walk| pads.contains(&walk.position).into()),
                );
            }
        }
    }
}

#[test]
fn home_visits_are_oeis_a172060() {
    for (n, term) in (0..).zip([0, 2, 14, 76, 374, 1748, 7916]) {
        assert_close(
            exact(1, 2 * n).home_visits * f64::from(1 << (2 * n)),
            term.into(),
        );
    }
}

#[test]
fn farthest_pads_are_oeis_a189391() {
    for (n, term) in (0..).zip([0, 1, 3, 8, 19, 44, 98, 216]) {
        assert_close(exact(1, n).farthest * f64::from(1 << n), term.into());
    }
}

#[test]
fn longer_walks_match_a_plain_convolution() {
    // From a separate program, which moves every pad's chance to every neighbour.
    for (sides, steps, distance, farthest, home_visits) in [
        (
            1,
            1000,
            25.225018178360802,
            24.73763068744998,
            24.250243196539152,
        ),
        (
            2,
            300,
            21.853522702437793,
            21.09023073541979,
            8.111407518713953,
        ),
        (
            6,
            200,
            43.95523588290558,
            42.0390533564508,
            2.637478493068644,
        ),
        (
            20,
            50,
            67.65474412752336,
            61.74152953519125,
            0.38739570587015343,
        ),
        (300, 3, 244.37479305555487, 166.10399328703673, 0.0029125),
    ] {
        let exact = exact(sides, steps);
        assert_close(exact.distance, distance);
        assert_close(exact.farthest, farthest);
        assert_close(exact.home_visits, home_visits);
    }
}

#[test]
fn the_series_takes_over_from_the_product_without_a_seam() {
    for steps in 1997..=2002 {
        let closed = hopping::exact(steps);
        let convolved = gambling::exact(1, steps);
        assert_close(closed.distance, convolved.distance);
        assert_close(closed.farthest, convolved.farthest);
        assert_close(closed.home_visits, convolved.home_visits);
        assert_close(closed.chance(&(9..=50)), convolved.chance(&(9..=50)));
    }
}

#[test]
fn a_billion_hops_keep_their_digits() {
    // From the binomial coefficient in 40-digit arithmetic.
    let exact = exact(1, 1_000_000_000);
    assert_close(exact.distance, 25231.32521389377);
    assert_close(exact.home_visits, 25230.325239125094);
    assert_close(exact.chance(&(i64::MIN..=i64::MAX)), 1.0);
}

#[test]
fn ten_thousand_convolutions_keep_their_digits() {
    // From Fourier integrals in 40-digit arithmetic.
    let exact = exact(20, 10_000);
    assert_close(exact.distance, 955.8026719931971);
    assert_close(exact.home_visits, 6.573490521470184);
}

#[test]
fn the_size_limit_ends_where_it_says() {
    assert!(gambling::within_size_limit(100, 10_000) && gambling::within_size_limit(10_000, 464));
    for (sides, steps) in [(100, 10_001), (10_001, 1), (2_147_483_647, 1_000_000_000)] {
        assert!(!gambling::within_size_limit(sides, steps));
    }
    assert_eq!(exact(2_147_483_647, 0).distance, 0.0);
}
