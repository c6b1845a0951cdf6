-- Pawns are cheap while the board is full. The `endgame` values take over as pieces come off, so
-- the discount is gone by the time that pawns decide.

-- The left half of the board as White sees it: a piece left at home is what a gambit punishes.
local DEVELOPED = {
    0,   0,   0,   0,
    0,   4,   6,   6,
    2,   6,  10,  10,
    2,   8,  10,  12,
    0,   4,   8,   8,
    0,   2,   4,   4,
   -4,   0,   0,   0,
  -10, -12, -12, -10,
}

---@type Personality
return {
  name = "Gambiteer",
  description = "Gives up pawns for open lines and active pieces.",
  variants = { "chess", "chess960" },

  weights = { mobility = 1.2, king_attack = 1.3 },

  tables = {
    values = { pawn = -35 },
    squares = { knight = DEVELOPED, bishop = DEVELOPED },
    endgame = { values = { pawn = 10 } },
  },
}
