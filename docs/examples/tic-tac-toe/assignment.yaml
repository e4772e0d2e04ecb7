formatVersion: 1
name: tic-tac-toe
module: rules.mjs
games: 200
