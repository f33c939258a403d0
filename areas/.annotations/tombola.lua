---@meta
-- Written by `tombola annotations`. Do not edit it.

---A room, thing, player or daemon. Its fields are its variables.
---@class object
---@field [string] any

---@alias Currency 'gold'|'gems'|'shells'|'turns'|'exp'
---@alias Action fun(self: object, player: object, text: string)

---@class Blueprint
---The parent blueprint.
---@field inherit? string
---Its name. A room without one is only a base.
---@field short? string|fun(self: object): string?
---Its description.
---@field long? string|fun(self: object): string?
---What is told, by occasion; one of a list is chosen.
---@field lines? table<string, string|string[]>
---The verbs that it offers.
---@field actions? table<string, Action|{ help: string?, run: Action }>
---Defaults for your own variables.
---@field vars? table<string, any>
---Functions for `call_out` and `call_other`.
---@field functions? table<string, fun(self: object, argument: any): any>
---Runs every 2 seconds while it is on. Not for monsters.
---@field heart_beat? fun(self: object)

---For what inherits `std/room`.
---@class Room: Blueprint, Shop, Stand
---From each exit's name to a room.
---@field exits? table<string, string>
---The things and monsters that each reset brings back.
---@field contents? string[]
---From nouns, with commas between, to what `look` shows.
---@field details? table<string, string|string[]>
---Keeps a player out by returning the reason.
---@field can_enter? fun(self: object, player: object): string?
---A player has come in.
---@field on_enter? fun(self: object, player: object)
---The room has loaded or reset.
---@field on_reset? fun(self: object)
---Seconds between resets, if not the server's.
---@field reset_every? integer
---Fireworks are seen here.
---@field outdoors? boolean
---It needs a light.
---@field dark? boolean
---Fighting is allowed.
---@field wild? boolean
---A loot table of monsters, for `hunt`.
---@field hunting? string
---For `check`: the rooms that its scripts move players to.
---@field leads_to? string[]
---For `check`: it is meant to be unreachable.
---@field unlinked? boolean
---Its variables are saved from the start.
---@field saved? boolean

---For what inherits `trade/shop`.
---@class Shop
---What the shop sells.
---@field stock? (string|Offer)[]
---The shop buys, for half of a thing's worth.
---@field buys? boolean

---For what inherits `dip/stand`.
---@class Stand
---The loot tables of the `small` and the `large` box.
---@field boxes? table<string, string>
---The thing that shows players where the stand is.
---@field signpost? string

