//! Describes the moves between layers in words, and draws them as curves from card to card.

use emath::{Pos2, Rect, Vec2, vec2};

use crate::{
    puzzle::{Board, Mark},
    stage::{LayerMove, words},
    ui::{
        Ui,
        canvas::{Colour, Sprite},
        style::text,
    },
};

/// Returns text that says how many of the transitions `ways` lead to and from `board`, such as "2 ways in, 3 ways out".
pub fn counts(board: Board, ways: &[LayerMove]) -> String {
    let ways_in = ways.iter().filter(|layer_move| layer_move.to == board).count();
    format!("{} in, {} out", words::counted(ways_in, "way"), words::counted(ways.len() - ways_in, "way"))
}

/// Returns text that names the move tiles which lead to and from `board`, such as "In by O32 · out by M31 and O22".
pub fn names(board: Board, ways: &[LayerMove]) -> String {
    let by = |into: bool| {
        words::listed(
            ways.iter().filter(|layer_move| (layer_move.to == board) == into).map(|layer_move| layer_move.play),
        )
    };
    match (by(true), by(false)) {
        (ways_in, out) if ways_in.is_empty() && out.is_empty() => "No way in or out yet".to_owned(),
        (ways_in, out) if ways_in.is_empty() => format!("Out by {out}"),
        (ways_in, out) if out.is_empty() => format!("In by {ways_in}  ·  no way out"),
        (ways_in, out) => format!("In by {ways_in}  ·  out by {out}"),
    }
}

/// Draws a curve from the right of the card `from` to the left of the card `to`, and returns its midpoint. If `to` is
/// not further right, the curve loops out and ends on its right side.
pub fn curve(ui: &mut Ui, from: Rect, to: Rect, width: f32, colour: Colour) -> Pos2 {
    let is_forward = to.left() > from.right();
    let (start, end) = (from.right_center(), if is_forward { to.left_center() } else { to.right_center() });
    let pull = vec2(if is_forward { (end.x - start.x) * 0.5 } else { from.width() * 0.35 }, 0.0);
    let (first, second) = (start + pull, if is_forward { end - pull } else { end + pull });
    let at = |t: f32| -> Pos2 {
        let (a, b, c) = (start.lerp(first, t), first.lerp(second, t), second.lerp(end, t));
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    };
    let pieces = ((end.y - start.y).abs().sqrt() * 1.3).clamp(if is_forward { 1.0 } else { 8.0 }, 28.0).ceil();
    for piece in 0..pieces as usize {
        ui.line(at(piece as f32 / pieces), at((piece + 1) as f32 / pieces), width, colour);
    }
    at(0.5)
}

/// Draws a small M or O badge at `at`. It labels a transition between boards with the letter placed, so that the
/// picture does not rely on colour alone.
pub fn letter(ui: &mut Ui, at: Pos2, mark: Mark) {
    let (side, badge) = (text::LARGE, ui.palette.panel);
    ui.disc(at, side * 0.45, badge);
    ui.sprite(Rect::from_center_size(at, Vec2::splat(side)), Sprite::Letter { mark, dim: false });
}
