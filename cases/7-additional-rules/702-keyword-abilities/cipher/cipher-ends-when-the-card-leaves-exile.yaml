format: 1
id: cipher-ends-when-the-card-leaves-exile
title: A creature stops casting copies once the encoded card has left exile
rules:
  2026-04: ["702.99c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Island, Swamp]
    hand: [Paranoid Delusions]
  - name: Bianca
    battlefield: [Cryptic Cruiser, 3 Island]
steps:
  - {cast: Paranoid Delusions, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
branches:
  - name: left exile
    steps:
      - {activate: Cryptic Cruiser, by: Bianca, targets: [Cryptic Cruiser], choices: [{by: Bianca, pick: [Paranoid Delusions], if_asked: true}]}
      - resolve: all
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {game: {stack: 0}, players: {Bianca: {life: 18}}}
  - name: still encoded
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {game: {stack: 1}}
