//! The disc, which shows each layer as a dot. Boards with the same number of letters form a ring, clockwise from the
//! top.
//!
//! The unit of length is the distance between two neighbouring dots. A ring is made of as many circles of dots, called
//! tracks, as it needs.

use std::f32::consts::TAU;

use emath::{Rangef, Vec2, vec2};

use crate::puzzle::{Board, Step};

/// The gap between two rings of the disc chart, in units of the distance between dots. `canvas.wgsl` assumes that every
/// radius is a multiple of it.
const RING_GAP: f32 = 0.5;
/// Half the width of the gap at the top of the disc that holds the rings' labels, as a fraction of the disc's estimated
/// radius.
const SLOT_SHARE: f32 = 0.04;
/// The maximum angle that half of the gap for labels at the top of the disc chart may take from a circle of dots, in
/// radians.
const WIDEST_SLOT: f32 = 0.5;

/// One circle of dots in the disc chart, which has a dot for each reachable board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub radius: f32,
    /// The index in [`Disc::dots`] of the first of this track's `count` dots.
    pub first: usize,
    pub count: usize,
}

/// The layout of the disc chart, which draws each reachable board as a dot. It has one concentric ring for each number
/// of letters on the board.
#[derive(Debug, PartialEq)]
pub struct Disc {
    pub radius: f32,
    /// Half the width of the gap at the top of the disc that holds the rings' labels, in dot spacings.
    pub slot: f32,
    pub tracks: Vec<Track>,
    /// The inner and outer radius of each ring, indexed by the number of letters on the ring's boards.
    pub rings: Vec<Rangef>,
    /// The board that each dot stands for, and the dot's offset from the centre of the disc.
    pub dots: Vec<(Board, Vec2)>,
    /// The index in `dots` of each board's dot, indexed by [`Board::index`]. A board with no dot has `None`.
    indices: Vec<Option<u16>>,
}

/// Returns the range of angles that a circle of dots covers, in radians, leaving a gap of half-width `slot` at the top.
fn arc(radius: f32, slot: f32) -> Rangef {
    let half = (slot / radius).min(WIDEST_SLOT);
    Rangef::new(half, TAU - half)
}

impl Disc {
    /// Lays out a dot for each of `boards`. Within each ring, the boards run clockwise in the order given.
    pub fn new(boards: impl Iterator<Item = Board>) -> Self {
        let by_letter_count = super::columns::by_letter_count(boards);
        let area = by_letter_count.iter().map(Vec::len).sum::<usize>() as f32;
        let slot = ((area * 2.0 / TAU).sqrt() + by_letter_count.len() as f32) * SLOT_SHARE;
        let (tracks, rings, dots) = Default::default();
        let mut disc = Self { radius: -0.5 - RING_GAP, slot, tracks, rings, dots, indices: vec![None; Board::COUNT] };
        by_letter_count.iter().for_each(|boards| disc.add_ring(boards));
        disc
    }

    fn add_ring(&mut self, boards: &[Board]) {
        let inner = self.radius + RING_GAP;
        let (mut rooms, mut room) = (Vec::new(), 0);
        while room < boards.len() {
            let radius = inner + 0.5 + rooms.len() as f32;
            room += ((arc(radius, self.slot).span() * radius) as usize).max(1);
            rooms.push((radius, room));
        }
        // Every track is as full as the others, so that the ring goes all the way round.
        let (base, mut places) = (self.dots.len(), Vec::new());
        for (radius, room_so_far) in rooms.iter().copied() {
            let (count, arc) = (boards.len() * room_so_far / room - places.len(), arc(radius, self.slot));
            self.tracks.push(Track { radius, first: base + places.len(), count });
            for part in (0..count).map(|index| (index as f32 + 0.5) / count as f32) {
                let (sin, cos) = emath::lerp(arc, part).sin_cos();
                places.push((part, self.dots.len()));
                self.dots.push((Board::EMPTY, vec2(sin, -cos) * radius));
            }
        }
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (&board, (_, dot)) in boards.iter().zip(places) {
            (self.dots[dot].0, self.indices[board.index()]) = (board, Some(dot as u16));
        }
        self.radius = inner + rooms.len() as f32;
        self.rings.push(Rangef::new(inner, self.radius));
    }

    /// Returns the offset of `board`'s dot from the centre of the disc, or `None` if it has no dot.
    pub fn place(&self, board: Board) -> Option<Vec2> {
        Some(self.dots[usize::from(self.indices[board.index()]?)].1)
    }

    /// Returns the board whose dot is nearest to `place`, or `None` if no dot is within one dot spacing.
    pub fn at(&self, place: Vec2) -> Option<Board> {
        let near = self.tracks.iter().filter(|track| (track.radius - place.length()).abs() < 1.0);
        let dots = near.flat_map(|track| &self.dots[track.first..][..track.count]);
        let distances =
            dots.map(|&(board, dot)| (board, (dot - place).length())).filter(|&(_, distance)| distance < 1.0);
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(board, _)| board)
    }

    /// Returns the nearest board whose dot lies in the direction `step` from `board`'s, among those that `admits`
    /// accepts.
    pub(in crate::stage) fn beside(&self, board: Board, step: Step, admits: impl Fn(Board) -> bool) -> Option<Board> {
        let (from, (down, right)) = (self.place(board)?, step.offset());
        let offsets = self.dots.iter().map(|&(board, place)| (board, place - from));
        let ahead = offsets.filter(|&(board, offset)| {
            offset.dot(vec2(right.into(), down.into())) > offset.length() * 0.7 && admits(board)
        });
        ahead.min_by(|a, b| a.1.length_sq().total_cmp(&b.1.length_sq())).map(|(board, _)| board)
    }
}
