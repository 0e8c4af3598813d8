# The condition language: a fact within limits, or all, any or not of others. `facts` has a method `fact(key)`.


static func keyOf(limit: Dictionary) -> String:
	return limit.fact + "." + limit.of if limit.has("of") else limit.fact


# No condition always holds. Each fact counts `times` over.
static func holds(condition, facts, times = 1) -> bool:
	if condition == null:
		return true
	if condition.has("not"):
		return not holds(condition["not"], facts, times)
	if not condition.has("fact"):
		var isAll = condition.has("all")
		for part in condition["all" if isAll else "any"]:
			if holds(part, facts, times) != isAll:
				return not isAll
		return isAll
	var value = facts.fact(keyOf(condition)) * times
	var atLeast = condition.get("atLeast", -INF if condition.has("atMost") else 1)
	return value >= atLeast and value <= condition.get("atMost", INF)
