-- Two plies are its own move and your reply. That is enough to keep its pieces out of
-- reach, but not to see a fork coming.

---@type Level
return {
  name = "Easy",
  description = "Looks one move ahead, and falls for forks.",
  ratings = { chess = 1350, ultima = 1550, janggi = 1500 },
  order = 20,
  network = false,

  -- Up to eight moves, none more than half a pawn worse than the best.
  budget = { depth = 2, exhaustive = true, lines = 8, margin = 50 },

  pick = function(lines)
    if lines[1].mate then
      return lines[1].move -- a win is never left to chance
    end
    return lines[math.random(#lines)].move
  end,
}
