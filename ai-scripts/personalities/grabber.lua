-- A style from `weights` alone: beside material, the other terms only break ties.

---@type Personality
return {
  name = "Grabber",
  description = "Takes whatever is offered, and worries about its position later.",

  weights = { material = 3, king_safety = 0.5, king_attack = 0.5, threats = 2 },
}
