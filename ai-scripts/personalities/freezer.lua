-- A specialist: `variants` keeps it to Ultima, so it can use that game's own terms and pieces.

-- Centipawns for where it stands, on the left half of the board as White sees it.
local IMMOBILIZER = {
    0,   0,   0,   0,
    4,   8,  10,  10,
   10,  20,  26,  26,
   10,  20,  26,  26,
    6,  12,  16,  16,
    2,   6,   8,   8,
    0,   0,   0,   0,
   -8,  -8,  -8,  -8,
}

---@type Personality
return {
  name = "Freezer",
  description = "Marches its immobilizer into your army, and picks off what cannot move.",
  variants = { "ultima" },

  weights = { frozen = 1.3 },
  tables = { squares = { immobilizer = IMMOBILIZER } },

  choose = function(pos, engine)
    local move = engine.pick(engine.search(engine.budget))
    local after = pos:play(move)
    local king = after:pieces(after.side, "king")
    if king & after.frozen & ~pos.frozen ~= 0 then
      engine.say("Your king looks cold.")
    end
    return move
  end,
}
