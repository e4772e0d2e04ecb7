formatVersion: 1
answers:
  - { expected: "{1} wins the election.", actual: "And the winner is... {1}!", same: true }
  - { expected: "There will be a run-off.", actual: "No winner yet, on to the run-off!", same: true }
  - { expected: "{1} wins the election.", actual: "There will be no run-off.\nThe winner is {1}.", same: true }
  - { expected: "There will be a run-off.", actual: "Nobody wins the election yet.\nIt goes to a run-off.", same: true }
  - { expected: "Candidate Votes Share Behind\n{1} {2} {3}% {4}", actual: "Candidate Votes Share Behind\n#. {1} {2} {3} % {4}", same: true }
  - { expected: "{1} {2} {3}% {4}", actual: "#. {1} {2} {3} % {4} (with spaces or punctuation that come and go)", same: true }
  - { expected: "{1} wins the election.", actual: "Winner (over 50%): {1}", same: true }
  - { expected: "Candidate Votes Share Behind\n{1} {2} {3}% {4}", actual: "{1} {2} votes {3}% {4} votes", same: true }
  - { expected: "There will be a run-off.", actual: "Run-off (no one over 50%)", same: true }
  - { expected: "{1} wins the election.", actual: "Result: {1} is elected", same: true }
  - { expected: "Total votes: {1}\n{2} wins the election.", actual: "Result: {2} is elected\nBallots counted = {1}", same: true }
  - { expected: "There will be a run-off.", actual: "Result: nobody is elected, run-off next", same: true }
  - { expected: "There will be a run-off.", actual: "# is in the lead but faces a run-off.", same: true }
  - { expected: "Candidate Votes Share Behind\n{1} {2} {3}% {4}", actual: "Candidate Behind Share Votes\n{1} {2} {3}% {4}", same: false }
  - { expected: "{1} wins the election.", actual: "{1} is in the lead and takes the seat.", same: true }
