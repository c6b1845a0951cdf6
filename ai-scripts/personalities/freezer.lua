-- A specialist: `variants` keeps it to Ultima, so it can use that game's own terms and pieces.

---@type Personality
return {
  name = "Freezer",
  description = "Marches its immobilizer into your army, and picks off what cannot move.",
  variants = { "ultima" },

  weights = { frozen = 2.5 },

  choose = function(pos, engine)
    local move = engine.pick(engine.search(engine.budget))
    local after = pos:play(move)
    local king = after:pieces(after.side, "king")
    if king & after.frozen & ~pos.frozen ~= 0 then
      engine.say("Your king looks cold.")
    end
    return move
  end,
}
