format: 1
id: cipher-recasts-on-combat-damage
title: An encoded spell is copied and cast when its creature deals combat damage to a player
rules:
  2026-04: ["702.99a"]
players:
  - {name: Alex, hand: [Last Thoughts], battlefield: [4 Island, Hill Giant, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Last Thoughts, by: Alex}
branches:
  - name: encoded
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: main-2
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: {copy: Last Thoughts}, if_asked: true}
      - expect: {players: {Alex: {hand: 2}}, cards: {Last Thoughts: {zone: exile}}}
  - name: another creature hits
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: main-2
      - expect: {players: {Alex: {hand: 1}, Bianca: {life: 18}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {cards: {Last Thoughts: {zone: graveyard}}}
