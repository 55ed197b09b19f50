format: 1
id: menace-twice-still-needs-two
title: Two blockers are enough against two instances of menace
rules:
  2026-04: ["702.111c"]
players:
  - name: Alex
    battlefield: [Boggart Brute, Goblin War Drums]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {attack: {Boggart Brute: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Boggart Brute, Hill Giant: Boggart Brute}, by: Bianca}
  - expect:
      cards: {Grizzly Bears: {blocking: true}, Hill Giant: {blocking: true}}
