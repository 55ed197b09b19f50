format: 1
id: fellwar-stone-tapped-lands-count
title: Fellwar Stone makes the colour of an opponent's tapped land
rules:
  2026-04: ["106.7"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Fellwar%20Stone
notes: From the ruling of 2004-10-04 on Fellwar Stone.
players:
  - name: Alex
    battlefield: [Fellwar Stone]
  - name: Bianca
    battlefield: [{card: Forest, tapped: true}]
steps:
  - {tap_for_mana: Fellwar Stone, by: Alex, mana: G}
  - {expect: {players: {Alex: {mana: G}}}}
