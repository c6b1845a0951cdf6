// What GET /v1/class answers. openapi.json says more.
/** @import { List, Look, Side } from "../types.js" */

/** @typedef {{id: string, title: string, done: number, total: number}} Task */
/** @typedef {{state: "finished" | "skipped" | "begun", wrong_tries: number}} Reached */

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {boolean} absent
 * @property {number} lessons_finished
 * @property {number | null} rating
 * @property {number | null} puzzle_rating
 * @property {Record<string, Reached>} lessons those that were begun, by id
 * @property {Task[]} assigned
 */

/** @typedef {Record<"id" | "title" | "chapter" | "variant" | "variant_title", string>} Lesson */

/**
 * @typedef {object} Position
 * @property {number} files
 * @property {number} ranks
 * @property {Look} look
 * @property {Record<string, {piece: string, side: Side}>} squares those that have a piece
 * @property {string[]} last_move
 */

/**
 * @typedef {object} LiveGame
 * @property {string} id
 * @property {string} white
 * @property {string} black
 * @property {Side} turn
 * @property {Side[]} awaited those who have yet to accept it
 * @property {boolean} watchable
 * @property {Position} board
 */

/** @typedef {{games: LiveGame[], standings: List, pupils?: Pupil[], lessons?: Lesson[]}} Report */

export {};
