format: 1
id: zero-loyalty-goes-to-owners-graveyard
title: A planeswalker with no loyalty left goes to its owner's graveyard before its ability resolves
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.9", "704.5i"]
players:
  - name: Alex
    battlefield: [{card: Jace Beleren, owner: Bianca, counters: {loyalty: 1}}]
  - name: Bianca
steps:
  - activate: Jace Beleren
    by: Alex
    ability: "-1"
    targets: [Alex]
  - expect:
      game: {stack: 1}
      players:
        Bianca: {graveyard: [Jace Beleren]}
  - resolve: all
  - expect:
      players:
        Alex: {hand: 1}
