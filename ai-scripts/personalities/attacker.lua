-- `weights` scale the terms of the native evaluation, and cost no speed. A small `choose` adds a
-- taste for checks.

local CHECK_BONUS = 50 -- centipawns

---@type Personality
return {
  name = "Attacker",
  description = "Goes for your king, and checks whenever it can afford to.",

  weights = { king_attack = 3, threats = 1.5, mobility = 1.3, king_safety = 0.6 },
  contempt = 50,

  choose = function(_, engine)
    local lines = engine.search({ lines = 8, margin = CHECK_BONUS })
    for _, line in ipairs(lines) do
      if line.move.check and not lines[1].mate then
        return line.move
      end
    end
    return engine.pick(lines)
  end,
}
