# The format is described in docs/lessons.md.
title: "Pirates: integers, enemies and a classic bug"
steps:
  - section: Integers and characters
    say: Pirates. Scan the code, and keep your phone out. You will be asked before you are told.
    note: Next is PageDown and Back is PageUp. With no phones, ask each question by a show of hands.
  - start: { kind: pirates, map: open-water }
    say: Steer the pirate ship to the only gap in the ice. Sharks and a British battleship give chase.
  - panes: [file]
    say: The map is a text file of 15 lines, each of 30 integers. There is no size line.
  - panes: [array]
    point: 7 16
    say: 0 is sea, 1 an iceberg, 2 a shark, 3 the battleship, 4 the way out, and 5 is us.
    note: Have the room find the 3, the 4 and both 2s. Suggest named constants for all six.
  - panes: [array, console]
    point: 7 16
    say: Store integers, and print characters. 0 to 5 become a space, *, $, B, X and P.
    note: One small function turns a number into its character. Nothing else in the program needs the characters.
  - panes: [board]
    ask: { square: 12 13 }
    reveal: Row first. Down to 12, then across to 13, and there is a shark.
  - ask: { error: broken/pirates-unknown-symbol }
    expect: unknown_symbol
    say: Never trust the file.
    reveal: 7 is an integer, but it stands for nothing. Only 0 to 5 do.
    note: The other checks are 15 rows of 30, one each of 3, 4 and 5, a closed wall, and a start out of range.

  - section: One turn
    start:
      kind: pirates
      map: |
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 3 0 0 2 1 0 0 0 0 0 0 0 0 0 5 0 0 0 0 0 0 4
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    say: A turn has two halves. The captain moves, and then the enemies do.
  - enter: e
    hold: true
    panes: [array]
    say: The captain's half. East adds 1 to the column, so two elements change. Nothing else has moved yet.
    note: North is the row minus 1, which surprises those who think of y as going up.
  - panes: [board]
    say: The enemies' half. Each takes one step toward where the ship is now.
  - point: 3 17
    say: A step is the sign of the row difference and the sign of the column difference. So enemies cut corners.
    note: Work it on the board. From 2 16 to the ship at 7 23 is 5 and 7, whose signs are +1 and +1.
  - point: 7 11
    say: This shark's step leads onto an iceberg, so it stays. It does not look for a way round.
    note: The handout leaves this open. If your course reads it another way, give the start step house rules.

  - section: Step, merge and crush
    ask: { enemy: 6 14, after: e }
    expect: 7 15
    say: Work out the two signs.
    reveal: Its neighbour stepped onto the same square. An element holds one value, so two sharks become one.
    note: If the room is split, close the answers, let neighbours argue, and ask again.
  - ask: { enemy: 7 10, after: e }
    expect: 7 11
    say: Now the battleship. There is a shark in its way.
    reveal: The battleship steps first, and destroys the shark for good.
  - enter: e
    point: 7 12
    say: It crushes icebergs too. Ice stops a shark, and nothing stops the battleship.
  - panes: [array]
    point: 7 12
    say: This element held 1. Now it holds 3, and when the battleship leaves it will hold 0.

  - section: The penalty turn
    panes: [board]
    enter: east
    hold: true
    say: The captain types the whole word. Only n, e, s and w move the ship, so it stays where it is.
  - say: The enemies move all the same. A bad entry costs the turn.
    note: This is the opposite of Battleship, where an error is free.
  - enter: ""
    say: An empty line costs a turn as well.
  - language: cpp
    code: |
      char move;
      while (cin >> move) {
          playOneTurn(move);
      }
    ask:
      choose: The captain types east. How many turns does this play?
      options: [none, one, four, five]
      answer: C
    say: Here is one way to read the captain's entries.
    reveal: Four, for e, a, s and t. It would skip an empty line, too. Read the whole line, with getline.
    note: Reading into a string with >> mends the first fault and not the second.
  - enter: e
    say: One lower-case letter, and we sail.
  - enter: e
    say: One square to go.
  - ask: { ending: e }
    expect: won
    reveal: We are out. The game ends in the captain's half, so the enemies do not move.

  - section: Ways to lose
    start: { kind: pirates, map: the-narrows }
    say: There are three ways to lose. Watch the ship, at the bottom of the map.
  - ask: w
    expect: wrecked
    reveal: Wrecked. Look at the square ahead before you write a 5 over it.
  - start: { kind: pirates, map: archipelago }
    say: The second way has teeth.
  - enter: e
    say: East, and a shark comes alongside.
  - enter: e
    expect: eaten
    say: Eaten. We sailed into the shark, in the captain's half of the turn.
  - start: again
    say: The same map. This time we go north first.
  - enter: n
    say: The square to our east is open sea.
  - ask: e
    expect: eaten
    reveal: Our move was safe, and then a shark stepped onto us. Test for a loss after each half of the turn.
  - start:
      kind: pirates
      map: |
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 3 0 5 0 0 0 4
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    say: The third way. The battleship fires on all eight squares around it.
  - enter: w
    expect: blasted
    say: Blown to bits. We never touched it. Being in range is enough.
  - code: |
      int down = abs(shipRow - gunRow);
      int across = abs(shipCol - gunCol);
      bool inRange = down + across == 1;
    highlight: 3
    ask:
      choose: How many squares does this put in range?
      options: [two, four, eight, nine]
      answer: B
    say: The battleship is at gunRow and gunCol.
    reveal: Only four. On a diagonal, down and across add up to 2. Test each of the two by itself.
    note: Draw the 3 by 3 block, and write the sum in each square.
  - start: again
    say: The same map. The way out is to the east.
  - ask: E
    expect: blasted
    say: The captain has left Caps Lock on.
    reveal: E is not e. The ship stays, the battleship steps, and now we are in range.
  - start: again
    say: Once more. This time we go south.
  - ask: s
    expect: blasted
    say: Move the ship, then the battleship, then the shark.
    reveal: The shark reaches us, and the battleship is in range. Range is tested first.
  - panes: [statechart]
    say: Two states make a turn, and each has its own ways to lose.

  - section: The classic bug
    start:
      kind: pirates
      map: |
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 5 0 0 0 0 4
        1 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 0 0 3 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1
        1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    say: Here is a tempting way to move the sharks. Loop over the array, and move each 2 as you find it.
    note: Ask who would write it so.
  - code: |
      for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
          if (sea[r][c] == SHARK) {
            sea[r][c] = WATER;
            putSharkOneStepNearer(r, c);
          }
        }
      }
    say: Find a shark, rub it out, and write it one step nearer to the ship. The loops run once in each turn.
  - highlight: 4-5
    ask:
      choose: Which sharks can step more than once in a turn?
      options: [none, those moving up, those moving down, all of them]
      answer: C
    reveal: A shark that moves down lands where the loops have yet to look. Watch it happen.
    note: So does one that moves straight to the right. If the room is split, close the answers, let neighbours argue, and ask again.
  - enter: e
    hold: true
    panes: [array]
    point: 4 22
    say: The ship has moved. The loop starts at the top, finds this 2, and moves it down and to the right.
    note: The array stays still for the next few steps. The pointer shows where the buggy loop would put the shark.
  - hold: true
    point: 5 23
    say: The shark lands here, in a row that the loop has not read yet. So the loop finds it, and moves it again.
  - hold: true
    point: 6 24
    say: And again.
  - hold: true
    point: 7 25
    say: One shark has taken three steps in one turn, and eaten us.
  - hold: true
    point: 12 28
    say: This shark moves up, into a row already read, so it steps once. That is why the bug can pass your tests.
  - say: Done correctly, each takes one step. List the sharks first and then move them, or write into a second array.
    note: A good test map has a shark above the ship and another on its left.
  - end: round
    say: Find every shark before you move any. Your score is on your phone.
    note: The lecture, with its questions and tallies, can be downloaded under Class, then Results. With time to spare, start a crowd.
