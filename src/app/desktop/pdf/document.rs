//! Pages of shapes, pictures and text that can be selected. Lengths are in points.

use std::{
    collections::HashMap,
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

use crate::{
    app::{desktop::system_fonts, painter::shot::Shot},
    ui::canvas::{Canvas, Colour, FontId, Printed, Run},
};

pub(super) const A4: Vec2 = vec2(595.28, 841.89);
const MARGIN: f32 = 42.0;
pub(super) const BLACK: Colour = Colour::hex(0);
/// The canvas puts all on whole pixels, so a point has many.
const PIXELS_A_POINT: f32 = 10.0;

enum Mark {
    Rect {
        rect: Rect,
        fill: Option<Colour>,
        outline: Option<(f32, Colour)>,
    },
    Image(Rect, Image),
    /// In pixels from a corner.
    Words {
        words: Vec<Printed>,
        corner: Vec2,
        pixels_a_point: f32,
    },
}

/// The library's document cannot pass between threads, as a job must. So it is made at the end, from these lists.
pub(super) struct Pdf {
    pub(super) canvas: Canvas,
    title: String,
    pages: Vec<(Vec2, Vec<Mark>)>,
    /// Each with its page.
    bookmarks: Vec<(String, usize)>,
}

/// Text is drawn on its canvas, and lies over all else.
pub(super) struct Page<'a> {
    canvas: &'a mut Canvas,
    marks: Vec<Mark>,
}

impl Pdf {
    pub(super) fn new(title: &str) -> Self {
        let mut canvas = Canvas::for_print();
        canvas.add_fonts(&system_fonts::list());
        Self { canvas, title: title.to_owned(), pages: Vec::new(), bookmarks: Vec::new() }
    }

    /// Names the next page in a viewer's table of contents.
    pub(super) fn bookmark(&mut self, name: String) {
        self.bookmarks.push((name, self.pages.len()));
    }

    pub(super) fn page(&mut self, size: Vec2, mut draw: impl FnMut(&mut Page)) {
        // Another theme would empty the atlas, which a deck's next picture can use.
        let (pixels, theme) = (size * PIXELS_A_POINT, self.canvas.theme());
        let marks = self.canvas.paint([pixels.x as u32, pixels.y as u32], PIXELS_A_POINT, theme, |canvas| {
            let mut page = Page { canvas, marks: Vec::new() };
            draw(&mut page);
            let words = Mark::Words { words: page.take_printed(), corner: Vec2::ZERO, pixels_a_point: PIXELS_A_POINT };
            page.marks.into_iter().chain([words]).collect()
        });
        self.pages.push((size, marks));
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, String> {
        let (mut document, mut outline, mut fonts) = (Document::new(), Outline::new(), HashMap::new());
        let mut font = |id: FontId| {
            let load = || self.canvas.font_file(id).and_then(|(bytes, index)| Font::new(bytes.into(), index));
            fonts.entry(id).or_insert_with(load).clone()
        };
        for (size, marks) in self.pages {
            let mut page = document.start_page_with(PageSettings::from_wh(size.x, size.y).ok_or("a page has no size")?);
            let mut surface = page.surface();
            marks.into_iter().for_each(|mark| draw(&mut surface, mark, &mut font));
        }
        for (name, page) in self.bookmarks {
            outline.push_child(OutlineNode::new(name, XyzDestination::new(page, Point::from_xy(0.0, 0.0))));
        }
        document.set_outline(outline);
        document.set_metadata(Metadata::new().title(self.title).creator("Maze Tac Toe".to_owned()));
        document.finish().map_err(|error| format!("the PDF could not be made ({error:?})"))
    }
}

fn path_of(rect: Rect) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_rect(geom::Rect::from_ltrb(rect.left(), rect.top(), rect.right(), rect.bottom())?);
    path.finish()
}

fn ink(surface: &mut Surface, fill: Option<Colour>, outline: Option<(f32, Colour)>) {
    let paint = |Colour([red, green, blue, _])| rgb::Color::new(red, green, blue).into();
    surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(outline.map(|(width, colour)| Stroke { paint: paint(colour), width, ..Stroke::default() }));
}

fn draw(surface: &mut Surface, mark: Mark, font: &mut impl FnMut(FontId) -> Option<Font>) {
    match mark {
        Mark::Rect { rect, fill, outline } => {
            ink(surface, fill, outline);
            path_of(rect).into_iter().for_each(|path| surface.draw_path(&path));
        }
        Mark::Image(rect, image) => {
            surface.push_transform(&Transform::from_translate(rect.left(), rect.top()));
            if let Some(size) = Size::from_wh(rect.width(), rect.height()) {
                surface.draw_image(image, size);
            }
            surface.pop();
        }
        Mark::Words { words, corner, pixels_a_point } => {
            for group in words.chunk_by(|a, b| a.clip == b.clip) {
                let Some(clip) = path_of((group[0].clip / pixels_a_point).translate(corner)) else {
                    continue;
                };
                surface.push_clip_path(&clip, &FillRule::NonZero);
                for (Printed { run, colour, .. }, font) in
                    group.iter().filter_map(|word| Some((word, font(word.run.font)?)))
                {
                    ink(surface, Some(*colour), None);
                    let at = run.at / pixels_a_point + corner;
                    surface.draw_glyphs(
                        Point::from_xy(at.x, at.y),
                        &glyphs(run),
                        font,
                        &run.text,
                        run.size / pixels_a_point,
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
    /// An outline is of this width and colour.
    pub(super) fn rect(&mut self, rect: Rect, fill: Option<Colour>, outline: Option<(f32, Colour)>) {
        self.marks.push(Mark::Rect { rect, fill, outline });
    }

    /// One that the canvas has painted, with its text.
    pub(super) fn picture(&mut self, rect: Rect, shot: &Shot, words: &[Printed]) {
        let image = Image::from_custom(Opaque { size: shot.size, rgb: shot.rgb().into() }, true);
        self.marks.push(Mark::Image(rect, image.expect("it has three bytes a pixel")));
        let pixels_a_point = shot.size[0] as f32 / rect.width();
        self.marks.push(Mark::Words { words: words.to_vec(), corner: rect.min.to_vec2(), pixels_a_point });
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

#[derive(Clone, Hash)]
struct Opaque {
    size: [u32; 2],
    rgb: Arc<[u8]>,
}

impl CustomImage for Opaque {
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

/// What the margins leave of a sheet of A4.
pub(super) fn inner() -> Rect {
    Rect::from_min_size(emath::Pos2::ZERO, A4).shrink(MARGIN)
}
