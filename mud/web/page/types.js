// The shapes of what the server sends. mud/web/events.go says what each means.

/**
 * @typedef {{text: string, style?: string, command?: string}} Span
 * @typedef {{spans: Span[], hang?: number, story?: boolean, scope?: string, advice?: string}} Line
 * @typedef {{rows: string[], words: string, style?: string, story?: boolean}} Art
 * @typedef {{x: number, y: number, title: string, ways: boolean[], shut: boolean[], you?: boolean, party?: string[], danger?: boolean}} Cell
 * @typedef {{area: string, cells: Cell[] | null, words: string, scope?: string}} Chart
 * @typedef {"name" | "password" | "choose" | "repeat"} Field
 * @typedef {{text: string, field?: Field}} Prompt
 * @typedef {{label: string, command: string}} Action
 * @typedef {{question?: string, waiting?: boolean, dead?: boolean, actions?: Action[], staples?: Action[], creatures?: Action[], souls?: Action[], commands?: string[], verbs?: string[], scope?: string}} Offers
 * @typedef {{known: boolean, done: number, taken: number}} Lost
 * @typedef {{before: string, choices: string[]}} Completions
 */

/**
 * One field is set.
 * @typedef {object} GameEvent
 * @property {{n: number, scene: number}} [frame]
 * @property {{id: string, received: number}} [stay]
 * @property {Lost} [lost]
 * @property {number} [received]
 * @property {number} [done]
 * @property {number} [dropped]
 * @property {Line} [line]
 * @property {Art} [art]
 * @property {Chart} [map]
 * @property {Prompt} [prompt]
 * @property {{n?: number, prompt: string, text: string}} [echo]
 * @property {Completions} [completions]
 * @property {boolean} [scroll]
 * @property {{colour?: string, screen_reader?: string, width?: number}} [display]
 * @property {string} [token]
 * @property {{comeBack?: boolean, signedOut?: boolean}} [close]
 * @property {string} [mail]
 * @property {{hp: number, maxhp: number}} [vitals]
 * @property {{name: string}} [room]
 * @property {{names: string[], more: number}} [players]
 * @property {{location: "inv" | "room", items: {name: string, count: number}[]}} [items]
 * @property {Chart} [chart]
 * @property {Offers} [offers]
 * @property {string} [name]
 * @property {{text: string, maybe: boolean}} [unsent] The page's own: a line that did not go.
 */

/**
 * A line that the server has not finished with.
 * @typedef {object} Pending
 * @property {number} n Its number in the stay.
 * @property {string} text
 * @property {number} [scene] Set for a click, which is good for no other.
 * @property {boolean} [form] A form's answer, which is never shown or kept.
 * @property {boolean} [written] It has been given to a socket, and so may have arrived.
 * @property {boolean} [echoed] The log shows it.
 */

export {};
