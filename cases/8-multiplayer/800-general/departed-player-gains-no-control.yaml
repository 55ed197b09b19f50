format: 1
id: departed-player-gains-no-control
title: A player who has left does not gain control of a permanent
rules:
  2014-07: ["800.4b"]
  2026-04: ["800.4b"]
notes: >-
  The Ogre's trigger is Alex's and has no target, so it still resolves after Bianca has gone. The Ogre
  neither changes sides nor is exiled.
players:
  - {name: Alex, battlefield: [Drooling Ogre]}
  - {name: Bianca, hand: [Ornithopter], battlefield: [Vedalken Orrery]}
  - name: Carissa
steps:
  - cast: Ornithopter
    by: Bianca
branches:
  - name: bianca-leaves
    steps:
      - concede: Bianca
      - resolve: all
      - expect:
          players:
            Bianca: {status: lost}
          cards:
            Drooling Ogre: {zone: battlefield, controller: Alex}
  - name: bianca-stays
    steps:
      - resolve: all
      - expect:
          cards:
            Drooling Ogre: {controller: Bianca}
