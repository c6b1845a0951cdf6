-- Plays the move that leaves the game nearest to level: its best when behind, and a gentler one
-- when ahead.

local MOST_GIVEN = 250 -- centipawns in one move, so that no gift is as plain as a whole piece
local PLAYS_TO_WIN_FROM = 100 -- plies; otherwise the game might never end

---@type Personality
return {
  name = "Adaptive",
  description = "Eases off when it is ahead, to keep the game close for fifty moves.",

  choose = function(pos, engine)
    if pos.ply >= PLAYS_TO_WIN_FROM then
      if not engine.memory.warned then
        engine.memory.warned = true
        engine.say("From here on, I play to win.")
      end
      return engine.pick(engine.search())
    end

    local lines = engine.search({ lines = 16, margin = MOST_GIVEN })
    local closest = lines[1]
    for _, line in ipairs(lines) do
      if math.abs(line.score) < math.abs(closest.score) then
        closest = line
      end
    end
    return closest.move
  end,
}
