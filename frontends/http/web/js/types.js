// The server's JSON, as far as the board reads it. /openapi.json describes all of it.

/** @typedef {"white" | "black"} Side */

/**
 * @typedef {object} PieceKind
 * @property {string} name
 * @property {string} title
 * @property {string} letter
 * @property {string} picture
 * @property {string} help
 */

/**
 * @typedef {object} Square
 * @property {string | null} piece
 * @property {Side | null} side
 * @property {string[]} marks
 * @property {string} spoken
 */

/**
 * @typedef {object} Action
 * @property {string} from
 * @property {string} to
 * @property {string | null} also_to
 * @property {string | null} choice
 * @property {string[]} captures
 * @property {string} uci
 * @property {string} san
 * @property {string} title
 */

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {Side} side
 * @property {string} uci
 * @property {string} san
 * @property {string} spoken
 * @property {string} comment
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} computer
 * @property {boolean} to_move
 * @property {string[]} captured
 * @property {number} lead
 */

/** @typedef {"plain" | "good" | "bad"} Tone */
/** @typedef {{from: string, to: string, tone: Tone}} Arrow */
/** @typedef {{name: string, title: string, role: "plain" | "main" | "answer"}} Button */
/** @typedef {{verdict: string, sign: string, title: string, chances: number}} Judgement */

/**
 * @typedef {object} Card
 * @property {"advice" | "review" | "lesson"} kind
 * @property {string | null} lesson
 * @property {string} title
 * @property {string} text
 * @property {string} feedback
 * @property {Tone} tone
 * @property {boolean} busy
 * @property {number} done
 * @property {number} total
 * @property {Button[]} buttons
 */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} variant
 * @property {string} variant_title
 * @property {string} chapter
 * @property {number} steps
 * @property {number} steps_done
 * @property {boolean} finished
 * @property {boolean} next
 */

/**
 * @typedef {object} View
 * @property {string} variant_title
 * @property {number} files
 * @property {number} ranks
 * @property {Side} bottom
 * @property {PieceKind[]} pieces
 * @property {Record<string, Square>} squares
 * @property {Record<Side, Player>} players
 * @property {Action[]} actions
 * @property {Move[]} moves
 * @property {number} ply
 * @property {boolean} can_move
 * @property {{detail: string} | null} refusal
 * @property {boolean} can_undo
 * @property {string} status
 * @property {string} news
 * @property {string} result_title
 * @property {string} warning
 * @property {string} remark
 * @property {Card | null} card
 * @property {Button[]} offers
 * @property {Arrow[]} arrows
 * @property {Judgement[]} judgements
 * @property {boolean} can_point
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} revision
 * @property {string} variant
 * @property {string} fen
 * @property {Side} turn
 * @property {boolean} thinking
 * @property {string} result
 * @property {View} view
 */

/** @typedef {{name: string, title: string, description?: string}} Choice */

/**
 * @typedef {object} GameChoices
 * @property {string} variant
 * @property {string} opponent
 * @property {string} colour
 * @property {string} difficulty
 * @property {string} personality
 */

/** @typedef {{question: string, answers: Choice[]}} Welcome */

/**
 * @typedef {object} Launch
 * @property {string} profile
 * @property {string} language
 * @property {GameChoices & {show_moves: boolean, coach: boolean}} settings
 * @property {string | null} game
 * @property {string | null} [lesson]
 * @property {Welcome | null} welcome
 */

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} variant_title
 * @property {Record<Side, string>} names
 * @property {number} ply
 * @property {string} result_title
 * @property {string} updated
 */

/**
 * @typedef {object} RecordLine
 * @property {string} variant_title
 * @property {string} opponent
 * @property {string} opponent_title
 * @property {Side} [colour]
 * @property {number} [wins]
 * @property {number} [losses]
 * @property {number} [white]
 * @property {number} [black]
 * @property {number} draws
 */

/** @typedef {{number: number, title: string, problem: {detail: string} | null}} PgnGame */

export {};
