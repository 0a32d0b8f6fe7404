//! The text that goes with a film: its title, its subtitles and its chapters. All of it may be a user's own.

use std::ops::Range;

/// A film's title, captions and chapters. Each caption and chapter has its times, in seconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tracks {
    pub title: Option<String>,
    pub captions: Vec<(Range<f32>, String)>,
    pub chapters: Vec<(Range<f32>, String)>,
}

fn milliseconds(seconds: f32) -> u64 {
    (f64::from(seconds) * 1e3).round() as u64
}

/// Formats a time as WebVTT does, such as `00:01:07.250`.
fn timestamp(seconds: f32) -> String {
    let millis = milliseconds(seconds);
    format!("{:02}:{:02}:{:02}.{:03}", millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60, millis % 1000)
}

/// Returns `text` as one line of ffmpeg's metadata format, in which a backslash escapes each special character.
fn as_metadata(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '=' | ';' | '#' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    // Some versions of ffmpeg join the next line to one that ends in a backslash, even an escaped one.
    text.chars().map(escaped).collect::<String>() + if text.ends_with('\\') { " " } else { "" }
}

/// The start of an ASS file, with the style that ffmpeg gives to plain subtitles. With no style they would be invisible.
const ASS_HEADER: &str = "[Script Info]
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, BackColour, Alignment
Style: Default,Arial,16,&Hffffff,&H0,2

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
";

/// Returns the lines of a caption that have something on them. An empty line would end a subtitle.
fn lines(caption: &str) -> Vec<&str> {
    caption.split(char::is_control).map(str::trim).filter(|line| !line.is_empty()).collect()
}

impl Tracks {
    /// Returns the captions as a WebVTT file.
    pub fn subtitles(&self) -> String {
        let cue = |(seconds, text): &(Range<f32>, String)| {
            // These three characters would be read as markup.
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let lines = lines(&text);
            let (start, end) = (timestamp(seconds.start), timestamp(seconds.end));
            (!lines.is_empty()).then(|| format!("\n{start} --> {end}\n{}\n", lines.join("\n")))
        };
        format!("WEBVTT\n{}", self.captions.iter().filter_map(cue).collect::<String>())
    }

    /// Returns the captions as an ASS file, from which ffmpeg makes an MP4's subtitles. From WebVTT, ffmpeg would leave
    /// a backslash before each brace.
    pub fn subtitles_for_ffmpeg(&self) -> String {
        let event = |(seconds, text): &(Range<f32>, String)| {
            // A backslash begins markup and cannot be escaped, so an unseen word joiner goes on each side of it.
            let text = lines(&text.replace('\\', "\u{2060}\\\u{2060}")).join("\\N");
            // ASS counts in hundredths of a second.
            let [start, end] = [seconds.start, seconds.end].map(|time| {
                let mut stamp = timestamp(time);
                stamp.pop();
                stamp
            });
            (!text.is_empty()).then(|| format!("Dialogue: 0,{start},{end},Default,,0,0,0,,{text}\n"))
        };
        ASS_HEADER.to_owned() + &self.captions.iter().filter_map(event).collect::<String>()
    }

    /// Returns the title and the chapters in ffmpeg's metadata format.
    pub fn metadata(&self) -> String {
        let mut text = ";FFMETADATA1\n".to_owned();
        text.extend(self.title.iter().map(|title| format!("title={}\n", as_metadata(title))));
        for (seconds, title) in &self.chapters {
            let [start, end] = [seconds.start, seconds.end].map(milliseconds);
            text += &format!("[CHAPTER]\nTIMEBASE=1/1000\nSTART={start}\nEND={end}\ntitle={}\n", as_metadata(title));
        }
        text
    }
}
