//! The layout of the route view, whose row of layers needs all the width that it can get.

mod picture;

use super::ViewLayout;
use crate::{
    stage::Stage,
    ui::{
        layout::{
            compact::{CompactPlan, Sideways},
            wide::{self, Column},
        },
        panel::Panel,
    },
};

pub(super) struct RouteLayout;

impl ViewLayout for RouteLayout {
    fn picture(&self) -> &'static Panel {
        &picture::PANEL
    }

    fn side_columns(&self, stage: &Stage, is_narrow: bool) -> Vec<Column> {
        wide::beside_gallery(stage, Vec::new(), is_narrow)
    }

    fn compact_plan(&self, _stage: &Stage) -> CompactPlan {
        CompactPlan { sideways: Sideways::Alone, ..CompactPlan::of(&picture::PANEL) }
    }
}
