//! Slides, which a beat can show in place of its maze.

use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
    ops::Range,
    sync::Arc,
};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};

/// The largest number of pixels that a slide's picture may have, which is more than a phone's camera gives.
const MOST_PIXELS: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Slide {
    Title {
        title: String,
        subtitle: String,
    },
    Text {
        title: String,
        lines: Vec<String>,
    },
    /// An excerpt of a source file. `lines` is a range of the file's bytes that holds whole lines of UTF-8, and `from`
    /// is the number of the first line, counted from 1.
    Code {
        file: SlideFile,
        lines: Range<usize>,
        from: usize,
    },
    Picture(SlideFile),
    /// A link to the level that this step of the talk uses.
    Link,
}

/// A source file or a picture that a slide shows. All the slides that name the same file share its bytes.
#[derive(Clone)]
pub struct SlideFile {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// A hash of the bytes, which is compared in their place.
    pub id: u64,
}

impl Slide {
    /// Returns a few words that describe the slide in the list of a talk's steps.
    pub fn summary(&self) -> &str {
        match self {
            Self::Title { title, .. } | Self::Text { title, .. } => title,
            Self::Code { file, .. } | Self::Picture(file) => &file.name,
            Self::Link => "A link to the level",
        }
    }
}

impl SlideFile {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self { name, bytes: bytes.into(), id: hasher.finish() }
    }

    pub fn text(&self, range: Range<usize>) -> &str {
        str::from_utf8(&self.bytes[range]).unwrap_or_default()
    }

    /// Reads the picture's header, and returns a decoder for the rest. An error says why the picture cannot be used.
    pub fn decoder(&self) -> Result<impl ImageDecoder, String> {
        let reader = ImageReader::new(Cursor::new(&*self.bytes)).with_guessed_format();
        let decoder = reader.map_err(ImageError::from).and_then(ImageReader::into_decoder).map_err(error_message)?;
        match decoder.dimensions() {
            (width, height) if (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) => Ok(decoder),
            (width, height) => {
                Err(format!("it is {width}×{height}, and the limit is {} million pixels", MOST_PIXELS / 1_000_000))
            }
        }
    }

    /// Decodes the picture, and turns it the right way up according to its metadata.
    pub fn picture(&self) -> Result<RgbaImage, String> {
        let mut decoder = self.decoder()?;
        let orientation = decoder.orientation().map_err(error_message)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(error_message)?;
        picture.apply_orientation(orientation);
        Ok(picture.into_rgba8())
    }
}

fn error_message(error: ImageError) -> String {
    match error {
        ImageError::Unsupported(_) => "it is not a PNG or a JPEG that can be read".to_owned(),
        _ => "it is damaged, or cut short".to_owned(),
    }
}

impl PartialEq for SlideFile {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.name) == (other.id, &other.name)
    }
}

impl fmt::Debug for SlideFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
