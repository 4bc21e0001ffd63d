use image::ImageFormat;
use mazepress_base::geom::Point;

use crate::frozen::drawing::Role;
use crate::frozen::photo::tests::{
    BLACK, NAVY, Paint, WHITE, YELLOW, count, disc, encoded, from, misfit, png, radius,
};
use crate::frozen::photo::{Photo, Trace, Traced, raster};
use crate::frozen::rng::Rng;

fn tidied(bytes: &[u8]) -> Option<Photo> {
    Photo::read(bytes).unwrap().unwrap().tidied(bytes)
}

fn as_for_a_sheet(bytes: &[u8]) -> Traced {
    tidied(bytes).unwrap_or_else(|| Photo::read(bytes).unwrap().unwrap()).trace(Trace::Auto).unwrap()
}

#[test]
fn the_lines_of_ruled_or_squared_paper_are_no_part_of_a_drawing() {
    const BLUE: Paint = [160, 190, 225, 255];
    const PENCIL: Paint = [110, 110, 110, 255];
    let is_ruled = |place: f64, spacing: f64| (place + 0.02).rem_euclid(spacing) < 0.003;
    // Each paper has a slope, and spacings down and across. A wide one leaves only a margin, and the last is 5 mm on A4.
    let papers = [(0.0, 0.06, 9.0), (0.05, 0.06, 0.93), (-0.03, 0.06, 0.06), (0.01, 0.017, 0.017)];
    for ((slope, down, across), ink) in papers.into_iter().zip([BLACK, PENCIL, PENCIL, BLACK]) {
        let drawn = encoded(800, ImageFormat::Jpeg, |at| match () {
            () if (radius(at) - 0.3).abs() < 0.003 => ink,
            () if is_ruled(at.y + slope * at.x, down) || is_ruled(at.x - slope * at.y, across) => BLUE,
            () => WHITE,
        });
        let traced = tidied(&drawn).unwrap().trace(Trace::Auto).unwrap();
        assert!(misfit(&traced) < 0.03 && count(&traced, Role::Trim) == 0, "{slope}: {}", misfit(&traced));
    }
    // Faint pencil lies along two of these squares' lines, and the margin is darker than it.
    let squared = encoded(800, ImageFormat::Png, |at| match (at.x - 0.5).abs().max((at.y - 0.5).abs()) {
        reach if (reach - 0.3).abs() < 0.002 => [150, 150, 150, 255],
        _ if (at.x - 0.1).abs() < 0.002 => [220, 100, 110, 255],
        _ if is_ruled(at.y + 0.0015, 0.04) || is_ruled(at.x + 0.0015, 0.044) => BLUE,
        _ => WHITE,
    });
    let square = tidied(&squared).unwrap().trace(Trace::Auto).unwrap();
    let pixels = square.silhouette.pixels.len();
    assert!(square.silhouette.count() * 100 > pixels * 97 && square.drawing.size.aspect_ratio_width() > 0.97);
    assert!(count(&square, Role::Trim) == 0 && square.left_out == 0);
    let is_stripe = |at: Point| radius(at) < 0.49 && is_ruled(at.y, 0.04);
    assert!(
        tidied(&png(|at| if (radius(at) - 0.49).abs() < 0.003 || is_stripe(at) { BLUE } else { WHITE }))
            .is_none()
    );
    let is_hourglass = |at: Point| (at.x - 0.5).abs() < 0.2 + (at.y - 0.5).abs() && is_ruled(at.y, 0.02);
    assert!(
        tidied(&encoded(800, ImageFormat::Png, |at| if is_hourglass(at) { BLUE } else { WHITE })).is_none()
    );
    assert!(tidied(&png(disc(BLUE, WHITE))).is_none());
    assert!(tidied(&png(|at| if is_ruled(at.y, 0.06) { BLUE } else { WHITE })).is_none());
}

