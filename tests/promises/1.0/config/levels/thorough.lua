-- Has every member of a level, and picks the worst of its lines.

---@type Level
return {
  name = "Thorough",
  description = "Has every member.",
  variants = { "chess", "ultima" },
  order = 500,
  budget = function(pos)
    assert(pos.side == "white")
    return { depth = 2, time = 600, lines = 3, margin = 900, exhaustive = true }
  end,
  pick = function(lines, engine)
    assert(engine.position.side == "white")
    return lines[#lines]
  end,
}
