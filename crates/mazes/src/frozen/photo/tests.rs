//! The pictures here are drawn by the tests, in a square whose side is 1.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use image::{DynamicImage, ImageFormat, RgbaImage};

use super::*;
use crate::frozen::drawing::rings::signed_area;
use crate::frozen::drawing::{Role, Shade};
use crate::frozen::rng::Rng;

pub(super) type Paint = [u8; 4];
const CLEAR: Paint = [0; 4];
pub(super) const BLACK: Paint = [0, 0, 0, 255];
pub(super) const WHITE: Paint = [255; 4];
pub(super) const YELLOW: Paint = [255, 225, 60, 255];
pub(super) const NAVY: Paint = [20, 30, 80, 255];

pub(super) fn encoded(side: u32, format: ImageFormat, mut paint: impl FnMut(Point) -> Paint) -> Vec<u8> {
    let place = |pixel: u32| (f64::from(pixel) + 0.5) / f64::from(side);
    let image = DynamicImage::from(RgbaImage::from_fn(side, side, |x, y| {
        paint(Point::new(place(x), place(y))).into()
    }));
    let image = if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(super) fn png(paint: impl FnMut(Point) -> Paint) -> Vec<u8> {
    encoded(400, ImageFormat::Png, paint)
}

pub(super) fn from(at: Point, x: f64, y: f64) -> f64 {
    at.distance_squared(Point::new(x, y)).sqrt()
}

pub(super) fn radius(at: Point) -> f64 {
    from(at, 0.5, 0.5)
}

pub(super) fn disc(ink: Paint, ground: Paint) -> impl Fn(Point) -> Paint + Copy {
    move |at| if radius(at) < 0.4 { ink } else { ground }
}

fn face(at: Point) -> Paint {
    if from(at, 0.36, 0.42).min(from(at, 0.64, 0.42)) < 0.04 { BLACK } else { disc(YELLOW, CLEAR)(at) }
}

fn traced_as(bytes: &[u8], trace: Trace) -> Traced {
    let traced = Photo::read(bytes).unwrap().unwrap().trace(trace).unwrap();
    assert_eq!(traced.drawing.floor.iter().filter(|ring| signed_area(ring) > 0.0).count(), 1);
    traced
}

pub(super) fn traced(bytes: &[u8]) -> Traced {
    traced_as(bytes, Trace::Auto)
}

pub(super) fn refusal(bytes: &[u8]) -> Error {
    let error = Photo::read(bytes).unwrap().and_then(|photo| photo.trace(Trace::Auto)).unwrap_err();
    assert!(error.hint().is_some() && error.field().is_none());
    error
}

pub(super) fn count(traced: &Traced, role: Role) -> usize {
    traced.drawing.patches.iter().filter(|patch| patch.role == role).count()
}

/// Gives the share of the floor's box in which the floor differs from a disc.
pub(super) fn misfit(Traced { silhouette, .. }: &Traced) -> f64 {
    let side = silhouette.width.max(silhouette.height) as f64;
    // The floor's box may itself leave out a part of the disc.
    let beyond = 1.0 - silhouette.pixels.len() as f64 / (side * side);
    let disc = Bitmap::from_fn(silhouette.width, silhouette.height, |x, y| {
        radius(Point::new((x as f64 + 0.5) / side, (y as f64 + 0.5) / side)) < 0.5
    });
    silhouette.combined(&disc, |a, b| a != b).count() as f64 / (side * side) + beyond / 2.0
}

#[track_caller]
pub(super) fn assert_disc(traced: &Traced) {
    assert!(misfit(traced) < 0.025, "{}", misfit(traced));
    assert_eq!((traced.drawing.floor.len(), count(traced, Role::Trim), traced.left_out), (1, 0, 0));
}

#[test]
fn any_colour_on_a_clear_background_is_the_shape() {
    for ink in [YELLOW, WHITE, BLACK, [200, 0, 0, 90]] {
        assert_disc(&traced(&png(disc(ink, CLEAR))));
    }
}

#[test]
fn a_figure_on_a_plain_background_is_the_shape_in_every_format() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        for (ink, ground) in [(YELLOW, WHITE), (WHITE, NAVY), ([238, 238, 238, 255], WHITE)] {
            assert_disc(&traced(&encoded(300, format, disc(ink, ground))));
        }
    }
}

