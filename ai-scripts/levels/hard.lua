-- No limit on depth: the clock ends the search.

local OPENING_PLIES = 6

---@type Level
return {
  name = "Hard",
  description = "Looks as far ahead as a second and a half allows.",
  ratings = { chess = 2900, ultima = 2900, janggi = 2900 },
  order = 40,

  budget = function(pos)
    -- Each further line costs depth, so it pays for variety only in the opening.
    local lines = pos.ply < OPENING_PLIES and 3 or 1
    return { time = 1.5, lines = lines, margin = 15 }
  end,

  pick = function(lines)
    local choices = lines[1].mate and 1 or #lines
    return lines[math.random(choices)].move
  end,
}
