-- The native evaluation as it is. A personality needs nothing but a name; a style comes from
-- adding `weights`, `evaluate` or `choose`.

---@type Personality
return {
  name = "Balanced",
  description = "Plays whatever the position calls for.",
}
