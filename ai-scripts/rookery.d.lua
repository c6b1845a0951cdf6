---@meta
-- Rookery's Lua API, for editors that use the Lua language server. This file is never run.

---@alias Side "white"|"black"
---@alias ChessPiece "pawn"|"knight"|"bishop"|"rook"|"queen"|"king"
---@alias UltimaPiece "pincer"|"withdrawer"|"coordinator"|"chameleon"|"leaper"|"immobilizer"|"king"
---@alias JanggiPiece "soldier"|"guard"|"elephant"|"horse"|"cannon"|"chariot"|"general"

---A piece of the game being played. The name of any other is an error, but "king" also finds a king
---that has another name.
---@alias Piece ChessPiece|UltimaPiece|JanggiPiece|string

---A name such as "e4", or a number from 0 (a1) through 7 (h1) to 63 (h8). A larger board is
---numbered rank by rank too: janggi's from 0 (a1) through 8 (i1) to 89 (i10).
---@alias Square string|integer

---Squares as the bits of an integer, with a1 as bit 0. Combine sets with `&`, `|` and `~`.
---The empty set is 0, which Lua counts as true: test with `~= 0`.
---On a board larger than 8 by 8, only the empty set is an integer. The others take `&`, `|`, `~`,
---`<<`, `>>` and `==`, but no arithmetic, and equal no integer.
---@alias SquareSet integer

---A move, its text ("Nf3" or "g1f3"), or a line that starts with it.
---@alias Playable Move|string|Line

---A part of the native evaluation. In a game that lacks it, it counts for nothing.
---@alias Term
---| "material"
---| "placement" # how well the pieces stand
---| "mobility"
---| "king_safety" # the shelter of one's own king
---| "king_attack" # pressure on the enemy king
---| "threats"
---| "tempo" # having the move
---| "network" # what the game's network adds to all the others
---| "pawns" # chess: pawn structure
---| "passed_pawns" # chess
---| "pieces" # chess: the bishop pair, open files, outposts
---| "frozen" # Ultima: immobilized pieces
---| string

---A style of play. A file in `personalities/` returns one.
---@class (exact) Personality
---@field name string
---@field description? string
---@field variants? string[] The games that it plays; by default, all.
---@field weights? table<Term, number> Factors from -100 to 100 for the native terms; by default 1.
---@field tables? Tables Piece values and piece-square tables, which cost almost no speed.
---@field contempt? integer Centipawns, from -1000 to 1000, by which a draw is worse than level.
---Scores a leaf of the search in centipawns, good for `me`. `pos` is of no use after it returns.
---@field evaluate? fun(pos: Position, me: Side, foe: Side): number
---Picks the move. Without it, the level searches and picks.
---@field choose? fun(pos: Position, engine: Engine): Playable?
---Its repertoire. While that has a move for the position, `choose` is not called.
---@field book? BookPart|fun(engine: Engine): BookPart?
---Is called once when a game has ended. Its engine cannot search.
---@field finish? fun(game: EndedGame, engine: Engine)
---Answers a draw offer; nil gives the usual answer. Its engine cannot search.
---@field accept_draw? fun(offer: Offer, engine: Engine): boolean?

---A line such as "d4 d5 (Nf6 Bf4) Bf4", a .pgn file in the script's folder, or a table of them.
---@alias BookPart string|Book

---@class (exact) Book
---@field [integer] BookPart Played with both sides.
---@field white? BookPart
---@field black? BookPart
---@field weight? number How many times its moves count; by default 1.
---@field variant? string Its game; by default chess.
---@field fen? string Where its lines start.

---@class (exact) EndedGame
---@field result "1-0"|"0-1"|"1/2-1/2"
---@field score number The bot's own: 1, 0.5 or 0.
---@field reason string Such as "checkmate" or "resignation".
---@field side Side The bot's.
---@field opponent string "human", or a computer such as "easy:balanced".
---@field start Position
---@field moves Move[]

---@class (exact) Offer
---@field side Side The bot's.
---@field score integer A short native search's centipawns, good for the bot.

---In seconds, as the turn began.
---@class (exact) Clock
---@field mine number
---@field theirs number
---@field increment number

---Centipawns from -10000 to 10000, which the search adds to its evaluation.
---@class (exact) Stage
---@field values? table<Piece, number> For each piece of a kind.
---For where it stands: the board as White sees it, from the far rank to the near one, or only its
---left half. Black's are the same upside down.
---@field squares? table<Piece, number[]>

