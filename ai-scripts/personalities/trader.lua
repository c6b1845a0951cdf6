-- `choose` looks through the search's best lines for a trade: a capture that the expected reply
-- takes back. Every line is within the margin of the best, so none is a blunder.

---@param line Line
---@return boolean
local function is_trade(line)
  local reply = line.pv[2]
  return #line.move.captures > 0 and reply ~= nil and #reply.captures > 0
end

---@type Personality
return {
  name = "Trader",
  description = "Swaps pieces at every chance, and heads for the endgame.",

  choose = function(_, engine)
    local lines = engine.search({ lines = 8, margin = 70 })
    for _, line in ipairs(lines) do
      if is_trade(line) and not lines[1].mate then
        if not engine.memory.greeted then -- once a game is enough
          engine.memory.greeted = true
          engine.say("Let us clear the board a little.")
        end
        return line.move
      end
    end
    return engine.pick(lines)
  end,
}
