format: 1
id: becoming-blocked-keeps-real-blockers
title: An effect that makes attackers blocked stops an unblocked one, and leaves a blocked one with its blocker
rules:
  2026-04: ["509.1h"]
players:
  - name: Alex
    battlefield: [Hill Giant, Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears, 2 Forest]
    hand: [Fog Patch]
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {cast: Fog Patch, by: Bianca}
  - resolve: all
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}
