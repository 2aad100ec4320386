package main

// renamed holds general terms that give way to a particular pattern of AMFLife's.
var renamed = map[string]string{
	"eater":  "eater (example)",
	"switch": "switch (example)",
}

// moreAliases holds names from the Big Blue Disk manual, and those that the
// Lexicon gives only in passing.
var moreAliases = map[string][]string{
	"eater1":                   {"eater"},
	"O-pentomino":              {"line of five"},
	"stabilized switch engine": {"block-laying switch engine", "BLSE"},
	"time bomb":                {"glider-producing switch engine", "GPSE"},
	"traffic light":            {"traffic lights"},
	"Gosper glider gun":        {"Gosper gun"},
}

// variants are the further diagrams that show another form of the thing named.
// The rest show it in use, so they are examples.
var variants = []string{
	"bi-loaf (2)", "blinker puffer (2)", "cross (2)", "cuphook (2)", "Lidka (2)", "light bulb (2)",
	"Orion (2)", "phoenix (2)", "quasar (2)", "rabbits (2)", "snake pit (2)",
}

// examples are the terms whose first diagram only illustrates them: it is one of
// many, or a part, or the thing in use. The list is model-labelled.
var examples = []string{
	"against the grain", "antstretcher", "ark", "arm", "babbling brook", "backrake", "branching spaceship",
	"c/6 spaceship", "catch and throw", "Caterpillar", "clearance", "colour of a glider", "component", "conduit",
	"converter", "Cordership", "crystal", "double-barrelled", "eater (example)", "edge-repair spaceship",
	"edge shooter", "factory", "filter", "filter stream", "flotilla", "fly-by deletion", "frothing puffer", "fuse",
	"gliderless", "glider duplicator", "glider synthesis", "glider train", "glider turner", "Heisenburp device",
	"helix", "Herschel descendant", "highway robber", "infinite growth", "inject", "inline inverter", "keeper",
	"lake", "lone dot agar", "memory cell", "muttering moat", "negative spaceship", "non-monotonic", "octomino",
	"one-sided spaceship synthesis", "p30 gun", "parasite", "partial result", "period multiplier",
	"permanent switch", "phase change", "pi ship", "PPS", "pseudo", "puff suppressor", "pulse divider",
	"pure glider generator", "pushalong", "reanimation", "reflector", "rephaser", "reverse fuse", "rumbling river",
	"salvo", "sawtooth", "seed", "side", "signal elbow", "slide gun", "sliding block memory",
	"slow glider construction", "Snark", "soup", "speed booster", "splitter", "stamp collection", "still life",
	"still life tagalong", "stop and go", "stop and restart", "strict volatility", "superstring",
	"switch (example)", "switchable gun", "symmetric", "tagalong", "tetromino", "thumb", "toggleable gun",
	"toggle circuit", "total aperiodic", "tractor beam", "transparent lane", "trigger", "triplet", "trivial",
	"tubeater", "turner", "twin bees shuttle pair", "Venetian blinds", "volatility", "wavestretcher",
	"with the grain", "zebra stripes",
}
