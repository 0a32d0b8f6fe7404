//! Draws boards as cards that are joined by the moves between them. The layers view and the map of the boards so far
//! place the cards differently, and both draw them here.

use emath::{Pos2, Rect, Vec2};

use crate::{
    puzzle::Board,
    ui::{
        Ui,
        canvas::Sprite,
        panels::{
            layer_cards::{self, current},
            layer_moves,
        },
        style::{line, size, space, text},
    },
};

/// The cards of one picture, each at its place on screen.
pub(super) struct Cards {
    /// The board of each card and its rectangle, sorted by board.
    rects: Vec<(Board, Rect)>,
    /// The rectangle through which the cards are seen.
    room: Rect,
    /// The height of a card of full size, in layout units.
    height: f32,
    /// Whether this is the small map, which leaves out the moves that have not been made, and all their labels.
    is_map: bool,
}

impl Cards {
    pub(super) fn new(mut rects: Vec<(Board, Rect)>, room: Rect, is_map: bool) -> Self {
        rects.sort_by_key(|&(board, _)| board);
        let height = rects.iter().map(|(_, rect)| rect.height()).fold(0.0, f32::max);
        Self { rects, room, height, is_map }
    }

    /// Returns the rectangle of the card for `board`, or `None` if it has no card.
    fn card(&self, board: Board) -> Option<Rect> {
        Some(self.rects[self.rects.binary_search_by_key(&board, |&(board, _)| board).ok()?].1)
    }

    /// Returns the board whose card lies under `point` on screen, if there is one.
    pub(super) fn at(&self, point: Pos2) -> Option<Board> {
        let is_hit = |rect: Rect| self.room.contains(point) && rect.expand(line::THIN).contains(point);
        self.rects.iter().find(|&&(_, rect)| is_hit(rect)).map(|&(board, _)| board)
    }

    /// Draws the moves, the cards, and the rings that mark some of the cards.
    pub(super) fn draw(&self, ui: &mut Ui) {
        let hovered = ui.pointer.and_then(|pointer| self.at(pointer));
        let outer = ui.clip_to(self.room.expand(line::THIN));
        moves(ui, self, hovered);
        let in_view: Vec<_> = self.rects.iter().copied().filter(|(_, card)| card.intersects(self.room)).collect();
        layer_cards::draw(ui, &in_view);
        ui.restore_clip(outer);
        let outer = ui.clip_to(self.room.expand2(Vec2::new(space::MEDIUM, space::WIDE)));
        markers(ui, self, hovered);
        ui.restore_clip(outer);
    }
}

/// Draws the transitions between boards as curves between their cards. It emphasises those on the selected route, and
/// those into and out of the selected or hovered board.
fn moves(ui: &mut Ui, placed: &Cards, hovered: Option<Board>) {
    let (stage, results, palette) = (ui.stage, ui.results, ui.palette);
    let route = stage.watch().focus().route().unwrap_or_default();
    let selected = if route.is_empty() { stage.watch().focus().layer() } else { None };
    let picked: Vec<_> = [hovered, selected].into_iter().flatten().collect();
    let ways = placed.rects.iter().flat_map(|&(board, _)| results.ways_out(board));
    let backdrop: Vec<_> = ways.filter(|way| way.is_taken || !placed.is_map).collect();
    let is_muted = !picked.is_empty() || !route.is_empty();
    let width = (placed.height * 0.035).clamp(2.0, 5.0);
    let mut join =
        |from, to, width, colour| Some(layer_moves::curve(ui, placed.card(from)?, placed.card(to)?, width, colour));
    let mut letters = Vec::new();
    for is_taken in [false, true] {
        for layer_move in backdrop.iter().filter(|layer_move| layer_move.is_taken == is_taken) {
            let faded = match (is_taken, is_muted) {
                (false, _) => 0.84,
                (true, true) => 0.72,
                (true, false) if placed.is_map => 0.35,
                (true, false) => 0.1,
            };
            let middle = join(
                layer_move.from,
                layer_move.to,
                width,
                palette.mark(layer_move.play.mark).mix(palette.panel, faded),
            );
            if is_taken
                && !is_muted
                && !placed.is_map
                && let Some(at) = middle
            {
                letters.push((at, layer_move.play.mark));
            }
        }
    }
    for layer_move in picked.into_iter().flat_map(|board| results.ways(board)) {
        let middle = join(
            layer_move.from,
            layer_move.to,
            width * 1.6,
            palette.mark(layer_move.play.mark).mix(palette.panel, if layer_move.is_taken { 0.0 } else { 0.35 }),
        );
        letters.extend(middle.map(|at| (at, layer_move.play.mark)));
    }
    for pair in route.windows(2).filter(|pair| pair[0].board != pair[1].board) {
        join(pair[0].board, pair[1].board, width * 2.2, palette.win);
    }
    // Where the letters of two moves would overlap, only the first is drawn.
    let mut lettered: Vec<Pos2> = Vec::new();
    for (at, mark) in letters {
        if lettered.iter().all(|other| other.distance(at) > text::SMALL) {
            layer_moves::letter(ui, at, mark);
            lettered.push(at);
        }
    }
}

/// Outlines the cards of the selected, hovered and current boards, and of the boards on the selected route. It also
/// draws the cow icon on the current board's card.
fn markers(ui: &mut Ui, placed: &Cards, hovered: Option<Board>) {
    let (stage, palette) = (ui.stage, ui.palette);
    let in_view = |board| placed.card(board).filter(|card| card.intersects(placed.room));
    let mut on_route: Vec<_> =
        stage.watch().focus().route().unwrap_or_default().iter().map(|state| state.board).collect();
    on_route.dedup();
    let carried = ui.results.carried().into_iter().map(|board| (Some(board), palette.waiting));
    let others = [(hovered, palette.quiet), (current(ui), palette.text), (stage.watch().focus().layer(), palette.text)];
    for (board, colour) in carried.chain(on_route.into_iter().map(|board| (Some(board), palette.win))).chain(others) {
        if let Some(card) = board.and_then(in_view) {
            let width = (placed.height * 0.045).clamp(2.5, 6.0);
            ui.stroke(card.expand(width * 0.5), card.height() * layer_cards::RADIUS + width, width, colour);
        }
    }
    if !placed.is_map
        && let Some(card) = current(ui).and_then(in_view)
    {
        let side = (card.height() * 0.55).clamp(size::SMALL_CONTROL, size::TALL_ROW);
        ui.sprite(Rect::from_center_size(card.right_top(), Vec2::splat(side)), Sprite::Bessie);
    }
    if let Some(board) = hovered {
        ui.tooltip_below(placed.room, layer_moves::names(board, &ui.results.ways(board)));
    }
}
