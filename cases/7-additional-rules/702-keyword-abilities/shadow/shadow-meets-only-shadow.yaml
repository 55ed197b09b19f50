format: 1
id: shadow-meets-only-shadow
title: Creatures with and without shadow can't block each other
rules:
  2026-04: ["702.28b"]
players:
  - name: Alex
    battlefield: [{card: Soltari Foot Soldier, as: shade}, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Soltari Foot Soldier, as: guard}, Hill Giant]
steps:
  - {attack: {shade: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Hill Giant: shade}, by: Bianca, refused: true}
  - {block: {guard: Grizzly Bears}, by: Bianca, refused: true}
  - {block: {guard: shade, Hill Giant: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
      cards: {shade: {zone: graveyard}}