---For what inherits `std/thing`.
---@class Thing: Blueprint, Appraiser, Node
---Words for it, beside those of its `short`.
---@field names? string[]
---Its own line in the room where a reset put it.
---@field here? string|fun(self: object): string?
---What `read` shows.
---@field text? string|fun(self: object): string?
---What it counts against a load or a capacity.
---@field weight? integer
---It cannot be taken.
---@field fixed? boolean
---The reason why it cannot be dropped or given.
---@field bound? string
---It goes into the purse, as `amount` of this.
---@field currency? Currency
---How much currency it is; a prize's default for `id:amount`.
---@field amount? integer
---A prize's limit for `id:amount`.
---@field max_amount? integer
---What it adds to an attack as a weapon; a monster's attack.
---@field damage? integer
---Half of this comes off each blow.
---@field armour? integer
---It can be drunk, for this many hit points.
---@field heals_hp? integer
---It can be drunk, for this many GP.
---@field heals_gp? integer
---Its price in gold. Without one, it cannot be sold.
---@field worth? integer
---Where it is used; by default `weapon`, or `body` for armour.
---@field slot? 'weapon'|'body'|'head'|'shield'|'cloak'|'feet'
---While in use: the % chance of double damage.
---@field keen? integer
---While in use: the % of damage that heals.
---@field leech? integer
---While in use: damage to whoever hits.
---@field thorns? integer
---Above 0, it gives light.
---@field light? integer
---It gives light only once lit, and for this many seconds.
---@field fuel? integer
---It is a container, for this much weight.
---@field capacity? integer
---It vanishes this many seconds after it is won. Not with `fuel`.
---@field lasts? integer|'week'
---A blueprint whose description and figures a prize takes.
---@field like? string
---While it `lasts`, it is back with its winner at every login.
---@field returns? boolean
---It is the right to a title or a pretitle.
---@field entitles? 'title'|'pretitle'
---It holds this many quest hints.
---@field hints? integer
---A number by which tables and machines may name it.
---@field id? integer
---A full quiver of it, and the default maximum of a `qty`.
---@field stack? integer
---Colours its name, and multiplies its figures and worth.
---@field rarity? 'common'|'uncommon'|'rare'|'epic'|'legendary'
---The thing of which each shot uses one.
---@field ammunition? string
---A shop will not quote for it before it buys.
---@field curio? boolean
---As loot, it is taken whatever the pick-up rules say.
---@field quest_item? boolean
---It is a book that raises an ability's cap to 20 or 30.
---@field mastery? integer
---Told to whoever wins or buys it.
---@field won? string|fun(self: object): string?
---A loot table that is rolled when it is won.
---@field bonus? string
---It has been made.
---@field create? fun(self: object)
---It has been loaded, and should set its timers again.
---@field restored? fun(self: object)
---A prize or a clone chooses its details.
---@field configure? fun(self: object)
---Stops a player taking it by returning the reason.
---@field can_take? fun(self: object, player: object): string?
---A player has taken it.
---@field on_take? fun(self: object, player: object)
---Stops a player parting with it by returning the reason.
---@field can_drop? fun(self: object, player: object): string?
---A player has dropped it.
---@field on_drop? fun(self: object, player: object)
---It is about to be handed to its winner or buyer.
---@field on_claim? fun(self: object, player: object)
---A player talks to it.
---@field on_talk? fun(self: object, player: object)
---It is offered a thing, which stays with the player unless the hook takes it.
---@field on_give? fun(self: object, player: object, thing: object)
---A player has lit it.
---@field on_light? fun(self: object, player: object)

---For what inherits `combat/monster`.
---@class Monster: Thing
---A monster's hit points.
---@field max_hp? integer
---The experience that its killers share.
---@field exp? integer
---A loot table for whoever strikes the last blow.
---@field loot? string
---It attacks whoever walks in and stays 3 seconds.
---@field aggressive? boolean
---The verb of its blows, such as `bite`.
---@field attack? string
---It is killed; runs once for each player in the fight.
---@field on_death? fun(self: object, player: object)

---For what inherits `gachapon/machine`.
---@class Machine: Thing
---The least level that may pull.
---@field level? integer

---For what inherits `trade/appraiser`.
---@class Appraiser
---From 0 to 10; each point narrows the range that it names.
---@field skill? integer

---For what inherits `harvest/node`.
---@class Node
---The loot table that `harvest` rolls.
---@field yields? string
---The craft in which harvesting it is practice.
---@field craft? string
---Seconds until the same player may harvest it again.
---@field regrows? integer

---@class LootTable
---@field [integer] string|integer|Entry
---Bad-luck protection for the rare entries.
---@field pity? Pity

---@class Entry
---@field [integer] string|integer
---A thing's path or number; it may stand first, bare.
---@field id? string|integer
---Its relative chance; 1 by default.
---@field weight? number
---How many; 1 by default.
---@field qty? integer|Quantity
---It is what `pity` works towards.
---@field rare? boolean
---In place of an id: another table to roll.
---@field table? string
---In place of an id: no result.
---@field nothing? boolean

---@class Quantity
---The fewest; 1 by default.
---@field minimum? integer
---The most; the thing's `stack` by default.
---@field maximum? integer

---@class Pity
---How many rolls pass before the chance starts to rise.
---@field after? integer
---What each later roll adds to the chance of a rare entry.
---@field step? number
---The roll on which a rare entry is certain.
---@field certain? integer

