-- For `rookery bench`: what tables cost when they are added to the native evaluation. The search
-- follows every piece whether or not it has a table, so naming none suits any game.

---@type Personality
return {
  name = "Tables",
  weights = { network = 0 },
  tables = {},
}
