std = "lua54"
max_line_length = 100
read_globals = { "squares" }

-- Definitions have empty bodies.
files["ai-scripts/rookery.d.lua"] = { globals = { "squares" }, ignore = { "212", "241" } }
