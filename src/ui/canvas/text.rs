//! Fonts, and text shaped into glyphs.

use std::{hash::BuildHasher, sync::Arc};

use cosmic_text::{
    Align, Attrs, Buffer, CacheKey, Ellipsize, EllipsizeHeightLimit, Family, FeatureTag, FontFeatures, FontSystem,
    LayoutRun, Metrics, Shaping, SwashCache, SwashContent, Weight, Wrap, fontdb,
};
use emath::{Vec2, vec2};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Colour,
    atlas::Bitmap,
    print::{Run, runs_of},
};

macro_rules! fonts_in {
    ($folder:literal) => {
        [
            include_bytes!(concat!($folder, "Inter-Regular.otf")),
            include_bytes!(concat!($folder, "Inter-SemiBold.otf")),
            include_bytes!(concat!($folder, "Inter-Bold.otf")),
            include_bytes!(concat!($folder, "JetBrainsMono-Medium.ttf")),
            include_bytes!(concat!($folder, "JetBrainsMono-Bold.ttf")),
        ]
    };
}

#[cfg(not(target_family = "wasm"))]
const FONTS: [&[u8]; 5] = fonts_in!("../../../assets/fonts/");
/// The page's fonts have only Latin, since the browser draws whatever they lack. `web/cut-fonts` makes them.
#[cfg(target_family = "wasm")]
const FONTS: [&[u8]; 5] = fonts_in!("../../../assets/fonts/latin/");
/// The height of a line of text, as a multiple of the font size.
pub const LINE_HEIGHT: f32 = 1.28;
/// The width of a character of [`Font::Mono`], as a multiple of the font size.
pub const MONO_WIDTH: f32 = 0.61;
/// The maximum number of bytes of one text that are laid out. This is far more than any box shows, and it is needed
/// because a level's name can be a megabyte long.
pub(super) const LONGEST_TEXT: usize = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Strong,
    Bold,
    Mono,
    MonoBold,
}

/// The font, size, colour and wrapping of a piece of text. Lengths are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    /// The maximum width of a line. Text that does not fit in `lines` lines of this width ends in an ellipsis.
    pub width: f32,
    pub lines: usize,
    pub centred: bool,
    /// Whether all digits are equally wide, so that a counter does not jitter.
    pub tabular: bool,
}

impl Style {
    pub fn new(font: Font, size: f32, colour: Colour) -> Self {
        Self { font, size, colour, width: f32::INFINITY, lines: 1, centred: false, tabular: false }
    }

    pub fn within(self, width: f32) -> Self {
        Self { width: width.max(1.0), ..self }
    }

    pub fn wrapped(self, width: f32, lines: usize) -> Self {
        Self { lines, ..self.within(width) }
    }

    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }

    pub fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }
}

/// A text [`Style`] converted to whole pixels, without its colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PixelStyle {
    pub font: Font,
    pub size: u32,
    pub width: Option<u32>,
    pub lines: usize,
    pub centred: bool,
    tabular: bool,
}

impl PixelStyle {
    pub(super) fn new(style: Style, scale: f32) -> Self {
        let Style { font, lines, centred, tabular, .. } = style;
        let width = style.width.is_finite().then(|| (style.width * scale).ceil() as u32);
        Self { font, size: (style.size * scale).round().max(1.0) as u32, width, lines, centred, tabular }
    }
}

/// A piece of text that has been laid out as glyphs.
pub(super) struct Shaped {
    /// Each glyph and its position, in pixels from the text's top left.
    pub(super) glyphs: Vec<(CacheKey, [i32; 2])>,
    /// A hash of the text and its style, and the platform's bitmap of the text. If present, the bitmap is drawn instead
    /// of `glyphs`.
    pub(super) fallback: Option<(u64, RenderedText)>,
    /// The byte offset at which each line begins.
    pub(super) line_starts: Vec<usize>,
    /// The glyphs grouped by font, for a PDF. The list is empty on any other canvas.
    pub(super) runs: Vec<Run>,
    pub(super) size: Vec2,
    pub(super) is_cut: bool,
}

