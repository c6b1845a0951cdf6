-- `evaluate` scores the positions at the end of the search. This one starts from the native score,
-- and charges for every piece that is across the middle of the board, whoever owns it.

local AWAY_FROM_HOME = 20 -- centipawns
local INTRUDER = 15

---@type Personality
return {
  name = "Defender",
  description = "Stays at home, guards its king, and waits for you to overreach.",

  weights = { king_safety = 2, king_attack = 0.6 },
  contempt = -30, -- a draw suits it

  evaluate = function(pos, me, foe)
    local away = squares.count(pos:pieces(me) & squares.half(foe))
    local intruders = squares.count(pos:pieces(foe) & squares.half(me))
    return pos:score(me) - AWAY_FROM_HOME * away - INTRUDER * intruders
  end,
}
