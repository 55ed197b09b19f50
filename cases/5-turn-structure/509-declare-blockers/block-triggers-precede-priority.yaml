format: 1
id: block-triggers-precede-priority
title: A blocker's trigger is on the stack when the active player gets priority
rules:
  2026-04: ["509.1i", "509.2a", "509.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Sustainer of the Realm]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Sustainer of the Realm: Hill Giant}, by: Bianca}
  - expect: {game: {step: blockers, stack: [Sustainer of the Realm]}, cards: {Sustainer of the Realm: {toughness: 3}}}
  - expect: {game: {priority: Alex}}
    shows: []
  - resolve: all
  - expect:
      cards: {Sustainer of the Realm: {toughness: 5}}