/// Draws the outline of a box that is 0.9 wide and 0.6 high, and gives the share of that box that is traced.
fn traced_of_a_box(is_lifted: impl Fn(Point) -> bool, paper: impl Fn(Point) -> Paint) -> f64 {
    let is_on_box = |at: Point| ((at.x - 0.5).abs() - 0.45).max((at.y - 0.5).abs() - 0.3).abs() < 0.002;
    let pencilled = |[red, green, blue, _]: Paint| [red / 2, green / 2, blue / 2, 255];
    let paint = |at| if is_on_box(at) && !is_lifted(at) { pencilled(paper(at)) } else { paper(at) };
    let traced = as_for_a_sheet(&encoded(800, ImageFormat::Png, paint));
    traced.silhouette.count() as f64 / (0.9 * 0.6 * (raster::SIDE * raster::SIDE) as f64)
}

#[test]
fn a_wide_figure_keeps_the_strokes_that_lie_along_the_papers_lines() {
    for offset in [0.0, 0.011] {
        let is_ruled = |place: f64| (place + offset + 0.001).rem_euclid(0.025) < 0.002;
        let squares = |at: Point| if is_ruled(at.x) || is_ruled(at.y) { [160, 190, 225, 255] } else { WHITE };
        let share = traced_of_a_box(|_| false, squares);
        assert!((0.97..1.04).contains(&share), "{offset}: {share}");
    }
}

#[test]
fn an_outline_is_whole_though_the_pen_was_lifted() {
    let is_lifted = |at: Point| (at.x + at.y).rem_euclid(0.19) < 0.012;
    let share = traced_of_a_box(is_lifted, |_| WHITE);
    assert!((0.97..1.04).contains(&share), "{share}");

    let is_on_ring = |at: Point| (radius(at) - 0.3).abs() < 0.003;
    assert!(tidied(&png(|at| if is_on_ring(at) { BLACK } else { WHITE })).is_none());
    // A page's border is not the outline, although it holds more.
    let is_border = |at: Point| ((at.x - 0.5).abs().max((at.y - 0.5).abs()) - 0.47).abs() < 0.003;
    let page = png(|at| if is_border(at) || is_on_ring(at) { BLACK } else { WHITE });
    assert!(tidied(&page).is_none());
}

#[test]
fn a_shadow_across_the_page_is_no_part_of_a_drawing() {
    let corner = |at: Point| at.x + at.y - 1.2;
    let arm = |at: Point| (0.12 - (at.x - 0.6).abs()).min(at.y - 0.5);
    let sharp_arm = |at: Point| 20.0 * arm(at);
    for (depth, within) in [(0.25, &corner as &dyn Fn(Point) -> f64), (0.45, &arm), (0.55, &sharp_arm)] {
        let paper = |at: Point| {
            let light = 1.0 - 0.1 * at.x - depth * (within(at) / 0.05).clamp(0.0, 1.0);
            [(240.0 * light) as u8, (235.0 * light) as u8, (225.0 * light) as u8, 255]
        };
        let share = traced_of_a_box(|_| false, paper);
        assert!((0.97..1.04).contains(&share), "{depth}: {share}");
    }
    // The desk round a white figure is no shadow, although it reaches the edge.
    let desk = |at: Point| [(170.0 - 30.0 * at.x) as u8; 3];
    let cut_out = png(|at| match desk(at) {
        _ if from(at, 0.4, 0.4) < 0.08 => BLACK,
        [red, green, blue] => disc(WHITE, [red, green, blue, 255])(at),
    });
    assert!(tidied(&cut_out).is_none());
}

const PALE_GREEN: Paint = [195, 230, 195, 255];
const GREY: Paint = [175, 175, 175, 255];

/// Traces a noisy photo of a drawing on cream paper, under a shadow that takes this share of the light at each point.
fn photographed(drawing: impl Fn(Point) -> Paint, shadow: impl Fn(Point) -> f64) -> Traced {
    const CREAM: [f64; 3] = [0.94, 0.92, 0.88];
    let mut rng = Rng::new(4);
    let bytes = encoded(480, ImageFormat::Png, |at| {
        let (paint, light, noise) = (drawing(at), 1.0 - shadow(at), rng.below(5) as u8);
        let level = |channel: usize| (f64::from(paint[channel]) * CREAM[channel] * light) as u8 + noise;
        [level(0), level(1), level(2), 255]
    });
    as_for_a_sheet(&bytes)
}

/// The shadow of an arm, whose side fades over this width.
fn arm(depth: f64, fade: f64) -> impl Fn(Point) -> f64 {
    move |at| depth * ((0.14 - (at.x - 0.58).abs()).min(at.y - 0.38) / fade).clamp(0.0, 1.0)
}

