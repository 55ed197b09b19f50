format: 1
id: phased-in-creature-is-not-new
title: A creature that phases in has been under its controller's control all along
rules:
  2026-04: ["702.26d"]
players:
  - {name: Alex, hand: [Grizzly Bears, Reality Ripple], battlefield: [2 Forest, 2 Island]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 18}}}
