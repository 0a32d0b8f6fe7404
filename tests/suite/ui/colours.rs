//! Tests that the colours of both themes have enough contrast, and keep their meanings when they are made grey.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, Vec2};
use maze_tac_toe::{
    level::Level,
    puzzle::Tile,
    stage::{Arrangement, DisplayAction, HostAction, Origin, Stage, StoryAction, Theme},
    ui::{
        Palette,
        canvas::{Brush, Canvas, Colour, GridCell, Picture, Quad, Sprite},
    },
};

use crate::support::{driver::Driver, guided, maze, project, session::Session};

const THEMES: [Theme; 2] = [Theme::Dark, Theme::Light];
/// The least contrast between two colours whose meanings differ.
const APART: f32 = 1.5;

/// The fill of a grid's cell, as the shader gets it: the square roots of its linear red, green and blue, in 1023rds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Fill([u32; 3]);

impl From<GridCell> for Fill {
    fn from(cell: GridCell) -> Self {
        let [bits, _sprite]: [u32; 2] = bytemuck::cast(cell);
        Self([0, 10, 20].map(|shift| bits >> shift & 1023))
    }
}

impl From<Colour> for Fill {
    fn from(colour: Colour) -> Self {
        GridCell::filled(colour).into()
    }
}

/// Returns the WCAG contrast ratio of two colours, from 1 to 21.
fn contrast(a: impl Into<Fill>, b: impl Into<Fill>) -> f32 {
    let [a, b] = [a.into(), b.into()].map(|Fill(roots)| {
        let linear = roots.map(|root| (root as f32 / 1023.0).powi(2));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    });
    a.max(b) / a.min(b)
}

fn assert_all_apart(colours: &[Colour]) {
    for (index, &a) in colours.iter().enumerate() {
        for &b in &colours[..index] {
            assert!(contrast(a, b) >= APART, "{a:?} beside {b:?} is {}", contrast(a, b));
        }
    }
}

/// Opens the link `fragment` in `theme`, at the end of the last beat of its story whose caption has `words`, if any are given.
fn opened(fragment: &str, theme: Theme, words: Option<&str>) -> Session {
    let mut app = Session::new(guided(fragment));
    app.act(HostAction::ReduceMotion(false)).act(DisplayAction::SetTheme(theme));
    if let Some(words) = words {
        let beats = &app.stage.moment().unwrap().story.beats;
        let end = beats.iter().rfind(|beat| beat.caption.contains(words)).unwrap().seconds.end;
        app.act(StoryAction::Seek(end - 0.01));
    }
    app
}

fn quads_of(picture: &Picture, brush: Brush) -> impl Iterator<Item = Quad> {
    let batches = picture.batches.iter().filter(move |batch| batch.brush == brush);
    batches.flat_map(|batch| batch.quads.clone()).map(|index| picture.quads[index as usize])
}

/// Returns the cells of the largest picture of the whole maze, row by row.
fn largest_maze(app: &Session) -> &[GridCell] {
    let (picture, maze) = (&app.canvas().picture, app.stage.maze());
    let mazes = quads_of(picture, Brush::Grid).filter(|quad| quad.extra[1] as usize == maze.columns());
    let first = mazes.max_by(|a, b| a.bounds[2].total_cmp(&b.bounds[2])).unwrap().extra[0] as usize;
    &picture.cells[first..first + maze.rows() * maze.columns()]
}

/// Returns the fills of the open cells in the largest picture of the whole maze.
fn open_cells(app: &Session) -> BTreeSet<Fill> {
    let maze = app.stage.maze();
    let (hay, open): (Vec<_>, Vec<_>) =
        (maze.cells().zip(largest_maze(app))).partition(|&(cell, _)| maze.tile(cell) == Tile::Wall);
    assert!(hay.iter().all(|&(_, &fill)| Fill::from(fill) == app.canvas().palette.hay.into()), "this is the maze");
    open.into_iter().map(|(_, &fill)| fill.into()).collect()
}

/// Returns the fills of the disc's dots.
fn dots(app: &Session) -> BTreeSet<Fill> {
    let (picture, results) = (&app.canvas().picture, app.stage.lanes().next().unwrap().results());
    let Arrangement::Disc(Some(disc)) = results.layers() else { panic!("the level has no disc") };
    let first = quads_of(picture, Brush::Disc).next().unwrap().extra[2] as usize;
    picture.cells[first..first + disc.dots.len()].iter().map(|&fill| fill.into()).collect()
}

