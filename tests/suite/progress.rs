//! Tests a player's stored progress: its format, its limits, and the merging of what several windows write.

use std::fs;

use maze_tac_toe::{
    file_system::ProgressFile,
    generate, level,
    puzzle::Board,
    save_format::progress,
    stage::{Dated, Ending, LevelRecord, MazeKey, PlayerProgress},
};
use proptest::prelude::*;

use crate::support::{project, seeded};

fn key_of(name: &str) -> MazeKey {
    MazeKey::of(&level::built_in(name).unwrap().maze)
}

fn any_key(seed: u64) -> MazeKey {
    MazeKey::of(&generate::labyrinth(15, seed).unwrap())
}

fn merged(one: &PlayerProgress, other: &PlayerProgress) -> PlayerProgress {
    let mut merged = one.clone();
    merged.merge(other);
    merged
}

fn any_progress() -> impl Strategy<Value = PlayerProgress> {
    let found = prop::sample::subsequence(Board::all().take(5).collect::<Vec<_>>(), 0..4).prop_shuffle();
    let record = (0..2_u32, 0..3_u64, found, "[NESW]{0,3}", 0..3_usize, any::<[bool; 4]>()).prop_map(
        |(clearings, changed, found, walk, hints, [has_all, is_claimed, is_skipped, is_revealed])| LevelRecord {
            walk: Dated { at: changed, value: walk },
            guess: Dated { at: changed, value: Some(hints) },
            ..LevelRecord {
                clearings,
                changed,
                found,
                hints,
                has_all,
                is_claimed,
                is_skipped,
                is_revealed,
                ..LevelRecord::default()
            }
        },
    );
    prop::collection::vec((prop::sample::select([0, 1].map(any_key).to_vec()), record), 0..3)
        .prop_map(PlayerProgress::new)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn two_tabs_agree_after_one_exchange_and_then_have_nothing_to_write(one in any_progress(), other in any_progress()) {
        let both = merged(&one, &other);
        prop_assert_eq!(&merged(&other, &one), &both);
        prop_assert_eq!([&merged(&both, &one), &merged(&other, &both)], [&both; 2]);
        prop_assert_eq!(progress::read(progress::write(&both).as_bytes(), "progress").unwrap(), both);
    }
}

#[test]
fn version_1_opens_whole() {
    let stored = ProgressFile(project("tests/fixtures/progress-v1.ron")).read().unwrap();
    let sample = stored.get(key_of("sample")).unwrap();
    assert_eq!(sample.found, ["......OOM".parse().unwrap(), "O.....OOM".parse().unwrap()]);
    assert_eq!((&*sample.walk.value, sample.guess.value, sample.hints), ("SEE", Some(12), 2));
    let endings = ["sample", "blocked", "no-win", "first-steps"].map(|name| stored.ending(key_of(name)));
    assert_eq!(endings, [None, Some(Ending::AllFound), Some(Ending::Skipped), Some(Ending::Revealed)]);
}

#[test]
fn the_mazes_played_longest_ago_are_forgotten_first_and_the_rest_can_be_read_again() {
    let progress = |mazes: u64, boards| {
        let found: Vec<_> = Board::all().take(boards).collect();
        let record = |changed| LevelRecord { changed, found: found.clone(), ..LevelRecord::default() };
        PlayerProgress::new((0..mazes).map(|seed| (any_key(seed), record(seed))))
    };
    for (mazes, boards, kept) in [(501, 300, 500), (30, 6_996, 21)] {
        let progress = progress(mazes, boards);
        assert_eq!(progress.records().count(), kept);
        assert!(progress.get(any_key(0)).is_none() && progress.get(any_key(mazes - 1)).is_some());
        assert_eq!(progress::read(progress::write(&progress).as_bytes(), "progress").unwrap(), progress);
    }
}

#[test]
fn windows_that_write_at_once_lose_nothing_and_a_newer_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = ProgressFile(folder.path().join("new/progress.ron"));
    let of = |seed| PlayerProgress::new([(any_key(seed), LevelRecord::default())]);
    std::thread::scope(|scope| {
        for window in 0..4 {
            let file = &file;
            scope.spawn(move || (0..8).for_each(|maze| file.add(&of(window * 8 + maze)).unwrap()));
        }
    });
    assert_eq!(file.read().unwrap().records().count(), 32);
    fs::write(&file.0, "(version: 2)").unwrap();
    assert!(file.add(&of(0)).unwrap_err().message().contains("newer"));
    assert_eq!(fs::read_to_string(&file.0).unwrap(), "(version: 2)");
}
