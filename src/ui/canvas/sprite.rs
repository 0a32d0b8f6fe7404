//! The artwork: Bessie the cow, hay, moves and icons, each drawn for the size that it is shown at.

use emath::{Pos2, Rect, Vec2, pos2, remap_clamp, vec2};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, PixmapRef, Transform};

use super::{
    Colour, Font, Icon, Style,
    atlas::Bitmap,
    svg::draw_svg,
    text::{PixelStyle, Typesetter},
};
use crate::{
    puzzle::{Mark, Move, Square},
    ui::palette::Palette,
};

const BESSIE: &str = include_str!("../../../assets/art/bessie.svg");
/// The minimum sprite size, in pixels, at which a move tile shows its full label. The label `M13` means that the tile
/// writes M in row 1, column 3 of the 3×3 board.
pub const ROOM_FOR_LABEL: u32 = 38;
/// The sprite size, in pixels, below which a move tile's label takes a growing share of it, so that it can still be read.
const ROOM_FOR_MARGIN: f32 = 60.0;
/// The minimum sprite size, in pixels, at which a move tile shows a tiny 3×3 board that highlights the square which the
/// tile writes its letter in.
const ROOM_FOR_SQUARE: u32 = 28;
/// The minimum sprite size, in pixels, at which a move tile that shows only its letter leaves a rim of its cell bare.
const ROOM_FOR_RIM: f32 = 16.0;
/// The minimum sprite size, in pixels, at which a maze's move tile shows its letter, M or O, and not just a dot.
const ROOM_FOR_LETTER: u32 = 11;

/// A small square image that is drawn on demand at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Bessie,
    /// An icon, which is drawn in white so that it can be tinted.
    Icon(Icon),
    /// The strokes of straw on a hay tile, which is a wall of the maze. The number picks one of a few designs, so that
    /// a wall does not look repetitive.
    Straw(u8),
    Start,
    Letter {
        mark: Mark,
        dim: bool,
    },
    /// A move tile, which is a maze tile that writes a letter in one square of the 3×3 board. `spent` means that the
    /// square is already filled.
    Move {
        play: Move,
        spent: bool,
    },
}

/// A sprite's bitmap while it is being drawn, with the fonts and colours that it needs.
struct Sketch<'a> {
    pixmap: Pixmap,
    side: f32,
    typesetter: &'a mut Typesetter,
    palette: &'a Palette,
}

pub(super) fn draw(sprite: Sprite, side: u32, palette: &Palette, typesetter: &mut Typesetter) -> Bitmap {
    let Some(pixmap) = Pixmap::new(side, side) else {
        return Bitmap::default();
    };
    let mut sketch = Sketch { pixmap, side: side as f32, typesetter, palette };
    match sprite {
        Sprite::Bessie => draw_svg(BESSIE, &mut sketch.pixmap),
        Sprite::Icon(icon) => draw_svg(&icon.svg(), &mut sketch.pixmap),
        Sprite::Straw(pattern) => sketch.straw(pattern),
        Sprite::Start => {
            let radius = (sketch.side * 0.17).max(sketch.side.min(8.0) * 0.45);
            sketch.disc(radius, palette.text);
            sketch.disc(radius * 0.52, palette.floor);
        }
        Sprite::Letter { mark, dim } if side < ROOM_FOR_LETTER - 2 => sketch.dot(mark, palette.ink(mark, dim)),
        Sprite::Letter { mark, dim } => sketch.letter(mark, pos2(0.5, 0.5), if side < 24 { 0.8 } else { 0.66 }, dim),
        Sprite::Move { play, spent } => sketch.move_tile(play, spent),
    }
    Bitmap { size: [side; 2], offset: [0; 2], rgba: sketch.pixmap.take_demultiplied() }
}

/// Returns the app's icon as RGBA pixels, `side` pixels wide and high, for a title bar or a task bar.
pub fn window_icon(side: u32) -> Option<Vec<u8>> {
    let mut pixmap = Pixmap::new(side, side)?;
    draw_svg(BESSIE, &mut pixmap);
    Some(pixmap.take_demultiplied())
}

