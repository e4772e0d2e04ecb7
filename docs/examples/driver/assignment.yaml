name: counter
reference: solution
supply: [lib/Driver.java]
main: Driver
cases:
  - { name: counts, description: add and value keep a total, input: [3, 4, 0] }
  - { name: floor, description: The total never goes below 0, input: [3, -5, 1, 0] }
