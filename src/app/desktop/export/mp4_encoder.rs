//! Writes MP4s by piping frames to the user's ffmpeg.

use std::{
    borrow::Cow,
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::NamedTempFile;

use super::film::{Encoder, FilmFormat};
use crate::{app::painter::shot::Screenshot, stage::Tracks};

/// The ffmpeg flags for each video encoder, best first. Not every ffmpeg has libx264, but all have the last.
const ENCODERS: [&str; 5] = [
    "-c:v libx264 -preset veryfast -crf 18",
    "-c:v libopenh264 -b:v 12M",
    "-c:v h264_videotoolbox -b:v 12M",
    "-c:v h264_mf -b:v 12M",
    "-c:v mpeg4 -q:v 2",
];

/// The filters that convert the colours. From version 7, ffmpeg takes its tags from the frames, which `setparams` marks.
const COLOUR_FILTERS: &str = "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,\
                              setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

/// Returns the flags for the first of [`ENCODERS`] that the installed ffmpeg has.
fn best_encoder_flags() -> io::Result<&'static str> {
    let listing = Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output()?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    let is_listed =
        |flags: &&str| listing.lines().any(|line| line.split_whitespace().nth(1) == flags.split(' ').nth(1));
    Ok(ENCODERS.into_iter().find(is_listed).unwrap_or(ENCODERS[0]))
}

/// Returns a frame's pixels, with the last row or column repeated if there is an odd number of them. The 4:2:0 pixel
/// format needs an even width and height.
fn padded_to_even(Screenshot { size: [width, height], rgba }: &Screenshot) -> Cow<'_, [u8]> {
    if width % 2 == 0 && height % 2 == 0 {
        return rgba.into();
    }
    let mut rows: Vec<_> = rgba.chunks(*width as usize * 4).collect();
    if height % 2 == 1 {
        rows.extend_from_within(rows.len() - 1..);
    }
    let repeated_bytes = if width % 2 == 1 { 4 } else { 0 };
    rows.iter().flat_map(|row| [row, &row[row.len() - repeated_bytes..]]).collect::<Vec<_>>().concat().into()
}

/// Returns `path` with the prefix that stops ffmpeg from reading it as an option or a protocol.
fn as_file(path: &Path) -> OsString {
    ["file:".as_ref(), path.as_os_str()].into_iter().collect()
}

/// Writes the subtitles, and then the title and the chapters, to two temporary files.
fn write_tracks(tracks: &Tracks) -> io::Result<[NamedTempFile; 2]> {
    let write = |text: String| NamedTempFile::new().and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file));
    Ok([write(tracks.subtitles_for_ffmpeg())?, write(tracks.metadata())?])
}

/// Returns the flags that add the files from [`write_tracks`] to the film, as ffmpeg's second and third inputs.
fn track_flags([subtitles, chapters]: &[NamedTempFile; 2]) -> Vec<OsString> {
    let words = |flags: &'static str| flags.split(' ').map(OsString::from);
    (words("-f ass -i").chain([as_file(subtitles.path())]))
        .chain(words("-f ffmetadata -i").chain([as_file(chapters.path())]))
        .chain(words("-map 0:v -map 1:s -map_metadata 2 -map_chapters 2 -c:s mov_text -metadata:s:s:0 language=eng"))
        .collect()
}

/// A running ffmpeg that turns frames into an MP4. Dropping the encoder stops ffmpeg.
pub(super) struct Mp4Encoder {
    ffmpeg: Child,
    /// The temporary file that takes ffmpeg's error output. A pipe that nobody reads would fill, and stall ffmpeg.
    stderr: File,
    /// The files from which ffmpeg reads the subtitles and chapters. They must last for as long as it runs.
    _tracks: Option<[NamedTempFile; 2]>,
}

impl Mp4Encoder {
    /// Starts ffmpeg. The captions of `tracks` become a subtitle track, and its chapters the film's.
    pub(super) fn new(path: &Path, size: [u32; 2], tracks: Option<&Tracks>) -> Result<Self, String> {
        let [width, height] = size.map(|side| side.next_multiple_of(2));
        let start = || -> io::Result<Self> {
            let (stderr, tracks) = (tempfile::tempfile()?, tracks.map(write_tracks).transpose()?);
            let ffmpeg = Command::new("ffmpeg")
                .args(["-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba"])
                .args([
                    "-video_size",
                    &format!("{width}x{height}"),
                    "-framerate",
                    &FilmFormat::Mp4.frames_per_second().to_string(),
                    "-i",
                    "pipe:0",
                ])
                .args(tracks.iter().flat_map(track_flags))
                // Slide programs play H.264 in 4:2:0. Without colour tags they guess at the colours, and shift them.
                .args(["-vf", COLOUR_FILTERS])
                .args([
                    "-colorspace",
                    "bt709",
                    "-color_primaries",
                    "bt709",
                    "-color_trc",
                    "iec61966-2-1",
                    "-color_range",
                    "tv",
                ])
                .args(best_encoder_flags()?.split(' '))
                .args(["-movflags", "+faststart+write_colr", "-f", "mp4"])
                .arg(as_file(path))
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(stderr.try_clone()?)
                .spawn()?;
            Ok(Self { ffmpeg, stderr, _tracks: tracks })
        };
        start().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "error: an MP4 needs ffmpeg, which was not found\n\
                Install it (on Debian or Ubuntu: sudo apt install ffmpeg), or export a GIF."
                .to_owned(),
            _ => format!("error: cannot start ffmpeg: {error}"),
        })
    }

    /// Closes ffmpeg's input, and waits for it to exit. If it has failed, the error holds the start of what it printed.
    fn wait(&mut self) -> io::Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let mut message = Vec::new();
        self.stderr.rewind()?;
        (&self.stderr).take(2_000).read_to_end(&mut message)?;
        Err(io::Error::other(format!("ffmpeg failed ({status}): {}", String::from_utf8_lossy(&message).trim())))
    }
}

impl Encoder for Mp4Encoder {
    fn add(&mut self, shot: &Screenshot, frames: usize) -> io::Result<()> {
        let input = self.ffmpeg.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let pixels = padded_to_even(shot);
        (0..frames).try_for_each(|_| input.write_all(&pixels)).or_else(|error| self.wait().and(Err(error)))
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.wait()
    }
}

impl Drop for Mp4Encoder {
    fn drop(&mut self) {
        // Errors are ignored, because ffmpeg has usually exited already.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}
