formatVersion: 1
answers:
  - { expected: "It fits.", actual: "Fits: yes", same: true }
  - { expected: "Too long by {1}.", actual: "Fits: no ({1} over)", same: true }
  - { expected: "It fits.", actual: "It fits in #", same: true }
  - { expected: "It fits.", actual: "That is not too long", same: true }
  - { expected: "It fits.", actual: "gr8, it fits", same: true }
  - { expected: "It fits.", actual: "Can be sent, under by #", same: true }
  - { expected: "Too long by {1}.", actual: "Cannot be sent, over by {1}", same: true }
