-- Every move to four plies, so no mate in two escapes it.

local OPENING_PLIES = 8

---@type Level
return {
  name = "Normal",
  description = "Looks two moves ahead, and punishes simple mistakes.",
  ratings = { chess = 1750, ultima = 1800, janggi = 1950 },
  order = 30,
  network = false,

  budget = function(pos)
    -- In the opening it wants several nearly equal moves, so that games differ.
    local lines = pos.ply < OPENING_PLIES and 4 or 1
    return { depth = 4, exhaustive = true, lines = lines, margin = 20 }
  end,

  pick = function(lines)
    local choices = lines[1].mate and 1 or #lines
    return lines[math.random(choices)].move
  end,
}
