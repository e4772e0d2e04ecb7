name: passes
reference: solution
files: [data/marks.txt]
cases:
  - { name: sixty, description: passed.txt lists everyone at or above the mark, input: [60] }
