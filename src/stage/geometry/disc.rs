//! Where each layer stands on the disc: in rings by number of marks, clockwise from the top.
//!
//! Lengths are in pitches, the distance between two dots. A ring is as many tracks as its dots need.

use std::f32::consts::TAU;

use emath::{Rangef, Vec2, vec2};

use crate::puzzle::{Board, Step};

/// Between two rings. `canvas.wgsl` takes every radius to be a multiple of it.
const RING_GAP: f32 = 0.5;
/// The slot at the top, for the rings' numbers: half its width in radii, and at most this angle.
const SLOT_SHARE: f32 = 0.04;
const WIDEST_SLOT: f32 = 0.5;

/// A circle of dots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub radius: f32,
    /// Its dots are these many, from this index on.
    pub first: usize,
    pub count: usize,
}

#[derive(Debug, PartialEq)]
pub struct Disc {
    pub radius: f32,
    /// Half the width of the slot.
    pub slot: f32,
    pub tracks: Vec<Track>,
    /// By number of marks.
    pub rings: Vec<Rangef>,
    /// Each dot's board, and its place from the middle.
    pub dots: Vec<(Board, Vec2)>,
    /// By board.
    indices: Vec<Option<u16>>,
}

/// The angles that a track's dots share.
fn arc(radius: f32, slot: f32) -> Rangef {
    let half = (slot / radius).min(WIDEST_SLOT);
    Rangef::new(half, TAU - half)
}

impl Disc {
    /// Round each ring, the boards keep this order.
    pub fn new(boards: impl Iterator<Item = Board>) -> Self {
        let by_marks = super::layers::by_marks(boards);
        let area = by_marks.iter().map(Vec::len).sum::<usize>() as f32;
        let slot = ((area * 2.0 / TAU).sqrt() + by_marks.len() as f32) * SLOT_SHARE;
        let (tracks, rings, dots) = Default::default();
        let mut disc = Self { radius: -0.5 - RING_GAP, slot, tracks, rings, dots, indices: vec![None; Board::COUNT] };
        by_marks.iter().for_each(|boards| disc.add_ring(boards));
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

    pub fn place(&self, board: Board) -> Option<Vec2> {
        Some(self.dots[usize::from(self.indices[board.index()]?)].1)
    }

    /// The nearest layer to a place, if one is near.
    pub fn at(&self, place: Vec2) -> Option<Board> {
        let near = self.tracks.iter().filter(|track| (track.radius - place.length()).abs() < 1.0);
        let dots = near.flat_map(|track| &self.dots[track.first..][..track.count]);
        let distances =
            dots.map(|&(board, dot)| (board, (dot - place).length())).filter(|&(_, distance)| distance < 1.0);
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(board, _)| board)
    }

    /// The nearest admitted layer in a direction.
    pub(in crate::stage) fn beside(&self, board: Board, step: Step, admits: impl Fn(Board) -> bool) -> Option<Board> {
        let (from, (down, right)) = (self.place(board)?, step.offset());
        let offsets = self.dots.iter().map(|&(board, place)| (board, place - from));
        let ahead = offsets.filter(|&(board, offset)| {
            offset.dot(vec2(right.into(), down.into())) > offset.length() * 0.7 && admits(board)
        });
        ahead.min_by(|a, b| a.1.length_sq().total_cmp(&b.1.length_sq())).map(|(board, _)| board)
    }
}
