format: 1
id: flier-blocked-only-by-fliers
title: A flier can be blocked by a flier but not by a ground creature, and can block either
rules:
  2026-04: ["702.9b"]
players:
  - name: Alex
    battlefield: [Wind Drake, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Air Elemental]
steps:
  - {attack: {Wind Drake: Bianca, Hill Giant: Bianca}, by: Alex}
branches:
  - name: ground blocks flier
    steps:
      - {block: {Grizzly Bears: Wind Drake}, by: Bianca, refused: true}
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
      - expect:
          cards: {Grizzly Bears: {blocking: true}}
  - name: flier blocks flier
    steps:
      - {block: {Air Elemental: Wind Drake}, by: Bianca}
      - advance: end-combat
      - expect:
          cards: {Wind Drake: {zone: graveyard}}
          players: {Bianca: {life: 17}}
  - name: flier blocks ground
    steps:
      - {block: {Air Elemental: Hill Giant}, by: Bianca}
      - advance: end-combat
      - expect:
          cards: {Hill Giant: {zone: graveyard}}
          players: {Bianca: {life: 18}}
