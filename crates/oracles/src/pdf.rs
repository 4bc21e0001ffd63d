//! PDFs as hayro reads them: as pixels, and as lists of what is drawn.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use hayro::kurbo::{BezPath, Rect, Shape};
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::{GrayImage, Luma};

/// A page in grey, with `scale` pixels to the point.
pub struct Picture {
    pub image: GrayImage,
    scale: f64,
}

impl Picture {
    /// `page` counts from 1.
    pub fn of(pdf: &[u8], page: usize, scale: f64) -> Self {
        let pdf = Pdf::new(pdf.to_vec()).unwrap();
        let settings = PixmapSettings {
            x_scale: scale as f32,
            y_scale: scale as f32,
            bg_color: hayro::vello_cpu::color::palette::css::WHITE,
        };
        let pixmap = hayro::render(
            &pdf.pages()[page - 1],
            &RenderCache::new(),
            &InterpreterSettings::default(),
            &RenderSettings::default(),
            &settings,
        );
        let grey = |x: u32, y: u32| {
            let pixel = pixmap.sample(x as u16, y as u16);
            Luma([((299 * u32::from(pixel.r) + 587 * u32::from(pixel.g) + 114 * u32::from(pixel.b)) / 1000)
                as u8])
        };
        Self { image: GrayImage::from_fn(pixmap.width().into(), pixmap.height().into(), grey), scale }
    }

    /// Gives the box round every pixel that is not white, in points.
    pub fn ink(&self) -> Option<Rect> {
        let inked = self.image.enumerate_pixels().filter(|(_, _, pixel)| pixel.0[0] < 250);
        let boxes = inked.map(|(x, y, _)| Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0)));
        boxes.reduce(|all, one| all.union(one)).map(|all| all.scale_from_origin(1.0 / self.scale))
    }

    pub fn at(&self, [x, y]: [f64; 2]) -> u8 {
        self.image.get_pixel((x * self.scale) as u32, (y * self.scale) as u32).0[0]
    }
}

/// A run of text, or a path.
#[derive(Debug)]
pub struct Mark {
    /// Where its ink is, in points from the page's top left corner.
    pub bounds: Rect,
    /// A text's size or a line's width, in points.
    pub size: f64,
    pub text: String,
    pub colour: [u8; 3],
}

#[derive(Debug, Default)]
pub struct Page {
    pub paper: Rect,
    pub texts: Vec<Mark>,
    pub lines: Vec<Mark>,
    pub fills: Vec<Mark>,
    pub bitmaps: usize,
}

impl Page {
    /// Each run of text on a line of its own.
    pub fn text(&self) -> String {
        self.texts.iter().map(|mark| mark.text.clone() + "\n").collect()
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.texts.iter().chain(&self.lines).chain(&self.fills)
    }
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    let (pdf, cache) = (Pdf::new(pdf.to_vec()).unwrap(), InterpreterCache::new());
    let read = |page| {
        let (width, height) = hayro::hayro_syntax::page::Page::render_dimensions(page);
        let mut marks = Page { paper: Rect::new(0.0, 0.0, width.into(), height.into()), ..Page::default() };
        let mut context = Context::new(
            page.initial_transform(true).to_kurbo(),
            marks.paper,
            &cache,
            page.xref(),
            InterpreterSettings::default(),
        );
        interpret_page(page, &mut context, &mut marks);
        marks
    };
    pdf.pages().iter().map(read).collect()
}

fn colour_of(props: &DrawProps<'_>) -> [u8; 3] {
    let Paint::Color(colour) = &props.paint else { panic!("nothing is drawn with a pattern") };
    let [red, green, blue, _] = colour.to_rgba().to_rgba8();
    [red, green, blue]
}

impl<'a> Device<'a> for Page {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let (list, width) = match mode {
            DrawMode::Stroke(pen) => (&mut self.lines, f64::from(pen.line_width)),
            _ => (&mut self.fills, 0.0),
        };
        let size = width * props.transform.determinant().abs().sqrt();
        let bounds = (props.transform * path).bounding_box().inflate(size / 2.0, size / 2.0);
        list.push(Mark { bounds, size, text: String::new(), colour: colour_of(&props) });
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let (mut text, mut boxes, mut size) = (String::new(), Vec::new(), 0.0);
        for glyph in run.glyphs() {
            let Glyph::Outline(outline) = &**glyph else { panic!("every font has outlines") };
            assert_ne!(glyph.char_code(), 0, "an empty box is printed");
            let transform = props.transform * glyph.transform();
            size = 1000.0 * transform.determinant().abs().sqrt();
            boxes.extend(
                Some(transform * outline.outline())
                    .filter(|path| !path.is_empty())
                    .map(|path| path.bounding_box()),
            );
            match glyph.as_unicode() {
                Some(BfString::Char(letter)) => text.push(letter),
                Some(BfString::String(letters)) => text.push_str(&letters),
                None => {}
            }
        }
        if let Some(bounds) = boxes.into_iter().reduce(|all, one| all.union(one)) {
            self.texts.push(Mark { bounds, size, text, colour: colour_of(&props) });
        }
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.bitmaps += 1;
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
