format: 1
id: ashcloud-phoenix-exiled-in-response
title: Ashcloud Phoenix does not return if it is exiled from the graveyard first
rules:
  2026-04: ["400.7", "603.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ashcloud%20Phoenix
notes: From the ruling of 2014-09-20 on Ashcloud Phoenix.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Tormod's Crypt]
  - name: Bianca
    battlefield: [Ashcloud Phoenix]
steps:
  - {cast: Shock, by: Alex, targets: [Ashcloud Phoenix]}
  - {resolve: top}
  - {activate: Tormod's Crypt, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {Ashcloud Phoenix: {zone: exile}}}}
