//! Tests that the colours of both themes have enough contrast, and keep their meanings when they are made grey.

use maze_tac_toe::{
    stage::Theme,
    ui::{Palette, canvas::Colour},
};

/// Returns the WCAG contrast ratio of two colours, from 1 to 21.
fn contrast(a: Colour, b: Colour) -> f32 {
    let luminance = |colour: Colour| {
        colour.linear().iter().zip([0.2126, 0.7152, 0.0722]).map(|(channel, weight)| channel * weight).sum::<f32>()
            + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_in_both_themes() {
    for theme in [Theme::Dark, Theme::Light] {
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
fn floor_visited_floor_hay_and_a_win_are_apart_in_greyscale_in_both_themes() {
    for p in [Theme::Dark, Theme::Light].map(Palette::of) {
        let colours = [p.floor, p.visited, p.hay, p.win];
        for (index, &a) in colours.iter().enumerate() {
            assert!(colours[..index].iter().all(|&b| contrast(a, b) >= 1.5), "{a:?}");
        }
    }
}

#[test]
fn a_boards_squares_stand_out_from_their_panel_in_both_themes() {
    for p in [Theme::Dark, Theme::Light].map(Palette::of) {
        assert!(contrast(p.square, p.panel) >= 1.4, "{:?}", p.square);
    }
}

#[test]
fn the_light_maze_reads_in_greyscale() {
    let p = Palette::of(Theme::Light);
    for (a, b, least) in [
        (p.floor, p.visited, 1.5),
        (p.flooded, p.hay, 1.5),
        (p.lit, p.hay, 1.5),
        (p.hot, p.hay, 2.0),
        (p.cool, p.hot, 2.5),
        (p.waiting, p.visited, 3.0),
    ] {
        assert!(contrast(a, b) >= least, "{a:?} beside {b:?} is {}", contrast(a, b));
    }
}
