// The shapes of what the routes under /build take and give. mud/web/build_views.go and
// world/source/edit say what each means.

/**
 * @typedef {{line: number, lastLine: number}} Lines
 * @typedef {{x: number, y: number, floor: number}} Square
 * @typedef {Lines & {way: string, to: number, target: string, door: string, needs: string[], unless: string[], else: string, hidden: boolean, description: string}} Exit
 * @typedef {Lines & {name: string, names: string[], description: string, needs: string[], unless: string[]}} Item
 * @typedef {Lines & {names: string[], description: string}} Thing
 * @typedef {Lines & {name: string, names: string[], description: string, talk: string, topics: Rule[]}} Creature
 * @typedef {Lines & {phrases: string[], needs: string[], unless: string[], say: string, take: string[], give: string[], set: string[], clear: string[], move: number, win: string, lose: string, else: string}} Rule
 * @typedef {Lines & {title: string, description: string, at: Square, exits: Exit[], items: Item[], things: Thing[], creatures: Creature[], actions: Rule[]}} Room
 * @typedef {Lines & {name: string, room: number, needs: string[], win: string, lose: string}} Villain
 * @typedef {Lines & {needs: string[], win: string}} Goal
 * @typedef {{title: string, by: string, intro: string, start: number, rooms: Room[], items: Item[], villain: Villain | null, goal: Goal | null, itemNames: string[], flags: string[]}} Outline
 */

/**
 * @typedef {string | string[] | number | boolean} Value
 * @typedef {"adventure" | "room" | "exit" | "item" | "thing" | "creature" | "topic" | "action" | "villain" | "goal"} Part
 * @typedef {{part?: Part, room?: number, creature?: number, index?: number, way?: string}} Target
 * @typedef {Target & {do: "add" | "set" | "move" | "remove" | "dig" | "join" | "unjoin", to?: number, oneWay?: boolean, fields?: Record<string, Value>}} Op
 */

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} path What players call it, such as "mia/moon".
 * @property {string} title That of its latest edition, if it has had one.
 * @property {"draft" | "open" | "waiting" | "withdrawn"} state
 * @property {string} reason Why it was withdrawn.
 * @property {boolean} open
 * @property {boolean} ahead The draft has changed since it was published.
 * @property {number} revision
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {{tried: number, won: number, stops?: {room: string, players: number}[]}} plays
 */

/**
 * @typedef {{author: string, works: Work[], example: string}} Shelf
 * @typedef {{work: Work, text: string, outline?: Outline}} Draft
 * @typedef {{line: number, level: "error" | "warning", text: string}} Problem
 * @typedef {{revision: number, summary: string, publishable: boolean, par: number, problems: Problem[]}} Verdict
 * @typedef {{work: Work, published: boolean, text: string, verdict: Verdict}} Outcome
 * @typedef {{error: string, mine?: string, theirs?: Draft}} Trouble
 */

export {};
