format: 1
id: transformed-permanent-copies-the-creature-not-the-adventure
title: A transformed permanent that copies an adventurer creature becomes that creature
rules:
  2026-04: ["707.2", "712.8e"]
players:
  - name: Alex
    hand: [Mirrorweave]
    battlefield: [Rimrock Knight, {card: Delver of Secrets, transformed: true}, 4 Island]
  - name: Bianca
steps:
  - {cast: Mirrorweave, by: Alex, targets: [Rimrock Knight]}
  - resolve: all
  - expect:
      cards: {Delver of Secrets: {name: Rimrock Knight, power: 3, toughness: 1}}
