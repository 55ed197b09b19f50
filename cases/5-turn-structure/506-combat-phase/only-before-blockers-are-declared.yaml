format: 1
id: only-before-blockers-are-declared
title: Panic can be cast in the declare attackers step, but not in the declare blockers step even if nothing blocked
rules:
  2026-04: ["506.7b"]
players:
  - name: Alex
    hand: [Panic]
    battlefield: [Hill Giant, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: before
    steps:
      - {cast: Panic, by: Alex, targets: [Grizzly Bears]}
      - expect:
          game: {stack: [Panic]}
  - name: after
    steps:
      - {block: {}, by: Bianca}
      - {cast: Panic, by: Alex, targets: [Grizzly Bears], refused: true}
