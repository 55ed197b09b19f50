format: 1
id: city-in-a-bottle-goes-by-name
title: City in a Bottle takes Kird Ape, first printed in Arabian Nights, and spares Mountain
rules:
  2026-04: ["206.3a", "206.3"]
players:
  - name: Alex
    hand: [City in a Bottle]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Kird Ape, Mountain, Grizzly Bears]
steps:
  - {cast: City in a Bottle, by: Alex}
  - resolve: all
  - expect:
      cards: {Kird Ape: {zone: graveyard}, Mountain: {zone: battlefield}, Grizzly Bears: {zone: battlefield}}
