-- `tables` say where each piece likes to stand, and cost almost no speed. Each is the left half of
-- the board as White sees it, in centipawns, and is added to the native evaluation.

local PAWN = {
    0,   0,   0,   0,
   10,  10,  10,  10,
    4,   6,  10,  14,
    0,   2,  10,  18,
   -2,  -2,  10,  22,
    0,   0,   2,   6,
    0,   2,   0, -10,
    0,   0,   0,   0,
}

-- Knights and bishops: out early, and never on the rim.
local MINOR = {
  -12,  -6,  -4,  -4,
   -8,   0,   2,   2,
   -6,   4,   8,  10,
   -6,   4,  10,  14,
   -6,   2,  10,  12,
   -8,   2,  10,   6,
   -8,   0,   0,   2,
  -14, -14, -14, -10,
}

local ROOK = {
    4,   4,   4,   4,
   14,  14,  14,  14,
    0,   0,   0,   2,
    0,   0,   0,   2,
    0,   0,   0,   2,
    0,   0,   0,   2,
    0,   0,   0,   2,
    0,   0,   4,  10,
}

local ENDGAME_KING = {
  -12,  -6,  -4,  -4,
   -6,   2,   6,   6,
   -4,   6,  10,  12,
   -4,   6,  12,  16,
   -4,   4,  12,  16,
   -6,   2,   6,   8,
   -8,  -2,   0,   2,
  -14, -10,  -8,  -8,
}

---@type Personality
return {
  name = "Classic",
  description = "Plays by the old maxims: take the centre, develop, and gain space.",
  variants = { "chess", "chess960" },

  tables = {
    squares = { pawn = PAWN, knight = MINOR, bishop = MINOR, rook = ROOK },
    endgame = { squares = { king = ENDGAME_KING } },
  },
}
