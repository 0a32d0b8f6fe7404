//! Tests the exported PDFs, by reading them with poppler's command-line tools.

use std::{fs, path::Path, process::Command, sync::Arc};

use maze_tac_toe::{
    app::CurrentStage,
    level,
    puzzle::{Route, Rules, State},
    solver,
    stage::{ExportKind, ExportRequest, Host, JobRequest, LevelSet, Paper, PdfKind, Theme},
};

use crate::support::{
    SAMPLE, SAMPLE_WINS, driver::Driver, file_names, headless::Headless, image::Image, maze, project, read_beats,
    run_in, staged,
};

/// Runs `maze-tac-toe` in `folder` with the arguments in `line`, and asserts that it succeeds with no warning.
fn run_cleanly(folder: &Path, line: &str) {
    let done = run_in(folder, &line.split(' ').collect::<Vec<_>>());
    assert_eq!((done.status, &*done.err), (0, ""), "{line}");
}

/// Runs the poppler command `line` in `folder`, asserts that it succeeds with no warning, and returns its output.
fn poppler(folder: &Path, line: &str) -> String {
    let words: Vec<_> = line.split(' ').collect();
    let output = Command::new(words[0]).args(&words[1..]).current_dir(folder).output().expect("poppler is installed");
    assert_eq!((output.status.success(), &*String::from_utf8_lossy(&output.stderr)), (true, ""), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

/// Returns the text of each page of the PDF `name` in `folder`, with single spaces between the words.
fn page_texts(folder: &Path, name: &str) -> Vec<String> {
    let text = poppler(folder, &format!("pdftotext -raw {name} -"));
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
#[ignore = "needs poppler and a Vulkan driver: run tests/run"]
fn the_deck_has_a_page_a_beat_that_looks_like_the_window_and_can_be_selected() {
    let (folder, talk) = (tempfile::tempdir().unwrap(), project("tests/fixtures/talk-v2.ron"));
    let folder = folder.path();
    for to in ["deck.pdf", "deck"] {
        assert_eq!(run_in(folder, &["present", talk.to_str().unwrap(), "--size", "960x540", "--export", to]).err, "");
    }
    let text = page_texts(folder, "deck.pdf");
    assert_eq!((text.len(), &*text[0]), (10, "Moo 8 ways One Two"));
    assert!(text[2].contains("set<int> wins;") && text[8].contains("13, not 8"), "{text:?}");
    poppler(folder, "pdftoppm -png -r 72 deck.pdf page");
    for beat in 1..=10 {
        let [page, picture] =
            ["page", "deck/beat"].map(|name| Image::from_png(&folder.join(format!("{name}-{beat:02}.png"))));
        assert!(page.difference(&picture) < 0.03, "beat {beat}: {}", page.difference(&picture));
    }
    assert!(run_in(folder, &["present", "--export", "deck.pdf"]).err.contains("--force"));
    assert_eq!(run_in(folder, &["present", "--export", "deck", "--notes"]).status, 2);
}

#[test]
#[ignore = "needs poppler and a Vulkan driver: run tests/run"]
fn notes_stand_under_their_picture_as_text_and_none_is_lost() {
    let (folder, long) = (tempfile::tempdir().unwrap(), (1..=900).map(|word| format!("w{word} ")).collect::<String>());
    let odd = r"(a) \\ <</JS>> Tj é Ж";
    let talk = format!(r#"(title: "{odd}", beats: [(caption: "One", notes: "{odd}"), (notes: "{long}")])"#);
    fs::write(folder.path().join("talk.ron"), talk).unwrap();
    run_cleanly(folder.path(), "present talk.ron --export notes.pdf --notes --size 640x360");
    let text = page_texts(folder.path(), "notes.pdf");
    assert!(
        text[0].ends_with(r"Beat 1 of 2 (a) \ <</JS>> Tj é Ж") && text[2].starts_with("Beat 2 of 2, continued"),
        "{text:?}"
    );
    assert_eq!(text.join(" ").split(' ').filter(|word| word.starts_with('w') && long.contains(word)).count(), 900);
}

#[test]
#[ignore = "needs poppler: run tests/run"]
fn a_worksheet_is_grey_and_keeps_its_answers_for_another_page() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run_cleanly(folder, "export sample -o sheet.pdf");
    let [questions, answers] = &page_texts(folder, "sheet.pdf")[..] else { panic!("it has two pages") };
    assert!(
        questions.contains("reads MOO or OOM") && questions.contains("M13") && !questions.contains('8'),
        "{questions}"
    );
    assert!(answers.contains("8 winning boards."), "{answers}");
    // A long route takes two lines.
    let (maze, routes) = (maze(SAMPLE), answers.split(['M', 'O']).filter_map(|words| words.parse::<Route>().ok()));
    let ends = routes.filter_map(|route| route.states(&maze, Rules::Correct, State::start(&maze))?.pop());
    assert_eq!(ends.filter(|end| end.board.wins()).map(|end| end.board.to_string()).collect::<Vec<_>>(), SAMPLE_WINS);
    poppler(folder, "pdftoppm -png -r 40 sheet.pdf page");
    let pixels = Image::from_png(&folder.join("page-1.png")).pixels;
    assert!(pixels.iter().all(|[red, green, blue]| red == green && green == blue) && pixels.contains(&[0; 3]));

    run_cleanly(folder, "export sample -o bare.pdf --hide-answer");
    let description = level::built_in("sample").unwrap().description + " ";
    assert!(questions.starts_with("Name: ___") && questions.contains(&description), "{questions}");
    assert_eq!(page_texts(folder, "bare.pdf"), [questions.replace(&description, "")]);
    run_cleanly(folder, "export no-win -o none.pdf");
    assert!(page_texts(folder, "none.pdf")[1].contains("0 winning boards."));
}

#[test]
#[ignore = "needs poppler: run tests/run"]
fn the_largest_worksheet_has_every_move_and_every_answer() {
    let folder = tempfile::tempdir().unwrap();
    run_cleanly(folder.path(), "export prairie -o sheet.pdf");
    let text = page_texts(folder.path(), "sheet.pdf");
    let prairie = level::built_in("prairie").unwrap().maze;
    let (parts, rest): (Vec<_>, Vec<_>) = text[1..].iter().partition(|page| page.starts_with("Rows"));
    let count = |pages: &[&String]| pages.iter().map(|page| page.matches(['M', 'O']).count()).sum::<usize>();
    let letters: usize =
        solver::count(&prairie).wins().iter().map(|board| board.to_string().matches(['M', 'O']).count()).sum();
    assert_eq!((count(&parts), count(&rest)), (prairie.moves().count(), letters));
}

#[test]
#[ignore = "needs poppler and a Vulkan driver: run tests/run"]
fn the_window_exports_and_asks_before_it_replaces() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), Headless::new(staged("sample", [])));
    let path = folder.path().join("out.pdf");
    let worksheet = PdfKind::Worksheets(LevelSet::of_one(app.stage().document().level(), "Barn".to_owned()));
    let talk = Some(Arc::new(read_beats(r#"(caption: "One", notes: "First")"#).unwrap()));
    let deck = PdfKind::Deck { talk, has_notes: true, theme: Theme::Light, host: Host::default() };
    let export = |app: &mut Headless, kind| {
        let pdf = ExportRequest { kind: ExportKind::Pdf(kind, Paper::A4), path: path.clone(), may_replace: None };
        app.app.world_mut().resource_mut::<CurrentStage>().send(JobRequest::Export(Box::new(pdf)));
    };
    export(&mut app, worksheet);
    app.comes_to_say("notice", "Saved");
    export(&mut app, deck);
    app.comes_to_say("overlay", "out.pdf already exists");
    assert!(page_texts(folder.path(), "out.pdf")[0].contains("Barn"));
    app.click("Replace it").until(|app| app.stage().jobs().to_run().next().is_none());
    assert!(page_texts(folder.path(), "out.pdf")[0].ends_with("First"));
    assert_eq!(file_names(folder.path()), ["out.pdf"]);
}

#[test]
#[ignore = "needs poppler: run tests/run"]
fn a_sets_worksheets_come_before_all_its_answers_on_the_paper_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("set.ron"), r#"(levels: ["sample", "blocked"])"#).unwrap();
    run_cleanly(folder, "export set.ron -o sheets.pdf --paper letter");
    let starts = [
        "1. The sample",
        "2. A win in the way",
        "Answers: 1. The sample 8 winning",
        "Answers: 2. A win in the way 1 winning",
    ];
    let pages = page_texts(folder, "sheets.pdf");
    assert!(pages.len() == 4 && pages.iter().zip(starts).all(|(page, start)| page.contains(start)), "{pages:?}");
    assert!(poppler(folder, "pdfinfo sheets.pdf").contains("612 x 792"));
    run_cleanly(folder, "export set.ron -o a4.pdf");
    assert!(poppler(folder, "pdfinfo a4.pdf").contains("(A4)"));
}

#[test]
fn a_character_that_no_font_has_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("barn.ron"), "(name: \"Barn \u{10FFFD}\", maze: [\"BBBM11\"])").unwrap();
    let done = run_in(folder.path(), &["export", "barn.ron", "-o", "sheet.pdf"]);
    assert!(done.status == 0 && done.err.contains("no font here has \u{10FFFD} (U+10FFFD)"), "{}", done.err);
}
