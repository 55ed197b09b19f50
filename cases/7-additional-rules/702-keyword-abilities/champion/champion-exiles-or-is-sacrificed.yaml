format: 1
id: champion-exiles-or-is-sacrificed
title: A champion exiles another creature until it leaves, or else is sacrificed
rules:
  2026-04: ["702.72a"]
players:
  - {name: Alex, hand: [Changeling Hero, Unsummon], battlefield: [5 Plains, Island, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Changeling Hero, by: Alex, pay: [5 Plains]}
branches:
  - name: championed
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Grizzly Bears]}
      - expect: {cards: {Hill Giant: {zone: exile}, Changeling Hero: {zone: battlefield}}}
      - {cast: Unsummon, by: Alex, targets: [Changeling Hero]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: battlefield}}}
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
      - expect: {cards: {Changeling Hero: {zone: graveyard}}}
