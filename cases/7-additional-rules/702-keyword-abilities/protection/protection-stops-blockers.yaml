format: 1
id: protection-stops-blockers
title: A black creature can't block an attacker with protection from black
rules:
  2026-04: ["702.16f"]
players:
  - name: Alex
    battlefield: [White Knight, Grizzly Bears]
  - name: Bianca
    battlefield: [Scathe Zombies, Hill Giant]
steps:
  - {attack: {White Knight: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Scathe Zombies: White Knight}, by: Bianca, refused: true}
  - {block: {Scathe Zombies: Grizzly Bears, Hill Giant: White Knight}, by: Bianca}
  - expect:
      cards: {Hill Giant: {blocking: true}}
