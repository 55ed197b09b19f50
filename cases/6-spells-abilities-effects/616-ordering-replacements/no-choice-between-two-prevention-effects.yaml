format: 1
id: no-choice-between-two-prevention-effects
title: Phantom Centaur's controller chooses between its protection and its own prevention ability
rules:
  2026-04: ["616.1", "616.1f", "702.16e"]
source: https://github.com/magarena/magarena/issues/153
notes: >-
  Reported for Magarena, which imposed an order. Whichever effect goes first prevents all the
  damage, so the other no longer applies.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: Phantom Centaur, counters: {+1/+1: 3}}]
  - name: Bianca
    battlefield: [Walking Corpse]
steps:
  - attack: {Walking Corpse: Alex}
    by: Bianca
  - block: {Phantom Centaur: Walking Corpse}
    by: Alex
branches:
  - name: protection-first
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, first: {ability: Phantom Centaur, text: protection}}
        shows: ["616.1"]
      - expect:
          cards:
            Phantom Centaur: {damage: 0, counters: {+1/+1: 3}}
            Walking Corpse: {zone: graveyard}
  - name: own-ability-first
    steps:
      - advance: end-combat
        choices:
          - {by: Alex, first: {ability: Phantom Centaur, text: counter}}
        shows: ["616.1"]
      - expect:
          cards:
            Phantom Centaur: {damage: 0, counters: {+1/+1: 2}}
            Walking Corpse: {zone: graveyard}
