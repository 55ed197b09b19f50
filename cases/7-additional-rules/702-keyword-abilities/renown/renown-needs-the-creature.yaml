format: 1
id: renown-needs-the-creature
title: A creature that leaves in response doesn't become renowned
rules:
  2026-04: ["702.112a"]
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Valeron Wardens, Topan Freeblade, Island]}
  - {name: Bianca}
steps:
  - {attack: {Topan Freeblade: Bianca}, by: Alex}
  - advance: combat-damage
  - {cast: Unsummon, by: Alex, targets: [Topan Freeblade]}
  - resolve: all
  - expect: {players: {Alex: {hand: [Topan Freeblade]}, Bianca: {life: 18}}}
