# This file says what your world is. A line that starts with # is only a note.
# After each change, run "barnmud world check" on this folder.
name: My World

# The room where players begin. Rooms are in the files of the areas folder.
start: Cottage

# Take the # away from a line to give your world that part.
# rest: Cottage
# travel: {home: Cottage}

# An adventure is a game that can be won. Each is one file in a folder named
# adventures, beside this file.
