//! The outlines in whole cells. Those of the first release are made of ovals and polygons, each in a box of its own. A
//! later one is the floor of its smooth drawing.

use mazepress_base::geom::{Point, Size};

use super::Outline;
use crate::frozen::drawing::bitmap::{Bitmap, FillRule};

/// A later outline needs this many whole cells on its longer side.
const FEWEST_CELLS: f64 = 19.0;
/// Its floor is sampled in pixels of this many of the drawing's units.
const PIXEL: f64 = 8.0;

#[derive(Clone, Copy)]
enum Part {
    /// Centre, then the two radii.
    Oval(i32, i32, i32, i32),
    /// Corners, as x and y in turn.
    Polygon(&'static [i32]),
}
use Part::{Oval, Polygon};

struct Sketch {
    size: (i32, i32),
    smallest_width: u8,
    /// Whether only the left half is drawn, and the right is its reflection.
    mirrored: bool,
    solid: &'static [Part],
    cut: &'static [Part],
}

impl Outline {
    #[rustfmt::skip]
    fn sketch(self) -> Option<Sketch> {
        let half = |size, smallest_width, solid, cut| Sketch { size, smallest_width, mirrored: true, solid, cut };
        let whole = |size, smallest_width, solid, cut| Sketch { mirrored: false, ..half(size, smallest_width, solid, cut) };
        Some(match self {
            Self::Rectangle => half((100, 100), 2, &[Polygon(&[0, 0, 51, 0, 51, 100, 0, 100])], &[]),
            Self::Oval => half((100, 100), 6, &[Oval(50, 50, 50, 50)], &[]),
            Self::Triangle => half((100, 87), 7, &[Polygon(&[51, -3, 51, 88, -1, 88])], &[]),
            Self::Hexagon => half((100, 87), 7, &[Polygon(&[25, 0, 51, 0, 51, 87, 25, 87, -1, 44, -1, 43])], &[]),
            Self::Diamond => half((100, 120), 7, &[Polygon(&[51, -4, 51, 124, -2, 60])], &[]),
            Self::Heart => half((100, 92), 9, &[Oval(25, 27, 26, 27), Polygon(&[6, 45, 30, 22, 51, 22, 51, 96])], &[]),
            Self::Star => half((100, 96), 15, &[Polygon(&[51, -7, 51, 77, 16, 99, 25, 61, -5, 34, 35, 31])], &[]),
            Self::Moon => whole((84, 100), 12, &[Oval(50, 50, 50, 50)], &[Oval(80, 42, 40, 41)]),
            Self::House => whole((100, 104), 13,
                &[Polygon(&[50, -2, 103, 48, 87, 48, 87, 104, 13, 104, 13, 48, -3, 48]), Polygon(&[70, 6, 84, 6, 84, 40, 70, 40])],
                &[Polygon(&[40, 76, 60, 76, 60, 105, 40, 105])]),
            Self::Rocket => half((76, 124), 13,
                &[Polygon(&[39, -4, 24, 14, 17, 32, 15, 52, 17, 76, 0, 94, 0, 124, 21, 106, 28, 106, 26, 117, 39, 117])],
                &[Oval(38, 42, 8, 8)]),
            Self::Cat => half((100, 98), 15,
                &[Oval(50, 60, 50, 38), Polygon(&[6, -4, 36, 21, 51, 21, 51, 52, 4, 52])],
                &[Oval(30, 54, 7, 8), Polygon(&[41, 69, 51, 69, 51, 80])]),
            Self::Rabbit => half((76, 126), 13, &[Oval(38, 92, 38, 34), Oval(20, 35, 13, 36)], &[Oval(23, 86, 5, 6), Oval(38, 104, 7, 4)]),
            Self::Fish => whole((120, 76), 19,
                &[Oval(46, 41, 46, 30), Polygon(&[80, 41, 121, 6, 112, 41, 121, 76]), Polygon(&[34, 14, 62, -2, 70, 20])],
                &[Oval(22, 35, 6, 6)]),
            Self::Butterfly => half((110, 96), 19,
                &[Oval(22, 24, 22, 24), Polygon(&[36, 6, 54, 36, 54, 58, 16, 46]), Oval(27, 77, 19, 19), Polygon(&[22, 58, 48, 48, 54, 58, 44, 84]), Oval(55, 52, 8, 34)],
                &[Oval(22, 24, 6, 6)]),
            Self::Egg => half((78, 102), 9, &[Oval(39, 63, 39, 39), Polygon(&[40, -1, 29, 2, 19, 10, 10, 23, 4, 38, 0, 60, 40, 60])], &[]),
            Self::Pumpkin => half((110, 100), 19,
                &[Oval(34, 59, 34, 40), Oval(55, 60, 30, 40), Polygon(&[48, 0, 56, 0, 56, 24, 47, 24])],
                &[Polygon(&[34, 35, 46, 55, 22, 55]), Polygon(&[25, 67, 56, 72, 56, 85, 38, 82])]),
            Self::Tree => half((96, 120), 15,
                &[Polygon(&[49, -5, 20, 36, 33, 36, 8, 70, 23, 70, -3, 104, 38, 104, 38, 120, 49, 120])], &[]),
            Self::Snowman => half((72, 130), 13,
                &[Oval(36, 96, 36, 34), Oval(36, 46, 24, 22), Polygon(&[21, 0, 37, 0, 37, 28, 9, 28, 9, 19, 21, 19])],
                &[Oval(36, 84, 4, 4), Oval(36, 104, 4, 4)]),
            _ => return None,
        })
    }

