//! Drawing: boxes, lines, text, sprites and grids become a [`Picture`].
//!
//! Callers work in layout units. Everything lands on whole pixels, and is rasterised at its own size.

mod atlas;
mod colour;
mod disc;
mod grid;
mod icon;
mod photo;
mod picture;
mod print;
mod prose;
mod qr_code;
mod slanted;
mod sprite;
mod svg;
mod text;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

pub use {
    colour::Colour,
    grid::Grid,
    icon::Icon,
    picture::{Batch, Brush, GridCell, Picture, Quad, Upload},
    print::{FontId, Printed, Run},
    prose::Fitted,
    slanted::Slanted,
    sprite::{ROOM_FOR_LABEL, Sprite, window_icon},
    text::{FallbackRenderer, Font, Fonts, LINE_HEIGHT, MONO_WIDTH, PixelStyle, RenderedText, Style},
};

use super::palette::Palette;
use crate::{link::Qr, stage::Theme};
use atlas::{Atlas, Bitmap, Key, Region};
use picture::{INITIAL_ATLAS_SIDE, MAX_ATLAS_SIDE};
use text::Typesetter;

/// The minimum area, in pixels, at which a rounded box is drawn as solid rectangles and four corners, which is cheaper.
const LARGE_AREA: f32 = 40_000.0;

/// A record of one piece of text that was drawn, for screen readers and tests.
#[derive(Clone, Debug)]
pub struct Label {
    /// The name of the panel that the text is in.
    pub panel: &'static str,
    pub text: String,
    /// The visible part of the text's bounds, in pixels.
    pub rect: Rect,
    /// The font size, in pixels.
    pub size: u32,
    /// Whether the text did not fit, and so ends in an ellipsis.
    pub is_cut: bool,
}

/// A drawing surface that collects shapes and text into a [`Picture`], and caches glyphs and sprites between frames.
pub struct Canvas {
    pub picture: Picture,
    pub labels: Vec<Label>,
    pub palette: &'static Palette,
    /// The name of the panel that is being drawn.
    pub panel: &'static str,
    /// The number of pixels in a layout unit.
    pub scale: f32,
    /// The opacity with which everything is drawn, from 0 to 1.
    pub opacity: f32,
    /// Whether a grid may have cells whose size is not a whole number of pixels. Such cells differ by a pixel, but a
    /// grid that is growing or shrinking does so without jerks.
    pub is_zooming: bool,
    theme: Theme,
    /// The rectangle that drawing is confined to, in pixels.
    clip: Rect,
    atlas: Atlas,
    /// The maximum width and height that the texture atlas may grow to, in texels.
    largest_atlas: u32,
    typesetter: Typesetter,
    /// The text that was last drawn as a QR code, and its code, which is `None` if the text was too long.
    last_qr_code: Option<(String, Option<Qr>)>,
    photos: photo::Photos,
    /// The text that has been collected for a PDF, or `None` if this canvas draws text as pixels.
    printed: Option<Vec<Printed>>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            picture: Picture::default(),
            labels: Vec::new(),
            palette: Palette::of(Theme::default()),
            panel: "",
            scale: 1.0,
            opacity: 1.0,
            is_zooming: false,
            theme: Theme::default(),
            clip: Rect::ZERO,
            atlas: Atlas::new(INITIAL_ATLAS_SIDE),
            largest_atlas: MAX_ATLAS_SIDE,
            typesetter: Typesetter::default(),
            last_qr_code: None,
            photos: photo::Photos::default(),
            printed: None,
        }
    }
}

impl Quad {
    fn covering(pixels: Rect, colour: Colour) -> Self {
        let (centre, half) = (pixels.center(), pixels.size() / 2.0);
        Self {
            bounds: [centre.x, centre.y, half.x, half.y],
            form: [1.0, 0.0, 0.0, f32::MAX],
            colour: colour.linear(),
            ..Self::default()
        }
    }
}

impl Canvas {
    /// Makes a canvas for a GPU whose textures can be at most `texture_side` texels wide and high.
    pub fn within(texture_side: u32) -> Self {
        Self { largest_atlas: texture_side.clamp(INITIAL_ATLAS_SIDE, MAX_ATLAS_SIDE), ..Self::default() }
    }

