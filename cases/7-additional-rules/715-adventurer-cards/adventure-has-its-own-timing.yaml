format: 1
id: adventure-has-its-own-timing
title: An instant Adventure can be cast when its creature can't
rules:
  2026-04: ["715.3a"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Mountain]
    hand: [{card: Minecart Daredevil, as: knight}]
  - name: Bianca
steps:
  - {cast: knight, by: Alex, refused: true}
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 4, toughness: 3}}
