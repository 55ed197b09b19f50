format: 1
id: stolen-spell-has-its-caster-as-default
title: A creature stolen as a spell returns to its caster, although the thief has left
rules:
  2026-04: ["800.4c", "110.2b"]
notes: >-
  The Bear entered under Bianca's control, but its default controller is Alex, who cast it. He is
  still playing when Carissa's Mind Control goes, so the Bear is not exiled.
players:
  - name: Alex
    hand: [Runeclaw Bear, Disenchant]
    battlefield: [2 Forest, 2 Plains]
  - {name: Bianca, hand: [Aethersnatch], battlefield: [6 Island]}
  - {name: Carissa, hand: [Mind Control], battlefield: [5 Island]}
setup:
  - cast: Runeclaw Bear
    by: Alex
    pay: [2 Forest]
  - cast: Aethersnatch
    by: Bianca
    targets: [Runeclaw Bear]
  - resolve: all
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Bianca}
steps:
  - advance: {turn: Carissa, step: main-1}
  - cast: Mind Control
    by: Carissa
    targets: [Runeclaw Bear]
  - resolve: all
  - concede: Bianca
  - cast: Disenchant
    by: Alex
    targets: [Mind Control]
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield}
  - expect:
      cards:
        Runeclaw Bear: {controller: Alex}
    shows: ["110.2b"]
