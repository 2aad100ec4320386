package main

// version is the release that this source makes. The packaging scripts read it here.
const version = "1.0.0"

func versionText() string {
	return "life (bbdlife) " + version + `
An independent recreation of Alan Farmer's LIFE.EXE (Big Blue Disk, Softdisk, 1989). MIT licence.
Fonts: The Ultimate Oldschool PC Font Pack, (C) 2015-2016 VileR, CC BY-SA 4.0.
Pattern data: the Life Lexicon, by Stephen Silver, Dave Greene and David Bell, CC BY-SA 3.0.
`
}
