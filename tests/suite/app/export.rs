//! Tests exporting pictures and films, which needs no display.

use std::{fs, path::Path, process::Command};

use maze_tac_toe::level;

use crate::support::{
    FINISH, eventually, file_names, finish, guided,
    image::{HAY, Image, WIN, WIN_FILL},
    program, project, run, run_in, staged,
};

/// Runs the `export` command in `folder` with the arguments in `line`, and asserts that it succeeds with no warning.
fn export(folder: &Path, line: &str) {
    let done = run_in(folder, &[&["export"], &*line.split(' ').collect::<Vec<_>>()].concat());
    assert_eq!((done.status, &*done.err), (0, ""), "{line}");
}

/// Decodes the GIF at `path`, and returns each frame as a viewer would show it, with its duration in hundredths of a
/// second.
fn gif_frames(path: &Path) -> Vec<(Image, u16)> {
    let mut decoder = gif::DecodeOptions::new().read_info(fs::File::open(path).unwrap()).unwrap();
    let (width, height, palette) = (
        usize::from(decoder.width()),
        usize::from(decoder.height()),
        decoder.global_palette().unwrap().as_chunks().0.to_vec(),
    );
    let (mut shown, mut frames) =
        (Image { size: [width as u32, height as u32], pixels: vec![[0; 3]; width * height] }, Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, &colour) in
            frame.buffer.iter().enumerate().filter(|&(_, &colour)| Some(colour) != frame.transparent)
        {
            shown.pixels[usize::from(frame.top) * width + index] = palette[usize::from(colour)];
        }
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

#[test]
fn what_cannot_be_exported_is_refused_before_any_work() {
    for (line, status, cause) in [
        ("-o a.jpg", 2, ".png, .gif or .mp4"),
        ("-o a.png --size 4097x10", 2, "4096"),
        ("-o a.gif --seconds 601", 2, "600"),
        ("-o a.gif --pace guided --seconds 5", 2, "needs `--pace steady`"),
        ("-o a.vtt --pace steady", 2, "need `--pace guided`"),
        ("-o a.vtt --size 640x360", 2, "talks take none"),
        ("-o a.png --at 354", 1, "from 1 to 353"),
    ] {
        let refused = run(&[&["export", "sample"], &*line.split(' ').collect::<Vec<_>>()].concat());
        assert!(refused.status == status && refused.err.contains(cause), "{line}: {}", refused.err);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "precious").unwrap();
    assert!(run_in(folder.path(), &["export", "sample", "-o", "a.png"]).err.contains("--force"));
    let level = project("tests/cases/ordinary/wrong-expected.ron");
    let hidden = run_in(folder.path(), &["export", level.to_str().unwrap(), "-o", "a.png", "--hide-answer"]);
    assert!(hidden.err.contains("`expected` is not the count"), "{}", hidden.err);
    assert_eq!((hidden.status, fs::read_to_string(folder.path().join("a.png")).unwrap()), (1, "precious".to_owned()));
    assert_eq!(file_names(folder.path()), ["a.png"]);
}

#[test]
#[ignore = "needs a Vulkan driver: run tests/run"]
fn a_gif_starts_with_a_picture_ends_on_the_count_and_is_the_same_every_time() {
    let folder = tempfile::tempdir().unwrap();
    for output in ["a.gif --seconds 3", "b.gif --seconds 3", "end.png", "late.png --at 300"] {
        export(folder.path(), &format!("sample --size 640x360 -o {output}"));
    }
    assert!(fs::read(folder.path().join("a.gif")).unwrap() == fs::read(folder.path().join("b.gif")).unwrap());
    let frames = gif_frames(&folder.path().join("a.gif"));
    let ((first, _), (last, hold)) = (&frames[0], &frames[frames.len() - 1]);
    assert!(first.count(HAY) > 10_000 && first.count(WIN_FILL) == 0);
    // The footer is left out of the comparison, since it shows the film's speed, which a still picture does not have.
    let above_footer = |image: &Image| Image { size: [640, 320], pixels: image.pixels[..640 * 320].to_vec() };
    assert_eq!(above_footer(last).difference(&above_footer(&Image::from_png(&folder.path().join("end.png")))), 0.0);
    assert!(last.difference(&Image::from_png(&folder.path().join("late.png"))) > 0.01);
    assert_eq!((frames.iter().map(|(_, delay)| delay).sum::<u16>(), *hold), (300, 75));
}

#[test]
#[ignore = "needs a Vulkan driver and ffmpeg: run tests/run"]
fn an_mp4_ends_on_the_count_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "sample --size 640x360 --seconds 2 --output=-y$(id):%d.mp4");
    export(folder.path(), "sample --size 640x360 -o end.png");
    export(folder.path(), "sample --size 101x77 --seconds 1 -o odd.mp4");
    assert_eq!(file_names(folder.path()), ["-y$(id):%d.mp4", "end.png", "odd.mp4"]);
    let mut ffmpeg = Command::new("ffmpeg");
    let raw = ffmpeg
        .args(["-i", "file:-y$(id):%d.mp4", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
        .current_dir(folder.path())
        .output()
        .unwrap()
        .stdout;
    let frames: Vec<_> = raw
        .chunks(640 * 360 * 3)
        .map(|frame| Image { size: [640, 360], pixels: frame.as_chunks().0.to_vec() })
        .collect();
    let end = Image::from_png(&folder.path().join("end.png"));
    assert_eq!(frames.len(), 60);
    assert!(frames[59].difference(&end) < 0.003 && frames[0].difference(&end) > 0.02);
}

#[test]
fn subtitles_are_written_with_no_gpu() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program(&["export", "sample", "--algorithm", "bfs", "-o", "story.vtt"]);
    assert_eq!(finish(command.current_dir(folder.path()).env("WGPU_BACKEND", "dx12"), b"").status, 0);
    let expected = guided("#algorithm=bfs").moment().unwrap().story.tracks().subtitles();
    assert_eq!(fs::read_to_string(folder.path().join("story.vtt")).unwrap(), expected);
}