impl Sketch<'_> {
    /// Fills a rounded rectangle. Lengths are in pixels.
    fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(rect.size().min_elem() / 2.0);
        let inner = rect.shrink(radius);
        let mut path = PathBuilder::new();
        let corners = [
            (inner.right_top(), -Vec2::Y),
            (inner.right_bottom(), Vec2::X),
            (inner.left_bottom(), Vec2::Y),
            (inner.left_top(), -Vec2::X),
        ];
        path.move_to(inner.left(), rect.top());
        for (centre, out) in corners {
            // One cubic curve approximates each quarter circle.
            let (out, along) = (out * radius, vec2(-out.y, out.x) * radius);
            let [start, first, second, end] =
                [out, out + along * 0.552, along + out * 0.552, along].map(|offset| centre + offset);
            path.line_to(start.x, start.y);
            path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour.0[0], colour.0[1], colour.0[2], colour.0[3]);
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn disc(&mut self, radius: f32, colour: Colour) {
        self.rounded(Rect::from_center_size(pos2(0.5, 0.5) * self.side, Vec2::splat(radius * 2.0)), radius, colour);
    }

    /// Draws a letter as a tiny shape. M is square and O is round, so that colour is not all that tells them apart.
    fn dot(&mut self, mark: Mark, colour: Colour) {
        let inset = (self.side * 0.19).round();
        let rect =
            Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side)).shrink(if self.side < 4.0 { 0.0 } else { inset });
        self.rounded(rect, if mark == Mark::O { self.side } else { 0.0 }, colour);
    }

    fn straw(&mut self, pattern: u8) {
        const PATTERNS: [[(f32, f32); 3]; 3] = [
            [(0.14, 0.62), (0.36, 0.86), (0.2, 0.7)],
            [(0.34, 0.84), (0.14, 0.58), (0.3, 0.8)],
            [(0.18, 0.72), (0.26, 0.6), (0.42, 0.86)],
        ];
        let thickness = (self.side * 0.05).round().max(1.0);
        for (row, (from, to)) in PATTERNS[usize::from(pattern) % PATTERNS.len()].into_iter().enumerate() {
            let top = (self.side * (0.27 + 0.23 * row as f32) - thickness / 2.0).round();
            self.rounded(
                Rect::from_x_y_ranges(from * self.side..=to * self.side, top..=top + thickness),
                thickness,
                self.palette.straw,
            );
        }
    }

    /// Draws a letter. A `dim` one is thin as well as grey, so that colour is not all that tells it from the others.
    fn letter(&mut self, mark: Mark, centre: Pos2, size: f32, dim: bool) {
        let style = Style::new(if dim { Font::Regular } else { Font::Bold }, size, self.palette.ink(mark, dim));
        self.text(&mark.letter().to_string(), centre, style);
    }

    /// Draws `text` with its visible pixels centred on `centre`. The position and the font size are fractions of the
    /// sprite's side.
    fn text(&mut self, text: &str, centre: Pos2, style: Style) {
        let shaped = self.typesetter.shape(text, PixelStyle::new(style, self.side));
        let mut ink = Rect::NOTHING;
        let mut glyphs = Vec::new();
        for &(glyph, at) in &shaped.glyphs {
            let bitmap = self.typesetter.rasterise(glyph, |cover| cover);
            let corner = pos2((at[0] + bitmap.offset[0]) as f32, (at[1] + bitmap.offset[1]) as f32);
            ink = ink.union(Rect::from_min_size(corner, vec2(bitmap.size[0] as f32, bitmap.size[1] as f32)));
            glyphs.push((corner, bitmap));
        }
        let shift = (centre * self.side - ink.center()).round();
        let [red, green, blue, _] = style.colour.0;
        for (corner, Bitmap { size, rgba, .. }) in glyphs {
            let tinted =
                rgba.chunks(4).map(|texel| tiny_skia::ColorU8::from_rgba(red, green, blue, texel[3]).premultiply());
            let bytes: Vec<u8> =
                tinted.flat_map(|texel| [texel.red(), texel.green(), texel.blue(), texel.alpha()]).collect();
            if let Some(glyph) = PixmapRef::from_bytes(&bytes, size[0], size[1]) {
                let at = corner + shift;
                self.pixmap.draw_pixmap(
                    at.x as i32,
                    at.y as i32,
                    glyph,
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
    }

    /// Draws a tiny board with the square `lit` highlighted. `centre` and `size` are fractions of the sprite's side.
    fn square_map(&mut self, lit: Square, centre: Pos2, size: f32, colour: Colour) {
        let pitch = (self.side * size / 3.0).round().max(3.0);
        let gap = (pitch * 0.14).round().max(1.0);
        let corner = (centre * self.side - Vec2::splat(pitch * 3.0 - gap) / 2.0).round();
        for square in Square::all() {
            let rect = Rect::from_min_size(
                corner + vec2(square.column() as f32, square.row() as f32) * pitch,
                Vec2::splat(pitch - gap),
            );
            let radius = if pitch > 5.0 { pitch * 0.16 } else { 0.0 };
            self.rounded(rect, radius, if square == lit { colour } else { self.palette.chosen });
        }
    }

    /// Draws a move tile, which writes a letter in one square of the 3×3 board, in as much detail as fits. A large one
    /// shows its square and its label, and a tiny one only a dot. `spent` greys it out.
    fn move_tile(&mut self, play: Move, spent: bool) {
        let (side, palette) = (self.side, self.palette);
        let colour = palette.ink(play.mark, spent);
        let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side));
        // The cell's own colour shows round the edge, to tell whether it has been visited.
        let rim = (side * 0.08).round();
        match side as u32 {
            ROOM_FOR_LABEL.. => {
                let share = |snug, roomy| remap_clamp(side, ROOM_FOR_LABEL as f32..=ROOM_FOR_MARGIN, snug..=roomy);
                let (card, border) = (whole.shrink((side * share(0.08, 0.11)).round()), (side * 0.024).round());
                self.rounded(card, side * 0.1, if spent { palette.chosen } else { colour });
                self.rounded(card.shrink(border), side * 0.1 - border, palette.badge);
                self.square_map(play.square, pos2(0.5, share(0.35, 0.37)), 0.36, colour);
                // In this font an O is round, and is not taken for a zero.
                self.text(
                    &play.to_string(),
                    pos2(0.5, share(0.71, 0.7)),
                    Style::new(Font::Bold, share(0.31, 0.26), colour),
                );
            }
            ROOM_FOR_SQUARE.. => {
                self.rounded(whole.shrink(rim), side * 0.12, palette.badge);
                self.letter(play.mark, pos2(0.38, 0.37), 0.54, spent);
                self.square_map(play.square, pos2(0.71, 0.72), 0.32, colour);
            }
            ROOM_FOR_LETTER.. => {
                let rim = if side >= ROOM_FOR_RIM { rim } else { 0.0 };
                self.rounded(whole.shrink(rim), side * 0.14, palette.badge);
                self.letter(play.mark, pos2(0.5, 0.5), 0.94 - rim / side, spent);
            }
            _ => {
                // On a bright heat map a bare dot would be lost.
                self.rounded(whole, 0.0, palette.badge);
                self.dot(play.mark, if spent { palette.mark(play.mark).mix(palette.badge, 0.5) } else { colour });
            }
        }
    }
}
