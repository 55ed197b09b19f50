format: 1
id: only-tapped-becomes-untapped
title: Untapping an untapped permanent doesn't make it become untapped
rules:
  2026-04: ["701.26b"]
players:
  - name: Alex
    battlefield: [Mesmeric Orb, {card: Grizzly Bears, tapped: true}, Hill Giant, Forest]
    hand: [Mobilize]
  - name: Bianca
steps:
  - {cast: Mobilize, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {tapped: false}}
      players: {Alex: {library: 19}}
