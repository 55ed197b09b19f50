format: 1
id: beastmaster-ascension-once-per-attacker
title: Beastmaster Ascension triggers for each of two attackers
rules:
  2026-04: ["603.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Beastmaster%20Ascension
notes: From the ruling of 2009-10-01 on Beastmaster Ascension.
players:
  - name: Alex
    battlefield: [Beastmaster Ascension, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - {expect: {game: {stack: 2}}}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: true}]}
  - {expect: {cards: {Beastmaster Ascension: {counters: {quest: 2}}}}}
