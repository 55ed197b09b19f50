format: 1
id: carnival-of-souls-not-optional
title: Carnival of Souls takes the life and adds the mana without asking
rules:
  2026-04: ["603.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Carnival%20of%20Souls
notes: From the ruling of 2004-10-04 on Carnival of Souls.
players:
  - name: Alex
    hand: [Memnite]
    battlefield: [Carnival of Souls]
  - name: Bianca
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 19, mana: B}}}}
