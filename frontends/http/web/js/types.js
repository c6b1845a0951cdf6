// The server's JSON, as far as the board reads it. /openapi.json describes all of it.

/** @typedef {"white" | "black"} Side */

/**
 * @typedef {object} PieceKind
 * @property {string} name
 * @property {string} title
 * @property {string} letter
 * @property {string} help
 */

/** @typedef {{picture: string, title: string}} Face */
/** @typedef {{name: string} & Record<Side, Record<string, Face>>} PieceStyle */

/**
 * @typedef {object} Look
 * @property {boolean} points
 * @property {{from: string, to: string}[]} lines
 * @property {{title: string, colour: string | null}} white
 * @property {{title: string, colour: string | null}} black
 * @property {string[]} file_labels
 * @property {string[]} rank_labels
 * @property {PieceStyle[]} styles
 */

/**
 * @typedef {object} Square
 * @property {string | null} piece
 * @property {Side | null} side
 * @property {string[]} marks
 * @property {string} spoken
 * @property {string} title
 * @property {string} [note]
 */

/**
 * @typedef {object} LegalMove
 * @property {string} from
 * @property {string} to
 * @property {string | null} also_to
 * @property {string | null} choice
 * @property {string[]} captures
 * @property {string} uci
 * @property {string} written
 * @property {boolean} pass
 * @property {string} title
 */

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {Side} side
 * @property {string} uci
 * @property {string} written
 * @property {string} spoken
 * @property {string} comment
 * @property {string} signs
 */

/**
 * @typedef {object} PlaceInTree
 * @property {number} node
 * @property {number | null} [parent]
 * @property {number} ply
 * @property {number} depth
 * @property {boolean} opens
 * @property {number} closes
 * @property {boolean} numbered
 * @property {string} label
 * @property {string} intro
 */

/** @typedef {Move & PlaceInTree} TreeNode */
/** @typedef {"green" | "red" | "yellow" | "blue"} Colour */
/** @typedef {{from: string, to: string, colour: Colour}} Shape */

/**
 * @typedef {object} EngineLine
 * @property {string} score
 * @property {number} chances
 * @property {string} idea
 * @property {{number: string, written: string, subject: string}[]} moves
 * @property {string} subject
 */

/**
 * @typedef {object} Engine
 * @property {boolean} busy
 * @property {string} name
 * @property {string} progress
 * @property {string} trouble
 * @property {string} score
 * @property {number} chances
 * @property {EngineLine[]} lines
 * @property {number} most_lines
 */

/**
 * @typedef {object} ExploredMove
 * @property {string} uci
 * @property {string} written
 * @property {string} spoken
 * @property {number} games
 * @property {number} white
 * @property {number} draws
 * @property {number} black
 */

/** @typedef {{title: string, note: string, moves: ExploredMove[], actions: Action[]}} Explorer */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} rating
 * @property {boolean} computer
 * @property {boolean} to_move
 * @property {boolean} away
 * @property {string[]} captured
 * @property {number} lead
 * @property {string} score
 */

/** @typedef {"plain" | "good" | "bad"} Tone */
/** @typedef {{from: string, to: string, tone: Tone}} Arrow */
/** @typedef {{name: string, title: string, role: "plain" | "main" | "answer"}} Button */
/** @typedef {{verdict: string, sign: string, title: string, chances: number,
 *   accuracy: number}} Judgement */

/**
 * @typedef {object} Card
 * @property {"advice" | "review" | "lesson" | "offer"} kind
 * @property {string | null} lesson
 * @property {string} title
 * @property {string} text
 * @property {string} feedback
 * @property {Tone} tone
 * @property {boolean} busy
 * @property {number} done
 * @property {number} total
 * @property {Button[]} buttons
 * @property {Stars | null} stars
 */

/** @typedef {{earned: number, total: number, fresh: boolean}} Stars */

