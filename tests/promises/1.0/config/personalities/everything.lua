-- Uses the whole API after 1. e4 d5, and fails if an answer is not that of version 1.0.

---@param set SquareSet
---@return string
local function named(set)
  return table.concat(squares.names(set), " ")
end

local function use_squares()
  assert(squares.all == -1 and squares.light | squares.dark == squares.all)
  assert(squares.has(squares.dark, "a1") and not squares.has(squares.light, 0))
  assert(named(squares.centre) == "d4 e4 d5 e5" and squares.count(squares.edge) == 28)
  assert(squares.of("a1", 7) == 129 and squares.list(129)[2] == 7)
  assert(named(squares.file("b") & squares.rank(2, "black")) == "b7")
  assert(named(squares.file(8) & squares.rank(1)) == "h1")
  assert(named(squares.around(1)) == "b1 a2 b2" and squares.half("white") == 0xffffffff)
  assert(squares.distance("a1", "c8") == 7)
end

---@param pos Position
local function use_position(pos)
  assert(pos.variant == "chess" and pos.side == "white" and pos.ply == 2)
  assert(pos.fen == "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2")
  assert(pos.check == false and pos.frozen == 0 and pos.phase == 1)
  assert(pos.result == nil and pos.reason == nil)
  assert(named(pos:pieces("black", "rook")) == "a8 h8" and pos:pieces("white") & 0xff == 0xff)
  for piece, count in pairs { pawn = 8, knight = 2, bishop = 2, rook = 2, queen = 1, king = 1 } do
    assert(pos:count("white", piece) == count)
  end
  assert(pos:count("black") == 16 and pos:points("white") == 39)
  local piece, side = pos:piece_at("d5")
  assert(piece == "pawn" and side == "black" and pos:piece_at(27) == nil)
  assert(named(pos:attacks("e4")) == "d5 f5" and named(pos:attackers("d5")) == "e4 d8")
  assert(named(pos:attackers("d5", "black")) == "d8" and named(pos:threats("black")) == "e4")
  assert(squares.has(pos:control("white"), "a6") and pos:mobility("white") == 31)
  assert(math.type(pos:score("white")) == "integer" and pos:score("white") == -pos:score("black"))
  assert(pos:term("white", "frozen") == 0 and pos:play("exd5"):term("white", "material") > 0)
  assert(#pos:moves() == 31)

  for _, move in ipairs { "Bc4", "d4", "Qf3", "Nd7", "f3f7" } do
    pos = pos:play(move)
  end
  assert(pos.check and pos.result == "1-0" and pos.reason == "checkmate")
end

---@param pos Position
local function use_motifs(pos)
  pos = pos:play("Bb5"):play("Nc6")
  for _, motif in ipairs(pos:motifs("white")) do
    if motif.kind == "pin" then
      assert(motif.attacker == "b5" and motif.through == "c6" and named(motif.targets) == "e8")
      return
    end
  end
  error("no pin")
end

---@param pos Position
---@return Move
local function use_moves(pos)
  for _, move in ipairs(pos:moves()) do
    assert(move.check == (move.san == "Bb5+"))
    if move.uci == "e4d5" then
      assert(move.san == "exd5" and tostring(move) == "exd5" and move.piece == "pawn")
      assert(move.from == "e4" and move.to == "d5" and move.captures[1] == "d5")
      assert(pos:play(move).side == "black")
      return move
    end
  end
  error("no capture")
end

local function use_libraries()
  assert(math.random(3, 3) == 3 and ("%d"):format(math.floor(2.5)) == "2")
  assert(string.match("e2e4", "%a%d$") == "e4" and utf8.len("체스") == 2)
  assert(select("#", table.unpack { 1, 2 }) == 2 and not pcall(error, "expected"))
  assert(setmetatable({}, { __index = { answer = 42 } }).answer == 42 and tonumber("7") == 7)
  print("everything was here")
end

local evaluated = false

---@type Personality
return {
  name = "Everything",
  description = "Uses the whole API.",
  variants = { "chess", "chess960", "ultima" },
  contempt = 10,
  weights = {
    material = 1, placement = 1.1, mobility = 1.2, king_safety = 0.9, king_attack = 2,
    threats = 1, tempo = 0, pawns = 1, passed_pawns = 1, pieces = 1, frozen = 1,
  },
  evaluate = function(pos, me, foe)
    assert(me == "white" and foe == "black")
    evaluated = true
    return pos:score(me)
  end,
  choose = function(pos, engine)
    if pos.variant == "ultima" then
      local pieces = { "withdrawer", "coordinator", "immobilizer", "king" }
      for _, piece in ipairs(pieces) do
        assert(pos:count("white", piece) == 1)
      end
      assert(pos:count("white", "chameleon") + pos:count("white", "leaper") == 4)
      assert(pos:count("white", "pincer") == 8)
      return "a2a3"
    end
    use_squares()
    use_position(pos)
    use_motifs(pos)
    use_libraries()
    assert(engine.position.fen == pos.fen and engine.history[2].uci == "d7d5")
    assert(engine.budget.depth == 2 and engine.budget.lines == 3 and engine.budget.time == 600)
    assert(engine.budget.margin == 900 and engine.budget.exhaustive == true)
    engine.memory.seen = { 1, "two", true }
    engine.say("All is as it was.")

    local lines = engine.search { depth = 2, time = 60, lines = 3, margin = 900, exhaustive = true }
    local line = lines[1]
    assert(evaluated and #lines == 3 and line.score >= lines[3].score and #engine.search() == 1)
    assert(line.pv[1] == line.move and line.mate == nil and pos:play(line).ply == 3)
    assert(engine.pick(lines) == lines[3].move)
    return use_moves(pos)
  end,
}
