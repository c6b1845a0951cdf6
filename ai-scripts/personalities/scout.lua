-- Learns from game to game. `finish` notes how each opening went, and `book` weighs the openings by
-- those notes. `rookery personalities --journal scout` shows them.

local START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

-- Each opening goes by the moves that define it, and has a line to go on with.
local OPENINGS = {
  white = {
    ["e4"] = "e5 (c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3) (e6 d4 d5 e5) (c6 d4 d5 e5) Nf3 Nc6 Bc4",
    ["d4"] = "d5 (Nf6 c4 e6 (g6 Nc3 Bg7 e4) Nc3) c4 e6 (c6 Nf3) (dxc4 e3) Nc3 Nf6 Bg5",
    ["c4"] = "e5 (c5 Nc3) (Nf6 g3) Nc3 Nf6 g3",
    ["Nf3"] = "d5 (Nf6 g3) (c5 g3) g3 Nf6 Bg2",
    ["f4"] = "d5 (e5 fxe5 d6 exd6 Bxd6 Nf3) Nf3 Nf6 e3",
  },
  black = {
    ["e4 e5"] = "Nf3 (Bc4 Nf6) (Nc3 Nf6) (f4 exf4) Nc6 Bb5 (Bc4 Bc5) (d4 exd4) a6 Ba4 Nf6",
    ["e4 c5"] = "Nf3 (Nc3 Nc6) (c3 Nf6) d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    ["e4 e6"] = "d4 (Nf3 d5) d5 Nc3 (e5 c5) (exd5 exd5) (Nd2 c5) Nf6",
    ["e4 d5"] = "exd5 Qxd5 Nc3 Qa5 d4 Nf6",
    ["d4 d5"] = "c4 (Nf3 Nf6) (Bf4 Nf6) e6 Nc3 Nf6",
    ["d4 Nf6"] = "c4 (Nf3 g6) (Bf4 g6) g6 Nc3 Bg7 e4 d6",
    ["d4 f5"] = "c4 (g3 Nf6) (Nf3 Nf6) Nf6 g3 e6",
  },
}

---The opening of a game in which it has that side, if it is one of its own.
---@param side Side
---@param moves Move[]
---@return string?
local function opening_of(side, moves)
  if #moves < 2 then
    return nil
  end
  local name = side == "white" and moves[1].san or moves[1].san .. " " .. moves[2].san
  return OPENINGS[side][name] and name
end

---Its share of the points. One win and one loss are imagined, so that it never stops trying any.
---@param notes? { games: integer, points: number }
---@return number
local function success(notes)
  return notes and (notes.points + 1) / (notes.games + 2) or 0.5
end

---@type Personality
return {
  name = "Scout",
  description = "Learns which openings trouble you, and plays them more often.",
  variants = { "chess" },

  book = function(engine)
    local side = engine.position.side
    local played = #engine.history < 4 and opening_of(side, engine.history)
    if played and success(engine.journal[played]) > 0.6 then
      engine.say("This opening has troubled you before.")
    end
    local lines = {}
    for name, rest in pairs(OPENINGS[side]) do
      lines[#lines + 1] = { name .. " " .. rest, weight = success(engine.journal[name]) ^ 4 }
    end
    return lines
  end,

  finish = function(game, engine)
    local played = opening_of(game.side, game.moves)
    local from_the_start = game.start.fen == START
    if played and from_the_start and game.opponent == "human" then
      local notes = engine.journal[played] or { games = 0, points = 0 }
      engine.journal[played] = { games = notes.games + 1, points = notes.points + game.score }
    end
  end,
}
