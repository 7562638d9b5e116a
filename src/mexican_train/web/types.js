/**
 * What the server sends. docs/formats.md describes each field.
 *
 * @typedef {object} Train
 * @property {string} train
 * @property {string[]} tiles
 * @property {number} end
 * @property {boolean} locomotive
 * @property {boolean} open_to_you
 * @property {string | null} closed_because
 * @property {boolean} dead_double
 * @property {string[]} waiting
 *
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} ready
 * @property {boolean} vacant
 * @property {boolean} stand_in
 * @property {boolean} [away] The page adds this from the table's company.
 * @property {string} [says] The page adds this while a phrase is showing.
 *
 * @typedef {{away: number[], yours: number[], family: string | null}} Company
 * @typedef {{seat: number, phrase: string}} Said
 *
 * @typedef {{oracle: boolean, aids: boolean, take_back: boolean}} Allowed
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} seq
 * @property {number} seat
 * @property {number} host
 * @property {Seat[]} seats
 * @property {Allowed} allowed
 * @property {boolean} can_take_back
 * @property {boolean} assisted
 * @property {string | null} code
 * @property {string | null} seal
 * @property {string | null} rematch
 * @property {string | null} daily
 * @property {number[]} yours The page adds this and `family` from the table's company.
 * @property {string | null} family
 * @property {string[]} players
 * @property {Record<string, unknown>} rules
 * @property {Record<string, unknown>} options
 * @property {number} round
 * @property {number} round_count
 * @property {number} station
 * @property {number[]} station_draws
 * @property {number | null} station_placer
 * @property {number | null} to_move
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {number} boneyard
 * @property {string | null} open_double
 * @property {string[]} open_doubles
 * @property {string[]} pending_doubles
 * @property {"ordinary" | "forced_draw" | "starting" | "opening" | "chaining"} phase
 * @property {number} direction
 * @property {number[]} lost_turns
 * @property {string[]} on_hub
 * @property {string[]} out_of_play
 * @property {Train[]} trains
 * @property {string[]} moves
 * @property {string[]} legal
 * @property {{went_out: number | null, leftovers: string[][]} | null} result
 * @property {number[][]} scores
 * @property {number[]} totals
 * @property {boolean} finished
 * @property {number[]} winners
 * @property {number} [drawn_for_station] Only in the frames that the page makes to show that drawing.
 * @property {string} [ghost] Only in the frames that show a move before it is made: its train.
 * @property {{train: string, index: number | null}} [spotlight] Only in the frames that point out a move from the log.
 * @property {string[]} [draft] Only while you lay a chain opening: the moves that can be taken back.
 *
 * @typedef {Pick<View, "moves" | "hand" | "trains" | "legal">} Draft
 *
 * @typedef {{move: string, pips: number, error: number, out: number, playouts: number, margin: number, win: number | null}} RankedMove
 *
 * @typedef {object} Report
 * @property {"warming" | "thinking" | "final" | "failed"} status
 * @property {number} seq
 * @property {string} [detail]
 * @property {RankedMove[]} [moves]
 * @property {number} [too_close]
 * @property {string[]} [proofs]
 * @property {string} [why]
 * @property {string | null} [best_for_margin]
 * @property {string | null} [best_for_win]
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {number} seat
 * @property {number} updated_at
 * @property {(string | null)[]} players
 * @property {number} round
 * @property {number} round_count
 * @property {number[]} totals
 *
 * @typedef {object} Visit
 * @property {Listing[]} games
 * @property {{id: string, name: string}[]} families
 * @property {string | null} damage
 * @property {string[]} house_names
 * @property {Record<string, number[]>} hand_sizes
 * @property {number} longest_name
 */

export {};
