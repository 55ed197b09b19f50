format: 1
id: cost-to-block-depends-on-the-attacker
title: Hipparion pays to block a creature with power 3, and blocks a smaller one for free
rules:
  2026-04: ["509.1d"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Hipparion, Plains]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
branches:
  - name: large
    steps:
      - {block: {Hipparion: Hill Giant}, by: Bianca, pay: [Plains]}
      - expect: {cards: {Plains: {tapped: true}, Hill Giant: {blocked: true}}}
  - name: small
    steps:
      - {block: {Hipparion: Grizzly Bears}, by: Bianca}
      - expect: {cards: {Plains: {tapped: false}, Grizzly Bears: {blocked: true}}}
