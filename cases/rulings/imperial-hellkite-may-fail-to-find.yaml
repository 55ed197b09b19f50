format: 1
id: imperial-hellkite-may-fail-to-find
title: The search of Imperial Hellkite may come up empty though a Dragon is there
rules:
  2026-04: ["701.23b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Imperial%20Hellkite
notes: From the ruling of 2004-10-04 on Imperial Hellkite.
players:
  - name: Alex
    battlefield: [{card: Imperial Hellkite, face_down: true}, 8 Mountain]
    library: [Shivan Dragon, 2 Forest]
  - name: Bianca
steps:
  - {special: Imperial Hellkite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: []}]}
  - {expect: {cards: {Shivan Dragon: {zone: library}}, players: {Alex: {hand: 0, shuffled: true}}}}
