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
    sprite::{Sprite, window_icon},
    text::{Font, Fonts, LINE_HEIGHT, Letterer, Lettering, MONO_WIDTH, Setting, Style},
};

use super::palette::Palette;
use crate::{link::Qr, stage::Theme};
use atlas::{Atlas, Bitmap, Key, Region};
use picture::ATLAS_SIDES;
use text::Typesetter;

/// A box of this many pixels is worth splitting into solid parts and corners.
const LARGE_AREA: f32 = 40_000.0;

/// A piece of text in the picture.
#[derive(Clone, Debug)]
pub struct Label {
    /// The panel that it is in.
    pub panel: &'static str,
    pub text: String,
    /// What shows of it, in pixels.
    pub rect: Rect,
    /// Of its type, in pixels.
    pub size: u32,
    /// Whether it ends in an ellipsis.
    pub is_cut: bool,
}

pub struct Canvas {
    pub picture: Picture,
    pub labels: Vec<Label>,
    pub palette: &'static Palette,
    /// The panel that is being drawn.
    pub panel: &'static str,
    /// Pixels in a layout unit.
    pub scale: f32,
    theme: Theme,
    /// In pixels.
    clip: Rect,
    atlas: Atlas,
    largest_atlas: u32,
    typesetter: Typesetter,
    /// With its text.
    last_code: Option<(String, Option<Qr>)>,
    photos: photo::Photos,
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
            theme: Theme::default(),
            clip: Rect::ZERO,
            atlas: Atlas::new(ATLAS_SIDES.0),
            largest_atlas: ATLAS_SIDES.1,
            typesetter: Typesetter::default(),
            last_code: None,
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
    /// For a GPU whose textures have at most this many texels a side.
    pub fn within(texture_side: u32) -> Self {
        Self { largest_atlas: texture_side.clamp(ATLAS_SIDES.0, ATLAS_SIDES.1), ..Self::default() }
    }

    /// Replaces the picture with what `draw` draws.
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

    /// Whether some text has been drawn as boxes. Listing a system's fonts is slow, so it waits for that.
    pub fn wants_fonts(&self) -> bool {
        self.typesetter.wants_fonts()
    }

    pub fn add_fonts(&mut self, fonts: &Fonts) {
        self.typesetter.add_fonts(fonts);
    }

    pub fn set_letterer(&mut self, letterer: Letterer) {
        self.typesetter.letterer = Some(letterer);
    }

    /// The next picture uploads all that it needs anew.
    pub fn forget_atlas(&mut self) {
        self.atlas = Atlas::new(self.atlas.side);
    }

    /// The atlas's new texels since this was last asked.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.atlas.uploads)
    }

    /// Keeps what is drawn from now on inside a box. Gives what [`Canvas::restore_clip`] needs.
    pub fn clip_to(&mut self, rect: Rect) -> Rect {
        let inner = self.pixels(rect).intersect(self.clip);
        std::mem::replace(&mut self.clip, inner)
    }

    pub fn restore_clip(&mut self, outer: Rect) {
        self.clip = outer;
    }

    /// Equal sizes stay equal wherever they fall.
    fn pixels(&self, rect: Rect) -> Rect {
        let size = (rect.size() * self.scale).round();
        Rect::from_min_size((rect.center() * self.scale - size / 2.0).round(), size)
    }

    fn push(&mut self, brush: Brush, quad: Quad) {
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

    /// An outline just inside a box.
    pub fn stroke(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        self.shape(self.pixels(rect), radius * self.scale, (width * self.scale).round().max(1.0), colour);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, colour: Colour) {
        self.fill(Rect::from_center_size(centre, Vec2::splat(radius * 2.0)), radius, colour);
    }

    /// With round ends.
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

    fn stamp(&mut self, region: Region, at: Pos2, tint: Colour) {
        let corner = at + vec2(region.offset[0] as f32, region.offset[1] as f32);
        let pixels = Rect::from_min_size(corner, vec2(region.size[0] as f32, region.size[1] as f32));
        if pixels.intersects(self.clip) {
            let origin = [region.at[0] as i32 - corner.x as i32, region.at[1] as i32 - corner.y as i32];
            self.push(Brush::Shape, Quad { origin, extra: [1, 0, 0, 0], ..Quad::covering(pixels, tint) });
        }
    }

    /// A sprite in a square box.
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
            self.stamp(region, pixels.min, tint);
        }
    }

    pub fn measure(&mut self, text: &str, style: Style) -> Vec2 {
        self.typesetter.shape(text, Setting::new(style, self.scale)).size / self.scale
    }

    /// Whether the text would end in an ellipsis.
    pub fn is_cut(&mut self, text: &str, style: Style) -> bool {
        self.typesetter.shape(text, Setting::new(style, self.scale)).is_cut
    }

    /// The style made smaller, if need be, until nothing of the text is cut or the size is `least`.
    pub fn shrunk(&mut self, text: &str, mut style: Style, least: f32) -> Style {
        while style.size > least && self.is_cut(text, style) {
            style.size = (style.size * prose::SHRINK).max(least);
        }
        style
    }

    /// Draws text with one of its corners, sides or its middle on a point, and says where it went.
    pub fn text(&mut self, at: Pos2, align: Align2, text: &str, style: Style) -> Rect {
        let shaped = self.typesetter.shape(text, Setting::new(style, self.scale));
        let pixels = align.anchor_size(at * self.scale, shaped.size);
        let corner = pixels.min.round();
        // Blending is in linear light, which fattens light letters and starves dark ones.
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
                    self.stamp(region, corner + vec2(x as f32, y as f32), style.colour);
                }
            }
            if let Some((key, Lettering { size, rgba, .. })) = &shaped.lettered
                && let Some(region) = self.atlas.region(Key::Lettering(*key), || Bitmap {
                    size: *size,
                    offset: [0; 2],
                    rgba: rgba.clone(),
                })
            {
                self.stamp(region, corner, style.colour);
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
