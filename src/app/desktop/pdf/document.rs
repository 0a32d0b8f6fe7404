//! Builds a PDF from pages of rectangles, pictures and selectable text. Lengths are in points.

use std::{
    collections::{BTreeSet, HashMap},
    ops::{Deref, DerefMut},
    sync::Arc,
};

use emath::{Rect, Vec2, vec2};
use krilla::{
    Document,
    color::rgb,
    destination::XyzDestination,
    geom::{self, Path, PathBuilder, Point, Size, Transform},
    image::{BitsPerComponent, CustomImage, Image, ImageColorspace},
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, FillRule, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};

use super::Finished;
use crate::{
    app::{desktop::system_fonts, painter::shot::Screenshot},
    stage::{Paper, words},
    ui::canvas::{Canvas, Colour, FontId, Printed, Run},
};

/// The number of characters with no font that a warning lists.
const MOST_MISSING_LISTED: usize = 5;
const MARGIN: f32 = 42.0;
pub(super) const BLACK: Colour = Colour::hex(0);
/// The number of canvas pixels in one PDF point. It is high because the canvas rounds everything to whole pixels.
const PIXELS_PER_POINT: f32 = 10.0;

/// One thing that is drawn on a page.
enum Element {
    Rect {
        rect: Rect,
        fill: Option<Colour>,
        outline: Option<(f32, Colour)>,
    },
    Image(Rect, Image),
    /// Text whose positions are in pixels, measured from the point `corner` on the page.
    Text {
        words: Vec<Printed>,
        corner: Vec2,
        pixels_per_point: f32,
    },
}

/// A PDF that is being built. A job must be able to move between threads, and krilla's `Document` cannot, so the pages
/// are kept as lists until [`Pdf::finish`].
pub(super) struct Pdf {
    pub(super) canvas: Canvas,
    title: String,
    /// Each page's size, and what is drawn on it.
    pages: Vec<(Vec2, Vec<Element>)>,
    /// The entries of the table of contents, each with the index of its page.
    bookmarks: Vec<(String, usize)>,
}

/// A page that is being drawn. It dereferences to a canvas for drawing text, which lies over everything else.
pub(super) struct Page<'a> {
    canvas: &'a mut Canvas,
    elements: Vec<Element>,
}

impl Pdf {
    pub(super) fn new(title: &str) -> Self {
        let mut canvas = Canvas::for_print();
        canvas.add_fonts(&system_fonts::list());
        Self { canvas, title: title.to_owned(), pages: Vec::new(), bookmarks: Vec::new() }
    }

    /// Adds an entry called `name` to the table of contents, for the next page that is added.
    pub(super) fn bookmark(&mut self, name: String) {
        self.bookmarks.push((name, self.pages.len()));
    }

    /// Adds a page of `size` points, and calls `draw` to fill it. `draw` may be called more than once.
    pub(super) fn page(&mut self, size: Vec2, mut draw: impl FnMut(&mut Page)) {
        // The theme is kept, because a change would empty the glyph atlas, which a deck's next picture can reuse.
        let (pixels, theme) = (size * PIXELS_PER_POINT, self.canvas.theme());
        let elements = self.canvas.paint([pixels.x as u32, pixels.y as u32], PIXELS_PER_POINT, theme, |canvas| {
            let mut page = Page { canvas, elements: Vec::new() };
            draw(&mut page);
            let words =
                Element::Text { words: page.take_printed(), corner: Vec2::ZERO, pixels_per_point: PIXELS_PER_POINT };
            page.elements.into_iter().chain([words]).collect()
        });
        self.pages.push((size, elements));
    }

    /// Returns a warning that names the characters for which no font has a glyph, or `None` if there are none.
    fn missing_characters(&self) -> Option<String> {
        let elements = self.pages.iter().flat_map(|(_, elements)| elements);
        let words =
            elements.flat_map(|element| if let Element::Text { words, .. } = element { &words[..] } else { &[] });
        let missing: BTreeSet<char> = words
            .flat_map(|Printed { run, .. }| {
                run.glyphs.iter().filter(|glyph| glyph.id == 0).flat_map(|glyph| run.text[glyph.text.clone()].chars())
            })
            .collect();
        let named =
            missing.iter().take(MOST_MISSING_LISTED).map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
        let others = missing.len().saturating_sub(MOST_MISSING_LISTED);
        let list = words::listed(named.chain((others > 0).then(|| words::counted(others, "other character"))));
        (!missing.is_empty()).then(|| format!("no font here has {list}, which the PDF therefore lacks"))
    }

