# The card for each step of a journey, and for news. Each method gives the parts that card.gd takes.

const Bar = preload("bar.gd")
const Boards = preload("../journey/boards.gd")
const Data = preload("../core/data.gd")
const Events = preload("../journey/events.gd")
const Gains = preload("../journey/gains.gd")
const Hud = preload("hud.gd")
const Route = preload("../journey/route.gd")
const Shops = preload("../journey/shops.gd")

const CONTINUE = {type = "continue"}

var app
var ui
var cards
var walk


func _init(owner) -> void:
	app = owner
	ui = app.ui
	cards = app.cards
	walk = app.keeping.table.walk


func outset(_step) -> Dictionary:
	var lives = walk.state.lives
	var scenery = walk.book.map.stops[0].get("scenery")
	var front = null if scenery else ui.emblem("map", Data.defined({picture = app.data.get("cover")}), 120)
	var hearts = null if lives == null else cards.amount("life", "", app.say("journey.outset.lives", {count = lives}))
	return {
		title = app.say("journey.outset.title"),
		head = cards.head(front, scenery == null, scenery),
		body = [hearts] + cards.options(),
		foot = [cards.onwards("journey.outset.begin", "map", CONTINUE)],
	}


func offers(step: Dictionary, sort: String) -> Array:
	var list = sort + "s"
	if step[list].empty():
		return []
	var hasAside = sort == "omen" or not walk.book.curses.empty()
	var parts = [
		cards.heading("journey.systems.%s.name" % list, app.say("journey.briefing." + list) if hasAside else "")
	]
	for id in step[list]:
		var offer = Data.byId(walk.book[list], id)
		var isTaken = id in app.taken[list]
		var tags = cards.promises(offer.reward) if sort == "trial" else [
			ui.label(app.say("journey.bonus", {percent = offer.bonus}), 15)
		]
		var box = ui.plate(
			ui.icon("tick", 18, "paper"), app.art.box(app.art.colour("good" if isTaken else "paper"), 7), 3, 3
		)
		parts.append(
			cards.named(sort, offer, ui.row([ui.column(tags, 0), ui.centred(box)]), ["take", list, id], isTaken)
		)
	return parts


func briefing(step: Dictionary) -> Dictionary:
	var stop = Route.stopVisited(walk)
	var record = Route.recordAt(walk, stop.id)
	var isPuzzle = step.has("puzzle")
	var level = Data.byId(app.data.content.levels, step.level)
	var head = cards.head(null if stop.has("scenery") else cards.preview(level.plan))
	if stop.has("scenery"):
		head.add_child(ui.pinned(cards.preview(level.plan), Vector2(0, 1), Vector2(10, -10)))
	if record.wins > 0 and not isPuzzle:
		head.add_child(ui.pinned(ui.stars(record.stars, 28), Vector2(1, 1), Vector2(-10, -8)))
	var body = [cards.note("journey.puzzle" if isPuzzle else stop.get("text", level.get("note")))]
	for id in [] if isPuzzle else walk.state.curses:
		body.append(cards.named("curse", Data.byId(walk.book.curses, id)))
	var seals = [] if isPuzzle else cards.seals()
	body += ([cards.heading("journey.systems.seals.name")] if seals else []) + seals
	var move = {type = "begin", omens = []}
	for id in step.omens:
		move.omens += [id] if id in app.taken.omens else []
	for id in app.taken.trials:
		move.trial = id
	var bonus = Boards.bonusOf(walk, move.omens)
	var event = Data.byId(walk.book.events, step.puzzle.event) if isPuzzle else null
	return {
		title = app.say(event.name if event else stop.name),
		head = head,
		body = body + offers(step, "trial") + offers(step, "omen"),
		foot = [
			cards.onwards("journey.briefing." + ("playFor" if bonus > 0 else "play"), "play", move, {percent = bonus})
		],
		close = null if isPuzzle else ["play", CONTINUE],
	}


func result(step: Dictionary) -> Dictionary:
	var inPlay = walk.state.match
	var figures = [["result.score", inPlay.facts.get("score", 0)]] if step.won else []
	for gauge in [] if step.won else Bar.goalGauges(app.data.content, inPlay.board):
		figures.append([gauge.label, Data.most(0, gauge.left), gauge.get("face")])
	# A short window has no room for the head.
	var stars = ui.centred(ui.stars(step.stars, 36)) if app.isShort() and step.won else null
	var body = [stars, cards.figures(figures), cards.gains(step.gains)] + cards.seals(step.seals)
	if step.has("trial"):
		var trial = Data.merged(
			Data.byId(walk.book.trials, step.trial.id),
			{text = "journey.trial." + ("met" if step.trial.met else "failed")}
		)
		body.append(cards.named("trial", trial, cards.tick(step.trial.met)))
	return {
		title = app.say("result.won" if step.won else "match.lost" if inPlay.stuck else "result.lost"),
		head = cards.head(ui.stars(step.stars, 72), step.won),
		body = body,
		foot = [cards.onwards("journey.onwards.event", "onwards", CONTINUE)],
	}


