format: 1
id: attacking-taps-the-attacker
title: A declared attacker is tapped and attacking, and a creature left at home is neither
rules:
  2026-04: ["508.1f", "508.1k"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      cards: {Hill Giant: {tapped: true, attacking: true}, Grizzly Bears: {tapped: false, attacking: false}}
