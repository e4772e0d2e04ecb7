name: quiz
reference: solution
cases:
  - { name: quiz, description: Every answer is marked and counted, player: quiz.mjs }
