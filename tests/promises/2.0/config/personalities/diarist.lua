-- Notes its clocks and its games. It answers h3 by resigning, and takes a draw only when ahead.

---@type Personality
return {
  name = "Diarist",

  book = function(engine)
    return engine.journal.games and { black = "e4 h6" } or nil
  end,

  choose = function(_, engine)
    local clock = engine.clock
    if clock then
      engine.journal.clock = { clock.mine // 3600, clock.theirs // 3600, clock.increment }
    end
    if engine.history[#engine.history].san == "h3" then
      return engine.resign()
    end
    return "a6"
  end,

  accept_draw = function(offer)
    return offer.side == "black" and offer.score > 300
  end,

  finish = function(game, engine)
    engine.journal.games = (engine.journal.games or 0) + 1
    engine.journal.last = {
      game.result, game.reason, game.score, game.side, game.opponent, game.start.ply,
      game.moves[1].san,
    }
  end,
}