    /// Draws a new frame by calling `draw`, and returns what `draw` returns. If the texture atlas fills up, `draw` is
    /// called a second time with an empty atlas of the maximum size.
    pub fn paint<T>(&mut self, size: [u32; 2], scale: f32, theme: Theme, mut draw: impl FnMut(&mut Self) -> T) -> T {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.forget_atlas();
        }
        (self.palette, self.scale) = (Palette::of(theme), scale);
        self.typesetter.next_frame();
        let mut attempt = |canvas: &mut Self| {
            canvas.clip = Rect::from_min_size(Pos2::ZERO, vec2(size[0] as f32, size[1] as f32));
            canvas.picture = Picture {
                size,
                atlas_side: canvas.atlas.side,
                background: canvas.palette.background.linear(),
                ..Picture::default()
            };
            canvas.labels.clear();
            canvas.take_printed();
            draw(canvas)
        };
        let drawn = attempt(self);
        if !self.atlas.overflowed {
            return drawn;
        }
        self.atlas = Atlas::new(self.largest_atlas);
        attempt(self)
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Returns whether the system's fonts should be loaded, because some text needed a glyph that the embedded fonts
    /// lack. Listing a system's fonts is slow, so it is put off until then.
    pub fn wants_fonts(&self) -> bool {
        self.typesetter.wants_fonts()
    }

    pub fn add_fonts(&mut self, fonts: &Fonts) {
        self.typesetter.add_fonts(fonts);
    }

    pub fn set_fallback_renderer(&mut self, fallback_renderer: FallbackRenderer) {
        self.typesetter.fallback_renderer = Some(fallback_renderer);
    }

    /// Empties the texture atlas, so that the next frame uploads all of its glyphs and sprites again.
    pub fn forget_atlas(&mut self) {
        self.atlas = Atlas::new(self.atlas.side);
    }

