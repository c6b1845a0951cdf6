-- The level for any rating, which is this script's argument. It errs by what is hard to see: it
-- searches a little, then goes through each line as a person would, and where it overlooks a move
-- it believes what the board showed just before.

local rating = ... or 1500

-- The calibration, which tests/bench/ratings.py measures. Ratings in between are interpolated.
--   nodes      how much it searches
--   blindness  the chance of overlooking a reply that is short, forward and a capture
--   doubt      centipawns by which it typically misjudges a move
--   margin     centipawns: the most that one move can throw away, as far as its search can tell
local SKILLS = {
  { rating = 400, nodes = 280, blindness = 0.6, doubt = 68, margin = 2800 },
  { rating = 1000, nodes = 1200, blindness = 0.22, doubt = 33, margin = 1150 },
  { rating = 1400, nodes = 3000, blindness = 0.11, doubt = 21, margin = 650 },
  { rating = 1800, nodes = 26000, blindness = 0.0135, doubt = 8.2, margin = 110 },
  { rating = 2200, nodes = 180000, blindness = 0.0008, doubt = 2.5, margin = 12 },
  { rating = 2800, nodes = 2000000, blindness = 0.0002, doubt = 1, margin = 4 },
}

-- How many times harder than usual a move is to see.
local PER_SQUARE = 0.4 -- more for each square beyond the second
local BACKWARD = 1.8
local QUIET = 1.5 -- neither a capture nor a check
local TAKING_BACK = 0.15 -- it takes the piece that has just moved
local OWN_MOVE = 0.4 -- one that it could play now
local PER_PLY = 0.5 -- more for each ply beyond the reply

local MOST_LINES = 48
local UNNOTICED = 200 -- centipawns by which other moves must fail before it finds one it overlooked

---@return table<string, number>
local function interpolate_skill()
  local above = 2
  while above < #SKILLS and SKILLS[above].rating < rating do
    above = above + 1
  end
  local low, high = SKILLS[above - 1], SKILLS[above]
  local part = (rating - low.rating) / (high.rating - low.rating)
  local between = {}
  for name, value in pairs(low) do
    between[name] = value * (high[name] / value) ^ part
  end
  return between
end

local skill = interpolate_skill()

-- These last for one move, after which the script is read afresh. So what is overlooked in one line
-- is overlooked in all, and a second search changes no opinion.
local attention, whims = {}, {}

---@param move Move
---@param side Side
---@return boolean
local function is_backward(move, side)
  local ranks_up = tonumber(move.to:sub(2)) - tonumber(move.from:sub(2))
  return side == "white" and ranks_up < 0 or side == "black" and ranks_up > 0
end

---@param move Move
---@param previous Move?
---@return boolean
local function takes_back(move, previous)
  for _, square in ipairs(move.captures) do
    if previous and square == previous.to then
      return true
    end
  end
  return false
end

---@param pos Position
---@param move Move
---@param ply integer 1 for its own move, 2 for the reply.
---@param previous Move?
---@return boolean
local function overlooks(pos, move, ply, previous)
  local hardness = ply == 1 and OWN_MOVE or 1 + PER_PLY * (ply - 2)
  if takes_back(move, previous) then
    -- Further on, a swap is thought of as one thing.
    hardness = ply == 2 and TAKING_BACK or 0
  elseif #move.captures == 0 and not move.check then
    hardness = hardness * QUIET
  end
  if is_backward(move, pos.side) then
    hardness = hardness * BACKWARD
  end
  hardness = hardness * (1 + PER_SQUARE * math.max(squares.distance(move.from, move.to) - 2, 0))
  attention[move.uci] = attention[move.uci] or math.random()
  return attention[move.uci] > (1 - skill.blindness) ^ hardness
end

---How a position looks to one who misses the foe's best move in it, but may see another capture.
---@param pos Position
---@param me Side
---@param ply integer
---@param previous Move
---@return integer
local function wishful_score(pos, me, ply, previous)
  local score, loose = pos:score(me), pos:threats(pos.side)
  for _, move in ipairs(loose ~= 0 and pos:moves() or {}) do
    local victim = move.captures[1]
    if victim and squares.has(loose, victim) and not overlooks(pos, move, ply, previous) then
      score = math.min(score, pos:play(move):score(me))
    end
  end
  return score
end

---A line's score as far as it is seen. To miss the foe's move raises it, and its own lowers it.
---@param line Line
---@param pos Position
---@return integer
local function seen_score(line, pos)
  local me = pos.side
  for ply, move in ipairs(line.pv) do
    local previous = line.pv[ply - 1]
    if not pos.check and overlooks(pos, move, ply, previous) then
      if pos.side ~= me then
        return math.max(line.score, wishful_score(pos, me, ply, previous))
      end
      return math.min(line.score, pos:score(me)) - (ply == 1 and UNNOTICED or 0)
    end
    pos = pos:play(move)
  end
  return line.score
end

---Misjudgement, in a bell curve that leans towards captures and away from retreats. There is less
---to misjudge on an emptier board.
---@param move Move
---@param pos Position
---@return number
local function whim(move, pos)
  if not whims[move.uci] then
    whims[move.uci] = 2 * (math.random() + math.random() + math.random() - 1.5)
  end
  local taste = #move.captures > 0 and 1 or is_backward(move, pos.side) and -0.5 or 0
  return (whims[move.uci] + taste) * skill.doubt * (0.4 + 0.6 * pos.phase)
end

---@type Level
return {
  name = "Rated",
  network = false, -- what a user trains must not change what a rating means

  budget = {
    nodes = math.floor(skill.nodes),
    lines = MOST_LINES,
    margin = math.floor(skill.margin),
    time = 10,
  },

  judge = function(line, pos)
    local score = seen_score(line, pos)
    return line.mate and score == line.score and score or score + whim(line.move, pos)
  end,
}