#[test]
fn a_line_drawing_is_filled_across_small_gaps() {
    for (ground, thickness) in [(WHITE, 0.003), (WHITE, 0.05), (CLEAR, 0.003), (CLEAR, 0.05)] {
        let is_line = |at: Point| (0.4 - thickness..0.4).contains(&radius(at)) && (at.x - 0.5).abs() > 0.015;
        assert_disc(&traced(&png(|at| if is_line(at) { BLACK } else { ground })));
    }
}

#[test]
fn a_cut_out_loses_its_shadow_on_unevenly_lit_paper() {
    let mut rng = Rng::new(1);
    let photo = encoded(600, ImageFormat::Jpeg, |at| {
        let shadow = 1.0 - 0.4 * ((0.33 - from(at, 0.56, 0.56)) / 0.03).clamp(0.0, 1.0);
        let light = (1.0 - 0.3 * at.x - 0.2 * at.y * at.y) * if radius(at) < 0.3 { 0.15 } else { shadow };
        let [red, green, blue] =
            [235.0, 228.0, 210.0].map(|channel| (channel * light) as u8 + rng.below(8) as u8);
        [red, green, blue, 255]
    });
    assert_disc(&traced(&photo));
}

#[test]
fn a_photo_with_no_plain_background_is_refused_but_for_its_dark_or_light_parts() {
    let busy = png(|at| {
        let level = |along: f64| 140 + ((along * 9.0) as u32 * 47 % 110) as u8;
        disc(BLACK, [level(at.x), level(at.y), level(at.x + at.y), 255])(at)
    });
    assert!(refusal(&busy).message().contains("no plain background"));
    assert_disc(&traced_as(&busy, Trace::Dark));
    assert_eq!(traced_as(&busy, Trace::Light).drawing.floor.len(), 2);
}

#[test]
fn eyes_are_features_unless_the_shape_is_filled() {
    let (auto, filled) = (traced(&png(face)), traced_as(&png(face), Trace::Filled));
    assert_eq!((count(&auto, Role::Feature), auto.drawing.floor.len()), (2, 3));
    let first = &auto.drawing.patches[0];
    assert_eq!((first.role, first.shade, first.colour), (Role::Tint, Shade::White, Some([255, 225, 60])));
    assert_disc(&filled);
    assert_eq!(filled.drawing.patches.len(), 1);
}

#[test]
fn features_are_few_and_a_long_line_is_only_a_tint() {
    let is_spot =
        |at: Point| from(Point::new(at.x % 0.1, at.y % 0.1), 0.05, 0.05) < 0.018 && radius(at) < 0.35;
    assert_eq!(
        count(&traced(&png(|at| if is_spot(at) { BLACK } else { disc(YELLOW, CLEAR)(at) })), Role::Feature),
        10
    );
    let lined = traced(&png(|at| {
        if radius(at) < 0.3 && (at.y - 0.5).abs() < 0.01 { BLACK } else { disc(YELLOW, CLEAR)(at) }
    }));
    assert_eq!((count(&lined, Role::Feature), count(&lined, Role::Tint)), (0, 2));
}

#[test]
fn a_real_hole_stays_unless_the_shape_is_filled() {
    for (ink, ground) in [(YELLOW, CLEAR), (BLACK, CLEAR), (BLACK, WHITE)] {
        let ring = png(|at| if radius(at) < 0.2 { ground } else { disc(ink, ground)(at) });
        assert_eq!(traced(&ring).drawing.floor.len(), 2);
        assert_disc(&traced_as(&ring, Trace::Filled));
    }
}

#[test]
fn thin_limbs_and_separate_pieces_are_trim() {
    let is_ink = |at: Point| {
        from(at, 0.4, 0.4) < 0.3
            || from(at, 0.85, 0.6) < 0.08
            || (at.x - 0.4).abs() < 0.005 && (0.5..0.95).contains(&at.y)
    };
    let traced = traced(&png(|at| if is_ink(at) { NAVY } else { CLEAR }));
    assert!(misfit(&traced) < 0.025);
    assert_eq!((count(&traced, Role::Trim), traced.left_out), (2, 1));
    let all = bounds(traced.drawing.patches.iter().flat_map(|patch| &patch.rings).flatten().copied());
    assert_eq!((all.origin(), all.size()), (Point::ZERO, traced.drawing.size));
}