---@class Gachapon: Machine
---For `tombola odds`; the file's base name by default.
---@field name? string
---Its own entries, each with an id.
---@field items? (string|integer|Entry)[]
---Bad-luck protection for the rare entries.
---@field pity? Pity
---Its token; `gachapon/token` by default.
---@field gachItem? string|integer
---Multiplies the global items' weights; or changes each, and keeps or discards it.
---@field globalItemWeightModifier? number|fun(item: { id: string|integer, weight: number }): integer?

---@class Globals
---@field [integer] string|integer|Entry

---@class ItemSet
---The things in the set.
---@field pieces string[]
---By the number of pieces in use.
---@field bonuses table<integer, Bonus>

---@class Bonus
---Added to the attack.
---@field damage? integer
---Added to the armour.
---@field armour? integer
---Added to the % chance of double damage.
---@field keen? integer
---Added to the % of damage that heals.
---@field leech? integer
---Added to the damage to whoever hits.
---@field thorns? integer

---@class Quest
---Its name, as players see it.
---@field title string
---Its place in the list of quests.
---@field order? integer
---What is to be done, in order.
---@field steps Step[]
---Given after the last step.
---@field reward? table<Currency, integer>

---@class Step
---What the player is told to do.
---@field text string
---What `hint` reveals.
---@field hint string

---@class Raffle
---Gold for a ticket.
---@field cost integer
---Of a round, such as `45m` or `1d12h`.
---@field duration string
---Prizes, best first, each as `id[:amount][*weight]`.
---@field pool string[]
---How many places; 1 by default.
---@field prizes? integer
---A new round follows each draw.
---@field repeats? boolean
---A wizard's spelling of `repeats`, which Lua reserves.
---@field repeat? boolean

---@class Offer
---@field [integer] string
---In gems or shells; a price in gold is the `worth`.
---@field price? integer
---Gold by default.
---@field currency? 'gold'|'gems'|'shells'

---Makes this file a room.
---@param fields Room
function room(fields) end

---Makes this file a thing.
---@param fields Thing
function thing(fields) end

---Makes this file a monster.
---@param fields Monster
function monster(fields) end

---Declares a quest, whose steps hooks solve with `quest_solve`.
---@param id string
---@return fun(fields: Quest)
---@overload fun(id: string, fields: Quest)
function quest(id) end

---Makes this file a thing that raffles and `grant` know by this id.
---@param id string
---@return fun(fields: Thing)
---@overload fun(id: string, fields: Thing)
function prize(id) end

---Declares a table of weighted chances.
---@param name string
---@return fun(entries: LootTable)
---@overload fun(name: string, entries: LootTable)
function loot_table(name) end

---Declares a machine that takes a token and gives one of its items.
---@param fields Gachapon
function gachapon(fields) end

---Adds items to every machine.
---@param items Globals
function gachapon_globals(items) end

---Declares gear that gives bonuses when used together.
---@param name string
---@return fun(fields: ItemSet)
---@overload fun(name: string, fields: ItemSet)
function item_set(name) end

---Declares a raffle, which is started once and is then the wizards' to change.
---@param name string
---@return fun(terms: Raffle)
---@overload fun(name: string, terms: Raffle)
function raffle(name) end

---Declares a help topic.
---@param topic string
---@return fun(text: string)
---@overload fun(topic: string, text: string)
function help(topic) end

---Undoes the whole transaction, and tells the player why.
---@param reason string
function refuse(reason) end

---Writes a line to the server's log.
---@param text string
function log(text) end

---Makes a thing there; nil if it is gone at once, as coins go into a purse.
---@param blueprint string
---@param destination object
---@return object?
function clone_object(blueprint, destination) end

---Moves a thing, or moves a player into a room.
---@param thing object
---@param destination object
function move_object(thing, destination) end

---Destroys a thing.
---@param thing object
function destruct(thing) end

---The room, player or bag that it is in.
---@param thing object
---@return object?
function environment(thing) end

---What is directly in a room, player or bag.
---@param place object
---@return object[]
function all_inventory(place) end

