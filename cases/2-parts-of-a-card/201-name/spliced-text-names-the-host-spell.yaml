format: 1
id: spliced-text-names-the-host-spell
title: With Glacial Ray spliced on, the green Kodama's Reach deals the damage, so a red-damage bonus does not apply
rules:
  2026-04: ["201.5b"]
examples: ["201.5b-2"]
players:
  - name: Alex
    hand: [Kodama's Reach, Glacial Ray]
    battlefield: [3 Forest, 2 Mountain, "Torbran, Thane of Red Fell"]
    library: [Grizzly Bears]
  - name: Bianca
steps:
  - cast: Kodama's Reach
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glacial Ray], if_asked: true}
  - resolve: all
    choices:
      - {by: Alex, pick: [], if_asked: true}
  - expect: {players: {Bianca: {life: 18}}, cards: {Glacial Ray: {zone: hand}}}
