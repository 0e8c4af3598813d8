# Stocking the stall, its prices, and buying.

const Charms = preload("charms.gd")
const Data = preload("../core/data.gd")
const Gains = preload("gains.gd")
const Verbs = preload("verbs.gd")

const BOUGHT = "bought."


static func boughtKey(offer: Dictionary) -> String:
	return BOUGHT + offer.sells + "." + offer.id


# The id that a ware is sold under, in a list of one or none.
static func idsFor(walk, ware: Dictionary, taken: Array, random) -> Array:
	if ware.sells == "life":
		return [] if walk.state.lives == null else [""]
	if not walk.hasArrived(Gains.SYSTEM_OF[ware.sells]):
		return []
	if ware.has("what"):
		return [ware.what]
	var untaken = []
	for thing in walk.book.boons if ware.sells == "boon" else Verbs.relicsAbout(walk):
		if not thing.id in taken:
			untaken.append(thing)
	return Verbs.drawSome(untaken, 1, random)


static func stock(walk, shop: Dictionary) -> Dictionary:
	var random = walk.drawsFor(["shop", shop.id, walk.fact("journeyWins")])
	var named = []
	for ware in shop.wares:
		named.append(ware.get("what"))
	var offers = []
	for ware in shop.wares:
		for id in idsFor(walk, ware, named + Data.idsOf(offers), random):
			offers.append({sells = ware.sells, id = id, price = ware.price, currency = ware.currency})
	for upgrade in walk.book.upgrades if shop.upgrades and walk.hasArrived("upgrades") else []:
		offers.append({sells = "upgrade", id = upgrade.id, price = upgrade.prices[0], currency = upgrade.currency})
	return {type = "shop", shop = shop.id, offers = offers}


static func priceNow(walk, price: int, currency: String) -> int:
	return Charms.scaled(price, Charms.percentOf(Charms.scalersOf(walk, "prices", currency)))


static func priceOf(walk, offer: Dictionary):
	if offer.sells == "relic" and offer.id in walk.state.relics:
		return null
	if offer.sells == "upgrade":
		var prices = Data.byId(walk.book.upgrades, offer.id).prices
		var rank = walk.count("rank." + offer.id)
		return priceNow(walk, prices[rank], offer.currency) if rank < prices.size() else null
	var rise = Data.byId(walk.book.shops, walk.state.step.shop).rise
	return priceNow(walk, Charms.scaled(offer.price, rise * walk.state.tally.get(boughtKey(offer), 0)), offer.currency)


static func obstacleTo(walk, offer: Dictionary):
	var price = priceOf(walk, offer)
	if price == null:
		return "soldOut"
	if offer.sells == "boon" and walk.boonsHeld() >= walk.book.satchel:
		return "full"
	return "dear" if price > walk.purseOf(offer.currency) else null


static func buy(walk, offer: Dictionary) -> void:
	for ready in Charms.scalersOf(walk, "prices", offer.currency):
		walk.tellAtWork(ready)
	Gains.pay(walk, offer.currency, priceOf(walk, offer), [])
	Gains.gain(walk, offer.sells, offer.id, 1, [])
	walk.tally(boughtKey(offer))
	walk.add("purchases")


static func lowerPrices(walk) -> void:
	for key in walk.state.tally.keys():
		if key.begins_with(BOUGHT):
			walk.state.tally.erase(key)
