# The format is described in docs/lessons.md.
title: "Battleship: a file, an array and a loop"
steps:
  - section: The game
    say: Battleship. Scan the code, and keep your phone out. You will be asked before you are told.
    note: Next is PageDown and Back is PageUp. With no phones, ask each question by a show of hands.
  - start: { kind: battleship, map: pond, shots: 3 }
    say: Three ship squares are hidden here, and we have three shots. Nobody fires back.
    note: This is the program that they will write. Play one short game before any code.
  - enter: 1 1
    expect: hit
    say: An entry is a row and a column. This one hits.
  - enter: 0 3
    expect: miss
    panes: [board, console]
    say: Your program prints the console. The picture is only for us.
    note: H is a hit, M is a miss, and ~ is a square that nobody has shot at.
  - enter: 1 2
    expect: lost
    say: Out of shots. Only now does the program show the B that we missed.

  - section: The file
    start: { kind: battleship, map: good1, shots: 6 }
    panes: [file]
    say: The map is a text file. Line 1 gives its size, 8 rows and then 7 columns.
    note: The ships are on show on purpose. Ask what the program must know before it can make the array.
  - point: 2 0
    say: Then comes one line for each row. ~ is water, and B is part of a ship.
    note: Count the Bs together. There are four, and the program needs that count to know when it has won.
  - panes: [file, array]
    point: 2 0
    say: Line 4 of the file is row 2 of the array. Lines count from 1, rows from 0, and line 1 is the size.
    note: Slow down here. Most off-by-one errors in this assignment start with this picture.
  - point: 7 6
    say: The last square is map[7][6]. An array of 8 by 7 has no row 8, and no column 7.

  - section: Row before column
    panes: [board]
    ask: { square: 4 2 }
    reveal: Row first. Go down to 4, and then across to 2.
    note: Expect a second cluster at row 2, column 4, from those who think in x and y. If the room is split, close the answers, let neighbours argue, and ask again.
  - panes: [board, array]
    point: 2 0
    say: The array knows where the ships are. The player must not see them until the game is over.
  - ask: 0 2
    expect: miss
    panes: [board]
    say: There is a ship at map[2][0].
    reveal: 0 2 is map[0][2]. The same two numbers in the other order are another square.
  - enter: 2 0
    expect: hit
    panes: [board, array]
    say: Row 2, column 0. One shot changes one element of the array.
    note: Five shots became four. Keep an eye on that number through the next section.

  - section: Entries that are errors
    panes: [board]
    ask: 2,3
    expect: not_coordinates
    say: Players type all sorts of things.
    reveal: There is no space, so 2,3 is one word. An entry needs exactly two.
    note: Read the whole line, then split it on white space. An empty line and three words give this error too.
  - enter: a 1
    expect: illegal_row
    panes: [board, console]
    say: Two words, but the first is not a whole number. After an error, print the message and ask again.
    note: A program that reads with nextInt or scanf crashes here, or loops for ever.
  - enter: 4 1.5
    expect: illegal_column
    say: The row is fine, and the column is not a whole number.
  - ask: 9 x
    expect: illegal_column
    panes: [board]
    say: Row 9, column x. Which check meets it first?
    reveal: The first check that fails gives the answer. Both words are read before the bounds are checked.
  - ask: 7 7
    expect: out_of_bounds
    say: The map is 8 by 7.
    reveal: Row 7 exists, and column 7 does not. Check before you index, and check for negative numbers too.
  - enter: 2 0
    expect: already_shot
    say: We have been here before. Six errors in a row, and we still have 4 shots. No error costs a shot.
  - panes: [statechart]
    say: The checks are one ladder of if and else if. Every error leads back to the same state.
    note: Read the ladder from the top. Ask why "shot before" cannot come ahead of "off the map".

  - section: The last shot
    enter: 4 4
    expect: hit
    panes: [board]
    say: Back to sinking ships. Three shots are left, and two ship squares.
  - enter: 5 4
    expect: hit
    say: Another. Two shots are left, and one ship square.
  - enter: 6 4
    expect: miss
    say: A miss. One shot is left, and one ship square.
  - ask: { ending: 6 6 }
    expect: won
    say: The last ship square is at 6 6. After this shot there is no ammunition.
    reveal: No shots are left, and yet we win.
    note: A loop that tests the ammunition first reports a loss here. It is worth a test of its own.
  - code: |
      // shots and shipsLeft are both 0.
      if (shots == 0) {
          System.out.println("lose");
      } else if (shipsLeft == 0) {
          System.out.println("win");
      }
    ask:
      choose: What does this print?
      options: [win, lose, "lose, then win", nothing]
      answer: B
    say: The same last shot, in a program that looks right.
    reveal: Both tests are true, and only the first one runs. The winner is told that they lost.
    note: Ask for the smallest change that mends it. Swapping the two tests is enough.
  - panes: [statechart]
    say: Ask "is every ship sunk?" before "are we out of shots?". The order of two tests decides this game.

  - section: Two slips in Java
    code: |
      // map has 8 rows.
      if (row < 0 || row > map.length) {
          return false;
      }
      char square = map[row][0];
    ask:
      choose: Which row crashes this code?
      options: [row -1, row 0, row 7, row 8]
      answer: D
    say: This check is meant to keep a shot on the map.
    reveal: 8 is not greater than 8, so it gets past the check. The last row is 7, so the test needs >=.
    note: Test every limit from both sides. Here that is -1 and 0, then 7 and 8.
  - code: |
      // The file's line 1 is 8 7
      // and its line 2 is ~~~~~~~
      int rows = file.nextInt();
      int cols = file.nextInt();
      String row = file.nextLine();
    highlight: 5
    ask:
      choose: What does row hold?
      options: [seven ~ characters, an empty string, the text 8 7, "null"]
      answer: B
    say: Now to read the map, with a Scanner.
    reveal: nextInt stops after the 7. nextLine reads the rest of that line, and there is nothing left on it.
    note: Most rooms choose A. Close the answers, let neighbours argue, and ask again.
  - code: |
      // The file's line 1 is 8 7
      // and its line 2 is ~~~~~~~
      int rows = file.nextInt();
      int cols = file.nextInt();
      String row = file.next();
    highlight: 5
    say: next skips white space, line ends included, and reads one word. Or call nextLine once more, to finish line 1.
    note: In C and C++, scanf and >> leave the line's end behind in the same way, for fgets or getline to find.

  - section: Files that are errors
    start: { kind: battleship, map: broken/battleship-bad-header }
    expect: bad_header
    panes: [file]
    say: Never trust the file. Without two numbers on line 1, the program cannot even make its array.
    note: For any of these errors, print one line that begins with ERROR, and stop.
  - ask: { error: broken/battleship-unknown-symbol }
    expect: unknown_symbol
    say: Now you be the program.
    reveal: An 8 is not a B. Check every character as you read it.
  - ask: { error: broken/battleship-row-length }
    expect: row_length
    say: And this one?
    reveal: One row is a character short. Check each line's length before you copy it.
  - ask: { error: broken/battleship-row-count }
    expect: row_count
    say: Every row here is the right length.
    reveal: Line 1 promises 8 rows, and the file ends after 7.
  - start: { kind: battleship, map: broken/battleship-empty }
    expect: empty
    panes: [file]
    say: An empty file has not even a size to read. And a file that is missing cannot be opened at all.
  - start: { kind: battleship, map: broken/battleship-not-text }
    expect: not_text
    panes: [file]
    say: This looked right in a word processor. This is what your program gets. Save maps as plain text.
    note: TextEdit on a Mac saves like this unless it is told otherwise.
  - start: { kind: battleship, map: broken/battleship-too-large }
    expect: too_large
    panes: [file]
    say: Check the size before you make an array of that size.
  - start: { kind: battleship, map: broken/battleship-no-ships }
    expect: no_ships
    panes: [file]
    say: The format is perfect, and there is nothing to sink.
  - ask: { error: good1, shots: 3 }
    expect: too_few_shots
    say: Our first file again, with a limit of 3 shots.
    reveal: Four ship squares cannot be sunk with three shots, so the game does not start.
  - start: { kind: battleship, map: broken/battleship-row-length }
    expect: row_length
    panes: [statechart]
    say: The file has a ladder of checks too. The first that fails leads to invalid, and the game never starts.

  - section: To take away
    start: { kind: battleship, map: good1, shots: 6 }
    panes: [file, array]
    say: Read the file and check it. Then loop. Read a line, check it, fire, and test for a win before a loss.
    note: Suggest that order of work too, with a printed array as the first milestone.
  - end: round
    say: Row first, then column. Your score is on your phone.
    note: The lecture, with its questions and tallies, can be downloaded under Class, then Results. With time to spare, start a race.
