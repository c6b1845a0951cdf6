-- For `rookery bench`: the speed that the other scripts here are compared with.

---@type Personality
return {
  name = "Native",
  weights = { network = 0 },
}