    /// Returns the bitmaps that have been added to the texture atlas since the last call.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.atlas.uploads)
    }

    /// Confines later drawing to `rect`. Returns the previous clip rectangle, to pass to [`Canvas::restore_clip`].
    pub fn clip_to(&mut self, rect: Rect) -> Rect {
        let inner = self.pixels(rect).intersect(self.clip);
        std::mem::replace(&mut self.clip, inner)
    }

    /// Stops later drawing from being seen. Returns the previous clip rectangle, to pass to [`Canvas::restore_clip`].
    pub fn clip_to_nothing(&mut self) -> Rect {
        std::mem::replace(&mut self.clip, Rect::NOTHING)
    }

    /// Returns whether nothing that is drawn now would be seen.
    pub fn is_hidden(&self) -> bool {
        !self.clip.is_positive()
    }

    pub fn restore_clip(&mut self, outer: Rect) {
        self.clip = outer;
    }

    /// Converts `rect` from layout units to whole pixels. Rectangles of equal size stay equal wherever they lie.
    fn pixels(&self, rect: Rect) -> Rect {
        let size = (rect.size() * self.scale).round();
        Rect::from_min_size((rect.center() * self.scale - size / 2.0).round(), size)
    }

    fn push(&mut self, mut brush: Brush, mut quad: Quad) {
        if !self.clip.is_positive() {
            return;
        } else if self.opacity < 1.0 {
            quad.colour[3] *= self.opacity;
            // The solid brush does not blend.
            brush = if brush == Brush::Solid { Brush::Shape } else { brush };
        }
        let index = self.picture.quads.len() as u32;
        self.picture.quads.push(quad);
        match self.picture.batches.last_mut() {
            Some(batch) if batch.brush == brush && batch.clip == self.clip => batch.quads.end += 1,
            _ => self.picture.batches.push(Batch { brush, clip: self.clip, quads: index..index + 1 }),
        }
    }

    fn shape(&mut self, pixels: Rect, radius: f32, stroke: f32, colour: Colour) {
        if pixels.is_positive() && pixels.intersects(self.clip) {
            let form = [1.0, 0.0, radius.min(pixels.size().min_elem() / 2.0), stroke];
            self.push(Brush::Shape, Quad { form, ..Quad::covering(pixels, colour) });
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let (pixels, radius) = (self.pixels(rect), (radius * self.scale).round());
        if pixels.area() < LARGE_AREA || pixels.size().min_elem() < radius * 2.0 || colour.0[3] < u8::MAX {
            return self.shape(pixels, radius, f32::MAX, colour);
        }
        let inner = pixels.shrink(radius);
        let sides = [pixels.with_max_x(inner.left()), pixels.with_min_x(inner.right())]
            .map(|side| side.shrink2(vec2(0.0, radius)));
        for part in [pixels.shrink2(vec2(radius, 0.0)), sides[0], sides[1]] {
            self.push(Brush::Solid, Quad::covering(part, colour));
        }
        for centre in [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()] {
            self.shape(Rect::from_center_size(centre, Vec2::splat(radius * 2.0)), radius, f32::MAX, colour);
        }
    }

    /// Draws an outline just inside `rect`.
    pub fn stroke(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.shape(self.pixels(rect), radius * self.scale, (width * self.scale).round().max(1.0), colour);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.fill(Rect::from_center_size(centre, Vec2::splat(radius * 2.0)), radius, colour);
    }

    /// Draws a straight line with round ends.
    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, colour: Colour) {
        let (from, to, radius) = (from * self.scale, to * self.scale, (width * self.scale).max(1.0) / 2.0);
        if Rect::from_two_pos(from, to).expand(radius).intersects(self.clip) {
            let along = if from == to { Vec2::X } else { (to - from).normalized() };
            let rect = Rect::from_center_size(from.lerp(to, 0.5), vec2(from.distance(to), 0.0)).expand(radius);
            self.push(
                Brush::Shape,
                Quad {
                    form: [along.x, along.y, radius, f32::MAX],
                    extra: [0, 0, 0, 1],
                    ..Quad::covering(rect, colour)
                },
            );
        }
    }

    #[inline]
    fn sprite_region(&mut self, sprite: Sprite, side: u32) -> Option<Region> {
        self.atlas.region(Key::Sprite(sprite, side), || sprite::draw(sprite, side, self.palette, &mut self.typesetter))
    }

    /// Draws a bitmap from the texture atlas at the pixel `at`, multiplied by the colour `tint`.
    fn draw_region(&mut self, region: Region, at: Pos2, tint: Colour) {
        let corner = at + vec2(region.offset[0] as f32, region.offset[1] as f32);
        let pixels = Rect::from_min_size(corner, vec2(region.size[0] as f32, region.size[1] as f32));
        if pixels.intersects(self.clip) {
            let origin = [region.at[0] as i32 - corner.x as i32, region.at[1] as i32 - corner.y as i32];
            self.push(Brush::Shape, Quad { origin, extra: [1, 0, 0, 0], ..Quad::covering(pixels, tint) });
        }
    }

    /// Draws `sprite` in `rect`, which must be square.
    pub fn sprite(&mut self, rect: Rect, sprite: Sprite) {
        self.tinted_sprite(rect, sprite, Colour::WHITE);
    }

    pub fn icon(&mut self, centre: Pos2, size: f32, icon: Icon, colour: Colour) {
        self.tinted_sprite(Rect::from_center_size(centre, Vec2::splat(size)), Sprite::Icon(icon), colour);
    }

    fn tinted_sprite(&mut self, rect: Rect, sprite: Sprite, tint: Colour) {
        let pixels = self.pixels(rect);
        if pixels.intersects(self.clip)
            && let Some(region) = self.sprite_region(sprite, pixels.width() as u32)
        {
            self.draw_region(region, pixels.min, tint);
        }
    }

    pub fn measure(&mut self, text: &str, style: Style) -> Vec2 {
        self.typesetter.shape(text, PixelStyle::new(style, self.scale)).size / self.scale
    }

    /// Returns whether `text` is too long for `style`, and so would end in an ellipsis.
    pub fn is_cut(&mut self, text: &str, style: Style) -> bool {
        self.typesetter.shape(text, PixelStyle::new(style, self.scale)).is_cut
    }

    /// Returns `style` with its font size reduced until all of `text` fits, but not below the size `least`.
    pub fn shrunk(&mut self, text: &str, mut style: Style, least: f32) -> Style {
        while style.size > least && self.is_cut(text, style) {
            style.size = (style.size * prose::SHRINK).max(least);
        }
        style
    }

    /// Draws `text` so that the point of its bounds that `align` names lies on `at`, and returns those bounds.
    pub fn text(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> Rect {
        let shaped = self.typesetter.shape(text, PixelStyle::new(style, self.scale));
        let pixels = align.anchor_size(at * self.scale, shaped.size);
        let corner = pixels.min.round();
        // Blending is done in linear light, which makes light text look bolder and dark text thinner, so correct for
        // that.
        let is_light = (self.theme == Theme::Dark) != (style.colour == self.palette.background);
        let opacity = if is_light { |cover: f32| cover.powf(1.4) } else { |cover: f32| 1.0 - (1.0 - cover).powf(1.9) };
        if pixels.intersects(self.clip) && !text.is_empty() {
            let placed = shaped.runs.iter().map(|run| Run { at: run.at + corner.to_vec2(), ..run.clone() });
            if let Some(printed) = &mut self.printed {
                printed.extend(placed.map(|run| Printed { run, colour: style.colour, clip: self.clip }));
            }
            for &(glyph, [x, y]) in if self.printed.is_some() { &[][..] } else { &shaped.glyphs } {
                if let Some(region) =
                    self.atlas.region(Key::Glyph(glyph, is_light), || self.typesetter.rasterise(glyph, opacity))
                {
                    self.draw_region(region, corner + vec2(x as f32, y as f32), style.colour);
                }
            }
            if let Some((key, RenderedText { size, rgba, .. })) = &shaped.fallback
                && let Some(region) = self.atlas.region(Key::RenderedText(*key), || Bitmap {
                    size: *size,
                    offset: [0; 2],
                    rgba: rgba.clone(),
                })
            {
                self.draw_region(region, corner, style.colour);
            }
            self.labels.push(Label {
                panel: self.panel,
                text: text.to_owned(),
                rect: pixels.intersect(self.clip),
                size: (style.size * self.scale).round() as u32,
                is_cut: shaped.is_cut,
            });
        }
        pixels / self.scale
    }
}