#[test]
#[ignore = "needs a Vulkan driver and ffmpeg: run tests/run"]
fn a_storys_mp4_has_its_captions_as_subtitles_and_its_chapters() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "sample --view route --pace guided --size 160x90 -o story.mp4");
    let read = |flags: &str| {
        let output =
            Command::new("ffmpeg").args(["-i", "story.mp4"]).args(flags.split(' ')).current_dir(&folder).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (story, subtitles) = (guided("#view=route").moment().unwrap().story.clone(), read("-map 0:s:0 -f srt -"));
    let captions: Vec<_> = subtitles.trim().split("\n\n").map(|cue| cue.lines().last().unwrap()).collect();
    assert_eq!(captions, story.beats.iter().map(|beat| &*beat.caption).collect::<Vec<_>>());
    let metadata = read("-f ffmetadata -");
    let titles = metadata.lines().filter_map(|line| line.strip_prefix("title="));
    assert!(titles.eq(story.chapters().map(|(chapter, _)| chapter.title())), "{metadata}");
    let frames = read("-map 0:v -f framecrc -").lines().filter(|line| !line.starts_with('#')).count();
    assert!((story.seconds()..story.seconds() + 2.0).contains(&(frames as f32 / 30.0)), "{frames}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a Vulkan driver and ffmpeg: run tests/run"]
fn a_failed_or_interrupted_export_leaves_no_file_and_no_ffmpeg() {
    let (folder, tools) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let film = || {
        let mut command = program(&["export", "sample", "-o", "a.mp4", "--size", "320x180", "--seconds", "600"]);
        command.current_dir(folder.path());
        command
    };
    let missing = finish(film().env("PATH", tools.path()), b"");
    assert!(missing.status == 1 && missing.err.contains("needs ffmpeg"), "{}", missing.err);

    std::os::unix::fs::symlink("/bin/false", tools.path().join("ffmpeg")).unwrap();
    let failed = finish(film().env("PATH", tools.path()), b"");
    assert!(failed.status == 1 && failed.err.contains("ffmpeg failed"), "{}", failed.err);
    assert_eq!(file_names(folder.path()), [""; 0]);

    let mut child = film().spawn().unwrap();
    let children = || fs::read_to_string(format!("/proc/{0}/task/{0}/children", child.id())).unwrap();
    assert!(eventually(|| !children().is_empty()));
    let ffmpeg = children();
    assert!(Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(!Path::new("/proc").join(ffmpeg.trim()).exists());
    assert_eq!(file_names(folder.path()), [""; 0]);
}

#[test]
#[ignore = "needs a Vulkan driver: run tests/run"]
fn the_layers_of_every_level_are_exported() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project("tests/cases/large/25-open.txt"), folder.path().join("25-open")).unwrap();
    for name in level::built_in_names().chain(["25-open"]) {
        export(folder.path(), &format!("{name} --view layers --panel maze --size 1280x720 -o {name}.png"));
        let image = Image::from_png(&folder.path().join(format!("{name}.png")));
        // Above the count and the legend, only a winning layer is green.
        let layers = emath::Rect::from_x_y_ranges(0.0..=1280.0, 0.0..=640.0);
        assert_eq!(image.points(WIN, layers).is_empty(), name == "no-win", "{name}");
        assert!(image.pixels.iter().filter(|&&pixel| pixel != image.pixels[0]).count() > 30_000, "{name}");
    }
}

