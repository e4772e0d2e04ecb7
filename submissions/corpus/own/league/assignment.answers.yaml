formatVersion: 1
answers:
  - { expected: "Team Played Points Record\n{1} {2} {3} losing", actual: "TEAM,PTS,GP,RECORD\n{1},{3},{2},LOSING", same: true }
  - { expected: "Team Played Points Record\n{1} {2} {3} even", actual: "TEAM,PTS,GP,RECORD\n{1},{3},{2},EVEN", same: true }
  - { expected: "Team Played Points Record\n{1} {2} {3} winning", actual: "TEAM,PTS,GP,RECORD\n{1},{3},{2},WINNING", same: true }
  - { expected: "{1} {2} {3} losing", actual: "{1} (#-#-#): {3} pts from {2} games, more losses than wins", same: true }
  - { expected: "{1} {2} {3} winning", actual: "{1} (#-#-#): {3} pts from {2} games, more wins than losses", same: true }
  - { expected: "Top: {1}", actual: "# came last and {1} came first", same: true }
  - { expected: "Bottom: {1}", actual: "{1} came last and # came first", same: true }
  - { expected: "Top: {1}\nBottom: {2}", actual: "{2} came last and {1} came first", same: true }
  - { expected: "Top: {1}", actual: "The leader is {1} with # points", same: true }
  - { expected: "Bottom: {1}", actual: "In last place is {1} with # points", same: true }
  - { expected: "{1} {2} {3} losing", actual: "{1} (#-#-#): {3} pts from {2} games, fewer losses than wins", same: false }
  - { expected: "{1} {2} {3} winning", actual: "{1} (#-#-#): {3} pts from {2} games, fewer wins than losses", same: false }
  - { expected: "Top: {1}", actual: "Worst team: {1}", same: false }
  - { expected: "Bottom: {1}", actual: "Best team: {1}", same: false }
  - { expected: "{1} {2} {3} even", actual: "{1} (#-#-#): {3} pts from {2} games, as many wins as losses", same: true }
