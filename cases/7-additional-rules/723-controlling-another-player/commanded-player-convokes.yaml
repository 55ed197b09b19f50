format: 1
id: commanded-player-convokes
title: Word of Command makes a player convoke if that is the only way
rules:
  2026-04: ["723.7"]
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Stoke the Flames], battlefield: [2 Mountain, Grizzly Bears, Hill Giant]}
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, cast: Stoke the Flames, targets: [Bianca], pay: [2 Mountain, {convoke: Grizzly Bears}, {convoke: Hill Giant}]}
  - expect: {players: {Bianca: {life: 16}}}
