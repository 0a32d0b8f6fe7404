//! The real window on a display of its own, driven by xdotool and read from Xvfb's frame buffer.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use emath::Pos2;
use tempfile::TempDir;

use super::{eventually, image::Image, program};

pub const SIZE: [u32; 2] = [1024, 768];
pub const SIZE_ARGS: [&str; 2] = ["--size", "1024x768"];

pub struct Screen {
    xvfb: Child,
    display: String,
    app: Option<Child>,
    /// The app's working and state folder.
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

    /// The program on this display, with no way to the user's own dialogs or edits.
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

    /// With no chance to tidy up.
    pub fn kill(&mut self) {
        if let Some(mut app) = self.app.take() {
            app.kill().unwrap();
            app.wait().unwrap();
            self.until("an empty screen", |image| image.pixels.iter().all(|&pixel| pixel == image.pixels[0]));
        }
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        let app = self.app.as_mut().unwrap();
        eventually(|| app.try_wait().unwrap().is_some());
        app.try_wait().unwrap()?.code()
    }

    pub fn output(&self) -> String {
        fs::read_to_string(self.folder.path().join("output")).unwrap()
    }

    fn run(&mut self, program: &str, words: &str) -> &mut Self {
        let mut command = Command::new(program);
        command.args(words.split(' ')).env("DISPLAY", &self.display);
        // A search fails if any window goes while it is looking, so it looks again.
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

    pub fn xprop(&self, words: &str) -> String {
        let output = Command::new("xprop").args(words.split(',')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("it is installed").stdout).unwrap()
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.xdotool(&format!("key {keys}"))
    }

    /// Afterwards the pointer is out of the way, so that nothing is hovered.
    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.xdotool(&format!(
            "mousemove {:.0} {:.0} mousedown 1 mousemove {:.0} {:.0} mouseup 1 mousemove 2 2",
            from.x, from.y, to.x, to.y
        ))
    }

    pub fn click(&mut self, at: Pos2) -> &mut Self {
        self.drag(at, at)
    }

    pub fn image(&self) -> Image {
        // An XWD file: a header, a colour map, then rows of blue, green, red and a spare byte.
        let bytes = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes.as_chunks().0[index]) as usize;
        let pixels =
            bytes[field(0) + field(19) * 12..].as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]);
        Image { size: SIZE, pixels: pixels.take(field(4) * field(5)).collect() }
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Image) -> bool) -> &mut Self {
        assert!(eventually(|| holds(&self.image())), "the window never showed {what}\n{}", self.output());
        self
    }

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
        // Asked rather than killed, Xvfb removes its socket.
        let _ = Command::new("sh").args(["-c", "kill $0", &self.xvfb.id().to_string()]).status();
        let _ = self.xvfb.wait();
    }
}
