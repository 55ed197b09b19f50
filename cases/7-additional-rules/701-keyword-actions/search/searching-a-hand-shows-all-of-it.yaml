format: 1
id: searching-a-hand-shows-all-of-it
title: A player who searches another's hand sees every card in it
rules:
  2026-04: ["701.23a"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Ancient Vendetta]
  - name: Bianca
    hand: [Grizzly Bears, Shock]
steps:
  - {cast: Ancient Vendetta, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, name: Grizzly Bears}, {by: Alex, pick: [Grizzly Bears], expect: {cards: {Shock: {visible_to: [Alex, Bianca]}}}}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
