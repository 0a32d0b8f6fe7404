//! A talk as a PDF: the end of each beat on a page, with or without its notes.

use bevy::tasks::block_on;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::pdf::{A4, BLACK, Page, Pdf, inner};
use crate::{
    app::painter::{Painter, shot::Shot},
    job::{Job, Progress, Slice},
    stage::{Action, Notes, Stage, TalkAction},
    ui::{
        self, Frame,
        canvas::{Colour, Font, LINE_HEIGHT, Printed, Style},
        input::Input,
    },
};

/// That of a wide slide in the usual programs.
const SLIDE_WIDTH: f32 = 960.0;
const NOTES_SIZE: f32 = 13.0;
const NOTES_LINE: f32 = NOTES_SIZE * LINE_HEIGHT * 1.1;
const GREY: Colour = Colour::hex(0x555555);
const LONGEST_BOOKMARK: usize = 80;

struct Deck {
    stage: Stage,
    size: [u32; 2],
    has_notes: bool,
    painter: Painter,
    pdf: Pdf,
}

/// From the beat that a stage is on, to the last. `size` is that of the pictures.
pub fn deck(stage: Stage, size: [u32; 2], has_notes: bool) -> Job<Result<Vec<u8>, String>> {
    Job::once(move || {
        let title = stage.presenting().place().map(|place| place.talk.title.clone()).unwrap_or_default();
        Ok(Some(Deck { painter: painter()?, pdf: Pdf::new(&title), stage, size, has_notes }))
    })
    .then(|mut deck: Result<Option<Deck>, String>| {
        Job::new(move || match deck.as_mut().map_err(|why| why.clone()).and_then(work) {
            Ok(Slice::Unfinished(progress)) => Slice::Unfinished(progress),
            Ok(Slice::Finished(bytes)) => Slice::Finished(Ok(bytes)),
            Err(why) => Slice::Finished(Err(why)),
        })
    })
}

/// On a device of its own, so that a job can use it with or without a window.
fn painter() -> Result<Painter, String> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = block_on(wgpu::util::initialize_adapter_from_env_or_default(&instance, None));
    let adapter = adapter.map_err(|error| format!("no GPU adapter was found ({error})"))?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|error| error.to_string())?;
    Ok(Painter::new(&device, &queue))
}

/// A slice of a recording, or a page.
fn work(slot: &mut Option<Deck>) -> Result<Slice<Vec<u8>>, String> {
    let deck = slot.as_mut().expect("a finished job gets no more work");
    let place = deck.stage.presenting().place().expect("a deck is of a talk");
    let (done, total) = (place.beat, place.talk.beats.len());
    if deck.stage.slide().is_none() && !deck.stage.watch().is_complete() {
        deck.stage.watch().lanes().iter().for_each(|lane| lane.work());
    } else if let Some(why) = deck.stage.shortfall() {
        return Err(why);
    } else {
        deck.add_beat()?;
        if let Some(deck) = slot.take_if(|_| done + 1 == total) {
            return deck.pdf.finish().map(Slice::Finished);
        }
    }
    Ok(Slice::Unfinished(Progress { done, total, text: format!("Beat {} of {total}", done + 1) }))
}

impl Deck {
    fn add_beat(&mut self) -> Result<(), String> {
        self.stage.apply(TalkAction::Finish);
        self.stage.apply(Action::Tick(0.0));
        let (canvas, notes) = (&mut self.pdf.canvas, self.stage.notes().expect("a deck is of a talk"));
        ui::paint(&self.stage, Frame { size: self.size, ..Frame::default() }, canvas, &mut Input::default());
        let (uploads, words) = (canvas.take_uploads(), canvas.take_printed());
        self.painter.prepare(&mut canvas.picture, uploads.into_iter());
        let shot = self.painter.shoot(&canvas.picture).ok_or("the GPU gave back no picture")?;

        self.pdf.bookmark(format!("{}: {}", notes.place, notes.summary).chars().take(LONGEST_BOOKMARK).collect());
        let shape = vec2(self.size[0] as f32, self.size[1] as f32);
        if self.has_notes {
            self.with_notes(&shot, &words, shape, &notes);
        } else {
            let size = shape * SLIDE_WIDTH / shape.max_elem();
            self.pdf.page(size, |page| page.picture(Rect::from_min_size(Pos2::ZERO, size), &shot, &words));
        }
        self.stage.apply(TalkAction::Next);
        Ok(())
    }

    /// Notes that are too long for their page go on to another.
    fn with_notes(&mut self, shot: &Shot, words: &[Printed], shape: Vec2, notes: &Notes) {
        let inner = inner();
        let (style, mut lines) = (Style::new(Font::Regular, NOTES_SIZE, BLACK), Vec::new());
        let heading = |page: &mut Page, text: &str| {
            page.text(inner.left_top(), Align2::LEFT_TOP, text, Style::new(Font::Strong, NOTES_SIZE, GREY)).bottom()
        };
        let write = |page: &mut Page, top: f32, lines: &mut Vec<String>| {
            let fitting = (((inner.bottom() - top) / NOTES_LINE) as usize).min(lines.len());
            for (index, line) in lines.drain(..fitting).enumerate() {
                page.text(pos2(inner.left(), top + index as f32 * NOTES_LINE), Align2::LEFT_TOP, &line, style);
            }
        };
        self.pdf.page(A4, |page| {
            let size = shape * (inner.size() * vec2(1.0, 0.55) / shape).min_elem();
            let picture = Rect::from_min_size(pos2(inner.left(), heading(page, &notes.place) + NOTES_SIZE / 2.0), size);
            page.picture(picture, shot, words);
            page.rect(picture, None, Some((0.5, GREY)));
            lines = page.lines_of(&notes.notes, style.within(inner.width()), usize::MAX);
            write(page, picture.bottom() + NOTES_LINE, &mut lines);
        });
        while !lines.is_empty() {
            self.pdf.page(A4, |page| {
                let top = heading(page, &format!("{}, continued", notes.place)) + NOTES_LINE;
                write(page, top, &mut lines);
            });
        }
    }
}
