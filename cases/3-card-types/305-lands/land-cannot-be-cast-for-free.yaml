format: 1
id: land-cannot-be-cast-for-free
title: Leave to cast spells without paying their mana costs does not let a land be cast
rules:
  2026-04: ["305.9", "300.2a"]
players:
  - name: Alex
    battlefield: [Omniscience]
    hand: [Seat of the Synod, Bonesplitter]
  - name: Bianca
steps:
  - {cast: Seat of the Synod, by: Alex, using: alternative, refused: true, no_control: A land is never cast.}
  - {cast: Bonesplitter, by: Alex, using: alternative}
  - expect: {cards: {Bonesplitter: {zone: stack}}}