    pub(super) fn proportions(self) -> Option<Size> {
        let of_sketch = |Sketch { size: (width, height), .. }| Size::new(width.into(), height.into());
        (!self.stretches()).then(|| self.sketch().map_or_else(|| self.drawing().size, of_sketch))
    }

    pub(super) fn smallest_width(self) -> f64 {
        let of_drawing = || FEWEST_CELLS * self.drawing().size.width / self.drawing().size.max_side();
        self.sketch().map_or_else(of_drawing, |sketch| sketch.smallest_width.into())
    }

    /// Gives a test of whether it holds a point, whose place in the box is from 0 to 1 each way.
    pub(super) fn stencil(self) -> Box<dyn Fn(Point) -> bool> {
        if let Some(sketch) = self.sketch() {
            return Box::new(move |share| sketch.contains(share));
        }
        let drawing = self.drawing();
        let in_pixels = |ring: &Vec<Point>| ring.iter().map(|at| (at.to_vec2() / PIXEL).to_point()).collect();
        let (floor, size): (Vec<_>, _) =
            (drawing.floor.iter().map(in_pixels).collect(), drawing.size / PIXEL);
        let floor =
            Bitmap::filled(&floor, FillRule::EvenOdd, size.width as usize + 1, size.height as usize + 1);
        Box::new(move |Point { x, y }| {
            x.min(y) >= 0.0 && floor.at((x * size.width) as usize, (y * size.height) as usize)
        })
    }
}

impl Sketch {
    fn contains(&self, share: Point) -> bool {
        const FINE: i64 = 1000;
        let fine = |share: f64, length: i32| (share * f64::from(length) * FINE as f64).round() as i64;
        let (x, y) = (fine(share.x, self.size.0), fine(share.y, self.size.1));
        let x = if self.mirrored { x.min(i64::from(self.size.0) * FINE - x) } else { x };
        let holds = |part: &Part| match *part {
            Oval(centre_x, centre_y, width, height) => {
                let across = i128::from(x - i64::from(centre_x) * FINE) * i128::from(height);
                let down = i128::from(y - i64::from(centre_y) * FINE) * i128::from(width);
                across.pow(2) + down.pow(2) <= (i128::from(width * height) * i128::from(FINE)).pow(2)
            }
            Polygon(numbers) => {
                let corner = |index: usize| {
                    [0, 1].map(|axis| i64::from(numbers[(2 * index + axis) % numbers.len()]) * FINE)
                };
                let crosses = |&index: &usize| {
                    let ([x0, y0], [x1, y1]) = (corner(index), corner(index + 1));
                    (y0 > y) != (y1 > y) && ((x - x0) * (y1 - y0) < (y - y0) * (x1 - x0)) == (y1 > y0)
                };
                (0..numbers.len() / 2).filter(crosses).count() % 2 == 1
            }
        };
        self.solid.iter().any(holds) && !self.cut.iter().any(holds)
    }
}