/// Returns the pixels of the sprite of the move M22, in a cell that is `side` pixels wide.
fn move_sprite(theme: Theme, side: f32, spent: bool) -> Vec<Colour> {
    let play = maze("BBBM22").moves().next().unwrap().1;
    let (mut canvas, rect) = (Canvas::default(), Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)));
    canvas.paint([100, 100], 1.0, theme, |canvas| canvas.sprite(rect, Sprite::Move { play, spent }));
    canvas.take_uploads().pop().unwrap().rgba.chunks(4).map(|pixel| Colour(pixel.try_into().unwrap())).collect()
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_in_both_themes() {
    for theme in THEMES {
        let p = Palette::of(theme);
        let pairs = [
            (vec![p.text], vec![p.background, p.panel, p.raised, p.chosen, p.floor, p.highlight]),
            (vec![p.quiet], vec![p.background, p.panel, p.raised, p.chosen]),
            (vec![p.m, p.o], vec![p.background, p.panel, p.raised, p.square, p.badge, p.win_fill, p.wrong_fill]),
            (vec![p.dim], vec![p.panel, p.badge, p.raised]),
            (vec![p.win, p.waiting], vec![p.panel, p.raised]),
            (vec![p.wrong], vec![p.background, p.panel, p.raised, p.wrong_fill]),
        ];
        for (ink, background) in pairs.iter().flat_map(|(inks, backgrounds)| {
            inks.iter().flat_map(move |&ink| backgrounds.iter().map(move |&background| (ink, background)))
        }) {
            assert!(
                contrast(ink, background) >= 4.5,
                "{theme:?}: {ink:?} on {background:?} is {}",
                contrast(ink, background)
            );
        }
    }
}

#[test]
fn a_boards_squares_stand_out_from_their_panel_in_both_themes() {
    for p in THEMES.map(Palette::of) {
        assert!(contrast(p.square, p.panel) >= 1.4, "{:?}", p.square);
    }
}

#[test]
fn floor_visited_floor_hay_and_a_win_are_apart_in_greyscale_in_both_themes() {
    for p in THEMES.map(Palette::of) {
        for visited in [p.visited, p.hot, p.flooded, p.lit] {
            assert_all_apart(&[p.floor, visited, p.hay, p.win]);
            // From the back row, hay blurs with its straw, which covers up to an eighth of it.
            assert_all_apart(&[p.floor, visited, p.hay.mix(p.straw, 0.125), p.win]);
        }
        assert!(contrast(p.visited, p.hot) >= 2.0, "a heat map has a range");
        assert!(contrast(p.waiting, p.visited) >= 3.0);
    }
}

#[test]
fn every_shade_of_a_wave_or_a_heat_map_is_apart_from_floor_hay_and_a_win_in_greyscale() {
    let scenes = [
        ("#level=stampede&algorithm=bfs", Some("cows carry"), 40),
        ("#level=sample&algorithm=bfs", Some("can end on"), 8),
        ("#level=stampede&algorithm=bfs&at=100000", None, 40),
    ];
    for ((fragment, words, least_shades), theme) in scenes.into_iter().flat_map(|s| THEMES.map(|theme| (s, theme))) {
        let (mut app, p) = (opened(fragment, theme, words), Palette::of(theme));
        if words.is_none() {
            app.keys("h").says("maze", "Boards per cell");
        }
        let mut shades = open_cells(&app);
        shades.remove(&p.floor.into());
        assert!(shades.len() >= least_shades, "{fragment} has {} shades", shades.len());
        for other in [p.floor, p.hay, p.win] {
            let least = shades.iter().map(|&shade| contrast(shade, other)).fold(f32::MAX, f32::min);
            assert!(least >= APART, "{fragment}, {theme:?}: a shade beside {other:?} is {least}");
        }
    }
}

#[test]
fn cells_that_are_out_of_reach_are_apart_from_floor_and_hay_in_greyscale() {
    for theme in THEMES {
        let mut app =
            Session::new(Stage::new(Level::new(maze("BBB###......\n...###......")), Origin::Untitled("Cut".into())));
        let (p, fills) = (Palette::of(theme), open_cells(app.act(DisplayAction::SetTheme(theme)).keys("e")));
        let greyed: Vec<_> = fills.into_iter().filter(|&fill| fill != p.floor.into()).collect();
        let [greyed] = greyed[..] else { panic!("{greyed:?}") };
        assert!(contrast(greyed, p.floor) >= APART && contrast(greyed, p.hay) >= APART, "{theme:?}");
    }
}

