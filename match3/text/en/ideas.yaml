variables: Variables
input_output: Input and output
types: Data types
operators: Arithmetic
strings: Strings
decisions: Decisions
logic: and, or, not
for_loops: for loops
while_loops: while loops
functions: Functions
lists: Lists
grids: Lists of lists
chance: Random numbers
tuples: Tuples
sets: Sets
recursion: Recursion
dicts: Dicts
errors: Errors
classes: Classes
files: Files
arrays: Arrays
