format: 1
id: full-text-includes-name-and-size
title: "Volrath's Shapeshifter takes the name, colour and size of the top card of the graveyard"
rules:
  2026-04: ["612.6"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Volrath's Shapeshifter, Grizzly Bears, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Volrath's Shapeshifter: {name: Grizzly Bears, colors: [green], power: 2, toughness: 2}}}