    pub(super) fn finish(self) -> Finished {
        let warning = self.missing_characters();
        let (mut document, mut outline, mut fonts) = (Document::new(), Outline::new(), HashMap::new());
        let mut font = |id: FontId| {
            let load = || self.canvas.font_file(id).and_then(|(bytes, index)| Font::new(bytes.into(), index));
            fonts.entry(id).or_insert_with(load).clone()
        };
        for (size, elements) in self.pages {
            let mut page = document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or("a page has no size")?);
            let mut surface = page.surface();
            elements.into_iter().for_each(|element| draw(&mut surface, element, &mut font));
        }
        for (name, page) in self.bookmarks {
            outline.push_child(OutlineNode::new(name, XyzDestination::new(page, Point::from_xy(0.0, 0.0))));
        }
        document.set_outline(outline);
        document.set_metadata(Metadata::new().title(self.title).creator("Maze Tac Toe".to_owned()));
        Ok((document.finish().map_err(|error| format!("the PDF could not be made ({error:?})"))?, warning))
    }
}

fn path_of(rect: Rect) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_rect(geom::Rect::from_ltrb(rect.left(), rect.top(), rect.right(), rect.bottom())?);
    path.finish()
}

fn set_paint(surface: &mut Surface, fill: Option<Colour>, outline: Option<(f32, Colour)>) {
    let paint = |Colour([red, green, blue, _])| rgb::Color::new(red, green, blue).into();
    surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(outline.map(|(width, colour)| Stroke { paint: paint(colour), width, ..Stroke::default() }));
}

fn draw(surface: &mut Surface, element: Element, font: &mut impl FnMut(FontId) -> Option<Font>) {
    match element {
        Element::Rect { rect, fill, outline } => {
            set_paint(surface, fill, outline);
            if let Some(path) = path_of(rect) {
                surface.draw_path(&path);
            }
        }
        Element::Image(rect, image) => {
            surface.push_transform(&Transform::from_translate(rect.left(), rect.top()));
            if let Some(size) = Size::from_wh(rect.width(), rect.height()) {
                surface.draw_image(image, size);
            }
            surface.pop();
        }
        Element::Text { words, corner, pixels_per_point } => {
            for group in words.chunk_by(|a, b| a.clip == b.clip) {
                let Some(clip) = path_of((group[0].clip / pixels_per_point).translate(corner)) else {
                    continue;
                };
                surface.push_clip_path(&clip, &FillRule::NonZero);
                for (Printed { run, colour, .. }, font) in
                    group.iter().filter_map(|word| Some((word, font(word.run.font)?)))
                {
                    set_paint(surface, Some(*colour), None);
                    let at = run.at / pixels_per_point + corner;
                    surface.draw_glyphs(
                        Point::from_xy(at.x, at.y),
                        &glyphs(run),
                        font,
                        &run.text,
                        run.size / pixels_per_point,
                        false,
                    );
                }
                surface.pop();
            }
        }
    }
}

fn glyphs(run: &Run) -> Vec<KrillaGlyph> {
    let glyphs = run.glyphs.iter().map(|glyph| {
        let id = GlyphId::new(glyph.id.into());
        KrillaGlyph::new(id, glyph.advance, glyph.offset.x, glyph.offset.y, 0.0, glyph.text.clone(), None)
    });
    glyphs.collect()
}

impl Page<'_> {
    /// Draws a rectangle. `outline` is the width and the colour of its border.
    pub(super) fn rect(&mut self, rect: Rect, fill: Option<Colour>, outline: Option<(f32, Colour)>) {
        self.elements.push(Element::Rect { rect, fill, outline });
    }

    /// Draws the screenshot `shot` in `rect`, and draws `words` over it as real PDF text. The screenshot must have been
    /// rendered without those words.
    pub(super) fn picture(&mut self, rect: Rect, shot: &Screenshot, words: &[Printed]) {
        let image = Image::from_custom(RgbImage { size: shot.size, rgb: shot.rgb().into() }, true);
        self.elements.push(Element::Image(rect, image.expect("it has three bytes a pixel")));
        let pixels_per_point = shot.size[0] as f32 / rect.width();
        self.elements.push(Element::Text { words: words.to_vec(), corner: rect.min.to_vec2(), pixels_per_point });
    }
}

impl Deref for Page<'_> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        self.canvas
    }
}

impl DerefMut for Page<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.canvas
    }
}

/// An opaque image with three bytes a pixel, in the form that krilla takes.
#[derive(Clone, Hash)]
struct RgbImage {
    size: [u32; 2],
    rgb: Arc<[u8]>,
}

impl CustomImage for RgbImage {
    fn color_channel(&self) -> &[u8] {
        &self.rgb
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size.into()
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}

/// Returns the size of a sheet of `paper`.
pub(super) fn sheet_size(paper: Paper) -> Vec2 {
    match paper {
        Paper::A4 => vec2(595.28, 841.89),
        Paper::Letter => vec2(612.0, 792.0),
    }
}

/// Returns the part of a sheet of `paper` that lies inside the margins.
pub(super) fn content_area(paper: Paper) -> Rect {
    Rect::from_min_size(emath::Pos2::ZERO, sheet_size(paper)).shrink(MARGIN)
}
