# What a board is started from: a dictionary with the fields of TypeScript's `Setup`.

const LONGEST_SIDE = 30
const NO_FLOOR = -1
# The id of the influence that a journey's effects act as.
const JOURNEY = ""
