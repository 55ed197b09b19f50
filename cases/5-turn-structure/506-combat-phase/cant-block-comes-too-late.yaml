format: 1
id: cant-block-comes-too-late
title: Stun after blockers are declared leaves the blocker in combat
rules:
  2026-04: ["506.4a"]
players:
  - name: Alex
    hand: [Stun]
    battlefield: [Hill Giant, 2 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {cast: Stun, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {blocking: true}}
  - advance: end-combat
  - expect:
      cards: {Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}}
