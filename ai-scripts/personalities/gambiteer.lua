-- Pawns are cheap while the board is full. `pos.phase` falls from 1 to 0 as pieces come off, so
-- the discount is gone by the endgame, where pawns decide.

local PAWN_DISCOUNT = 75 -- centipawns

---@type Personality
return {
  name = "Gambiteer",
  description = "Gives up pawns for open lines and active pieces.",
  variants = { "chess", "chess960" },

  weights = { mobility = 1.6, king_attack = 1.5, pawns = 0.5 },

  evaluate = function(pos, me, foe)
    local extra_pawns = pos:count(me, "pawn") - pos:count(foe, "pawn")
    return pos:score(me) - PAWN_DISCOUNT * pos.phase * extra_pawns
  end,
}
