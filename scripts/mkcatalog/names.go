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

// examples are the terms whose first diagram only illustrates them.
var examples = []string{
	"eater (example)", "switch (example)",
}