/// A bitmap of a whole piece of text, drawn in white by the platform, such as a browser.
pub struct RenderedText {
    pub size: [u32; 2],
    pub rgba: Vec<u8>,
    pub is_cut: bool,
}

/// A function that has the platform draw text that the embedded fonts have no glyphs for. It is used where the system's
/// font files cannot be read.
pub type FallbackRenderer = fn(&str, PixelStyle) -> Option<RenderedText>;

/// A collection of fonts, which supply the glyphs that the embedded fonts lack.
pub type Fonts = fontdb::Database;

type Cache = FxHashMap<(String, PixelStyle), Arc<Shaped>>;

/// Lays out and rasterises text, and caches the layouts.
pub(super) struct Typesetter {
    fonts: FontSystem,
    rasteriser: SwashCache,
    /// Whether some text has needed a glyph that the embedded fonts lack.
    lacks_glyphs: bool,
    /// Whether fonts other than the embedded ones have been added.
    has_more_fonts: bool,
    pub(super) fallback_renderer: Option<FallbackRenderer>,
    /// Whether layouts also record their glyphs by font, for a PDF.
    pub(super) keeps_runs: bool,
    /// The texts that have been laid out in this frame.
    current: Cache,
    /// The texts that were laid out in the previous frame. Any that this frame does not use are dropped.
    previous: Cache,
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        for font in FONTS {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let fonts = FontSystem::new_with_locale_and_db("en".to_owned(), database);
        Self {
            fonts,
            rasteriser: SwashCache::new(),
            lacks_glyphs: false,
            has_more_fonts: false,
            fallback_renderer: None,
            keeps_runs: false,
            current: Cache::default(),
            previous: Cache::default(),
        }
    }
}

/// Returns `text` with each line break and control character replaced by a space.
pub(super) fn as_one_paragraph(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}'), " ")
}

impl Typesetter {
    pub(super) fn database(&self) -> &Fonts {
        self.fonts.db()
    }

    pub(super) fn wants_fonts(&self) -> bool {
        self.lacks_glyphs && !self.has_more_fonts
    }

    /// Adds `fonts` as fallbacks for the embedded ones. Calls after the first do nothing.
    pub(super) fn add_fonts(&mut self, fonts: &Fonts) {
        if !std::mem::replace(&mut self.has_more_fonts, true) {
            for face in fonts.faces() {
                self.fonts.db_mut().push_face_info(face.clone());
            }
            (self.current, self.previous) = Default::default();
        }
    }

    pub(super) fn next_frame(&mut self) {
        std::mem::swap(&mut self.current, &mut self.previous);
        self.current.clear();
    }

    pub(super) fn shape(&mut self, text: &str, setting: PixelStyle) -> Arc<Shaped> {
        let key = (text[..text.floor_char_boundary(LONGEST_TEXT)].to_owned(), setting);
        if let Some(shaped) = self.current.get(&key) {
            return shaped.clone();
        }
        let shaped = self.previous.remove(&key).unwrap_or_else(|| Arc::new(self.lay_out(&key.0, setting)));
        self.current.insert(key, shaped.clone());
        shaped
    }