---The first thing there that a player would mean by the phrase.
---@param phrase string
---@param place object
---@return object?
function present(phrase, place) end

---The room, daemon or clone with this name.
---@param name string
---@return object?
function find_object(name) end

---The player with this name, if they are in the game.
---@param name string
---@return object?
function find_player(name) end

---Whether it is a player.
---@param thing object
---@return boolean
function is_player(thing) end

---Calls a script's function by name, and gives its result.
---@param target object
---@param name string
---@param argument? any
---@return any
function call_other(target, name, argument) end

---Calls a script's function by name after a delay, which a restart forgets.
---@param target object
---@param name string
---@param seconds integer
---@param argument? any
function call_out(target, name, seconds, argument) end

---Cancels the object's call_outs of that function.
---@param target object
---@param name string
function remove_call_out(target, name) end

---Turns the object's `heart_beat` on or off.
---@param target object
---@param on boolean
function set_heart_beat(target, on) end

---The time in Unix seconds.
---@return integer
function time() end

---A whole number from low to high, both included.
---@param low integer
---@param high integer
---@return integer
function random(low, high) end

---One entry of a list, at random.
---@param list table
---@return any
function choose(list) end

---The name of its blueprint, such as `village/torch`.
---@param thing object
---@return string
function blueprint_of(thing) end

---Tells one player.
---@param listener object
---@param text string
function tell(listener, text) end

---Tells everybody in a room, or all but one.
---@param room object
---@param text string
---@param except? object
function tell_room(room, text, except) end

---Tells the other outdoor rooms within that many exits.
---@param room object
---@param text string
---@param steps integer
function tell_outdoors(room, text, steps) end

---Tells everybody there in their own words, as in `$N $vgive $T $S.`
---@param actor object
---@param message string
---@param text? string
---@param target? object
function act(actor, message, text, target) end

---The text, with its quoted commands as links. Never give it what a player wrote.
---@param text string
---@return string
function links(text) end

---The number with commas between its thousands.
---@param number integer
---@return string
function commas(number) end

---The value of a live setting: a whole number or a string.
---@param key string
---@return any
function setting(key) end

---Adds to a purse, and notes the reason in the ledger.
---@param player object
---@param amount integer
---@param currency string
---@param reason string
---@return boolean
function give_currency(player, amount, currency, reason) end

---Takes from a purse; false if it holds too little.
---@param player object
---@param amount integer
---@param currency string
---@param reason string
---@return boolean
function take_currency(player, amount, currency, reason) end

---Rolls a loot table, and gives the player the result.
---@param player object
---@param table string
function roll(player, table) end

---What a table gives for this seed and label; nil for nothing.
---@param table string
---@param seed string
---@param label string
---@return { id: string, qty: integer }?
function seeded_roll(table, seed, label) end

---The number of the game's day.
---@return integer
function today() end

---The first such thing that the player has, in a bag too.
---@param player object
---@param blueprint string
---@return object?
function carrying(player, blueprint) end

---Whether players can see there.
---@param room object
---@return boolean
function is_lit(room) end

---Restores a player's HP and GP, up to their maximum.
---@param player object
---@param hp integer
---@param gp? integer
function heal(player, hp, gp) end

---The number of the player's next step; one past the last when done.
---@param player object
---@param quest string
---@return integer
function quest_step(player, quest) end

---Solves a step; false, and nothing is done, unless it is the player's next.
---@param player object
---@param quest string
---@param step integer
---@return boolean
function quest_solve(player, quest, step) end

---Joins lists into a new one.
---@param ... table
---@return table
function merge(...) end

---Gives a function that draws from 0 to n - 1, always alike for a seed and label.
---@param seed string
---@param label string
---@return fun(n: integer): integer
function seeded(seed, label) end

---A machine's modifier returns this to keep an item.
item_keep = nil

---A modifier returns this to drop an item.
item_discard = 1

---A rank 20 book's usual weight.
mastery_book_20 = 0.05

---A rank 30 book's usual weight.
mastery_book_30 = 0.025
