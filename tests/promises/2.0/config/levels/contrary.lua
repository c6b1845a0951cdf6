-- Uses what release 2.0 added to levels. It thinks best of the move that it should think worst of.

---@type Level
return {
  name = "Contrary",
  ratings = { chess = 100 },
  network = false,
  budget = { depth = 2, nodes = 20000, exhaustive = true, lines = 256 },

  judge = function(line)
    return -line.score / 2
  end,
}