---@class (exact) Tables: Stage
---@field endgame? Stage Takes over, for the pieces that it names, as `pos.phase` falls to 0.
---With `true`, the tables are the whole evaluation, and a piece by default has its usual value.
---@field replace? boolean

---A strength. A file in `levels/` returns one.
---@class (exact) Level
---@field name string
---@field description? string
---@field variants? string[] The games that it plays; by default, all.
---@field order? integer Its place in menus, from 0 (weakest) to 1000.
---@field ratings? table<string, integer> Its rating in each game where that is known.
---@field network? boolean With `false`, that term weighs 0 unless the personality weighs it.
---@field budget Budget|fun(pos: Position): Budget
---What it makes of a line, in centipawns. Every search's lines get these scores, and are sorted by
---them, before `pick` or a personality sees them.
---@field judge? fun(line: Line, pos: Position): number
---Picks among the lines that the budget found. Without it, the first is played.
---@field pick? fun(lines: Line[], engine: Engine): Playable

---How much a search may do. It ends at the first limit reached.
---@class (exact) Budget
---@field depth? integer In plies, from 1 to 100.
---@field nodes? integer Positions to look at. Unlike time, the same on any machine.
---@field time? number In seconds. A level's time, by default 3, covers the whole move.
---@field lines? integer How many of the best moves to score; by default 1.
---@field margin? integer Leaves out lines more than this many centipawns below the best.
---@field exhaustive? boolean Looks at every move to the full depth.

---@class (exact) Search: Budget
---@field position? Position|string A position or its FEN; by default `engine.position`.
---@field moves? Playable[] The only first moves to look at.

---A move that a search has scored.
---@class (exact) Line
---@field move Move
---@field score integer Centipawns, good for the side to move.
---@field pv Move[] The play expected, starting with `move`.
---@field mate? integer Moves to the end of a decided game; negative if it is lost.

---A legal move. Moves compare with `==`, and `tostring` gives `san`.
---@class (exact) Move
---@field uci string Such as "g1f3".
---@field san string Such as "Nf3".
---@field from string The name of a square.
---@field to string
---@field piece Piece The piece that moves.
---@field captures string[] The squares of the enemy pieces that it takes.
---@field check boolean Whether `check` is true of the position after it.
---@field promotion? Piece What the piece becomes.
---@field pass boolean Whether it only gives up the turn, as a move may in janggi.

---A position, which never changes.
---@class (exact) Position
---@field variant string The game, such as "chess" or "ultima".
---@field side Side The side to move.
---@field ply integer The moves of both sides since the start.
---@field fen string
---@field key integer The same for the same position, whatever moves led to it.
---@field check boolean Whether the king of the side to move is in check, or in Ultima can be taken.
---@field frozen SquareSet The immobilized pieces of both sides.
---@field phase number From 1 with all pieces on the board to 0 with none but kings and pawns.
---@field result? "1-0"|"0-1"|"1/2-1/2" Nil while the game goes on. Repetition is not seen.
---@field reason? string Why it is over, such as "checkmate".
local Position = {}

---Where a side's pieces stand: those of one kind, or all.
---@param side Side
---@param piece? Piece
---@return SquareSet
function Position:pieces(side, piece) end

---How many pieces a side has: of one kind, or in all.
---@param side Side
---@param piece? Piece
---@return integer
function Position:count(side, piece) end

---A side's material, in pawns.
---@param side Side
---@return integer
function Position:points(side) end

---What stands on a square, or nil.
---@param square Square
---@return Piece? piece
---@return Side? side
function Position:piece_at(square) end

---What the piece on a square attacks. In chess, that is every square that it bears on, friends'
---included. In other games, it is the enemies that it could take with one move.
---@param square Square
---@return SquareSet
function Position:attacks(square) end

---The pieces whose `attacks` include a square: those of one side, or of both.
---@param square Square
---@param side? Side
---@return SquareSet
function Position:attackers(square, side) end

---The enemy pieces that `side` could take with gain if it were to move, a king included.
---@param side Side
---@return SquareSet
function Position:threats(side) end

---The squares that a side attacks or, in games other than chess, can move to.
---@param side Side
---@return SquareSet
function Position:control(side) end