#[test]
fn a_shadow_over_colouring_changes_neither_its_shape_nor_its_shades() {
    let sky = [150, 190, 240, 255];
    for (colour, depth, fade) in
        [(sky, 0.45, 0.05), (PALE_GREEN, 0.35, 0.03), (GREY, 0.45, 0.04), (YELLOW, 0.5, 0.003)]
    {
        let face = |at| {
            if from(at, 0.36, 0.45).min(from(at, 0.6, 0.45)) < 0.03 { BLACK } else { disc(colour, WHITE)(at) }
        };
        let traced = photographed(face, arm(depth, fade));
        // The eyes are the only misfit, and the only shade beside the floor's own.
        assert!(misfit(&traced) < 0.035, "{colour:?}: {}", misfit(&traced));
        assert_eq!(
            [Role::Feature, Role::Tint, Role::Trim].map(|role| count(&traced, role)),
            [2, 2, 0],
            "{colour:?}"
        );
    }
}

#[test]
fn a_shadow_too_faint_to_change_an_outline_leaves_no_patch_in_it() {
    let traced =
        photographed(|at| if (radius(at) - 0.4).abs() < 0.002 { BLACK } else { WHITE }, arm(0.25, 0.03));
    assert!(misfit(&traced) < 0.025 && count(&traced, Role::Tint) == 1);
}

#[test]
fn pale_or_grey_colouring_is_not_taken_for_a_shadow_beside_a_strong_colour() {
    for (pale, parting) in [(PALE_GREEN, 0.5), (GREY, 0.5), (GREY, 0.62)] {
        let halves = |at: Point| disc(if at.y < parting { NAVY } else { pale }, WHITE)(at);
        let traced = photographed(halves, |at| 0.2 * at.x);
        assert!(misfit(&traced) < 0.025 && count(&traced, Role::Tint) == 2, "{pale:?}: {}", misfit(&traced));
    }
}

#[test]
fn a_cut_out_does_not_gain_its_own_soft_shadow() {
    for colour in [BLACK, [200, 60, 50, 255]] {
        let own_shadow = |at| 0.35 * ((0.33 - from(at, 0.56, 0.56)) / 0.04).clamp(0.0, 1.0);
        let traced = photographed(
            |at| if radius(at) < 0.3 { colour } else { WHITE },
            |at| 0.2 * at.x + if radius(at) < 0.3 { 0.0 } else { own_shadow(at) },
        );
        assert!(misfit(&traced) < 0.025, "{colour:?}: {}", misfit(&traced));
    }
}

#[test]
fn a_small_figure_under_a_shadow_is_framed_as_closely_as_one_in_the_light() {
    for fade in [0.04, 0.003] {
        let traced =
            photographed(|at| if from(at, 0.46, 0.42) < 0.07 { YELLOW } else { WHITE }, arm(0.45, fade));
        assert!(misfit(&traced) < 0.025 && traced.silhouette.width > 300, "{fade}: {}", misfit(&traced));
    }
}

#[test]
fn a_part_that_is_left_white_belongs_to_the_figure_under_a_shadow() {
    const PENCIL: Paint = [140, 140, 140, 255];
    let toadstool = |at: Point| match radius(at) {
        ..0.4 if at.y < 0.5 => [210, 60, 50, 255],
        0.396..0.4 if (at.x - 0.4).abs() > 0.006 => PENCIL,
        _ => WHITE,
    };
    let traced = photographed(toadstool, arm(0.4, 0.03));
    assert!(misfit(&traced) < 0.025, "{}", misfit(&traced));
}

#[test]
fn a_shadow_on_white_is_not_taken_for_grey_beside_a_black_part() {
    let panda = |at: Point| {
        if (0.396..0.4).contains(&radius(at)) || radius(at) < 0.4 && at.y > 0.72 { BLACK } else { WHITE }
    };
    let traced = photographed(panda, arm(0.45, 0.003));
    let tints = traced.drawing.patches.iter().filter(|patch| patch.role == Role::Tint);
    let is_grey = |colour: [u8; 3]| (60..225).contains(&colour[0]);
    assert!(misfit(&traced) < 0.025 && !tints.filter_map(|tint| tint.colour).any(is_grey));
}
