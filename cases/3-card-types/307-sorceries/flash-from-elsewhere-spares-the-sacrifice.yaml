format: 1
id: flash-from-elsewhere-spares-the-sacrifice
title: Parapet is not sacrificed when Vedalken Orrery, and not its own ability, lets it be cast in the end step
rules:
  2026-04: ["307.5a"]
notes: The sacrifice belongs to the card's own permission, as its ruling of 2009-10-01 says.
game: {step: end}
players:
  - name: Alex
    battlefield: [Vedalken Orrery, 2 Plains]
    hand: [Parapet]
  - name: Bianca
steps:
  - {cast: Parapet, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Parapet: {zone: battlefield}}}