#[test]
fn the_discs_dots_keep_their_meanings_in_greyscale() {
    for theme in THEMES {
        let p = Palette::of(theme);
        assert_all_apart(&[p.raised, p.searched, p.glow, p.wrong, p.win]);
        let mut shades = dots(&opened("#level=stampede&algorithm=bfs&mistake=no-stop&at=1000000", theme, None));
        assert!([p.win, p.wrong].iter().all(|&colour| shades.remove(&colour.into())) && shades.len() > 40);
        for (shade, other) in shades.into_iter().flat_map(|shade| [(shade, p.win), (shade, p.wrong)]) {
            assert!(contrast(shade, other) >= APART, "{theme:?}: {shade:?} beside {other:?}");
        }
    }
}

#[test]
fn letters_that_are_drawn_only_as_colours_are_apart_in_greyscale() {
    for p in THEMES.map(Palette::of) {
        assert_all_apart(&[p.m, p.o, p.square]);
    }
}

#[test]
fn a_spent_move_has_less_ink_than_one_that_can_be_played() {
    for (theme, side) in THEMES.into_iter().flat_map(|theme| [16.0, 32.0, 80.0].map(|side| (theme, side))) {
        let inked_pixels = |spent| {
            let pixels = move_sprite(theme, side, spent).into_iter();
            pixels.filter(|&pixel| pixel.0[3] == 255 && contrast(pixel, Palette::of(theme).badge) > 3.0).count() as f32
        };
        assert!(inked_pixels(true) * APART < inked_pixels(false), "{theme:?} at {side} pixels");
    }
}

#[test]
fn the_pages_style_sheet_has_the_apps_colours() {
    let sheet = std::fs::read_to_string(project("web/page/style.css")).unwrap();
    for (selector, p) in [(":root {", Theme::Dark), (":root.light {", Theme::Light)].map(|(s, t)| (s, Palette::of(t))) {
        let rule = sheet.split_once(selector).unwrap().1.split_once('}').unwrap().0;
        let found: Vec<_> = rule.lines().filter_map(|line| line.trim().strip_prefix("--")).collect();
        let wanted = [
            ("background", p.background),
            ("field", p.floor),
            ("raised", p.chosen),
            ("edge", p.faint),
            ("text", p.text),
            ("quiet", p.quiet),
            ("accent", p.waiting),
            ("win", p.win),
            ("wrong", p.wrong),
            ("hay", p.hay),
            ("straw", p.straw),
            ("won", p.win_fill),
            ("m", p.m),
            ("o", p.o),
        ];
        assert_eq!(found, wanted.map(|(name, Colour([r, g, b, _]))| format!("{name}: #{r:02x}{g:02x}{b:02x};")));
    }
}

#[test]
fn a_move_does_not_flash_as_its_copy_of_the_maze_shrinks() {
    for theme in THEMES {
        let mut app = opened("#level=stampede&algorithm=dfs", theme, Some("The maze parts"));
        let (start, maze) = (app.stage.moment().unwrap().beat().seconds.start, app.stage.maze());
        let index = maze.cells().position(|cell| matches!(maze.tile(cell), Tile::Move(_))).unwrap();
        let fill_at =
            |frame: u8| largest_maze(app.act(StoryAction::Seek(start + 3.0 + f32::from(frame) / 60.0)))[index];
        let fills: Vec<_> = (0..90).map(fill_at).collect();
        assert!(contrast(fills[0], fills[89]) > 4.0, "the move's sprite has given way to its colour");
        assert!(fills.windows(2).all(|pair| contrast(pair[0], pair[1]) < 4.0), "{theme:?}");
    }
}

#[test]
fn a_visited_cell_shows_round_its_move() {
    for side in 16..80_u8 {
        let bare = move_sprite(Theme::Light, side.into(), false).iter().filter(|pixel| pixel.0[3] == 0).count();
        assert!(bare * 5 >= usize::from(side).pow(2), "{bare} bare pixels at a side of {side}");
    }
}