func ware(offer: Dictionary, index: int) -> Control:
	var thing = Gains.thingOf(walk.book, offer.sells, offer.id)
	var price = Shops.priceOf(walk, offer)
	var obstacle = Shops.obstacleTo(walk, offer)
	var end = cards.tick() if price == null else cards.amount(
		"currency", offer.currency, str(price), "alert" if obstacle == "dear" else "ink"
	)
	var action = ["tell", app.say("journey.shop." + obstacle)] if obstacle else ["play", {type = "buy", offer = index}]
	return cards.named(
		offer.sells, thing if thing else {name = "journey.any.life", text = "journey.shop.life"}, end, action
	)


func shop(step: Dictionary) -> Dictionary:
	var stall = Data.byId(walk.book.shops, step.shop)
	var body = [cards.note("journey.shop.empty" if step.offers.empty() else stall.get("text"))]
	var sold = {}
	var purses = {}
	for index in step.offers.size():
		var offer = step.offers[index]
		if offer.sells == "upgrade" and not sold.has("upgrade"):
			body.append(cards.heading("journey.systems.upgrades.name", app.say("journey.shop.upgrades")))
		sold[offer.sells] = true
		if not purses.has(offer.currency):
			purses[offer.currency] = cards.amount("currency", offer.currency, str(walk.purseOf(offer.currency)))
		body.append(ware(offer, index))
	var room = app.say("journey.shop.room", {have = walk.boonsHeld(), need = walk.book.satchel})
	if walk.boonsHeld() >= walk.book.satchel:
		room = app.say("journey.shop.full")
	var holdings = ui.row(purses.values() + [ui.label(room, 14, "ink-soft") if sold.has("boon") else null], 14)
	return {
		title = app.say(stall.name),
		head = cards.head(ui.emblem("shop", stall, 104), true),
		body = body,
		foot = [holdings, cards.onwards("journey.onwards.map", "map", CONTINUE)],
	}


func answer(choice: Dictionary) -> Control:
	var move = {type = "choose", choice = choice.id}
	var tags = []
	for currency in choice.cost:
		tags.append(cards.amount("currency", currency, str(-Events.costOf(walk, choice, currency)), "alert"))
	if choice.has("chance"):
		tags.append(
			ui.row([ui.icon("die", 18), ui.label(app.say("journey.event.chance", {percent = choice.chance}), 14)], 3)
		)
	if choice.has("puzzle"):
		tags.append(ui.row([ui.icon("board", 18), ui.label(app.say("journey.event.puzzle"), 14)], 3))
	var wants = "" if walk.holds(choice.get("if")) else cards.goal(choice["if"])
	var stakes = cards.promises(choice.get("otherwise", {effects = []}).effects)
	if stakes:
		stakes.push_front(ui.label(app.say("journey.event.otherwise"), 12))
	var end = ui.column(tags + cards.promises(choice.effects) + stakes, 2)
	return cards.thing(null, app.say(choice.name), wants, end, ["play", move] if app.can(move) else "none")


func event(step: Dictionary) -> Dictionary:
	var met = Data.byId(walk.book.events, step.event)
	var body = [cards.note(met.get("text"), "ink")]
	for choice in met.choices:
		body.append(answer(choice))
	var parts = {title = app.say(met.name), head = cards.head(ui.emblem("event", met, 104)), body = body}
	if app.can(CONTINUE):
		parts.foot = [cards.onwards("journey.onwards.event", "onwards", CONTINUE)]
	return parts


func tale(step: Dictionary) -> Dictionary:
	var isLucky = step.get("lucky", true)
	var luck = "journey.tale." + ("lucky" if isLucky else "unlucky") if step.has("lucky") else null
	var text = step.get("text", "journey.tale.nothing" if step.gains.empty() else null)
	return {
		title = app.say(step.name),
		head = cards.head(ui.emblem("gift" if isLucky else "event", step, 104), isLucky and not step.gains.empty()),
		body = [cards.note(luck, "good" if isLucky else "alert"), cards.note(text, "ink"), cards.gains(step.gains)],
		foot = [cards.onwards("journey.onwards.map", "map", CONTINUE)],
	}


func end(step: Dictionary) -> Dictionary:
	var figures = [["journey.end.wins", walk.fact("journeyWins")], ["journey.end.stars", Hud.starsWon(walk)]]
	var ending = walk.book.get("ending", {}) if step.won else {}
	return {
		title = app.say(ending.get("name", "journey.end." + ("won" if step.won else "lost"))),
		head = cards.head(ui.emblem("deed" if step.won else "map", ending, 104), step.won),
		body = [cards.note(ending.get("text"), "ink"), cards.note("journey.end.kept"), cards.figures(figures)],
		foot = [cards.onwards("menu.home", "home", CONTINUE)],
	}


func news(item: Dictionary) -> Dictionary:
	var sort = item["is"]
	var key = "journey.systems." + item.id
	var thing = {
		name = key + ".name", text = key + ".text"
	} if sort == "system" else Data.byId(walk.book[sort + "s"], item.id)
	var text = {text = cards.goal(thing.goal)} if sort == "deed" and not thing.has("text") else thing.get("text")
	var name = ui.middle(app.say(thing.name), 21, "ink", cards.width(), "font-title")
	return {
		title = app.say("journey.news." + sort),
		head = cards.head(ui.emblem(item.id.trim_suffix("s") if sort == "system" else sort, thing, 104), true),
		body = [name, cards.note(text), cards.gains(item.get("gains", []))],
		foot = [cards.onwards("journey.news.read", "onwards", {type = "read"})],
	}
