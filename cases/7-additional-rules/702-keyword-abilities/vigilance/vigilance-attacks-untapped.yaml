format: 1
id: vigilance-attacks-untapped
title: A creature with vigilance stays untapped as it attacks
rules:
  2026-04: ["702.20b"]
players:
  - name: Alex
    battlefield: [Serra Angel, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Serra Angel: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - expect:
      cards: {Serra Angel: {attacking: true, tapped: false}, Grizzly Bears: {tapped: true}}