#[test]
fn a_broad_trim_is_light_and_a_thin_one_is_dark() {
    let is_ink = |at: Point| {
        from(at, 0.35, 0.35) < 0.25
            || from(at, 0.82, 0.6) < 0.12
            || (at.x - 0.35).abs() < 0.005 && (0.5..0.95).contains(&at.y)
    };
    let patches = traced(&png(|at| if is_ink(at) { BLACK } else { WHITE })).drawing.patches;
    let shades = patches.iter().filter(|patch| patch.role == Role::Trim).map(|patch| patch.shade);
    assert_eq!(Vec::from_iter(shades), [Shade::Light, Shade::Dark]);
}

#[test]
fn a_second_shape_in_a_line_drawing_counts_as_left_out() {
    let is_ink = |at| (from(at, 0.27, 0.5) - 0.22).abs().min((from(at, 0.8, 0.5) - 0.17).abs()) < 0.004;
    assert_eq!(traced(&png(|at| if is_ink(at) { BLACK } else { WHITE })).left_out, 1);
}

#[test]
fn pieces_parted_by_a_thin_gap_are_joined() {
    assert_disc(&traced(&png(
        |at| if (at.x - 0.45).abs() < 0.004 { CLEAR } else { disc(YELLOW, CLEAR)(at) },
    )));
}

#[test]
fn specks_captions_watermarks_and_borders_are_dropped() {
    assert_disc(&traced(&png(|at| {
        let is_caption = (0.21..0.77).contains(&at.x)
            && (0.018..0.03).contains(&from(at, (at.x / 0.07).floor() * 0.07 + 0.035, 0.88));
        let is_border = (0.46..0.47).contains(&(at.x - 0.5).abs().max((at.y - 0.5).abs()));
        let ground =
            if (at.x + at.y) % 0.3 < 0.01 && radius(at) < 0.42 { [230, 230, 230, 255] } else { WHITE };
        if from(at, 0.5, 0.45) < 0.3 || from(at, 0.1, 0.1) < 0.005 || is_caption || is_border {
            NAVY
        } else {
            ground
        }
    })));
}

#[test]
fn a_speck_beside_a_stick_figure_is_not_thickened_with_it() {
    let is_cross = |at: Point| radius(at) < 0.4 && (at.x - 0.5).abs().min((at.y - 0.5).abs()) < 0.005;
    let drawn = png(|at| if is_cross(at) || from(at, 0.8, 0.3) < 0.014 { BLACK } else { WHITE });
    let thickened = Photo::read(&drawn).unwrap().unwrap().thickened().unwrap();
    assert_eq!(count(&thickened, Role::Trim), 0);
}

#[test]
fn a_coarse_picture_has_a_smooth_edge() {
    let Drawing { floor, size, .. } = traced(&encoded(64, ImageFormat::Png, disc(BLACK, CLEAR))).drawing;
    assert!(
        floor[0]
            .iter()
            .all(|at| (radius(Point::new(at.x / size.width, at.y / size.height)) - 0.5).abs() < 0.015)
    );
}

#[test]
fn a_small_subject_in_a_large_picture_keeps_its_details() {
    let traced = traced(&encoded(2000, ImageFormat::Png, |at| {
        face(Point::new(at.x * 25.0 - 20.0, at.y * 25.0 - 3.0))
    }));
    assert!(traced.silhouette.width > 300 && misfit(&traced) < 0.04);
    assert_eq!(count(&traced, Role::Feature), 2);
}

#[test]
fn a_white_card_on_a_clear_background_is_not_the_subject() {
    assert_disc(&traced(&png(|at| if at.x > 0.95 { CLEAR } else { disc(NAVY, WHITE)(at) })));
}

#[test]
fn a_jpeg_is_turned_the_right_way_up() {
    let jpeg = encoded(200, ImageFormat::Jpeg, |at| disc(BLACK, WHITE)(Point::new(at.x, at.y * 2.0 - 0.5)));
    let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let [level, turned] =
        [jpeg.clone(), [&jpeg[..2], exif, &jpeg[2..]].concat()].map(|file| traced(&file).silhouette);
    assert!(level.width > level.height * 3 / 2 && turned.height > turned.width * 3 / 2);
    assert_eq!(Photo::read(&jpeg).unwrap().unwrap().size(), Some([200, 200]));
}

#[test]
fn the_hash_is_of_the_floor_alone_and_never_changes() {
    let [yellow, navy, face] =
        [png(disc(YELLOW, CLEAR)), png(disc(NAVY, CLEAR)), png(face)].map(|file| traced(&file).hash);
    assert_eq!([yellow, navy, face], [12853040789543272512, 12853040789543272512, 7081434384932258647]);
}

