//! Runs the program's real window on a virtual X display. Tests send it input with xdotool, and read its pixels from
//! Xvfb's frame buffer.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use emath::Pos2;
use tempfile::TempDir;

use super::{eventually, image::Image, program};

/// The width and height of the virtual display and of the window on it, in pixels.
pub const SIZE: [u32; 2] = [1024, 768];
/// The command-line arguments that give a window or an export the virtual display's size.
pub const SIZE_ARGS: [&str; 2] = ["--size", "1024x768"];

/// A virtual X display, and the program if it is running there. Dropping it stops both.
pub struct Screen {
    xvfb: Child,
    display: String,
    app: Option<Child>,
    /// The temporary folder that the program runs in, and keeps its settings and unsaved edits in.
    pub folder: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1024x768x24",
            "-nocursor",
            "-noreset",
            "-nolisten",
            "tcp",
            "-fbdir",
        ])
        .arg(folder.path());
        let mut xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { xvfb, display: format!(":{number}"), app: None, folder }
    }

    /// Returns a command that runs the program on this display, cut off from the real user's file dialogs and edits.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = program(args);
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("XDG_STATE_HOME", self.folder.path())
            .env("PATH", "");
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", self.folder.path().display()));
        command
    }

    /// Starts the program with `args` in place of any that is running, waits for its first frame, and focuses it.
    pub fn start(&mut self, args: &[&str]) -> &mut Self {
        self.kill();
        let log = File::create(self.folder.path().join("output")).unwrap();
        self.app = Some(
            self.command(&[args, &SIZE_ARGS].concat()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap(),
        );
        self.xdotool("mousemove 2 2");
        self.until("a first picture", |image| image.pixels.iter().any(|&pixel| pixel != image.pixels[0]));
        self.xdotool("search --onlyvisible --name Maze.Tac.Toe windowfocus --sync %1")
    }

    /// Kills the program with no chance to clean up, as a crash would, and waits for its window to go.
    pub fn kill(&mut self) {
        if let Some(mut app) = self.app.take() {
            app.kill().unwrap();
            app.wait().unwrap();
            self.until("an empty screen", |image| image.pixels.iter().all(|&pixel| pixel == image.pixels[0]));
        }
    }

    /// Waits for the program to exit, and returns its status. Returns `None` if it hangs or a signal ends it.
    pub fn exit_status(&mut self) -> Option<i32> {
        let app = self.app.as_mut().unwrap();
        eventually(|| app.try_wait().unwrap().is_some());
        app.try_wait().unwrap()?.code()
    }

    /// Returns all that the program has printed so far, on standard output and standard error.
    pub fn output(&self) -> String {
        fs::read_to_string(self.folder.path().join("output")).unwrap()
    }

    /// Runs an X tool on this display with the space-separated arguments `words`, and panics if it fails.
    fn run(&mut self, program: &str, words: &str) -> &mut Self {
        let mut command = Command::new(program);
        command.args(words.split(' ')).env("DISPLAY", &self.display);
        // `xdotool search` fails if any window closes while it is looking, so it gets several tries.
        let tries = if words.starts_with("search") { 5 } else { 1 };
        let succeeds = (0..tries).any(|_| command.status().expect("it is installed").success());
        assert!(succeeds, "{program} {words}: {}", self.output());
        self
    }

    pub fn xdotool(&mut self, words: &str) -> &mut Self {
        self.run("xdotool", words)
    }

    pub fn xrandr(&mut self, words: &str) -> &mut Self {
        self.run("xrandr", words)
    }

    /// Runs xprop on this display with the comma-separated arguments `words`, and returns what it prints.
    pub fn xprop(&self, words: &str) -> String {
        let output = Command::new("xprop").args(words.split(',')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("it is installed").stdout).unwrap()
    }

    /// Presses each key of a space-separated list, as xdotool names them.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.xdotool(&format!("key {keys}"))
    }

    /// Drags with the left button, and then moves the pointer to a corner, so that nothing is left hovered.
    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.xdotool(&format!(
            "mousemove {:.0} {:.0} mousedown 1 mousemove {:.0} {:.0} mouseup 1 mousemove 2 2",
            from.x, from.y, to.x, to.y
        ))
    }

    pub fn click(&mut self, at: Pos2) -> &mut Self {
        self.drag(at, at)
    }

    /// Returns a screenshot of the whole display.
    pub fn image(&self) -> Image {
        // The frame buffer is an XWD file: a header, a colour map, then pixels of blue, green, red and a spare byte.
        let bytes = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes.as_chunks().0[index]) as usize;
        let pixels =
            bytes[field(0) + field(19) * 12..].as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Image { size: SIZE, pixels: pixels.take(field(4) * field(5)).collect() }
    }

    /// Waits until a screenshot satisfies `holds`. If none does, it panics with `what` as the thing that was expected.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Image) -> bool) -> &mut Self {
        assert!(eventually(|| holds(&self.image())), "the window never showed {what}\n{}", self.output());
        self
    }

    /// Waits until the display matches the picture in the file `png`, and panics if it never does.
    #[track_caller]
    pub fn until_it_shows(&mut self, png: &Path) -> &mut Self {
        let expected = Image::from_png(png);
        self.until(&png.display().to_string(), |image| image.matches(&expected))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if let Some(app) = &mut self.app {
            let _ = app.kill();
            let _ = app.wait();
        }
        // `Child::kill` sends SIGKILL, but Xvfb needs SIGTERM to remove its socket.
        let _ = Command::new("sh").args(["-c", "kill $0", &self.xvfb.id().to_string()]).status();
        let _ = self.xvfb.wait();
    }
}
