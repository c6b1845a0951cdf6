-- A novice's mistakes are not random. It loves a capture, and it sees the threats of pieces that
-- are near and coming towards it, but not those from across the board or from behind.

local NEAR = 2 -- squares
local DISTRACTED = 0.25 -- the chance of missing even a plain threat
local GREED = 60 -- centipawns for any capture
local WHIM = 50 -- centipawns, at most, by which it misjudges a move

---Whether the side to move has a capture that a novice would notice.
---@param pos Position
---@return boolean
local function has_plain_capture(pos)
  local forward = pos.side == "white" and 1 or -1
  for _, move in ipairs(pos:moves()) do
    if #move.captures > 0 and squares.distance(move.from, move.to) <= NEAR then
      local ranks_up = tonumber(move.to:sub(2)) - tonumber(move.from:sub(2))
      if ranks_up * forward >= 0 then
        return true
      end
    end
  end
  return false
end

---What a novice thinks of a move. The line's own score knows of every capture that follows.
---@param pos Position
---@param line Line
---@param distracted boolean
---@return integer
local function impression(pos, line, distracted)
  if line.mate then
    return line.score
  end
  local after = pos:play(line.move)
  local wary = after.result or not distracted and has_plain_capture(after)
  local score = wary and line.score or after:score(pos.side)
  return score + GREED * #line.move.captures + math.random(0, WHIM)
end

---@type Level
return {
  name = "Beginner",
  description = "Grabs what it can, and overlooks threats from afar.",
  ratings = { chess = 700, ultima = 900, janggi = 700 },
  order = 10,
  network = false,

  budget = { depth = 1, exhaustive = true, lines = 32 },

  pick = function(lines, engine)
    local distracted = math.random() < DISTRACTED
    local favourite, best = lines[1], -math.huge
    for _, line in ipairs(lines) do
      local score = impression(engine.position, line, distracted)
      if score > best then
        favourite, best = line, score
      end
    end
    return favourite.move
  end,
}
