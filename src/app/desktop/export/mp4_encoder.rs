//! MP4s, by piping frames to the user's ffmpeg.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Child, Command, Stdio},
};

use super::film::{Encoder, FilmFormat};
use crate::app::painter::shot::Shot;

/// Dropping it stops ffmpeg.
pub(super) struct Mp4Encoder {
    ffmpeg: Child,
    /// A file, since a pipe that nobody reads would fill and stall ffmpeg.
    complaints: File,
}

impl Mp4Encoder {
    pub(super) fn new(path: &Path, [width, height]: [u32; 2]) -> Result<Self, String> {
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
                // What slide programs play: H.264 in 4:2:0, which needs even sides.
                .args([
                    "-vf",
                    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709",
                    "-colorspace",
                    "bt709",
                    "-pix_fmt",
                    "yuv420p",
                ])
                .args(["-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart", "-f", "mp4"])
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
        (0..frames).try_for_each(|_| input.write_all(&shot.rgba)).or_else(|error| self.wait().and(Err(error)))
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
