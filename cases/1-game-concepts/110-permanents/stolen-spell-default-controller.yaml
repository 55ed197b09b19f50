format: 1
id: stolen-spell-default-controller
title: A creature stolen as a spell goes to the player who cast it when the thief leaves the game
rules:
  2026-04: ["110.2b"]
notes: >-
  Bianca controls the Bears only through Aethersnatch's effect. Alex is the default controller, so
  they are not exiled when she leaves.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Aethersnatch]
    battlefield: [6 Island]
  - name: Carissa
setup:
  - cast: Grizzly Bears
    by: Alex
  - cast: Aethersnatch
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, controller: Bianca}
steps:
  - concede: Bianca
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, controller: Alex}
