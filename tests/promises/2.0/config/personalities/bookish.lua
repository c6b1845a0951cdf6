-- Has every kind of part that a book may have, and one move of any weight in each position.

---@type Personality
return {
  name = "Bookish",
  book = {
    white = { "1. a3 h6 (1... a6 2. h3) 2. b3", { "e4", weight = 0 }, "d4?", "c4 {[%weight 0]}" },
    black = "bookish.pgn",
    { fen = "4k3/8/8/8/8/8/P7/R3K3 w - - 0 1", "Rb1" },
    { variant = "ultima", "h2h3" },
  },
}
