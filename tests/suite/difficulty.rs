//! What a preset promises, measured by a pencil that shares no code with the grader.

use crate::support::pencil::{Pencil, wall_follower_arrives};
use crate::support::{PRESETS, choices, manifest, mazes, share_of, warnings};

/// The true efforts of a set, in order.
fn efforts(request: &str, walks: usize) -> Vec<f64> {
    let mut efforts: Vec<f64> = mazes(request).iter().map(|maze| Pencil::new(maze).effort(walks)).collect();
    efforts.sort_by(f64::total_cmp);
    efforts
}

fn spread(efforts: &[f64]) -> f64 {
    efforts[efforts.len() - 1 - efforts.len() / 20] / efforts[efforts.len() / 20]
}

#[test]
fn the_reported_effort_is_the_pencils() {
    for shape in
        ["grid=square", "grid=hex", "grid=triangle", "grid=circle", "weave=1", "outline=star", "goal=escape"]
    {
        for braid in [0.0, 0.4] {
            for maze in mazes(&format!("{shape}&braid={braid}&count=2&fair=false")) {
                let (reported, walked) = (maze.stats.effort, Pencil::new(&maze).effort(4000));
                assert!(
                    (reported / walked - 1.0).abs() < 0.06,
                    "{shape}, braid {braid}: {reported} against {walked}"
                );
            }
        }
    }
}

#[test]
fn each_preset_is_even_and_clear_of_the_one_below() {
    let mut hardest_below = 0.0;
    for preset in PRESETS {
        let efforts = efforts(&format!("preset={preset}&count={}", share_of(20)), 10_000);
        assert!(preset == "starter" || spread(&efforts) <= 1.10, "{preset}: {efforts:?}");
        assert!(efforts[0] >= 1.3 * hardest_below, "{preset}: {efforts:?}");
        hardest_below = efforts[efforts.len() - 1];
    }
}

#[test]
fn a_size_or_braid_of_ones_own_is_even_too_and_an_unfair_set_is_not() {
    assert!(spread(&efforts("size=14x9&count=40", 3000)) <= 1.10);
    assert!(spread(&efforts("braid=0.5&count=40", 3000)) <= 1.10);
    assert!(spread(&efforts(r#"{"preset": {"size": "9x9"}, "count": 40}"#, 3000)) <= 1.10);
    assert!(spread(&efforts("fair=false&count=40", 300)) > 1.5);
}

#[test]
fn from_medium_up_nothing_is_a_giveaway() {
    let giveaways = |request: &str| {
        mazes(request).iter().filter(|maze| Pencil::new(maze).greedy_share(3000) > 0.06).count()
    };
    for preset in &PRESETS[2..] {
        assert_eq!(giveaways(&format!("preset={preset}&count=15")), 0, "{preset}");
    }
    assert!(giveaways("fair=false&count=30") > 0);
}

#[test]
fn a_hand_on_the_wall_misses_an_enclosed_centre_but_not_an_edge() {
    for hand in [1.0, -1.0] {
        for preset in &PRESETS[4..] {
            assert!(
                !mazes(&format!("preset={preset}&count=8"))
                    .iter()
                    .any(|maze| wall_follower_arrives(maze, hand)),
                "{preset}"
            );
        }
        assert!(mazes("preset=tricky&count=8").iter().all(|maze| wall_follower_arrives(maze, hand)));
    }
}

#[test]
fn a_preset_means_the_same_on_every_shape() {
    let shapes = [
        "grid=hex",
        "grid=triangle",
        "grid=circle",
        "outline=heart",
        "outline=oval&grid=hex",
        "algorithm=wilson",
        "algorithm=prim",
        "weave=0.6",
        "lesson=bfs&algorithm=prim",
    ];
    for preset in ["medium", "hard"] {
        let wanted = efforts(&format!("preset={preset}&count=9"), 600)[4];
        for shape in shapes {
            let request = format!("preset={preset}&{shape}&count=4");
            assert_eq!(
                manifest(&request)["warnings"].to_string().matches("effort_out_of_reach").count(),
                0,
                "{request}"
            );
            for effort in efforts(&request, 1000) {
                assert!((effort / wanted - 1.0).abs() <= 0.2, "{request}: {effort} against {wanted}");
            }
        }
    }
}

#[test]
fn what_cannot_be_promised_is_warned_of() {
    assert!(warnings("size=1x30").contains(&"band_missed".into()));
    assert!(
        warnings("preset=starter&outline=butterfly&edge=stepped").contains(&"effort_out_of_reach".into())
    );
    for preset in PRESETS {
        for paper in ["a4", "letter"] {
            assert_eq!(
                warnings(&format!("preset={preset}&paper={paper}&count=6")),
                [""; 0],
                "{preset} on {paper}"
            );
        }
    }
    assert_eq!(warnings("preset=tricky&grid=circle&count=40&seed=3"), [""; 0]);
    for lesson in choices("lesson") {
        assert_eq!(warnings(&format!("lesson={lesson}&count=10")), [""; 0], "{lesson}");
    }
    assert_eq!(warnings("preset=easy&per_page=4&count=8"), ["small_corridor"]);
}