#[test]
fn a_blank_picture_is_refused_as_it_is_read() {
    for paint in [CLEAR, WHITE, BLACK] {
        assert_eq!(Photo::read(&png(|_| paint)).unwrap().err().unwrap().message(), "the picture is blank");
    }
}

#[test]
fn other_formats_are_refused_by_name_and_text_is_no_picture() {
    let heads: [(&[u8], &str); 7] = [
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\0\0\0\x18ftypmif1", "HEIF"),
        (b"\0\0\0\x1Cftypavif", "AVIF"),
        (b"%PDF-1.7", "PDF"),
        (b"BM\x36\x10\0\0\0\0\0\0", "BMP"),
        (b"II*\0\x08", "TIFF"),
        (b"\x1F\x8B\x08\0", "svgz"),
    ];
    heads.into_iter().for_each(|(head, name)| assert!(refusal(head).message().contains(name)));
    assert!(
        ["", "##.\n.##\n", "BM is not a mask", "<html></html>"]
            .iter()
            .all(|text| Photo::read(text.as_bytes()).is_none())
    );
}

#[test]
fn a_picture_that_claims_too_much_is_refused_before_it_is_decoded() {
    let mut gif = encoded(8, ImageFormat::Gif, face);
    gif[6..10].fill(0xFF);
    assert_eq!(refusal(&gif).code(), "over_limit");
    let webp = encoded(8, ImageFormat::WebP, face);
    let vast_frame = b"VP8 \x0A\0\0\0\0\0\0\x9D\x01\x2A\xFF\x3F\xFF\x3F";
    for chunk in [&b"EXIF\xF0\xFF\xFF\xFF"[..], vast_frame] {
        assert!(refusal(&[&webp, chunk].concat()).message().contains("larger than the whole"));
    }
}

#[test]
fn no_damage_and_no_odd_size_causes_a_panic() {
    let mut rng = Rng::new(2);
    let try_all =
        |bytes: &[u8], trace: usize| Photo::read(bytes).map(|photo| photo?.trace(Trace::all()[trace % 4]));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        for round in 0..12 {
            let mut bytes = encoded(24, format, face);
            let place = rng.below(bytes.len() as u32) as usize;
            bytes[place] = rng.below(256) as u8;
            try_all(&bytes, round);
        }
    }
    for (round, (width, height)) in
        [(1, 1), (2, 1), (1, 3000), (3000, 2), (5, 5)].into_iter().cycle().take(20).enumerate()
    {
        let mut bytes = Cursor::new(Vec::new());
        let noise = RgbaImage::from_fn(width, height, |_, _| rng.pick(&[WHITE, WHITE, WHITE, BLACK]).into());
        noise.write_to(&mut bytes, ImageFormat::Png).unwrap();
        try_all(bytes.get_ref(), round);
    }
}

#[test]
fn a_read_picture_holds_only_its_reduced_copy() {
    #[derive(Default)]
    struct Ledger(AtomicUsize);

    impl meter::Host for Ledger {
        fn check_in(&self) -> Result<(), meter::Stop> {
            Ok(())
        }

        fn reserve(&self, bytes: usize) -> Result<(), meter::Stop> {
            self.0.fetch_add(bytes, Relaxed);
            Ok(())
        }

        fn release(&self, bytes: usize) {
            self.0.fetch_sub(bytes, Relaxed);
        }

        fn keep(&self, _: usize) {}
    }

    let (ledger, bytes) = (Arc::new(Ledger::default()), encoded(1000, ImageFormat::Png, face));
    let photo = meter::run_for(ledger.clone(), || Photo::read(&bytes));
    assert_eq!(ledger.0.load(Relaxed), raster::SIDE * raster::SIDE * 4);
    drop(photo);
    assert_eq!(ledger.0.load(Relaxed), 0);
}

#[test]
fn the_quick_ways_agree_with_the_bitmaps_own() {
    let mut rng = Rng::new(3);
    for density in [1, 30, 60, 97] {
        let bitmap = Bitmap::from_fn(41, 37, |_, _| rng.chance(density, 100));
        for radius in [0.5, 1.0, 2.3, 7.0] {
            assert_eq!(pieces::grown(&bitmap, radius), bitmap.grown(radius));
        }
        let mut sizes = bitmap.pieces().sizes;
        sizes.sort_by(|a, b| b.cmp(a));
        assert_eq!(pieces::pieces(&bitmap).iter().map(|piece| piece.size).collect::<Vec<_>>(), sizes);
    }
}
