format: 1
id: cost-to-block-only-the-large
title: Hipparion pays to block power 3, and not to block less
rules:
  2026-04: ["509.1d"]
players:
  - {name: Alex, battlefield: [Hill Giant, Grizzly Bears]}
  - {name: Bianca, battlefield: [Hipparion, 2 Plains]}
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
branches:
  - name: large
    steps:
      - {block: {Hipparion: Hill Giant}, by: Bianca}
      - expect: {count: [{name: Plains, tapped: true, is: 1}]}
  - name: small
    steps:
      - {block: {Hipparion: Grizzly Bears}, by: Bianca}
      - expect: {cards: {Hipparion: {blocking: true}}, count: [{name: Plains, tapped: true, is: 0}]}
