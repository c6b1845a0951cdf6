-- For `rookery bench`: what ten calls at each leaf cost. It names no piece, to suit any game.

---@type Personality
return {
  name = "Ten calls",
  weights = { network = 0 },
  evaluate = function(pos, me, foe)
    local centre = squares.centre
    local central = squares.count(pos:pieces(me) & centre) - squares.count(pos:pieces(foe) & centre)
    return pos:score(me)
      + 10 * (pos:points(me) - pos:points(foe))
      + 5 * (pos:count(me) - pos:count(foe))
      + 8 * central * pos.phase
  end,
}
