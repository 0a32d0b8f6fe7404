//! Makes a PDF of a talk, in which each page shows the end of one beat, with or without the speaker's notes.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    Finished,
    document::{BLACK, Page, Pdf, content_area, sheet_size},
};
use crate::{
    app::{
        desktop::adapter,
        painter::{Painter, shot::Screenshot},
    },
    job::{Job, Progress, Slice},
    stage::{Action, Notes, Paper, Stage, TalkAction},
    ui::{
        self, Frame,
        canvas::{Colour, Font, LINE_HEIGHT, Printed, Style},
        input::Input,
    },
};

/// The length of a slide's longer side in points, which is that of a wide slide in the usual presentation programs.
const SLIDE_WIDTH: f32 = 960.0;
const NOTES_SIZE: f32 = 13.0;
const NOTES_LINE_HEIGHT: f32 = NOTES_SIZE * LINE_HEIGHT * 1.1;
const GREY: Colour = Colour::hex(0x555555);
const MAX_BOOKMARK_CHARS: usize = 80;

/// A talk's PDF while it is being built. `stage` is the app's state, showing the next step of the talk to be added.
struct Deck {
    stage: Stage,
    size: [u32; 2],
    /// The paper on which the notes go under each picture, or `None` for the pictures alone.
    notes: Option<Paper>,
    painter: Painter,
    pdf: Pdf,
}

/// Returns a job that makes a PDF of the talk that `stage` is presenting, from its current step to the last. `size` is
/// the size of each step's picture, in pixels. With `notes`, each picture has its notes under it, on that paper.
pub fn deck(stage: Stage, size: [u32; 2], notes: Option<Paper>) -> Job<Finished> {
    Job::once(move || {
        let title = stage.presenting().place().map(|place| place.talk.title.clone()).unwrap_or_default();
        Ok(Some(Deck { painter: Painter::on(&adapter::chosen()?)?, pdf: Pdf::new(&title), stage, size, notes }))
    })
    .then(|mut deck: Result<Option<Deck>, String>| {
        Job::new(move || {
            deck.as_mut().map_err(|why| why.clone()).and_then(advance).unwrap_or_else(|why| Slice::Finished(Err(why)))
        })
    })
}

/// Does a little work on the unfinished PDF in `slot`: runs the searches of the talk's current step further, or else
/// adds that step's page. After the last step it sets `slot` to `None`, and returns the PDF's bytes.
fn advance(slot: &mut Option<Deck>) -> Result<Slice<Finished>, String> {
    let deck = slot.as_mut().expect("a finished job gets no more work");
    let place = deck.stage.presenting().place().expect("a deck is of a talk");
    let (done, total) = (place.beat, place.talk.beats.len());
    if deck.stage.slide().is_none() && !deck.stage.watch().is_complete() {
        deck.stage.watch().lanes().iter().for_each(|lane| lane.work());
    } else if let Some(why) = deck.stage.out_of_memory_error() {
        return Err(why);
    } else {
        deck.add_beat()?;
        if done + 1 == total
            && let Some(deck) = slot.take()
        {
            return Ok(Slice::Finished(deck.pdf.finish()));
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
        let shot = self.painter.capture(&canvas.picture).ok_or("the GPU gave back no picture")?;

        self.pdf.bookmark(format!("{}: {}", notes.place, notes.summary).chars().take(MAX_BOOKMARK_CHARS).collect());
        let picture_size = vec2(self.size[0] as f32, self.size[1] as f32);
        if let Some(paper) = self.notes {
            self.add_pages_with_notes(&shot, &words, picture_size, &notes, paper);
        } else {
            let size = picture_size * SLIDE_WIDTH / picture_size.max_elem();
            self.pdf.page(size, |page| page.picture(Rect::from_min_size(Pos2::ZERO, size), &shot, &words));
        }
        self.stage.apply(TalkAction::Next);
        Ok(())
    }

    /// Adds a page with the picture of one step of a talk above the speaker's notes. Notes that do not fit continue
    /// on further pages.
    fn add_pages_with_notes(
        &mut self,
        shot: &Screenshot,
        words: &[Printed],
        picture_size: Vec2,
        notes: &Notes,
        paper: Paper,
    ) {
        let area = content_area(paper);
        let (style, mut lines) = (Style::new(Font::Regular, NOTES_SIZE, BLACK), Vec::new());
        let heading = |page: &mut Page, text: &str| {
            page.text(area.left_top(), Align2::LEFT_TOP, text, Style::new(Font::Strong, NOTES_SIZE, GREY)).bottom()
        };
        let write = |page: &mut Page, top: f32, lines: &mut Vec<String>| {
            let fitting = (((area.bottom() - top) / NOTES_LINE_HEIGHT) as usize).min(lines.len());
            for (index, line) in lines.drain(..fitting).enumerate() {
                page.text(pos2(area.left(), top + index as f32 * NOTES_LINE_HEIGHT), Align2::LEFT_TOP, &line, style);
            }
        };
        self.pdf.page(sheet_size(paper), |page| {
            let size = picture_size * (area.size() * vec2(1.0, 0.55) / picture_size).min_elem();
            let picture = Rect::from_min_size(pos2(area.left(), heading(page, &notes.place) + NOTES_SIZE / 2.0), size);
            page.picture(picture, shot, words);
            page.rect(picture, None, Some((0.5, GREY)));
            lines = page.lines_of(&notes.notes, style.within(area.width()), usize::MAX);
            write(page, picture.bottom() + NOTES_LINE_HEIGHT, &mut lines);
        });
        while !lines.is_empty() {
            self.pdf.page(sheet_size(paper), |page| {
                let top = heading(page, &format!("{}, continued", notes.place)) + NOTES_LINE_HEIGHT;
                write(page, top, &mut lines);
            });
        }
    }
}
