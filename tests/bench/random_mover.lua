-- The floor against which the weakest level is measured.

---@type Personality
return {
  name = "Random mover",

  choose = function(pos)
    local moves = pos:moves()
    return moves[math.random(#moves)]
  end,
}
