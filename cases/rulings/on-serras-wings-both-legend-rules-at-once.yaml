format: 1
id: on-serras-wings-both-legend-rules-at-once
title: A second On Serra's Wings on a namesake creature makes both pairs meet the legend rule together
rules:
  2026-04: ["704.5j", "704.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=On%20Serra%27s%20Wings
notes: From the ruling of 2018-04-27 on On Serra's Wings.
players:
  - name: Alex
    hand: [{card: On Serra's Wings, as: new}]
    battlefield: [4 Plains, {card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, {card: On Serra's Wings, as: old, attached_to: one}]
  - name: Bianca
steps:
  - {cast: new, by: Alex, targets: [two]}
branches:
  - name: keeps a pair
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [two], if_asked: true}, {by: Alex, pick: [new], if_asked: true}]}
      - {expect: {cards: {two: {zone: battlefield, power: 3}, new: {zone: battlefield}, one: {zone: graveyard}, old: {zone: graveyard}}}}
  - name: keeps one of each pair
    notes: One choice after the other would spare a second permanent.
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [two], if_asked: true}, {by: Alex, pick: [old], if_asked: true}]}
      - {expect: {cards: {two: {zone: battlefield, power: 2}, new: {zone: graveyard}, one: {zone: graveyard}, old: {zone: graveyard}}}}
