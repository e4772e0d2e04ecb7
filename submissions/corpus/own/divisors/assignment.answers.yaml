formatVersion: 1
answers:
  - { expected: "{1} {2} {3} deficient", actual: "{1} | {2} | {3} | D", same: true }
  - { expected: "{1} {2} {3} abundant", actual: "{1} | {2} | {3} | A", same: true }
  - { expected: "Deficient: {1}", actual: "deficient perfect abundant\n{1} # #", same: true }
  - { expected: "{1} {2} {3} perfect", actual: "{1} | {2} | {3} | P", same: true }
  - { expected: "{1} {2} {3} perfect\nDeficient: {4}\nPerfect: {5}\nAbundant: {6}", actual: "{1} | {2} | {3} | P\ndeficient perfect abundant\n{4} {5} {6}", same: true }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} abundant", actual: "Number How many Sum Kind Divisors\n{1} {2} {3} abundant [#]", same: true }
  - { expected: "{1} {2} {3} deficient", actual: "{1} is deficient: {2} divisor, sum {3} < #", same: true }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} deficient", actual: "Number Sum Divisors Kind\n{1} {3} {2} deficient", same: true }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} abundant", actual: "Number Sum Divisors Kind\n{1} {3} {2} abundant", same: true }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} perfect", actual: "Number Sum Divisors Kind\n{1} {3} {2} perfect", same: true }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} deficient", actual: "Number Sum Divisors Kind\n{1} {2} {3} deficient", same: false }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} abundant", actual: "Number Sum Divisors Kind\n{1} {2} {3} abundant", same: false }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} perfect", actual: "Number Sum Divisors Kind\n{1} {2} {3} perfect", same: false }
  - { expected: "{1} {2} {3} perfect", actual: "{1} | {2} | {3} | A", same: false }
  - { expected: "{1} {2} {3} perfect\nDeficient: {4}\nPerfect: {5}\nAbundant: {6}", actual: "{1} | {2} | {3} | A\ndeficient perfect abundant\n{4} {5} {6}", same: false }
  - { expected: "Number Divisors Sum Kind\n{1} {2} {3} perfect", actual: "Number How many Sum Kind Divisors\n{1} {2} {3} perfect [#]", same: true }
