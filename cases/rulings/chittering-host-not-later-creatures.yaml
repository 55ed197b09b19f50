format: 1
id: chittering-host-not-later-creatures
title: The bonus from Chittering Host misses a creature that arrives afterwards
rules:
  2026-04: ["611.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chittering%20Host
notes: From the ruling of 2016-07-13 on Chittering Host.
players:
  - name: Alex
    hand: [Ashcoat Bear]
    battlefield: [Graf Rats, Midnight Scavengers, Hill Giant, 2 Forest]
  - name: Bianca
steps:
  - {advance: begin-combat}
  - {resolve: all}
  - {cast: Ashcoat Bear, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {power: 4, toughness: 3, keywords: [menace]}, Ashcoat Bear: {power: 2, toughness: 2, keywords: [flash]}}}}
