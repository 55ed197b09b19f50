format: 1
id: bloodrage-brawler-empty-hand
title: Bloodrage Brawler can be cast as the last card in hand and stays
rules:
  2026-04: ["609.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Bloodrage%20Brawler
notes: From the ruling of 2017-04-18 on Bloodrage Brawler.
players:
  - name: Alex
    hand: [Bloodrage Brawler]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Bloodrage Brawler, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Bloodrage Brawler: {zone: battlefield}}, players: {Alex: {hand: 0, graveyard: 0}}}}
