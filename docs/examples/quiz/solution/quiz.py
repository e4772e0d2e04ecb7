import random

score = 0
for _ in range(3):
    a, b = random.randint(1, 20), random.randint(1, 20)
    if int(input(f"What is {a} + {b}? ")) == a + b:
        print("Right!")
        score += 1
    else:
        print(f"No, it is {a + b}.")
print(f"You got {score} of 3.")
