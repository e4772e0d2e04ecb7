- name: shuffled-deck
  about: Right. Deals exactly 12 scat from a shuffled list, reads tokens from a BufferedReader, floods with a queue and declares the starter's arrays C-style.
  loses: []
- name: turn-calls-turn
  about: Right. A game object with instance arrays, one or two scat per column, try/catch for the edges and a recursive turn in place of a loop; prints trailing spaces and blank lines.
  loses: []
- name: all-in-main-sweep
  about: Right. Everything is in main with local arrays, a dense yard (22%) and a flood by repeated sweeps; reads one move per line, logs to stderr and exits with code 1.
  loses: []
- name: sparse-streams
  about: Right. Streams and a nested record, with only four scat, so the first step often wins at once.
  loses: []
- name: eight-ifs
  about: Counts neighbours with eight ifs, the last an `else if`, so a cell with scat both below and below-right shows one too few. Zeros are never wrong, and many yards do not show the fault.
  loses: [counts]
- name: fenced-yard
  about: Its own introduction, prompt, chatter and end messages, and a spaced, boxed board. After a loss it shows the scat but leaves unvisited clear cells as dots.
  loses: [format, final-board]
- name: running-tally
  about: Passes the arrays around and keeps a running total of exposed cells. A step on an exposed cell adds one again, so repeated steps win early; a game without them is right.
  loses: [win]
- name: seeded-too-late
  about: Builds the yard in a static initializer, before main applies the seed, so a seed never fixes it. The introduction has two typing slips ("cant", "neighbouring").
  loses: [seed, format]
- name: cross-flood-chars
  about: Uses two padded char grids and none of the starter's arrays or constants. Its flood shows all bordering digits but joins zeros only through edges, so a zero touching at a corner stays hidden.
  loses: [outline, reveal]
- name: break-leaves-switch
  about: A switch on an enum whose `break` does not leave the loop, so after the losing message and full board it prompts again and plays on. The board after a win keeps the scat as dots.
  loses: [loss, final-board]