/**
 * @typedef {object} View
 * @property {string} variant_title
 * @property {number} files
 * @property {number} ranks
 * @property {Side} bottom
 * @property {Look} look
 * @property {PieceKind[]} pieces
 * @property {Record<string, Square>} squares
 * @property {Record<Side, Player>} players
 * @property {LegalMove[]} actions
 * @property {Move[]} moves
 * @property {number} ply
 * @property {boolean} can_move
 * @property {{detail: string} | null} refusal
 * @property {Action[]} menu
 * @property {number} clock_low
 * @property {{name: string, count: number, alarm: boolean}} sound
 * @property {string} status
 * @property {string} rating
 * @property {string} news
 * @property {string} result_title
 * @property {string} warning
 * @property {string} remark
 * @property {Card | null} card
 * @property {Arrow[]} arrows
 * @property {Judgement[]} judgements
 * @property {boolean} can_point
 * @property {string} caption
 * @property {string} profile
 * @property {string} prompt
 * @property {{edition: number, comment: string} | null} tree
 * @property {number} node
 * @property {boolean} analysing
 * @property {Shape[]} shapes
 * @property {Engine | null} engine
 * @property {Explorer | null} explorer
 */

/** @typedef {{side: Side | null, waiting: boolean}} Seat a watcher has no side */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} revision
 * @property {string} variant
 * @property {string} fen
 * @property {Side} turn
 * @property {boolean} thinking
 * @property {string} result
 * @property {{white: number, black: number, running: Side | null} | null} clock
 * @property {{eco: string, name: string} | null} opening
 * @property {Seat} [seat] in a game between different boards
 * @property {View} view
 * @property {number} received the board's own note, by performance.now()
 */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} title
 * @property {string} label
 * @property {string} help
 * @property {string} confirm
 * @property {string} shortcut
 * @property {string} icon
 * @property {string} kind
 * @property {string} group
 * @property {boolean} enabled
 * @property {boolean} pinned
 * @property {boolean} main
 */

/** @typedef {Record<string, string>} Values */
/**
 * @typedef {{subject?: string, values?: Values, ply?: number, revision?: number, pgn?: Blob}}
 *   Details
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {string} type
 * @property {boolean} enabled
 * @property {string} value
 * @property {{name: string, title: string, description: string}[]} choices
 */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string} title
 * @property {string} note
 * @property {string} submit
 * @property {string} dismiss
 * @property {Field[]} fields
 */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} section
 * @property {string[]} cells
 * @property {string} fault
 * @property {boolean} current
 * @property {number} done
 * @property {number} total
 */

/**
 * @typedef {object} Fold
 * @property {number} first_row
 * @property {number} row_count
 * @property {string} summary
 * @property {boolean} complete
 * @property {boolean} folded
 */

/**
 * @typedef {object} List
 * @property {string} name
 * @property {string} title
 * @property {string} empty
 * @property {{title: string, role: string}[]} columns
 * @property {Row[]} rows
 * @property {string} next
 * @property {Action[]} row_actions
 * @property {Action[]} actions
 * @property {Field[]} filters
 * @property {Graph | null} graph
 * @property {Fold[]} folds
 */

/**
 * @typedef {object} Graph
 * @property {{title: string, values: (number | null)[]}[]} series
 * @property {number} low
 * @property {number} high
 * @property {number} step
 * @property {string} from
 * @property {string} until
 */

/**
 * @typedef {object} Link
 * @property {string} name
 * @property {string} title
 * @property {string} token
 * @property {string} url
 * @property {string} code
 * @property {number} code_size
 */

/** @typedef {{name: string, title: string, note: string, address: string, links: Link[]}} Links */

/**
 * @typedef {object} Launch
 * @property {"owner" | "profile" | "seat" | "watcher"} caller
 * @property {string | null} profile
 * @property {Values} settings
 * @property {{name: string, colours: Values}[]} board_themes
 * @property {string | null} game
 * @property {string | null} lesson
 */

export {};
