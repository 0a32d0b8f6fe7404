//! Tests reading a list of boards in the many formats that a contestant's program might print.

use maze_tac_toe::import::boards;
use proptest::prelude::*;

use crate::support::{SAMPLE_WINS, run, seeded};

/// Parses `text` as a list of boards, and returns them sorted, or else the error message.
fn read(text: &str) -> Result<Vec<String>, String> {
    let mine = boards::read(text.as_bytes(), "mine").map_err(|error| error.to_string())?;
    let mut boards: Vec<_> = mine.boards.iter().map(ToString::to_string).collect();
    boards.sort();
    Ok(boards)
}

/// Formats the nine characters of `board` with the separator `squares` within each row, and `rows` between the rows.
fn laid_out(board: &str, squares: &str, rows: &str) -> String {
    let letters: Vec<_> = board.chars().map(String::from).collect();
    letters.chunks(3).map(|row| row.join(squares)).collect::<Vec<_>>().join(rows)
}

#[test]
fn the_usual_ways_to_print_boards_are_all_read_alike() {
    type PrintBoard = fn(usize, &str) -> String;
    let ways: [PrintBoard; 14] = [
        |_, board| format!("{board}\n"),
        |_, board| format!("{board} "),
        |number, board| format!("{number}: {board}\r\n"),
        |number, board| format!("Found MOO! board={board} at cell (0, {number})\n"),
        |_, board| laid_out(board, "", " ") + "\n",
        |_, board| laid_out(board, "", "/") + "\n",
        |_, board| laid_out(board, " ", " ") + "\n",
        |_, board| laid_out(board, "", "\n") + "\n",
        |_, board| laid_out(board, "", "\n") + "\n=====\n",
        |number, board| format!("Board {number}\n{}\n\n", laid_out(board, " ", " \n")),
        |_, board| format!("[['{}']]\n", laid_out(board, "', '", "'], ['")),
        |_, board| format!("[{}]\n\n", laid_out(board, ", ", "]\n[")),
        |_, board| laid_out(board, " | ", "\n---------\n") + "\n\n",
        |_, board| format!("|{}|\n", laid_out(board, "|", "|\n|")),
    ];
    for way in ways {
        // Six boards on a line each could be misread as two rows of three boards that are drawn side by side.
        for (sign, count) in [".", "_", "-", "*", "0", "X", "#", "·", "\0"]
            .into_iter()
            .flat_map(|sign| [1, 6, 8].map(|count| (sign, count)))
        {
            let boards =
                SAMPLE_WINS[..count].iter().enumerate().map(|(number, board)| way(number, &board.replace('.', sign)));
            let text: String = boards.chain([format!("\n{count}\n")]).collect();
            assert_eq!(read(&text), Ok(SAMPLE_WINS[..count].iter().map(|&board| board.to_owned()).collect()), "{text}");
        }
    }
    let all = |way: fn(&str) -> String| SAMPLE_WINS.map(way).join("\n");
    for text in [
        all(|board| board.replace('.', " ")),
        all(|board| board.to_lowercase()),
        all(|board| laid_out(&board.replace('.', " "), "", "\n") + "\n"),
        all(|board| laid_out(&board.replace('.', " "), " ", "\n") + "\n"),
        all(|board| laid_out(&board.replace('.', " "), "|", "\n") + "\n"),
        all(|board| laid_out(board, "", "\n") + "\n---"),
        all(|board| format!("'{}'", board.replace('.', " "))),
        all(|board| format!("['{}']", laid_out(board, "', '", "', '")).replace("'.'", "None")),
        all(|board| format!("['{}']", laid_out(board, "', '", "', '")).replace('.', "")),
        run(&["solve", "sample", "--boards"]).out,
        run(&["solve", "sample", "--json", "--algorithm", "bfs"]).out,
    ] {
        assert_eq!(read(&text), Ok(SAMPLE_WINS.map(str::to_owned).into()), "{text}");
    }
}

#[test]
fn no_board_is_dropped_silently() {
    for (text, reason) in [
        ("MOO......\nOOM.....\n", "this line has 8 squares, which make no whole board\n --> mine:2:1"),
        ("MOO......\nBoard 2: OOM.......\n", "this line has 10 squares"),
        ("MOO\n...\n...\n\nOOM\n...\n", "this board does not have three rows\n --> mine:5:1"),
        ("MOO......\nOOM..Q...\n", "`Q` is not a square\n --> mine:2:1"),
        ("8\n", "no boards were found"),
        ("122000000\n", "no boards were found"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
    assert_eq!(boards::read(b"MOO......\nMOO......", "mine").unwrap().repeats, 1);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_gives_boards_or_an_error(text in "([MO. |'·:x-]{0,12}\n){0,6}") {
        prop_assert!(read(&text).map_or_else(|error| error.starts_with("error: "), |boards| !boards.is_empty()));
    }
}

#[test]
fn autocorrected_dots_and_empty_fields_lose_no_board() {
    let ways: [fn(&str) -> String; 5] = [
        |board| board.replace("...", "…") + "\n",
        |board| laid_out(board, ",", ",").replace('.', "") + "\r\n",
        |board| format!("7;{}\n", laid_out(board, ";", ";").replace('.', "")),
        |board| laid_out(board, ",", "\n").replace('.', "") + "\n",
        |board| laid_out(board, ",", "\n").replace('.', "") + "\n,,\n",
    ];
    for way in ways {
        let text = SAMPLE_WINS.map(way).concat();
        assert_eq!(read(&text).unwrap(), SAMPLE_WINS, "{text}");
    }
    // A dash may have been two hyphens or three.
    assert!(read("O-M-O-MOM\n——OOM\n").unwrap_err().contains("`—` is not a square"));
}

#[test]
fn a_statement_with_a_typo_in_its_start_is_not_taken_for_a_list_of_boards() {
    let drawn = SAMPLE_WINS.map(|board| laid_out(board, "", "\n") + "\n\n").concat();
    let pasted = format!("{}\nThe boards are:\n\n{drawn}", crate::support::SAMPLE.replace("BBB", "BB8"));
    assert!(maze_tac_toe::import::pasted(&pasted).unwrap_err().contains("`BB8` is not a cell"));
}
