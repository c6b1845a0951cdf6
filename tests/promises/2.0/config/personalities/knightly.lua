-- Uses the tables and searches that release 2.0 added. It prizes knights above all.

local LEVEL = {}
for square = 1, 32 do
  LEVEL[square] = 5
end

---@type Personality
return {
  name = "Knightly",
  variants = { "chess" },
  tables = {
    replace = true,
    values = { knight = 900 },
    squares = { knight = LEVEL },
    endgame = { values = { knight = 800 } },
  },

  choose = function(pos, engine)
    assert(engine.read_fen(pos.fen).key == pos.key and not pos:castling(pos.side))
    local move = engine.search { position = pos.fen, moves = pos:moves(), nodes = 2000 }[1].move
    assert(move.promotion == nil)
    return move
  end,
}
