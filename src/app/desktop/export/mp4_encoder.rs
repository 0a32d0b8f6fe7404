//! MP4s, by piping frames to the user's ffmpeg.

use std::{
    borrow::Cow,
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::film::{Encoder, FilmFormat};
use crate::app::painter::shot::Shot;

/// The best first, each with its flags. Not every ffmpeg has libx264, but all have the last.
const ENCODERS: [&str; 5] = [
    "-c:v libx264 -preset veryfast -crf 18",
    "-c:v libopenh264 -b:v 12M",
    "-c:v h264_videotoolbox -b:v 12M",
    "-c:v h264_mf -b:v 12M",
    "-c:v mpeg4 -q:v 2",
];

fn encoder() -> io::Result<&'static str> {
    let listing = Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output()?.stdout;
    let listing = String::from_utf8_lossy(&listing);
    let is_listed =
        |flags: &&str| listing.lines().any(|line| line.split_whitespace().nth(1) == flags.split(' ').nth(1));
    Ok(ENCODERS.into_iter().find(is_listed).unwrap_or(ENCODERS[0]))
}

/// 4:2:0 needs even sides, so an odd one has its last row or column twice.
fn evened(Shot { size: [width, height], rgba }: &Shot) -> Cow<'_, [u8]> {
    if width % 2 == 0 && height % 2 == 0 {
        return rgba.into();
    }
    let rows = || rgba.chunks(*width as usize * 4);
    let rows = rows().chain(rows().next_back().filter(|_| height % 2 == 1));
    rows.flat_map(|row| [row, &row[row.len() - *width as usize % 2 * 4..]]).collect::<Vec<_>>().concat().into()
}

/// Dropping it stops ffmpeg.
pub(super) struct Mp4Encoder {
    ffmpeg: Child,
    /// A file, since a pipe that nobody reads would fill and stall ffmpeg.
    complaints: File,
}

impl Mp4Encoder {
    pub(super) fn new(path: &Path, size: [u32; 2]) -> Result<Self, String> {
        let [width, height] = size.map(|side| side.next_multiple_of(2));
        let start = || -> io::Result<Self> {
            // With this prefix no name is taken for an option or a protocol.
            let mut output = OsString::from("file:");
            output.push(path);
            let complaints = tempfile::tempfile()?;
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
                // What slide programs play: H.264 in 4:2:0. With no tags they guess at the colours, and shift them.
                .args(["-vf", "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p"])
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
                .args(encoder()?.split(' '))
                .args(["-movflags", "+faststart+write_colr", "-f", "mp4"])
                .arg(output)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(complaints.try_clone()?)
                .spawn()?;
            Ok(Self { ffmpeg, complaints })
        };
        start().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "error: an MP4 needs ffmpeg, which was not found\nInstall it (on Debian or Ubuntu: sudo apt install ffmpeg), or export a GIF.".to_owned(),
            _ => format!("error: cannot start ffmpeg: {error}"),
        })
    }

    /// Closes ffmpeg's input, and waits for its verdict.
    fn wait(&mut self) -> io::Result<()> {
        let status = self.ffmpeg.wait()?;
        if status.success() {
            return Ok(());
        }
        let mut said = Vec::new();
        self.complaints.rewind()?;
        (&self.complaints).take(2_000).read_to_end(&mut said)?;
        Err(io::Error::other(format!("ffmpeg failed ({status}): {}", String::from_utf8_lossy(&said).trim())))
    }
}

impl Encoder for Mp4Encoder {
    fn add(&mut self, shot: &Shot, frames: usize) -> io::Result<()> {
        let input = self.ffmpeg.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let pixels = evened(shot);
        (0..frames).try_for_each(|_| input.write_all(&pixels)).or_else(|error| self.wait().and(Err(error)))
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.wait()
    }
}

impl Drop for Mp4Encoder {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}
