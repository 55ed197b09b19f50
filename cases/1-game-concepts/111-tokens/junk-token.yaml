format: 1
id: junk-token
title: A Junk is sacrificed to exile the top card, which may be played this turn
rules:
  2026-04: ["111.10t"]
players:
  - name: Alex
    hand: [Break Down]
    battlefield: [3 Forest]
    library: [Mountain, Grizzly Bears]
  - name: Bianca
    battlefield: [Bonesplitter]
steps:
  - {cast: Break Down, by: Alex, targets: [Bonesplitter]}
  - resolve: all
  - {activate: {token: Junk}, by: Alex}
  - resolve: all
  - expect: {cards: {Mountain: {zone: exile}}, count: [{token: Junk, is: 0}]}
  - {play: Mountain, by: Alex}
  - expect: {cards: {Mountain: {zone: battlefield}}}
