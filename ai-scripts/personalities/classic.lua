-- An evaluation wholly in Lua: it never asks for `pos:score`. Sets of squares are integers, so
-- `&` intersects them, and nothing has to walk the board.

local MIDDLE = squares.centre | squares.around(squares.centre)
local FAR_RANKS = {
  white = squares.rank(6) | squares.rank(7),
  black = squares.rank(3) | squares.rank(2),
}
local count = squares.count

---@param pos Position
---@param side Side
---@param endgame boolean
---@return integer centipawns
local function worth(pos, side, endgame)
  local pawns, king = pos:pieces(side, "pawn"), pos:pieces(side, "king")
  local minors = pos:pieces(side, "knight") | pos:pieces(side, "bishop")
  local score = 100 * pos:points(side)
    + 25 * count(pawns & squares.centre)
    + 40 * count(pawns & FAR_RANKS[side])
    + 20 * count(minors & MIDDLE)
    - 20 * count(minors & squares.edge)
    + 3 * count(pos:control(side))
  if king & squares.edge ~= 0 then -- safe at first, but where kings are mated in the end
    score = score + (endgame and -40 or 40)
  end
  return score
end

---@type Personality
return {
  name = "Classic",
  description = "Plays by the old maxims: take the centre, develop, and gain space.",
  variants = { "chess", "chess960" },

  evaluate = function(pos, me, foe)
    local endgame = pos.phase < 0.3
    return worth(pos, me, endgame) - worth(pos, foe, endgame)
  end,
}
