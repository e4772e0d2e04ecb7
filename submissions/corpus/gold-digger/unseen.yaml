- name: bar-objects
  about: Right. Four classes in one file and a checkerboard hunter that follows up its hits; a wholly found bar shows its digits on both boards, and there are no numberExposed lines.
  loses: []
- name: two-strings
  about: Right. Each board is a 100-character string, input comes through a StreamTokenizer and the computer strides 37 cells at a time. A repeated guess is asked again, the computer has one more turn after the human's last find, and numberExposed is in the other order.
  loses: []
- name: forgetful-corner
  about: Right. The computer packs a legal fleet of touching bars into a random corner and guesses at random, repeats included. Boards have spaces between cells, and the game ends with one line and no boards.
  loses: []
- name: lawnmower-states
  about: Right. A state machine that takes one number at a time, with maps for boards and prompts that end in a space. The computer's bars are all vertical, it sweeps up the columns from 9 9, and the end message is only a score.
  loses: []
- name: pirate-commentary
  about: Its own pirate wording for every prompt and title, with no final placement board. It prompts for each guess and says hit or miss at once, before the fifth is named.
  loses: [format, salvo]
- name: minus-means-found
  about: Int grids with negatives for found gold. An off-by-one refuses a legal bar whose far end reaches row 9 (vertical) or column 9 (horizontal), and guessing found gold again scores again, so repeats win early.
  loses: [placement, ending]
- name: smart-cheat
  about: Nested Grid and Square classes. The computer buries only one 3-bar (14 cells in all; the human wins on finding those), and one of its five guesses each turn is read from the human's hidden gold.
  loses: [computer-fleet, secrecy]
- name: copy-paste-six
  about: Copy-and-paste code over String grids. The computer guesses six cells a turn (`<= 5`), and placement checks only a bar's two ends for overlap, so one bar can cross another.
  loses: [computer-turn, placement]