#[test]
#[ignore = "needs a Vulkan driver: run tests/run"]
fn one_panel_is_exported_alone_and_the_gallery_holds_every_board() {
    let folder = tempfile::tempdir().unwrap();
    let image = |line: &str| {
        export(folder.path(), &format!("{line} -o a.png --force"));
        Image::from_png(&folder.path().join("a.png"))
    };
    let first_win = staged("sample", []).watch().lanes()[0].trace().wins()[0].position.get();
    let (maze, board) = (image("sample --panel maze"), image(&format!("sample --panel board --at {first_win}")));
    assert!(
        maze.count(HAY) > 100_000
            && maze.count(WIN_FILL) == 0
            && board.count(HAY) == 0
            && board.count(WIN_FILL) > 100_000
    );

    let mut painted = crate::support::painted::Painted::default();
    (painted.frame.size, painted.frame.solo) = ([3840, 2160], Some(maze_tac_toe::stage::PanelName::Gallery));
    painted.paint(&staged("stampede", [FINISH]));
    assert_eq!(painted.canvas.picture.cells.len(), 6_996 * 9);
    assert_eq!(image("stampede --panel gallery").size, [3840, 2160]);
    assert_eq!(image("stampede --panel gallery --hide-answer --at 4000000").size, [3840, 2160]);
}

/// Returns what ffprobe reports about the streams of the film `name` in `folder`.
fn stream_info(folder: &Path, name: &str) -> String {
    let mut ffprobe = Command::new("ffprobe");
    ffprobe.args(["-v", "error", "-of", "compact", "-show_streams", name]).current_dir(folder);
    String::from_utf8(ffprobe.output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs ffmpeg and a Vulkan driver: run tests/run"]
fn colours_are_tagged_and_an_odd_film_has_no_black_line() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "sample --size 321x181 --theme light --seconds 1 -o odd.mp4");
    let tags = stream_info(folder.path(), "odd.mp4");
    for tag in
        ["codec_name=h264", "width=322", "color_space=bt709", "color_transfer=iec61966-2-1", "color_primaries=bt709"]
    {
        assert!(tags.contains(tag), "{tags}");
    }
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg
        .args(["-i", "odd.mp4", "-frames", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
        .current_dir(folder.path());
    let frame = ffmpeg.output().unwrap().stdout;
    let corner = frame.last_chunk::<3>().unwrap();
    assert!(corner.iter().zip([0xF0, 0xEC, 0xDF]).all(|(shown, wanted)| shown.abs_diff(wanted) <= 4), "{corner:?}");

    export(folder.path(), "sample --size 64x64 -o a.png");
    let png = png::Decoder::new(std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap()));
    assert!(png.read_info().unwrap().info().srgb.is_some());
}

#[cfg(unix)]
#[test]
#[ignore = "needs ffmpeg and a Vulkan driver: run tests/run"]
fn a_film_does_without_libx264_and_keeps_the_permissions_of_what_it_replaces() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, path) = (tempfile::tempdir().unwrap(), std::env::var("PATH").unwrap());
    let lacking = "#!/bin/sh\nPATH=$USUAL_PATH\ncase $* in *264*) exit 1;; *-encoders) ffmpeg \"$@\" | grep -v 264;; *) exec ffmpeg \"$@\";; esac\n";
    for (name, content, mode) in [("ffmpeg", lacking, 0o755), ("a.mp4", "", 0o600), ("a.png", "", 0o640)] {
        fs::write(folder.path().join(name), content).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let mut film = program(&["export", "sample", "--size", "160x90", "--seconds", "1", "-o", "a.mp4", "--force"]);
    assert_eq!(finish(film.current_dir(folder.path()).env("PATH", folder.path()).env("USUAL_PATH", path), b"").err, "");
    assert!(stream_info(folder.path(), "a.mp4").contains("codec_name=mpeg4"));
    export(folder.path(), "sample --size 64x64 -o a.png --force");
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["a.mp4", "a.png"].map(mode), [0o600, 0o640]);
}

