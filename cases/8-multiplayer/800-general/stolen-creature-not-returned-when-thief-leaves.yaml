format: 1
id: stolen-creature-not-returned-when-thief-leaves
title: A creature taken with Act of Treason goes back as soon as the thief leaves the game
rules:
  2026-04: ["800.4a"]
source: https://github.com/phase-rs/phase/pull/5077
notes: >-
  Reported for phase.rs, where the control effect outlived its player. XMage exiled the creature.
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
setup:
  - cast: Act of Treason
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {controller: Alex}
steps:
  - concede: Alex
  - expect:
      game: {step: main-1, priority: Bianca}
      cards:
        Grizzly Bears: {zone: battlefield, controller: Bianca}
