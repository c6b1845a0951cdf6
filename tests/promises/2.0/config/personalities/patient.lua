-- Uses what release 2.0 added. It passes where it can, and otherwise plays as its level does.

---@type Personality
return {
  name = "Patient",

  choose = function(pos, engine)
    local king = pos:pieces(pos.side, "king")
    assert(king ~= 0 and king & pos:pieces(pos.side) == king and king & ~king == 0)
    for _, move in ipairs(pos:moves()) do
      if move.pass then
        return move
      end
    end
    return engine.pick(engine.search())
  end,
}
