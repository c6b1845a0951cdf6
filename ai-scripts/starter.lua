-- A personality for Rookery. Save an edit, and it counts from the computer's next move.
-- Only `name` is needed, so delete what you do not use. The manual is docs/personalities.md.
--
--   rookery personalities --verify NAME
--   rookery --new --personality NAME
--   rookery match normal:NAME normal

---@type Personality
return {
  name = "NAME",
  description = "Keeps its pieces active and together.",
  -- variants = { "chess", "chess960" }, -- without this, it plays every game

  -- Scales parts of the native evaluation: 1 is as usual, 0 ignores a part, 2 doubles it.
  weights = { material = 1, mobility = 1.3 },

  -- Scores each position that the search reaches, in centipawns (100 is a pawn), good for `me`.
  -- It runs thousands of times a move, so keep it short.
  evaluate = function(pos, me, foe)
    local guards = squares.around(pos:pieces(me, "king")) & pos:pieces(me)
    local intruders = squares.half(me) & pos:pieces(foe)
    return pos:score(me) + 5 * squares.count(guards) - 10 * squares.count(intruders)
  end,

  -- Picks the move, once a turn. This one searches as the level would, and lets the level pick.
  choose = function(pos, engine)
    local lines = engine.search(engine.budget)
    if lines[1].score > 500 and not engine.memory.boasted then
      engine.memory.boasted = true -- kept until the game ends
      engine.say("I like my position.")
    end
    print(pos.ply, lines[1].move, lines[1].score) -- to ~/.local/state/rookery/scripts.log
    return engine.pick(lines)
  end,
}
