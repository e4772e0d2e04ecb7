# yaml-language-server: $schema=assignment.schema.json
formatVersion: 1
name: sum

# Your solution: a file or a folder, relative to this file. Its output is what is expected.
reference: solution

# Each case is one criterion. `input` has the lines to type, and `args` the command-line arguments.
cases:
  - name: plain
    description: Adds up numbers until it reads a 0
    input: [1, 2, 0]
    points: 4

  # A recipe makes many games. A failing one is shrunk to the smallest that still fails.
  - name: any-numbers
    count: 50
    input:
      - repeat: [0, 8]
        of: { oneOf: [{ int: [1, 99] }, { int: [-99, -1] }] }
      - 0
    points: 4

  # Students see a hidden case's score and nothing else.
  - name: large
    input: [1000000, 2000000, 0]
    hidden: true
    points: 2

# files: [words.txt]        # data files for the program's working folder; a case can have its own

# tests: tests              # a folder of NAME.in and NAME.out files; each pair is a case

# compare:
#   whitespace: trailing    # exact, trailing or any
#   ignoreCase: true
#   tolerance: 0.001        # numbers may differ by this much
#   anyOrder: true          # lines may come in any order
#   exitCode: true          # these two count only if you say so
#   stderr: true
#   ignoreLines: ["^DEBUG"] # regular expressions
#   turnByTurn: false       # compare the whole output, whenever it was printed
