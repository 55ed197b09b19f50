format: 1
id: haunt-triggers-when-the-haunted-dies
title: A dead Blind Hunter haunts one creature, and drains when that one dies
rules:
  2026-04: ["702.55a", "702.55b", "702.55c"]
players:
  - {name: Alex, hand: [Shock, Lightning Bolt], battlefield: [2 Mountain, Blind Hunter]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {cast: Shock, by: Alex, targets: [Blind Hunter]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Blind Hunter: {zone: exile}}}
branches:
  - name: the haunted
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Hill Giant]}
      - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
      - expect: {players: {Alex: {life: 22}, Bianca: {life: 18}}}
  - name: another
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}
