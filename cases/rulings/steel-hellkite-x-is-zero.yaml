format: 1
id: steel-hellkite-x-is-zero
title: Steel Hellkite with X of 0 destroys a permanent whose cost is X
rules:
  2026-04: ["202.3e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Steel%20Hellkite
notes: From the ruling of 2011-01-01 on Steel Hellkite.
players:
  - name: Alex
    battlefield: [Steel Hellkite]
  - name: Bianca
    battlefield: [{card: Endless One, counters: {+1/+1: 3}}, Grizzly Bears]
steps:
  - {attack: {Steel Hellkite: Bianca}, by: Alex}
  - {advance: main-2}
  - {activate: Steel Hellkite, by: Alex, ability: Destroy, x: 0}
  - {resolve: all}
  - {expect: {cards: {Endless One: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}}
