format: 1
id: menace-needs-two-blockers
title: One creature can't block a creature with menace, and two can
rules:
  2026-04: ["702.111b"]
players:
  - name: Alex
    battlefield: [Boggart Brute]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {attack: {Boggart Brute: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Boggart Brute}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Boggart Brute, Hill Giant: Boggart Brute}, by: Bianca}
  - expect:
      cards: {Grizzly Bears: {blocking: true}, Hill Giant: {blocking: true}}
