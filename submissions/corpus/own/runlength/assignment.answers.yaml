formatVersion: 1
answers:
  - { expected: "Code: {1}\nWord length: {2}\nCode length: {3}", actual: "Encoded=\"{1}\"\nOriginal size={2} Encoded size={3}", same: true }
  - { expected: "They are the same length.", actual: "The code is neither shorter nor longer.", same: true }
  - { expected: "The code is shorter.", actual: "The word is longer than its code.", same: true }
  - { expected: "The code is longer.", actual: "The word is shorter than its code.", same: true }
  - { expected: "The code is shorter.", actual: "# (# chars) -> # (# chars), got shorter", same: true }
  - { expected: "Code: {1}\nWord length: {2}\nCode length: {3}", actual: "# ({2} chars) -> {1} ({3} chars), got shorter", same: true }
  - { expected: "The code is longer.", actual: "# (# chars) -> # (# chars), got longer", same: true }
  - { expected: "Code: {1}\nWord length: {2}\nCode length: {3}", actual: "# ({2} chars) -> {1} ({3} chars), got longer", same: true }
  - { expected: "The code is shorter.", actual: "The code is smaller by #", same: true }
  - { expected: "Code: {1}\nWord length: {2}\nCode length: {3}", actual: "Before: {2} characters\nAfter: {3} characters\nCompressed text is {1}", same: true }
  - { expected: "The code is longer.", actual: "The code is bigger by #", same: true }
  - { expected: "They are the same length.", actual: "Equal size", same: true }
  - { expected: "Code: {1}\nWord length: {2}\nCode length: {3}", actual: "Before: {3} characters\nAfter: {2} characters\nCompressed text is {1}", same: false }
  - { expected: "The code is shorter.", actual: "The word is shorter.", same: false }
  - { expected: "The code is longer.", actual: "The word is longer.", same: false }
  - { expected: "They are the same length.", actual: "# (# chars) -> # (# chars), no change in length", same: true }
  - { expected: "Code length: {1}", actual: "# (# chars) -> # ({1} chars), no change in length", same: true }
  - { expected: "Code: {1}\nWord length: {2}", actual: "# ({2} chars) -> {1} (# chars), no change in length", same: true }
