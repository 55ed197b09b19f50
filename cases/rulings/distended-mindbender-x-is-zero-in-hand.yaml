format: 1
id: distended-mindbender-x-is-zero-in-hand
title: Distended Mindbender sees Blaze in a hand as having mana value 1
rules:
  2026-04: ["202.3e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Distended%20Mindbender
notes: From the ruling of 2016-07-13 on Distended Mindbender.
players:
  - name: Alex
    hand: [Distended Mindbender]
    battlefield: [8 Swamp]
  - name: Bianca
    hand: [Blaze, Craw Wurm, Forest]
steps:
  - {cast: Distended Mindbender, by: Alex, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, pick: [Blaze], if_asked: true}, {by: Alex, pick: [Craw Wurm], if_asked: true}]}
  - {expect: {cards: {Blaze: {zone: graveyard, mana_value: 1}, Craw Wurm: {zone: graveyard}, Forest: {zone: hand}}}}