#[test]
#[ignore = "needs a Vulkan driver: run tests/run"]
fn under_a_cap_on_memory_a_small_level_is_exported_and_a_large_one_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let capped = |megabytes: usize, line: &str| {
        let setup = format!("ulimit -v {megabytes}000; export LP_NUM_THREADS=2");
        crate::support::run_after(&setup, folder.path(), &format!("export {line}"))
    };
    assert_eq!(capped(900, "sample -o small.png").status, 0);
    for (megabytes, line) in [
        (900, "prairie --compare dfs,bfs"),
        (650, "sample --size 3840x2160"),
        (500, "sample"),
        (400, "sample"),
        (300, "sample"),
    ] {
        let refused = capped(megabytes, &format!("{line} -o large.png"));
        assert!(refused.status == 1 && refused.err.contains("not enough memory"), "{line}: {}", refused.err);
    }
    assert_eq!(crate::support::file_names(folder.path()), ["small.png"]);
}

#[test]
#[ignore = "needs a Vulkan driver and ffmpeg: run tests/run"]
fn a_talks_film_has_its_own_text_as_subtitles_and_chapters() {
    let folder = tempfile::tempdir().unwrap();
    let beats = r#"(chapter: "A=b; #1", caption: "<b>x</b> & {{y}} --> z {{\\b1}}\\n"), (chapter: "Two", action: Play(to: End, seconds: 3))"#;
    fs::write(folder.path().join("talk.ron"), format!("(title: \"T;\", beats: [{beats}])")).unwrap();
    let mut command = program(&["present", "talk.ron", "--export", "talk.mp4", "--size", "160x90"]);
    assert_eq!(finish(command.current_dir(&folder), b"").status, 0);
    let mut probe = Command::new("ffprobe");
    probe.args(["-v", "error", "-show_chapters", "-show_format", "talk.mp4"]).current_dir(&folder);
    let facts = String::from_utf8(probe.output().unwrap().stdout).unwrap();
    for fact in ["TAG:title=A=b; #1\n", "start_time=3.5", "TAG:title=Two\n", "TAG:title=T;\n", "duration=8.0"] {
        assert!(facts.contains(fact), "{facts}");
    }
    // An MP4 holds each subtitle as plain text.
    let (film, caption) = (fs::read(folder.path().join("talk.mp4")).unwrap(), "<b>x</b> & {y} --> z {\\b1}\\n");
    assert!(String::from_utf8_lossy(&film).replace('\u{2060}', "").contains(caption));
}

#[test]
#[ignore = "needs a Vulkan driver and ffmpeg: run tests/run"]
fn an_interrupted_export_of_a_talk_leaves_nothing() {
    for name in ["deck", "talk.mp4"] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = program(&["present", "--export", name])
            .current_dir(&folder)
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let is_begun = |path: std::path::PathBuf| {
            path.is_file() || path.read_dir().is_ok_and(|mut inside| inside.next().is_some())
        };
        assert!(crate::support::eventually(|| folder
            .path()
            .read_dir()
            .unwrap()
            .any(|entry| is_begun(entry.unwrap().path()))));
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
        assert!(!child.wait().unwrap().success());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{name}");
    }
}

#[test]
fn a_story_is_drafted_as_a_talk_and_a_talk_put_in_a_page_with_no_gpu() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        finish(program(&line.split(' ').collect::<Vec<_>>()).current_dir(&folder).env("WGPU_BACKEND", "dx12"), b"")
    };
    assert_eq!(run("export sample -o talk.ron").status, 0);
    let checked = run("check talk.ron");
    assert!(checked.status == 0 && checked.err.is_empty(), "{}", checked.err);
    fs::write(folder.path().join("page.html"), "<html><body></body></html>").unwrap();
    assert!(run("present talk.ron --export talk.html --page page.html").err.contains("web/build"));
    fs::write(folder.path().join("page.html"), "<html data-single-file=\"talks\"><body></body></html>").unwrap();
    assert_eq!(run("present talk.ron --export talk.html --page page.html").status, 0);
    assert!(fs::read_to_string(folder.path().join("talk.html")).unwrap().contains("id=\"talk\""));
}