    fn lay_out(&mut self, text: &str, setting: PixelStyle) -> Shaped {
        let (family, weight) = match setting.font {
            Font::Regular => ("Inter", Weight::NORMAL),
            Font::Strong => ("Inter", Weight::SEMIBOLD),
            Font::Bold => ("Inter", Weight::BOLD),
            Font::Mono => ("JetBrains Mono", Weight::MEDIUM),
            Font::MonoBold => ("JetBrains Mono", Weight::BOLD),
        };
        let mut features = FontFeatures::new();
        // JetBrains Mono would join `###` and `...` into ligatures.
        features
            .set(FeatureTag::new(b"tnum"), setting.tabular.into())
            .set(FeatureTag::new(b"calt"), (family == "Inter").into());
        let attributes = Attrs::new().family(Family::Name(family)).weight(weight).font_features(features);

        let line_height = (setting.size as f32 * LINE_HEIGHT).round();
        let mut buffer = Buffer::new_empty(Metrics::new(setting.size as f32, line_height));
        buffer.set_size(setting.width.map(|width| width as f32), None);
        buffer.set_wrap(if setting.lines == 1 { Wrap::None } else { Wrap::WordOrGlyph });
        let align = if setting.centred { Align::Center } else { Align::Left };
        let mut one_paragraph = as_one_paragraph(text);
        buffer.set_text(&one_paragraph, &attributes, Shaping::Advanced, Some(align));
        buffer.shape_until_scroll(&mut self.fonts, false);
        let first_byte = |run: LayoutRun| run.glyphs.iter().map(|glyph| glyph.start).min();
        let is_too_wide = |run: LayoutRun| setting.width.is_some_and(|width| run.line_w > width as f32 + 0.5);
        let is_cut = buffer.layout_runs().count() > setting.lines || buffer.layout_runs().any(is_too_wide);
        if is_cut {
            // With an ellipsis, the last line would keep the space that it broke at, so swap in a zero-width space.
            let last_line = buffer.layout_runs().nth(setting.lines.saturating_sub(1)).and_then(first_byte);
            if let Some(start) =
                last_line.filter(|&start| one_paragraph.get(..start).is_some_and(|above| above.ends_with(' ')))
            {
                one_paragraph.replace_range(start - 1..start, "\u{200B}");
                buffer.set_text(&one_paragraph, &attributes, Shaping::Advanced, Some(align));
            }
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(setting.lines)));
            buffer.shape_until_scroll(&mut self.fonts, false);
        }

        let all = || buffer.layout_runs().flat_map(|run| run.glyphs);
        let line_starts = buffer.layout_runs().filter_map(first_byte).collect();
        if all().any(|glyph| glyph.glyph_id == 0) {
            self.lacks_glyphs = true;
            if let Some(rendered) = self.fallback_renderer.and_then(|render| render(&one_paragraph, setting)) {
                let (size, is_cut) = (vec2(rendered.size[0] as f32, rendered.size[1] as f32), rendered.is_cut);
                return Shaped {
                    glyphs: Vec::new(),
                    runs: Vec::new(),
                    line_starts,
                    fallback: Some((FxBuildHasher.hash_one((text, setting)), rendered)),
                    size,
                    is_cut,
                };
            }
        }
        let left = all().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
        let right = all().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
        let placed = buffer
            .layout_runs()
            .flat_map(|run| run.glyphs.iter().map(move |glyph| glyph.physical((-left, run.line_y.round()), 1.0)));

        Shaped {
            glyphs: placed.map(|glyph| (glyph.cache_key, [glyph.x, glyph.y])).collect(),
            runs: if self.keeps_runs {
                buffer.layout_runs().flat_map(|line| runs_of(line, left)).collect()
            } else {
                Vec::new()
            },
            fallback: None,
            line_starts,
            size: vec2(right - left, buffer.layout_runs().count().max(1) as f32 * line_height),
            is_cut,
        }
    }

    /// Returns a white bitmap of `glyph`. `opacity` maps a pixel's coverage to its alpha, both from 0 to 1.
    pub(super) fn rasterise(&mut self, glyph: CacheKey, opacity: impl Fn(f32) -> f32) -> Bitmap {
        let Some(image) = self.rasteriser.get_image_uncached(&mut self.fonts, glyph) else {
            return Bitmap::default();
        };
        let rgba = match image.content {
            SwashContent::Mask => image
                .data
                .iter()
                .flat_map(|&cover| [255, 255, 255, (opacity(f32::from(cover) / 255.0) * 255.0).round() as u8])
                .collect(),
            SwashContent::Color | SwashContent::SubpixelMask => image.data,
        };
        let placement = image.placement;
        Bitmap { size: [placement.width, placement.height], offset: [placement.left, -placement.top], rgba }
    }
}
