//! Real clip art and emoji, against their known silhouettes. Both are picked by a rule, and not for their results.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use mazepress::{Job, Spec};

use crate::support::server::Server;

const CLIP_ART: &str = "/usr/share/openclipart/svg";
const EMOJI: &str = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf";
/// Silhouettes are compared at this many samples a side.
const SAMPLES: u32 = 96;

fn rendered(svg: &[u8]) -> Option<RgbaImage> {
    let mut command = Command::new("rsvg-convert");
    let command = command.args(["-a", "-w", "600", "-h", "600"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().expect("rsvg-convert is installed");
    child.stdin.take().unwrap().write_all(svg).unwrap();
    Some(image::load_from_memory(&child.wait_with_output().unwrap().stdout).ok()?.into_rgba8())
}

fn svgs_under(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries =
        std::fs::read_dir(folder).expect("openclipart-svg is installed").map(|entry| entry.unwrap().path());
    let of_entry = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_symlink() => Vec::new(),
        _ if path.is_dir() => svgs_under(&path),
        ending => Vec::from_iter(ending.is_some_and(|ending| ending == "svg").then(|| path.clone())),
    };
    let mut paths: Vec<_> = entries.flat_map(of_entry).collect();
    paths.sort();
    paths
}

fn evenly<T: Clone>(all: &[T], count: usize) -> Vec<T> {
    (0..count).map(|index| all[(4 * index + 3) * all.len() / (4 * count)].clone()).collect()
}

/// The font holds each emoji as a whole PNG.
fn emoji() -> Vec<Vec<u8>> {
    let font = std::fs::read(EMOJI).expect("fonts-noto-color-emoji is installed");
    let places = |mark: &'static [u8]| {
        font.windows(mark.len()).enumerate().filter(move |(_, bytes)| *bytes == mark).map(|(at, _)| at)
    };
    let all: Vec<&[u8]> = places(b"\x89PNG\r\n")
        .zip(places(b"IEND\xAE\x42\x60\x82"))
        .map(|(start, end)| &font[start..end + 8])
        .collect();
    // These are the plants, the food and the animals, which come before the people and the flags.
    evenly(&all[290..620], 24).into_iter().map(Vec::from).collect()
}

/// Gives all that the outside cannot reach, stretched to fill a square.
fn silhouette(picture: &RgbaImage) -> Vec<bool> {
    let (width, height) = picture.dimensions();
    let (mut is_outside, mut waiting) =
        (vec![false; ((width + 2) * (height + 2)) as usize], vec![(0u32, 0u32)]);
    while let Some((x, y)) = waiting.pop() {
        let is_clear = picture
            .get_pixel_checked(x.wrapping_sub(1), y.wrapping_sub(1))
            .is_none_or(|pixel| pixel[3] < 128);
        if x < width + 2
            && y < height + 2
            && is_clear
            && !std::mem::replace(&mut is_outside[(y * (width + 2) + x) as usize], true)
        {
            waiting.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
    let inside = || {
        (0..is_outside.len() as u32)
            .filter(|&at| !is_outside[at as usize])
            .map(|at| [at % (width + 2), at / (width + 2)])
    };
    let [across, down] = [0, 1]
        .map(|axis| [u32::min, u32::max].map(|pick| inside().map(|at| at[axis]).reduce(pick).unwrap_or(0)));
    let sample = |[low, high]: [u32; 2], step: u32| low + (high - low) * (2 * step + 1) / (2 * SAMPLES);
    (0..SAMPLES * SAMPLES)
        .map(|at| {
            !is_outside[(sample(down, at / SAMPLES) * (width + 2) + sample(across, at % SAMPLES)) as usize]
        })
        .collect()
}

fn on_ground(picture: &RgbaImage, ground: [u8; 4], format: ImageFormat) -> Vec<u8> {
    let margin = picture.width() / 12;
    let mut page =
        RgbaImage::from_pixel(picture.width() + 2 * margin, picture.height() + 2 * margin, Rgba(ground));
    imageops::overlay(&mut page, picture, margin.into(), margin.into());
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(page).into_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Gives the share of either shape that is in both, or 0 if the file gives no maze.
fn overlap(server: &Server, file: &[u8], truth: &RgbaImage) -> f64 {
    let answer = server.post("/v1/mask?trace=auto", file).json();
    let job = Spec::new().set_mask_file(file).and_then(|spec| Job::new(spec.set_seed(1)?));
    let (Some(svg), Ok(job)) = (answer["svg"].as_str(), job) else { return 0.0 };
    job.write(std::io::sink()).unwrap();
    // The drawing begins with its white paper.
    let (head, rest) = svg.split_once("<rect").unwrap();
    let [found, truth] =
        [&rendered((head.to_owned() + rest.split_once("/>").unwrap().1).as_bytes()).unwrap(), truth]
            .map(silhouette);
    let count = |test: fn(bool, bool) -> bool| {
        found.iter().zip(&truth).filter(|(one, other)| test(**one, **other)).count() as f64
    };
    count(|one, other| one && other) / count(|one, other| one || other)
}

#[test]
#[ignore = "needs openclipart-svg, fonts-noto-color-emoji and rsvg-convert"]
fn real_pictures_keep_their_silhouettes() {
    let folders = [("animals", 16), ("food", 10), ("transportation/vehicles", 4), ("plants", 4)];
    let paths = folders
        .into_iter()
        .flat_map(|(folder, count)| evenly(&svgs_under(&Path::new(CLIP_ART).join(folder)), count));
    let svgs = paths.map(|path| std::fs::read(path).unwrap()).filter_map(|svg| Some((rendered(&svg)?, svg)));
    let emoji = emoji().into_iter().map(|png| (image::load_from_memory(&png).unwrap().into_rgba8(), png));
    let (pictures, server): (Vec<_>, _) = (svgs.chain(emoji).collect(), Server::start(""));
    assert!(pictures.len() >= 50);
    let grounds = [
        ("its own", None),
        ("white, as a JPEG", Some(([255; 4], ImageFormat::Jpeg))),
        ("navy", Some(([24, 32, 72, 255], ImageFormat::Png))),
    ];
    for (name, ground) in grounds {
        let of_picture = |(truth, file): &(RgbaImage, Vec<u8>)| {
            overlap(
                &server,
                &ground.map_or_else(|| file.clone(), |(colour, format)| on_ground(truth, colour, format)),
                truth,
            )
        };
        let mut overlaps: Vec<f64> = pictures.iter().map(of_picture).collect();
        overlaps.sort_by(f64::total_cmp);
        let (median, good) =
            (overlaps[overlaps.len() / 2], overlaps.iter().filter(|&&overlap| overlap >= 0.8).count());
        println!("| {name} | {median:.2} | {good} of {} | {:.2} |", overlaps.len(), overlaps[0]);
        assert!(median > 0.9 && good * 5 >= overlaps.len() * 4, "{name}: {overlaps:.2?}");
    }
}
