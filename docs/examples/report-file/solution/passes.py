least = int(input("Pass mark: "))
with open("marks.txt") as marks, open("passed.txt", "w") as passed:
    for name, mark in map(str.split, marks):
        if int(mark) >= least:
            print(name, file=passed)
print("Saved.")