---How many moves a side would have if it were to move.
---@param side Side
---@return integer
function Position:mobility(side) end

---The tactical patterns on the board that favour a side.
---@param side Side
---@return Motif[]
function Position:motifs(side) end

---Whether a side still has the right to castle. Both are false in a game with no castling.
---@param side Side
---@return boolean kingside
---@return boolean queenside
function Position:castling(side) end

---The native evaluation with the personality's weights and tables, in centipawns, good for `side`.
---@param side Side
---@return integer
function Position:score(side) end

---One term's share of `score`. The tables are in no term.
---@param side Side
---@param term Term
---@return integer
function Position:term(side, term) end

---The legal moves, always in the same order.
---@return Move[]
function Position:moves() end

---The position after a legal move.
---@param move Playable
---@return Position
function Position:play(move) end

---A tactical pattern. It is on the board, but only a search can tell whether it wins anything.
---@class (exact) Motif
---@field kind "fork"|"pin"|"skewer"|"discovered_attack"|"loose_piece"|"back_rank"
---@field attacker string The square of the piece that attacks.
---@field through? string The piece pinned, skewered, or ready to step aside; or the mating square.
---@field targets SquareSet The pieces aimed at.

---The search and the game so far. Call its functions with a dot.
---@class Engine
---@field budget Budget The level's, for this move.
---@field position Position The position to move in.
---@field history Move[] The game's moves, oldest first.
---Kept from move to move of one game, and stored with it: up to 256 KB of numbers, strings,
---booleans and tables of them.
---@field memory table
---The same, but kept from game to game, for this personality and the player's profile.
---@field journal table
---@field clock? Clock Nil in a game without clocks.
local Engine = {}

---Searches, by default `engine.position`, with the level's limits and for one line.
---Among several lines, a pass is left out unless it wins, or is best by over 50 centipawns.
---`nodes` without `depth` lifts the level's depth.
---@param options? Search|Budget
---@return Line[] lines Best first. Empty only if `position` is over, or `moves` is empty.
function Engine.search(options) end

---The position that a FEN describes, in the game being played.
---@param fen string
---@return Position
function Engine.read_fen(fen) end

---Lets the level pick among those of the lines that its budget allows.
---@param lines Line[] Best first.
---@return Move
function Engine.pick(lines) end

---Shows the player one line of up to 200 bytes with this move. A later call replaces it.
---@param text string
function Engine.say(text) end

---Gives up the game in place of this move. `choose` then need return none.
function Engine.resign() end

---Squares and sets of squares.
---@class Squares
---@field all SquareSet The whole board.
---@field centre SquareSet In chess, d4, e4, d5 and e5.
---@field edge SquareSet
---@field light SquareSet
---@field dark SquareSet
squares = {}

---The set of these squares.
---@param ... Square
---@return SquareSet
function squares.of(...) end

---@param set SquareSet
---@param square Square
---@return boolean
function squares.has(set, square) end

---@param set SquareSet
---@return integer
function squares.count(set) end

---The numbers of the squares in a set, lowest first.
---@param set SquareSet
---@return integer[]
function squares.list(set) end

---The names of the squares in a set, in the order of `list`.
---@param set SquareSet
---@return string[]
function squares.names(set) end

---@param file string|integer A letter from "a", or a number from 1.
---@return SquareSet
function squares.file(file) end

---@param rank integer From 1.
---@param side? Side Counts from that side's edge; by default White's.
---@return SquareSet
function squares.rank(rank, side) end

---The squares that touch a set and are not in it.
---@param set SquareSet
---@return SquareSet
function squares.around(set) end

---The half of the board on which a side starts.
---@param side Side
---@return SquareSet
function squares.half(side) end

---The king's steps from one square to another.
---@param from Square
---@param to Square
---@return integer
function squares.distance(from, to) end

-- Scripts also have Lua's `math`, `string`, `table` and `utf8`.
--
-- `pairs` and `next` give numbers first, then strings, each in rising order.
--
-- `math.random` is seeded from the game's seed and its moves, so a game can be replayed.
--
-- `print` appends a line to `$XDG_STATE_HOME/rookery/scripts.log`, by default under
-- `~/.local/state`. It keeps 16 KB a move, and nothing when persistence is off. At 1 MB the log
-- becomes `scripts.log.old`.
