-- For `rookery bench`: what weights cost.

---@type Personality
return {
  name = "Weights",
  weights = { material = 1.1, mobility = 1.5, network = 0 },
}
