format: 1
id: attackers-and-blockers-are-declared-before-priority
title: Attackers and blockers are already declared when priority is first given in their steps
rules:
  2026-04: ["703.4i", "703.4j"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect: {game: {step: attackers, priority: Alex, stack: 0}, cards: {Hill Giant: {attacking: true}}}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - expect: {game: {step: blockers, stack: 0}, cards: {Grizzly Bears: {blocking: true}}}
    shows: ["703.4j"]
  - expect: {game: {priority: Alex}}
    shows: []
